//! What would not build as one file on a judge.

use super::lexer::{Code, Fault, Kind, Token};
use std::collections::BTreeSet;

/// Lower-case words that may start a path without being declared.
const KNOWN_ROOTS: &str = "std core alloc crate self super mazekit clippy rustfmt rustdoc diagnostic \
    bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    use as in if else match return break while for impl dyn mut let const where";

pub fn check(tokens: &[Token<'_>]) -> Result<(), Fault> {
    let code = Code::new(tokens);
    for index in code.indices() {
        let (word, next) = (code.text(index), code.text(index + 1));
        let reason = match (word, next) {
            ("mod", _) if code.text(index + 2) == ";" => {
                format!("mod {next} lies in another file; write it inline")
            }
            ("include" | "include_str" | "include_bytes", "!") => {
                format!("{word}! reads another file; paste it in")
            }
            ("env", "!") if code.text(index + 3).starts_with("\"CARGO") => {
                "a judge builds without cargo's variables".into()
            }
            ("extern", "crate") if !is_built_in(&code, index + 2) => {
                "a judge offers no crate but std; write use mazekit::...".into()
            }
            ("deny" | "forbid", "(") if lists(&code, index + 1, "missing_docs") => {
                "a bundle has no doc comments to satisfy missing_docs".into()
            }
            _ => continue,
        };
        return Err(code.token(index).fault(reason));
    }
    match foreign_crate(&code) {
        Some(index) => Err(code
            .token(index)
            .fault(format!("{} is not std or mazekit; a judge offers no other crate", code.text(index)))),
        None => Ok(()),
    }
}

/// Refuses a ban on `unsafe` that the bundled `library` would break.
pub fn check_unsafe(tokens: &[Token<'_>], library: &str) -> Result<(), Fault> {
    let code = Code::new(tokens);
    let is_ban = |&index: &usize| {
        (code.reads(index, "! [ forbid (") || code.reads(index, "! [ deny (")) && lists(&code, index + 3, "unsafe_code")
    };
    match code.indices().find(is_ban).filter(|_| library.contains("unsafe {")) {
        Some(index) => Err(code.token(index).fault("the tuned searches need unsafe_code to use AVX2")),
        None => Ok(()),
    }
}

fn lists(code: &Code<'_, '_>, bracket: usize, lint: &str) -> bool {
    (bracket..code.skip(bracket)).any(|index| code.text(index) == lint)
}

fn is_built_in(code: &Code<'_, '_>, name: usize) -> bool {
    matches!(code.text(name), "std" | "core" | "alloc" | "self") || code.reads(name, "mazekit ;")
}

/// The first path that starts with a lower-case name which nothing in the file brings in.
fn foreign_crate(code: &Code<'_, '_>) -> Option<usize> {
    let mut known: BTreeSet<&str> = KNOWN_ROOTS.split_whitespace().collect();
    // Whether the code is in a `use`, past its first `::`; and whether a glob may hide a module.
    let (mut in_use, mut past_root, mut has_glob) = (false, false, false);
    for index in code.indices() {
        let (word, before) = (code.text(index), code.before(index));
        if past_root || matches!(before, "mod" | "as" | "type" | "struct" | "enum" | "trait" | "$") {
            known.insert(word);
        }
        has_glob |= past_root && word == "*" && code.text(index.wrapping_sub(2)) != "mazekit";
        in_use = word == "use" || in_use && word != ";";
        past_root = in_use && (past_root || word == "::" && before != "use");
    }
    let opens_std = code.indices().any(|index| code.reads(index, "std :: *") || code.reads(index, "std :: { *"));
    code.indices().find(|&index| {
        let (word, before) = (code.text(index), code.before(index));
        let is_imported = before == "use" || before == "::" && code.text(index.wrapping_sub(2)) == "use";
        let starts_path = code.text(index + 1) == "::" && code.text(index + 2) != "<" && before != "::";
        code.token(index).kind == Kind::Word
            && word.starts_with(|symbol: char| symbol.is_ascii_lowercase())
            && !known.contains(word)
            && (is_imported && !opens_std || starts_path && !has_glob)
    })
}
