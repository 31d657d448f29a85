//! Finds what a solution takes from `mazekit`, and points its paths at the bundled copy.

use super::lexer::{Code, Fault, Kind, Token};
use super::library::exports;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// What a walk over the paths has found. Indices are into the code.
#[derive(Default)]
struct Uses {
    names: Vec<usize>,
    aliases: BTreeSet<String>,
    has_glob: bool,
    /// Imports of the crate itself, which would clash with the bundled module.
    dropped: Vec<usize>,
}

/// Returns the names used, or `None` if the file needs no library.
pub fn redirect(tokens: &mut [Token<'_>]) -> Result<Option<BTreeSet<String>>, Fault> {
    let code = Code::new(tokens);
    if code.indices().any(|index| code.reads(index, "mod mazekit")) {
        return Ok(None);
    }
    let (mut uses, mut roots) = (Uses::default(), Vec::new());
    for index in code.indices().filter(|&index| code.text(index) == "mazekit") {
        let (before, after) = (code.before(index), code.text(index + 1));
        if after == ";" && (before == "use" || index >= 2 && code.reads(index - 2, "extern crate")) {
            uses.dropped.extend(statement(&code, index)?);
        } else if matches!(after, "::" | "as") {
            uses.follow(&code, index);
            if before != "::" {
                roots.push(index);
            } else if !continues_a_path(tokens, code.places[index - 1]) {
                roots.push(index);
                uses.dropped.push(index - 1);
            }
        }
    }
    let aliases = std::mem::take(&mut uses.aliases);
    for index in code.indices().filter(|&index| aliases.contains(code.text(index))) {
        if code.text(index + 1) == "::" {
            uses.follow(&code, index);
        }
    }
    if let Some(alias) = uses.aliases.difference(&aliases).next() {
        let index = code.indices().find(|&index| code.text(index) == alias).unwrap_or(0);
        return Err(code.token(index).fault(format!("{alias} renames a renamed mazekit; name it directly")));
    }

    let exports = exports();
    if let Some(&index) = uses.names.iter().find(|&&index| !exports.contains_key(code.text(index))) {
        return Err(code.token(index).fault(format!("mazekit has no {}", code.text(index))));
    }
    if uses.has_glob {
        let is_export = |&index: &usize| code.before(index) != "." && exports.contains_key(code.text(index));
        uses.names.extend(code.indices().filter(is_export));
    }
    let names = uses.names.iter().map(|&index| code.text(index).to_string()).collect();

    let places = code.places;
    roots.iter().for_each(|&index| tokens[places[index]].text = "crate::mazekit".into());
    uses.dropped.iter().for_each(|&index| tokens[places[index]].kind = Kind::Dropped);
    Ok((!roots.is_empty() || !uses.names.is_empty()).then_some(names))
}

/// Whether the `::` at `place` follows a path segment, as in `crate::`, and is not a leading one.
fn continues_a_path(tokens: &[Token<'_>], place: usize) -> bool {
    place > 0 && tokens[place - 1].kind == Kind::Word && tokens[place - 1].text != "use"
}

/// The whole of `use mazekit;` or `extern crate mazekit;` around `index`.
fn statement(code: &Code<'_, '_>, index: usize) -> Result<RangeInclusive<usize>, Fault> {
    let first = index - if code.before(index) == "use" { 1 } else { 2 };
    let has_attribute = code.before(first) == "]" && {
        let hash = (0..first).rev().find(|&hash| code.text(hash) == "#");
        hash.is_some_and(|hash| code.text(hash + 1) == "[")
    };
    if has_attribute || matches!(code.before(first), "pub" | ")") {
        return Err(code.token(index).fault("remove this import: paths can start with mazekit:: without it"));
    }
    Ok(first..=index + 1)
}

impl Uses {
    /// Follows the path or use tree whose root, a name for the crate, is at `root`.
    fn follow(&mut self, code: &Code<'_, '_>, root: usize) {
        if code.text(root + 1) == "as" {
            self.aliases.insert(code.text(root + 2).into());
            return;
        }
        let mut branches = vec![root + 2];
        while let Some(index) = branches.pop() {
            match code.text(index) {
                "*" => self.has_glob = true,
                "}" | "" => {}
                "self" if code.text(index + 1) == "as" => {
                    self.aliases.insert(code.text(index + 2).into());
                }
                "self" => self.dropped.extend(index..=index + usize::from(code.text(index + 1) == ",")),
                "{" => {
                    let mut inner = index + 1;
                    while !matches!(code.text(inner), "}" | "") {
                        if inner == index + 1 || code.before(inner) == "," {
                            branches.push(inner);
                        }
                        inner = code.skip(inner);
                    }
                }
                _ => self.names.push(index),
            }
        }
    }
}
