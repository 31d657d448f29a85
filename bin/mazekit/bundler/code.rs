//! A source file as the compiler sees it, which can be edited and printed with its comments.

use super::lexer::{lex, Kind, Token};
use crate::system::text::{decode, Fault};
use std::ops::Range;

/// The attributes of items that are built only for tests.
const TEST_MARKS: [&str; 3] = ["# [ test ]", "# [ cfg ( test ) ]", "# [ cfg ( all ( test ,"];

/// An index counts the tokens that are neither space nor comment. A pattern is such tokens, with a space between.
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
        let mut tokens = lex(&source)?;
        drop_doc_comments(&mut tokens);
        let mut code = Code { tokens, places: Vec::new() };
        code.renumber();
        code.remove(code.items_marked(&TEST_MARKS));
        Ok(code)
    }

    /// Drops the `spans`, with the comments inside them. Later indices move up.
    pub fn remove(&mut self, spans: impl IntoIterator<Item = Range<usize>>) {
        for span in spans.into_iter().filter(|span| !span.is_empty()) {
            let first = self.places[span.start];
            let last = self.places[span.end - 1];
            for token in &mut self.tokens[first..=last] {
                token.kind = Kind::Dropped;
            }
        }
        self.renumber();
    }

    fn renumber(&mut self) {
        self.places = (0..self.tokens.len()).filter(|&place| self.tokens[place].is_code()).collect();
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

    pub fn after(&self, index: usize) -> &str {
        self.text(index + 1)
    }

    pub fn is_string(&self, index: usize) -> bool {
        self.text(index).contains('"')
    }

    /// The names at `index`: a word itself, or those that a format string may capture, as in `{name}` and `{:name$}`.
    pub fn names(&self, index: usize) -> impl Iterator<Item = &str> {
        let pieces = self.text(index).split(['{', ':']);
        // What a string begins with is no name.
        let pieces = pieces.skip(usize::from(self.is_string(index)));
        pieces.map(leading_name)
    }

    pub fn fault(&self, index: usize, message: impl Into<String>) -> Fault {
        Fault { line: self.tokens[self.places[index]].line, message: message.into() }
    }

    /// Whether the code from `index` on starts with `pattern`.
    pub fn reads(&self, index: usize, pattern: &str) -> bool {
        pattern.split(' ').enumerate().all(|(step, word)| self.text(index.wrapping_add(step)) == word)
    }

    pub fn reads_any(&self, index: usize, patterns: &[&str]) -> bool {
        patterns.iter().any(|pattern| self.reads(index, pattern))
    }

    pub fn find(&self, pattern: &str) -> Option<usize> {
        self.indices().find(|&index| self.reads(index, pattern))
    }

    /// The index after the token at `first`, or after the whole bracket that it opens.
    pub fn skip(&self, first: usize) -> usize {
        let mut depth = 0;
        for index in first..self.places.len() {
            match self.text(index) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            if depth <= 0 {
                return index + 1;
            }
        }
        first + 1
    }

    /// Joins the tokens. What is dropped takes its lines with it.
    pub fn print(&self) -> String {
        let mut text = String::new();
        let mut is_at_line_start = true;
        let mut follows_dropped_line = false;
        for token in &self.tokens {
            match token.kind {
                Kind::Dropped if is_at_line_start => follows_dropped_line = true,
                Kind::Dropped if text.ends_with([' ', '(']) || text.ends_with("pub") => {}
                // Its neighbours must not run together.
                Kind::Dropped => text.push(' '),
                Kind::Space if follows_dropped_line => {}
                kind => {
                    // The last item of a block has left its indentation, and perhaps an empty line.
                    if follows_dropped_line && token.text == "}" {
                        text = with_one_line_end(&text);
                    }
                    text += &token.text;
                    is_at_line_start = kind == Kind::Space && token.text.contains('\n');
                    follows_dropped_line = false;
                }
            }
        }
        with_one_line_end(&text)
    }

    /// Joins the tokens, each on the line that it had in the source.
    pub fn print_on_source_lines(&self) -> String {
        let mut text = String::new();
        for token in &self.tokens {
            if token.kind == Kind::Dropped {
                text.extend(token.text.matches('\n'));
                text.push(' ');
            } else {
                text += &token.text;
            }
        }
        with_one_line_end(&text)
    }
}

/// The opening lines say what a file is for, so they stay as a plain comment.
fn drop_doc_comments(tokens: &mut [Token]) {
    let mut is_heading = true;
    for token in tokens {
        is_heading &= matches!(token.kind, Kind::Doc | Kind::Space);
        match token.text.strip_prefix("//!") {
            Some(line) if is_heading => {
                let line = line.strip_prefix(' ').unwrap_or(line);
                token.text = format!("// {line}").trim_end().into();
                token.kind = Kind::Comment;
            }
            _ if token.kind == Kind::Doc => token.kind = Kind::Dropped,
            _ => {}
        }
    }
}

fn leading_name(text: &str) -> &str {
    let end = text.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    &text[..end.unwrap_or(text.len())]
}

fn with_one_line_end(text: &str) -> String {
    format!("{}\n", text.trim_end())
}
