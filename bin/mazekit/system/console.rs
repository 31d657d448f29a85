//! Text for a terminal: colour, progress, and other programs' output made harmless.

use std::io::{self, IsTerminal, Write};

const SHOWN_COLUMNS: usize = 160;
/// Of an input or an output, in a report on that one case.
pub const REPORTED_LINES: usize = 50;

pub fn has_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").unwrap_or_default().is_empty()
}

/// Green or red on a terminal.
pub fn verdict(text: &str, is_good: bool) -> String {
    if has_colour() {
        format!("\x1b[1;{}m{text}\x1b[0m", if is_good { 32 } else { 31 })
    } else {
        text.to_string()
    }
}

/// A line on stdout. Returns whether it got there; no verdict depends on that.
pub fn say(line: &str) -> bool {
    writeln!(io::stdout(), "{line}").is_ok()
}

/// A line on stderr. If that is closed there is nobody to tell.
pub fn report(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn note(message: &str) {
    report(&format!("mazekit: note: {message}"));
}

pub fn warn(message: &str) {
    report(&format!("mazekit: warning: {}", harmless_text(message)));
}

/// Replaces the progress line, on a terminal only. Empty text clears it.
pub fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r\x1b[K{text}");
    }
}

/// Escapes what a terminal would obey or hide.
pub fn harmless(symbol: char) -> String {
    match symbol {
        ' '..='~' => symbol.into(),
        _ => symbol.escape_debug().to_string(),
    }
}

pub fn harmless_text(text: &str) -> String {
    text.chars().map(harmless).collect()
}

/// Shows white space too.
pub fn visible(symbol: char) -> String {
    match symbol {
        ' ' => "·".into(),
        '\t' => "→".into(),
        _ => harmless(symbol),
    }
}

/// The bytes of each character in `text`. A byte that is part of none stands for itself.
pub fn characters(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let is_whole = |&length: &usize| text.get(..length).is_some_and(|start| std::str::from_utf8(start).is_ok());
        let character = text.get(..(1..=4).find(is_whole).unwrap_or(1))?;
        text = &text[character.len()..];
        Some(character)
    })
}

/// One of the [`characters`], passed through `show`. A stray byte is escaped, so that two of them look different.
pub fn spelled(character: &[u8], show: fn(char) -> String) -> String {
    match std::str::from_utf8(character) {
        Ok(text) => text.chars().map(show).collect(),
        Err(_) => character.escape_ascii().to_string(),
    }
}

/// The start of `text`, each line indented and passed through `show`.
pub fn excerpt(text: &[u8], most_lines: usize, show: fn(char) -> String) -> String {
    let mut shown = String::new();
    for (number, line) in text.split_inclusive(|&byte| byte == b'\n').enumerate() {
        if number == most_lines {
            shown += "    …\n";
            break;
        }
        let bare = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
        let start: String = characters(bare).take(SHOWN_COLUMNS).map(|character| spelled(character, show)).collect();
        shown += &format!("    {start}\n");
    }
    shown
}

/// As much of an input as a report shows.
pub fn shown_input(input: &[u8]) -> String {
    excerpt(input, REPORTED_LINES, harmless)
}

/// An excerpt under its `heading`, to follow a line. An empty one is left out.
pub fn section(heading: &str, excerpt: &str) -> String {
    if excerpt.is_empty() {
        return String::new();
    }
    format!("\n  {heading}:\n{}", excerpt.trim_end())
}

/// Such as `1 case` or `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
