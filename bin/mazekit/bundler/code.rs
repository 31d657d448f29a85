//! A source file as the compiler sees it, which can be edited and printed with its comments.

use super::lexer::{lex, Kind, Token};
use crate::system::text::{decode, Fault};
use std::ops::Range;

/// An index counts the tokens that are neither space nor comment.
#[derive(Clone)]
pub struct Code {
    pub tokens: Vec<Token>,
    /// Where each index lies among all tokens.
    places: Vec<usize>,
}

impl Code {
    /// Reads `source` without its tests and doc comments.
    pub fn new(source: &[u8]) -> Result<Code, Fault> {
        let source = decode(source)?.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut code = Code { tokens: lex(&source)?, places: Vec::new() };
        // The opening lines say what a file is for, so they stay as a plain comment.
        let mut is_heading = true;
        for token in &mut code.tokens {
            is_heading &= matches!(token.kind, Kind::Doc | Kind::Space);
            match token.text.strip_prefix("//!") {
                Some(text) if is_heading => {
                    let text = format!("// {}", text.strip_prefix(' ').unwrap_or(text));
                    (token.kind, token.text) = (Kind::Comment, text.trim_end().into());
                }
                _ if token.kind == Kind::Doc => token.kind = Kind::Dropped,
                _ => {}
            }
        }
        code.remove([]);
        code.remove(code.items_marked(&["# [ test ]", "# [ cfg ( test ) ]", "# [ cfg ( all ( test ,"]));
        Ok(code)
    }

    /// Drops the `spans`, with the comments inside them. Later indices move up.
    pub fn remove(&mut self, spans: impl IntoIterator<Item = Range<usize>>) {
        for span in spans.into_iter().filter(|span| !span.is_empty()) {
            let tokens = &mut self.tokens[self.places[span.start]..=self.places[span.end - 1]];
            tokens.iter_mut().for_each(|token| token.kind = Kind::Dropped);
        }
        let is_code =
            |&place: &usize| matches!(self.tokens[place].kind, Kind::Word | Kind::Literal | Kind::Punctuation);
        self.places = (0..self.tokens.len()).filter(is_code).collect();
    }

    pub fn replace(&mut self, index: usize, text: impl Into<String>) {
        self.tokens[self.places[index]].text = text.into();
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.places.len()
    }

    /// The text at `index`, which is empty outside the code.
    pub fn text(&self, index: usize) -> &str {
        self.places.get(index).map_or("", |&place| &self.tokens[place].text)
    }

    pub fn before(&self, index: usize) -> &str {
        self.text(index.wrapping_sub(1))
    }

    /// The names at `index`: a word itself, or those that a format string may capture.
    pub fn names(&self, index: usize) -> impl Iterator<Item = &str> {
        let pieces = self.text(index).split(['{', ':']).skip(usize::from(self.text(index).contains('"')));
        pieces.filter_map(|piece| piece.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').next())
    }

    pub fn fault(&self, index: usize, message: impl Into<String>) -> Fault {
        Fault { line: self.tokens[self.places[index]].line, message: message.into() }
    }

    /// Whether the code from `index` on starts with `pattern`, whose tokens are spaced.
    pub fn reads(&self, index: usize, pattern: &str) -> bool {
        pattern.split(' ').enumerate().all(|(step, word)| self.text(index.wrapping_add(step)) == word)
    }

    pub fn find(&self, pattern: &str) -> Option<usize> {
        self.indices().find(|&index| self.reads(index, pattern))
    }

    /// The index after the token at `index`, or after the whole bracket that it opens.
    pub fn skip(&self, index: usize) -> usize {
        let mut depth = 0;
        let closes = |&index: &usize| {
            depth += i32::from(matches!(self.text(index), "(" | "[" | "{"));
            depth -= i32::from(matches!(self.text(index), ")" | "]" | "}"));
            depth <= 0
        };
        (index..self.places.len()).find(closes).unwrap_or(index) + 1
    }

    /// Joins the tokens. What is dropped takes its lines with it, unless `keep_lines` is set.
    pub fn print(&self, keep_lines: bool) -> String {
        let (mut text, mut at_line_start, mut skip_space) = (String::new(), true, false);
        for token in &self.tokens {
            match token.kind {
                Kind::Dropped if keep_lines => text.extend(token.text.matches('\n').chain([" "])),
                Kind::Dropped if at_line_start => skip_space = true,
                Kind::Dropped if text.ends_with([' ', '(']) || text.ends_with("pub") => {}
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
        text.trim_end().to_string() + "\n"
    }
}
