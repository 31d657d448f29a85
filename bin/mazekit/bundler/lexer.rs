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

/// Splits `source` into tokens whose texts add up to it. Its brackets must match.
pub fn lex(source: &str) -> Result<Vec<Token>, Fault> {
    let (mut tokens, mut rest, mut line) = (Vec::new(), source, 1);
    let mut brackets: Vec<(char, usize)> = Vec::new();
    while let Some(first) = rest.chars().next() {
        let fault = |message: String| Fault { line, message };
        let (kind, length) = measure(rest, first).map_err(|what| fault(format!("this {what} never ends")))?;
        if let Some(pair) = "([{".find(first) {
            brackets.push((char::from(b")]}"[pair]), line));
        } else if ")]}".contains(first) && brackets.pop().map(|open| open.0) != Some(first) {
            return Err(fault(format!("this {first} closes nothing")));
        }
        let (text, after) = rest.split_at(length);
        tokens.push(Token { kind, text: text.into(), line });
        (rest, line) = (after, line + text.matches('\n').count());
    }
    match brackets.pop() {
        Some((closer, line)) => Err(Fault { line, message: format!("the {closer} for this line is missing") }),
        None => Ok(tokens),
    }
}

fn is_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_' || !(symbol.is_ascii() || symbol.is_whitespace())
}

/// The kind and length of the token that starts `text`, or what is left open.
fn measure(text: &str, first: char) -> Result<(Kind, usize), &'static str> {
    let run =
        |from: usize, belongs: fn(char) -> bool| text[from..].find(|c| !belongs(c)).map_or(text.len(), |n| from + n);
    let comment = |docs: [&str; 2], plain: &[&str]| {
        let starts = |marks: &[&str]| marks.iter().any(|mark| text.starts_with(mark));
        if starts(&docs) && !starts(plain) {
            Kind::Doc
        } else {
            Kind::Comment
        }
    };
    Ok(match first {
        _ if first.is_whitespace() => (Kind::Space, run(0, char::is_whitespace)),
        _ if text.starts_with("//") => (comment(["///", "//!"], &["////"]), run(0, |c| c != '\n')),
        _ if text.starts_with("/*") => {
            (comment(["/**", "/*!"], &["/***", "/**/"]), block_comment(text).ok_or("comment")?)
        }
        _ if text.starts_with("::") => (Kind::Punctuation, 2),
        '"' => (Kind::Literal, quoted(text, b'"').ok_or("string")?),
        '\'' if text[1..].starts_with(is_word) && text.chars().nth(2) != Some('\'') => (Kind::Literal, run(1, is_word)),
        '\'' => (Kind::Literal, quoted(text, b'\'').ok_or("character")?),
        _ if is_word(first) => {
            let word = run(0, is_word);
            if !matches!(&text[..word], "r" | "br" | "cr") {
                return Ok((Kind::Word, word));
            }
            let quote = run(word, |c| c == '#');
            match text[quote..].strip_prefix('"') {
                Some(body) => {
                    let closer = format!("\"{}", &text[word..quote]);
                    (Kind::Literal, quote + 1 + body.find(&closer).ok_or("string")? + closer.len())
                }
                // A raw identifier, such as `r#mod`, is no keyword.
                None => (Kind::Word, run(quote, is_word)),
            }
        }
        _ => (Kind::Punctuation, first.len_utf8()),
    })
}

fn quoted(text: &str, quote: u8) -> Option<usize> {
    let mut at = 1;
    loop {
        match *text.as_bytes().get(at)? {
            b'\\' => at += 2,
            byte if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn block_comment(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        (at, depth) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}
