//! Text for a terminal: colour, progress, and other programs' output made harmless.

use std::io::{self, IsTerminal, Write};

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

/// A line on stderr. If that is closed there is nobody to tell.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn warn(message: &str) {
    note(&format!("mazekit: warning: {}", harmless(message)));
}

/// Replaces the progress line, on a terminal only. Empty text clears it.
pub fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r\x1b[K{text}");
    }
}

/// Escapes control characters, which a terminal would obey.
pub fn harmless(text: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}

/// Shows white space too.
pub fn visible(text: &str) -> String {
    let show = |symbol: char| match symbol {
        ' ' => "·".to_string(),
        '\t' => "→".to_string(),
        _ if symbol.is_whitespace() || symbol == '\u{feff}' => symbol.escape_default().to_string(),
        _ => harmless(&symbol.to_string()),
    };
    text.chars().map(show).collect()
}

/// The start of `text`, each line indented and passed through `show`.
pub fn excerpt(text: &[u8], most_lines: usize, show: fn(&str) -> String) -> String {
    let text = String::from_utf8_lossy(text);
    let mut lines = text.lines().map(|line| show(&line.chars().take(160).collect::<String>()));
    let mut shown: Vec<String> = lines.by_ref().take(most_lines).collect();
    shown.extend(lines.next().map(|_| "…".to_string()));
    shown.iter().map(|line| format!("    {line}\n")).collect()
}
