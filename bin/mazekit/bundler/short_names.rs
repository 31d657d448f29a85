//! The second way to make the library's part of a bundle smaller: short names for its own.
//!
//! Types are not known here, so a name is told from std's by where it stands. It gets the same new name
//! everywhere. If one of std's were taken for ours, the bundle would fail to build, and could not answer otherwise.
//!
//! A member's new name ends in `_`, as none of std's does. A method called `le` would lose to `Iterator::le`.
//! Any other name of ours wins over std's, so it may be as short as can be.

use super::code::Code;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// The language's own words, and the few of std's that look like ours where they stand.
const RESERVED: &str = "as async await box break const continue crate do dyn else enum extern false fn for gen if \
    impl in let loop match mod move mut pub ref return self static struct super trait true try type unsafe use \
    where while bool char str f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    drop end index_mut is_empty mazekit next_back size_hint start std write_all";

/// The exports keep their names, and so do the methods and constants that the solution has `mentioned`.
pub fn shorten_names(code: &mut Code, is_export: impl Fn(&str) -> bool, mentioned: &BTreeSet<&str>) {
    let may_be_member = |name: &str| name.contains('_') || is_capitalised(name);
    let is_wanted = |name: &str| is_export(name) || (may_be_member(name) && mentioned.contains(name));
    let mut places = own_places(code);
    places.retain(|&index| code.text(index).len() > 2 && !is_wanted(code.text(index)));

    // A method that got the name of one of the solution's would take its place.
    let mut taken: BTreeSet<&str> = code.indices().map(|index| code.text(index)).collect();
    taken.extend(RESERVED.split(' '));
    taken.extend(mentioned);
    let members: BTreeSet<&str> = member_places(code).intersection(&places).map(|&index| code.text(index)).collect();
    let (member_names, other_names): (Vec<&str>, Vec<&str>) =
        commonest_first(code, &places).into_iter().partition(|name| members.contains(name));
    let mut short = short_names(&member_names, "_", &taken);
    short.extend(short_names(&other_names, "", &taken));

    for index in code.indices() {
        if code.is_string(index) {
            code.replace(index, with_short_captures(code.text(index), &short));
        } else if let Some(name) = short.get(code.text(index)).filter(|_| places.contains(&index)) {
            code.replace(index, name);
        }
    }
}

fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// The names at these `places`, each once.
fn commonest_first<'a>(code: &'a Code, places: &BTreeSet<usize>) -> Vec<&'a str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for &index in places {
        *counts.entry(code.text(index)).or_default() += 1;
    }
    let mut names: Vec<&str> = counts.keys().copied().collect();
    names.sort_by_key(|name| Reverse(counts[name]));
    names
}

/// A new name with this `ending` for each, the shortest for the first. Each keeps its case, which lints watch.
fn short_names(names: &[&str], ending: &str, taken: &BTreeSet<&str>) -> BTreeMap<String, String> {
    let mut lower_case = spellings('a'..='z', ending).into_iter();
    let mut capitals = spellings('A'..='Z', ending).into_iter();
    let mut short = BTreeMap::new();
    for &name in names {
        let fresh = if is_capitalised(name) { &mut capitals } else { &mut lower_case };
        if let Some(new_name) = fresh.find(|new_name| !taken.contains(new_name.as_str())) {
            short.insert(name.to_string(), new_name);
        }
    }
    short
}

/// Each of the `letters`, and then each with another letter or a digit, before the `ending`.
fn spellings(letters: RangeInclusive<char>, ending: &str) -> Vec<String> {
    let mut spellings: Vec<String> = letters.clone().map(|only| format!("{only}{ending}")).collect();
    for first in letters.clone() {
        for second in letters.clone().chain('0'..='9') {
            spellings.push(format!("{first}{second}{ending}"));
        }
    }
    spellings
}

/// A format string, with the new names in `{name}` and `{name:…}`.
fn with_short_captures(literal: &str, short: &BTreeMap<String, String>) -> String {
    let mut pieces = literal.split('{');
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (name, rest) = piece.split_at(piece.find(['}', ':']).unwrap_or(0));
        let new_name = short.get(name).map_or(name, String::as_str);
        text.extend(["{", new_name, rest]);
    }
    text
}

/// Where names stand that are surely the library's own, and are never printed.
fn own_places(code: &Code) -> BTreeSet<usize> {
    let is_definition = |&index: &usize| matches!(code.before(index), "fn" | "const" | "struct" | "enum" | "trait");
    let defined: BTreeSet<&str> = code.indices().filter(is_definition).map(|index| code.text(index)).collect();
    // Std's members have names like `len` and `MAX` too, but hardly any like `follow_corridor`.
    let is_own_member = |name: &str| defined.contains(name) && name.contains('_');

    let members = member_places(code);
    let mut fixed = fixed_names(code);
    // A name such as `Error` may be std's after a `::`, and ours elsewhere.
    for name in members.iter().map(|&index| code.text(index)) {
        if is_capitalised(name) && !is_own_member(name) {
            fixed.insert(name);
        }
    }

    let is_own = |&index: &usize| {
        let name = code.text(index);
        if members.contains(&index) {
            return is_own_member(name);
        }
        let is_variable = name.starts_with(|symbol: char| symbol.is_ascii_lowercase()) && !code.is_string(index);
        is_variable || defined.contains(name)
    };
    code.indices().filter(is_own).filter(|&index| !fixed.contains(code.text(index))).collect()
}

/// Where a method or another member of a type is called or defined.
fn member_places(code: &Code) -> BTreeSet<usize> {
    let mut places: BTreeSet<usize> = code.indices().filter(|&index| code.is_member_call(index)).collect();
    let may_start_item = |&index: &usize| matches!(code.before(index), "{" | "}" | ";" | "]" | "pub");
    for index in code.indices().filter(may_start_item) {
        let Some(item) = code.item_at(index).filter(|item| item.keyword == index) else { continue };
        if code.reads(index, "use crate") {
            // What follows a `::` here belongs to a module, not to a type.
            places.retain(|place| !item.span.contains(place));
        } else if matches!(code.text(index), "impl" | "trait") {
            let members = code.items_from(code.body_of(&item) + 1);
            places.extend(members.iter().map(|member| member.keyword + 1));
        }
    }
    places
}

/// Std's imports, paths, macros and attributes, and what a derived `Debug` prints.
fn fixed_names(code: &Code) -> BTreeSet<&str> {
    let mut fixed: BTreeSet<&str> = RESERVED.split(' ').collect();
    for index in code.indices() {
        let end = if code.reads(index, "use std") || code.derives_debug(index) {
            code.item_at(index).map_or(index, |item| item.span.end)
        } else if code.reads(index, "std ::") {
            let last = code.paths_below(index).into_iter().flatten().max();
            last.unwrap_or(index) + 1
        } else if code.text(index) == "#" {
            code.skip(index + 1)
        } else if code.is_macro_call(index) {
            index + 1
        } else {
            continue;
        };
        fixed.extend((index..end).map(|index| code.text(index)));
    }
    fixed
}
