//! Enough of Rust's lexical grammar to tell code from comments and literals.

use crate::system::text::Fault;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Space,
    Comment,
    Doc,
    /// An identifier, a keyword or a number.
    Word,
    /// A string, a character or a lifetime.
    Literal,
    /// `::`, or any other single character.
    Punctuation,
    /// Left out of the bundle.
    Dropped,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    pub line: usize,
}

impl Token {
    /// Whether the compiler heeds it.
    pub fn is_code(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Literal | Kind::Punctuation)
    }
}

/// The kind and length of a token, or what it leaves open.
type Measure = Result<(Kind, usize), &'static str>;

/// Splits `source` into tokens whose texts add up to it. Its brackets must match.
pub fn lex(source: &str) -> Result<Vec<Token>, Fault> {
    let mut tokens = Vec::new();
    let mut rest = source;
    let mut line = 1;
    // What closes each open bracket, and the line that opened it.
    let mut closers: Vec<(char, usize)> = Vec::new();
    while let Some(first) = rest.chars().next() {
        let fault = |message: String| Fault { line, message };
        let (kind, length) = measure(rest, first).map_err(|what| fault(format!("this {what} never ends")))?;
        match first {
            '(' => closers.push((')', line)),
            '[' => closers.push((']', line)),
            '{' => closers.push(('}', line)),
            ')' | ']' | '}' => match closers.pop() {
                Some((closer, _)) if closer == first => {}
                _ => return Err(fault(format!("this {first} closes nothing"))),
            },
            _ => {}
        }
        let (text, after) = rest.split_at(length);
        tokens.push(Token { kind, text: text.into(), line });
        line += text.matches('\n').count();
        rest = after;
    }
    match closers.pop() {
        Some((closer, line)) => Err(Fault { line, message: format!("the {closer} for this line is missing") }),
        None => Ok(tokens),
    }
}

/// Measures the token that starts `text`, with the character `first`.
fn measure(text: &str, first: char) -> Measure {
    Ok(match first {
        _ if first.is_whitespace() => (Kind::Space, end_of_run(text, 0, char::is_whitespace)),
        _ if text.starts_with("//") => (comment_kind(text), end_of_run(text, 0, |symbol| symbol != '\n')),
        _ if text.starts_with("/*") => (comment_kind(text), end_of_block_comment(text).ok_or("comment")?),
        _ if text.starts_with("::") => (Kind::Punctuation, 2),
        '"' => (Kind::Literal, end_of_quote(text, b'"').ok_or("string")?),
        '\'' if is_lifetime(text) => (Kind::Literal, end_of_run(text, 1, is_word)),
        '\'' => (Kind::Literal, end_of_quote(text, b'\'').ok_or("character")?),
        _ if is_word(first) => return measure_word(text),
        _ => (Kind::Punctuation, first.len_utf8()),
    })
}

/// A word may turn out to be the start of a raw string, such as `r#"…"#`.
fn measure_word(text: &str) -> Measure {
    let word_end = end_of_run(text, 0, is_word);
    if !matches!(&text[..word_end], "r" | "br" | "cr") {
        return Ok((Kind::Word, word_end));
    }
    let hashes_end = end_of_run(text, word_end, |symbol| symbol == '#');
    let Some(body) = text[hashes_end..].strip_prefix('"') else {
        // A raw identifier, such as `r#mod`, is no keyword.
        return Ok((Kind::Word, end_of_run(text, hashes_end, is_word)));
    };
    let closer = format!("\"{}", &text[word_end..hashes_end]);
    let body_length = body.find(&closer).ok_or("string")?;
    Ok((Kind::Literal, hashes_end + 1 + body_length + closer.len()))
}

fn is_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_' || !(symbol.is_ascii() || symbol.is_whitespace())
}

/// `'a` is one, and `'a'` is not.
fn is_lifetime(text: &str) -> bool {
    text[1..].starts_with(is_word) && text.chars().nth(2) != Some('\'')
}

fn comment_kind(text: &str) -> Kind {
    let starts_with_any = |marks: &[&str]| marks.iter().any(|mark| text.starts_with(mark));
    if starts_with_any(&["///", "//!", "/**", "/*!"]) && !starts_with_any(&["////", "/***", "/**/"]) {
        Kind::Doc
    } else {
        Kind::Comment
    }
}

fn end_of_run(text: &str, first: usize, belongs: fn(char) -> bool) -> usize {
    text[first..].find(|symbol| !belongs(symbol)).map_or(text.len(), |length| first + length)
}

fn end_of_quote(text: &str, quote: u8) -> Option<usize> {
    let mut at = 1;
    loop {
        match *text.as_bytes().get(at)? {
            b'\\' => at += 2,
            byte if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// Block comments nest.
fn end_of_block_comment(text: &str) -> Option<usize> {
    let mut at = 2;
    let mut depth = 1;
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    Some(at)
}
