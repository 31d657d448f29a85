//! The first way to make the library's part of a bundle smaller.

use super::code::Code;

/// A line is broken at the first gap after so many bytes.
const LINE_BYTES: usize = 240;

/// Marks that would be read as one if the space between them went.
const JOINING_MARKS: &str = "&& || << >> <- -> => == != <= >= += -= *= /= %= ^= &= |= .. .= :: // /*";

/// The code with no comments, and only the white space that it needs.
pub fn without_white_space(code: &Code) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    let mut before = "";
    let mut follows_gap = false;
    for token in &code.tokens {
        if !token.is_code() {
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
    let makes_word = is_wordy(last) && (is_wordy(first) || first == '#');
    makes_word || makes_fraction || makes_mark
}
