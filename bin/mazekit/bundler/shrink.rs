//! Ways to make the library's part of a bundle smaller. Neither changes what the compiler makes of it.

use super::code::Code;
use super::lexer::Kind;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// A line is broken at the first gap after so many bytes.
const LINE_BYTES: usize = 160;

/// Marks that would be read as one if the space between them went.
const JOINING_MARKS: &str = "&& || << >> <- -> => == != <= >= += -= *= /= %= ^= &= |= .. .= :: // /*";

/// The language's own words, and the few of std's that look like ours where they stand.
const RESERVED: &str = "as async await box break const continue crate do dyn else enum extern false fn for gen if \
    impl in let loop match mod move mut pub ref return self static struct super trait true try type unsafe use \
    where while bool char str f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    drop end index_mut is_empty mazekit next_back size_hint start std";

/// The code with no comments, and only the white space that it needs.
pub fn without_white_space(code: &Code) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    let mut before = "";
    let mut follows_gap = false;
    for token in &code.tokens {
        if !matches!(token.kind, Kind::Word | Kind::Literal | Kind::Punctuation) {
            follows_gap = true;
            continue;
        }
        if follows_gap && text.len() - line_start > LINE_BYTES {
            text.push('\n');
            line_start = text.len();
        } else if follows_gap && would_join(before, &token.text) {
            text.push(' ');
        }
        text += &token.text;
        before = &token.text;
        follows_gap = false;
    }
    text + "\n"
}

fn would_join(before: &str, after: &str) -> bool {
    let (Some(last), Some(first)) = (before.chars().last(), after.chars().next()) else { return false };
    let is_wordy = |symbol: char| symbol.is_alphanumeric() || "_'\"".contains(symbol);
    let makes_fraction = before.starts_with(|symbol: char| symbol.is_ascii_digit()) && first == '.';
    let makes_mark = JOINING_MARKS.split(' ').any(|mark| mark.chars().eq([last, first]));
    is_wordy(last) && (is_wordy(first) || first == '#') || makes_fraction || makes_mark
}

/// Gives the library's own names short ones, the commonest the shortest, unless they are `wanted` as they are.
///
/// A name changes everywhere or nowhere. So if one of std's were taken for ours, the bundle would fail to
/// build, and could not answer otherwise.
pub fn shorten_names(code: &mut Code, is_wanted: impl Fn(&str) -> bool) {
    let fixed = fixed_names(code);
    let defined = defined_names(code);
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for name in code.indices().map(|index| code.text(index)) {
        let is_variable = name.starts_with(|symbol: char| symbol.is_ascii_lowercase()) && !name.contains('"');
        if (is_variable || defined.contains(name)) && !fixed.contains(name) && !is_wanted(name) && name.len() > 2 {
            *counts.entry(name.into()).or_default() += 1;
        }
    }
    let mut names: Vec<String> = counts.keys().cloned().collect();
    names.sort_by_key(|name| Reverse(counts[name]));

    let taken: BTreeSet<&str> = code.indices().map(|index| code.text(index)).chain(RESERVED.split(' ')).collect();
    // A method that got the name of one of the solution's would take its place.
    let is_free = |name: &String| !taken.contains(name.as_str()) && !is_wanted(name);
    // Each keeps its case, which the compiler has lints about.
    let mut fresh = ['a'..='z', 'A'..='Z'].map(|letters| short_names(letters).filter(is_free));
    let mut short = BTreeMap::new();
    for name in names {
        let case = usize::from(name.starts_with(char::is_uppercase));
        short.extend(fresh[case].next().map(|fresh| (name, fresh)));
    }
    for index in code.indices() {
        if let Some(name) = short.get(code.text(index)) {
            code.replace(index, name);
        }
    }
}

fn short_names(letters: impl Iterator<Item = char> + Clone) -> impl Iterator<Item = String> {
    let seconds = letters.clone().chain('0'..='9');
    let pairs = letters.clone().flat_map(move |first| seconds.clone().map(move |second| format!("{first}{second}")));
    letters.map(String::from).chain(pairs)
}

fn defined_names(code: &Code) -> BTreeSet<&str> {
    let is_defined = |&index: &usize| matches!(code.before(index), "fn" | "const" | "struct" | "enum" | "trait");
    code.indices().filter(is_defined).map(|index| code.text(index)).collect()
}

/// The names that may be std's, or that may be printed.
fn fixed_names(code: &Code) -> BTreeSet<&str> {
    let defined = defined_names(code);
    let mut fixed: BTreeSet<&str> = RESERVED.split(' ').collect();
    let mut own_path_end = 0;
    for index in code.indices() {
        let name = code.text(index);
        let item_end = || code.item_at(index).map_or(index, |item| item.span.end);
        // Std's methods have names like `len` too, but hardly any like `follow_corridor`.
        let is_own_method = defined.contains(name) && name.contains('_');
        let is_foreign_member = (code.is_member_call(index) || code.before(index) == "fn") && !is_own_method;
        let is_macro = code.text(index + 1) == "!" && matches!(code.text(index + 2), "(" | "[" | "{");
        let mut end = index;
        if code.reads(index, "use crate") {
            own_path_end = item_end();
        } else if name == "use" || code.derives_debug(index) {
            end = item_end();
        } else if name == "#" {
            end = code.skip(index + 1);
        } else if is_macro || is_foreign_member && index >= own_path_end {
            end = index + 1;
        } else if name.contains('"') {
            let captures = name.split('{').skip(1).filter_map(|piece| piece.split('}').next());
            fixed.extend(captures.flat_map(|capture| capture.split(|symbol: char| !is_name_part(symbol))));
        }
        fixed.extend((index..end).map(|index| code.text(index)));
    }
    fixed
}

fn is_name_part(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}
