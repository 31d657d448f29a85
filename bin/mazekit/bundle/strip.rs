//! Leaves out tests, doc comments and unused functions, and prints what remains.

use super::lexer::{Code, Kind, Token};
use std::collections::BTreeSet;
use std::ops::Range;

const TEST_ATTRIBUTES: [&str; 3] = ["# [ test ]", "# [ cfg ( test ) ]", "# [ cfg ( all ( test ,"];

/// A solution's opening lines say what it solves, so they stay as a plain comment.
pub fn keep_heading(tokens: &mut [Token<'_>]) {
    for token in tokens.iter_mut().take_while(|token| matches!(token.kind, Kind::Doc | Kind::Space)) {
        if let Some(text) = token.text.strip_prefix("//!") {
            let text = format!("// {}", text.strip_prefix(' ').unwrap_or(text));
            (token.kind, token.text) = (Kind::Comment, text.trim_end().to_string().into());
        }
    }
}

pub fn drop_tests_and_docs(tokens: &mut [Token<'_>]) {
    drop_items(tokens, |code, attributes| {
        attributes.into_iter().any(|index| TEST_ATTRIBUTES.iter().any(|test| code.reads(index, test)))
    });
    tokens.iter_mut().filter(|token| token.kind == Kind::Doc).for_each(|token| token.kind = Kind::Dropped);
}

/// Drops each function whose name stands nowhere else, nor in `words`, until none is left.
pub fn drop_unused_functions(tokens: &mut [Token<'_>], words: &BTreeSet<&str>) {
    loop {
        let code = Code::new(tokens);
        let mentions = || code.indices().filter(|&index| code.before(index) != "fn");
        let calls =
            mentions().filter(|&index| matches!(code.text(index + 1), "(" | "::") || code.before(index) == "::");
        // A trait's methods are called unseen.
        let trait_methods = code.indices().filter(|&index| code.text(index) == "impl").flat_map(|first| {
            let body = (first..).find(|&index| matches!(code.text(index), "{" | "")).unwrap_or(first);
            if (first..body).any(|index| code.text(index) == "for") {
                body..code.skip(body)
            } else {
                0..0
            }
        });
        let text = |index| code.text(index).to_string();
        let called: BTreeSet<String> = calls.chain(trait_methods).map(text).collect();
        let mentioned: BTreeSet<String> = mentions().map(text).collect();
        let is_unused = |code: &Code<'_, '_>, attributes: Range<usize>| {
            let keyword = after_modifiers(code, attributes.end);
            let name = code.text(keyword + 1);
            // A free function can be passed by its bare name; for a method that is some variable.
            let is_method = (keyword..keyword + 6).any(|index| code.text(index) == "self");
            let may_be_passed = !is_method && mentioned.contains(name);
            code.text(keyword) == "fn" && !(called.contains(name) || may_be_passed || words.contains(name))
        };
        if !drop_items(tokens, is_unused) {
            return;
        }
    }
}

/// `is_unwanted` gets the attributes before each place where an item may start, even if there are
/// none. Returns whether anything was dropped.
fn drop_items(tokens: &mut [Token<'_>], is_unwanted: impl Fn(&Code<'_, '_>, Range<usize>) -> bool) -> bool {
    let (code, mut index, mut items) = (Code::new(tokens), 0, Vec::new());
    while index < code.places.len() {
        let first = index;
        while code.reads(index, "# [") {
            index = code.skip(index + 1);
        }
        match is_unwanted(&code, first..index).then(|| item_end(&code, index)).flatten() {
            Some(end) => {
                items.push(code.places[first]..=code.places[end - 1]);
                index = end;
            }
            None => index = index.max(first + 1),
        }
    }
    items.iter().cloned().flatten().for_each(|place| tokens[place].kind = Kind::Dropped);
    !items.is_empty()
}

fn after_modifiers(code: &Code<'_, '_>, mut index: usize) -> usize {
    while matches!(code.text(index), "pub" | "unsafe" | "async") || code.reads(index, "const fn") {
        index = if code.reads(index, "pub (") { code.skip(index + 1) } else { index + 1 };
    }
    index
}

/// The index after the item at `index`. A field or a statement is no item: the compiler drops it.
fn item_end(code: &Code<'_, '_>, first: usize) -> Option<usize> {
    let mut index = after_modifiers(code, first);
    let ends_with_block = match code.text(index) {
        "use" | "static" | "type" | "const" => false,
        "mod" | "fn" | "impl" | "struct" | "enum" | "trait" | "macro_rules" => true,
        _ => return None,
    };
    loop {
        match code.text(index) {
            "" | "}" | ")" | "]" => return None,
            ";" => return Some(index + 1),
            // A block before `>` or `,` is a const argument, not the body.
            "{" if ends_with_block && !matches!(code.text(code.skip(index)), ">" | ",") => {
                return Some(code.skip(index))
            }
            _ => index = code.skip(index),
        }
    }
}

/// Joins the tokens. What is dropped takes its lines with it, unless `keep_lines` is set.
pub fn print(tokens: &[Token<'_>], keep_lines: bool) -> String {
    let (mut text, mut at_line_start, mut skip_space) = (String::new(), true, false);
    for token in tokens {
        match token.kind {
            Kind::Dropped if keep_lines => text.extend(token.text.matches('\n').chain([" "])),
            Kind::Dropped if at_line_start => skip_space = true,
            Kind::Dropped if text.ends_with([' ', '(']) => {}
            Kind::Dropped => text.push(' '),
            Kind::Space if skip_space => {}
            kind => {
                // The last item of a block has left its indentation, and perhaps an empty line.
                if skip_space && token.text == "}" {
                    text.truncate(text.trim_end().len());
                    text.push('\n');
                }
                text += &token.text;
                (at_line_start, skip_space) = (kind == Kind::Space && token.text.contains('\n'), false);
            }
        }
    }
    text
}
