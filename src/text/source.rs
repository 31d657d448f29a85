//! The input's characters, with the line and column for errors.

use crate::error::{Error, Result};
use crate::text::buffer::{Buffer, Want};
use crate::text::place::Place;
use std::io::Read;

const START: Place = Place { line: 1, column: 1 };
const NOT_UTF_8: &str = "not UTF-8; save the file as UTF-8";
pub const BOM: char = '\u{feff}';
const CTRL_Z: u8 = 0x1a;
/// Escaped, as some judges mangle a source that is not ASCII.
const FULL_WIDTH_COMMA: char = '\u{ff0c}';
const FULL_WIDTH_SEMICOLON: char = '\u{ff1b}';
/// The longest run of blanks, or of a number's digits. An endless one must end in an error.
pub const LONGEST_RUN: usize = 1 << 24;

/// Whether `symbol` may stand between cells and numbers.
#[inline]
pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | FULL_WIDTH_COMMA | FULL_WIDTH_SEMICOLON)
}

/// Whether `symbol` is a separator other than a line end.
#[inline]
pub fn is_separator_in_line(symbol: char) -> bool {
    symbol != '\n' && is_separator(symbol)
}

/// A point of the input that the source can go to.
#[derive(Clone, Copy)]
struct Bookmark {
    position: u64,
    place: Place,
    line_ended_in_cr: bool,
}

/// Shows every kind of line end as `'\n'`, and hides a BOM and a final Ctrl-Z.
pub struct Source<'a> {
    pub buffer: Buffer<'a>,
    pub place: Place,
    line_ended_in_cr: bool,
    /// Where the last look for the end stopped. The next one goes on from there, so no blank is looked at twice.
    end_of_blanks: Option<Bookmark>,
}

impl<'a> Source<'a> {
    pub fn new(mut reader: impl Read + 'a) -> Self {
        Source::over(Buffer::reading_ahead(move |bytes| reader.read(bytes)))
    }

    pub fn over(buffer: Buffer<'a>) -> Self {
        Source { buffer, place: START, line_ended_in_cr: false, end_of_blanks: None }
    }

    pub fn is_at_line_start(&self) -> bool {
        self.place.column == 1
    }

    /// The bytes at hand. Call [`Self::peek`] first, to have some.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        self.buffer.at_hand()
    }

    /// Takes `count` buffered bytes, which must be ASCII and hold no line end.
    #[inline]
    pub fn take_ascii(&mut self, count: usize) -> &[u8] {
        self.skip_ascii(count);
        self.buffer.passed(count)
    }

    /// Like [`Self::take_ascii`], for bytes that have been looked at.
    #[inline(always)]
    pub fn skip_ascii(&mut self, count: usize) {
        self.buffer.pass(count);
        self.place.column += count;
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        match self.buffered().first() {
            Some(&byte @ b' '..=b'~') => Ok(Some(char::from(byte))),
            Some(b'\r') => Ok(Some('\n')),
            Some(b'\n') if !self.line_ended_in_cr => Ok(Some('\n')),
            _ => self.decode(),
        }
    }

    #[inline(never)]
    fn decode(&mut self) -> Result<Option<char>> {
        while !self.buffered().is_empty() || self.buffer.refill()? {
            let symbol = match self.buffered()[0] {
                b'\n' if self.is_at_line_start() && self.line_ended_in_cr => {
                    self.skip_lf_of_crlf();
                    continue;
                }
                b'\n' | b'\r' => '\n',
                CTRL_Z => return self.skip_to_end().map(|()| None),
                _ => match self.first_char()? {
                    Some(symbol) => symbol,
                    None => return Ok(None),
                },
            };
            if symbol != BOM || self.place != START {
                return Ok(Some(symbol));
            }
            self.buffer.pass(symbol.len_utf8());
        }
        Ok(None)
    }

    /// The character that the buffer begins with, unless the input is complete before the rest of it arrives.
    fn first_char(&mut self) -> Result<Option<char>> {
        let mut length = 1;
        while length <= self.buffered().len() || self.buffer.refill()? {
            match std::str::from_utf8(&self.buffered()[..length]) {
                Ok(text) => return Ok(text.chars().next()),
                Err(error) if error.error_len().is_none() => length += 1,
                Err(_) => return Err(self.place.error(NOT_UTF_8)),
            }
        }
        if self.buffer.has_ended {
            return Err(self.place.error(NOT_UTF_8));
        }
        Ok(None)
    }

    /// Checks that only white space follows a Ctrl-Z. That stays in place, so no read gets past it.
    fn skip_to_end(&mut self) -> Result<()> {
        let mut skipped = 0;
        while self.buffered().iter().all(|&byte| byte.is_ascii_whitespace() || byte == CTRL_Z) && skipped < LONGEST_RUN
        {
            skipped += self.buffered().len();
            self.buffer.keep_first();
            if !self.buffer.refill()? {
                return Ok(());
            }
        }
        Err(self.place.error("the input goes on after a Ctrl-Z"))
    }

    /// Moves past `symbol`, which [`Self::peek`] has just returned.
    #[inline]
    pub fn advance(&mut self, symbol: char) {
        if symbol == '\n' {
            self.line_ended_in_cr = self.buffered()[0] == b'\r';
            self.place = Place { line: self.place.line + 1, column: 0 };
            if self.buffered().starts_with(b"\r\n") {
                self.skip_lf_of_crlf();
            }
        }
        self.buffer.pass(symbol.len_utf8());
        self.place.column += 1;
    }

    #[inline(always)]
    fn skip_lf_of_crlf(&mut self) {
        self.buffer.pass(1);
        self.line_ended_in_cr = false;
    }

    /// Passes an LF or a CRLF that is at hand. It is the quick way from one clean line to the next.
    #[inline]
    pub fn pass_line_end(&mut self) {
        let length = match self.buffered() {
            [b'\n', ..] if !self.line_ended_in_cr => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return,
        };
        self.buffer.pass(length);
        self.line_ended_in_cr = false;
        self.place = Place { line: self.place.line + 1, column: 1 };
    }

    /// Whether only separators are left. It takes none of them.
    pub fn is_at_end(&mut self) -> Result<bool> {
        let here = self.bookmark();
        let usual = self.buffer.want;
        if usual == Want::Anything {
            self.buffer.want = Want::Blanks;
        }
        self.buffer.kept_from = Some(here.position);
        if let Some(further) = self.end_of_blanks.filter(|end| end.position > here.position) {
            self.go_to(further);
        }
        let found = self.skip(&is_separator);
        self.end_of_blanks = Some(self.bookmark());

        self.go_to(here);
        self.buffer.kept_from = None;
        self.buffer.want = usual;
        Ok(found?.is_none() && !self.buffer.is_text_ahead)
    }

    /// Passes the rest of this line if that is blank, and then all empty lines.
    pub fn skip_empty_lines(&mut self) -> Result<()> {
        if !self.is_at_line_start() {
            self.skip_blank_rest()?;
        }
        let usual = std::mem::replace(&mut self.buffer.want, Want::EmptyLines);
        let found = self.skip(&|symbol| symbol == '\n');
        self.buffer.want = usual;
        found.map(drop)
    }

    /// Goes to the line's end, unless there is text on the way.
    fn skip_blank_rest(&mut self) -> Result<()> {
        let here = self.bookmark();
        self.buffer.kept_from = Some(here.position);
        let found = self.skip(&is_separator_in_line);
        self.buffer.kept_from = None;
        if !matches!(found?, None | Some('\n')) {
            self.go_to(here);
        }
        Ok(())
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark { position: self.buffer.position(), place: self.place, line_ended_in_cr: self.line_ended_in_cr }
    }

    fn go_to(&mut self, bookmark: Bookmark) {
        self.buffer.go_to(bookmark.position);
        self.place = bookmark.place;
        self.line_ended_in_cr = bookmark.line_ended_in_cr;
    }

    /// Returns the first character that is not skipped, and stays before it.
    #[inline(never)]
    pub fn skip(&mut self, skipped: &dyn Fn(char) -> bool) -> Result<Option<char>> {
        for _ in 0..LONGEST_RUN {
            match self.peek()? {
                Some(symbol) if skipped(symbol) => self.advance(symbol),
                other => return Ok(other),
            }
        }
        Err(self.place.error("too many blanks in a row: the limit is 2^24"))
    }

    #[cold]
    pub fn unexpected(&self, wanted: &str, found: Option<char>) -> Error {
        self.place.error(&match found {
            Some(found) => format!("expected {wanted}, found {found:?}"),
            None => format!("expected {wanted}, found the end of the input"),
        })
    }

    /// Refuses anything further, without waiting for a terminal or a pipe to close.
    pub fn finish(&mut self, wanted: &str) -> Result<()> {
        self.buffer.want = Want::WhatHasArrived;
        self.skip(&is_separator)?.map_or(Ok(()), |found| Err(self.unexpected(wanted, Some(found))))
    }
}
