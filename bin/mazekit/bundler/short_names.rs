//! The second way to make the library's part of a bundle smaller: short names for its own.
//!
//! Types are not known here, so a name is told from std's by where it stands. It gets the same new name
//! everywhere. If one of std's were taken for ours, the bundle would fail to build, and could not answer otherwise.

use super::code::Code;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The language's own words, and the few of std's that look like ours where they stand.
const RESERVED: &str = "as async await box break const continue crate do dyn else enum extern false fn for gen if \
    impl in let loop match mod move mut pub ref return self static struct super trait true try type unsafe use \
    where while bool char str f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    drop end index_mut is_empty mazekit next_back size_hint start std";

/// The `exports` keep their names, and so do the methods and constants that the solution has `mentioned`.
pub fn shorten_names(code: &mut Code, is_export: impl Fn(&str) -> bool, mentioned: &BTreeSet<&str>) {
    let mut places = own_places(code);
    let is_member = |name: &str| name.contains('_') || name.starts_with(char::is_uppercase);
    let is_wanted = |name: &str| is_export(name) || is_member(name) && mentioned.contains(name);
    places.retain(|&index| code.text(index).len() > 2 && !is_wanted(code.text(index)));

    // A method that got the name of one of the solution's would take its place.
    let mut taken: BTreeSet<&str> = code.indices().map(|index| code.text(index)).collect();
    taken.extend(RESERVED.split(' ').chain(mentioned.iter().copied()));
    let short = short_names(places.iter().map(|&index| code.text(index)), &taken);

    for index in code.indices() {
        if places.contains(&index) {
            let name = short.get(code.text(index)).map_or(code.text(index), String::as_str);
            code.replace(index, name.to_string());
        } else if code.text(index).contains('"') {
            code.replace(index, with_short_captures(code.text(index), &short));
        }
    }
}

/// A new name for each that is `used`, the shortest for the commonest. Each keeps its case, which lints watch.
fn short_names<'a>(used: impl Iterator<Item = &'a str>, taken: &BTreeSet<&str>) -> BTreeMap<String, String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    used.for_each(|name| *counts.entry(name).or_default() += 1);
    let mut names: Vec<&str> = counts.keys().copied().collect();
    names.sort_by_key(|name| Reverse(counts[name]));
    let mut fresh = ['a'..='z', 'A'..='Z'].map(|letters| spellings(letters).filter(|name| !taken.contains(&**name)));
    let next_for = |name: &str| Some((name.into(), fresh[usize::from(name.starts_with(char::is_uppercase))].next()?));
    names.into_iter().filter_map(next_for).collect()
}

fn spellings(letters: impl Iterator<Item = char> + Clone) -> impl Iterator<Item = String> {
    let seconds = letters.clone().chain('0'..='9');
    let pairs = letters.clone().flat_map(move |first| seconds.clone().map(move |second| format!("{first}{second}")));
    letters.map(String::from).chain(pairs)
}

/// A format string, with the new names in `{name}` and `{name:…}`.
fn with_short_captures(literal: &str, short: &BTreeMap<String, String>) -> String {
    let mut pieces = literal.split('{');
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (name, rest) = piece.split_at(piece.find(['}', ':']).unwrap_or(0));
        text.extend(["{", short.get(name).map_or(name, String::as_str), rest]);
    }
    text
}

/// Where names stand that are surely the library's own, and are never printed.
fn own_places(code: &Code) -> BTreeSet<usize> {
    let is_defined = |&index: &usize| matches!(code.before(index), "fn" | "const" | "struct" | "enum" | "trait");
    let defined: BTreeSet<&str> = code.indices().filter(is_defined).map(|index| code.text(index)).collect();
    // Std's members have names like `len` and `MAX` too, but hardly any like `follow_corridor`.
    let is_surely_ours = |name: &str| defined.contains(name) && name.contains('_');
    let members = member_places(code);
    let mut fixed = fixed_names(code);
    let doubtful = members.iter().map(|&index| code.text(index)).filter(|name| !is_surely_ours(name));
    fixed.extend(doubtful.filter(|name| name.starts_with(char::is_uppercase)));

    let is_own = |&index: &usize| {
        let name = code.text(index);
        let is_variable = name.starts_with(|symbol: char| symbol.is_ascii_lowercase()) && !name.contains('"');
        let is_ours =
            if members.contains(&index) { is_surely_ours(name) } else { is_variable || defined.contains(name) };
        is_ours && !fixed.contains(name)
    };
    code.indices().filter(is_own).collect()
}

/// Where a method or another member of a type is called or defined.
fn member_places(code: &Code) -> BTreeSet<usize> {
    let mut places: BTreeSet<usize> = code.indices().filter(|&index| code.is_member_call(index)).collect();
    for index in code.indices().filter(|&index| matches!(code.before(index), "{" | "}" | ";" | "]" | "pub")) {
        let Some(item) = code.item_at(index).filter(|item| item.keyword == index) else { continue };
        if code.reads(index, "use crate") {
            for index in item.span {
                places.remove(&index);
            }
        } else if matches!(code.text(index), "impl" | "trait") {
            places.extend(code.items_from(code.body_of(&item) + 1).iter().map(|member| member.keyword + 1));
        }
    }
    places
}

/// Std's imports, macros and attributes, and what a derived `Debug` prints.
fn fixed_names(code: &Code) -> BTreeSet<&str> {
    let mut fixed: BTreeSet<&str> = RESERVED.split(' ').collect();
    for index in code.indices() {
        let end = if code.reads(index, "use std") || code.derives_debug(index) {
            code.item_at(index).map_or(index, |item| item.span.end)
        } else if code.text(index) == "#" {
            code.skip(index + 1)
        } else if code.text(index + 1) == "!" && matches!(code.text(index + 2), "(" | "[" | "{") {
            index + 1
        } else {
            index
        };
        fixed.extend((index..end).map(|index| code.text(index)));
    }
    fixed
}
