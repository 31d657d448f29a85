//! Characters and integers from one reused buffer, with the line and column for errors.

use crate::error::{Error, Result};
use crate::grid::board::MAX_CELLS;
use std::io::{self, ErrorKind, Read};

/// A little more than a pipe holds, so that only a file fills it in one read.
const BUFFER_BYTES: usize = 68 << 10;
const NOT_UTF_8: &str = "not UTF-8; save the file as UTF-8";
const CTRL_Z: u8 = 0x1a;
/// Escaped, as some judges mangle a source that is not ASCII.
const FULL_WIDTH_COMMA: char = '\u{ff0c}';
const FULL_WIDTH_SEMICOLON: char = '\u{ff1b}';
/// The longest run of blanks, or of a number's digits. An endless one must end in an error.
const LONGEST_RUN: usize = 1 << 24;

/// Aligned, as some processors copy four times slower to 16 bytes past a page's start.
#[repr(align(64))]
struct Buffer([u8; BUFFER_BYTES]);

type ReadInto<'a> = dyn FnMut(&mut [u8]) -> io::Result<usize> + 'a;

/// A line and a column, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Place(usize, usize);

impl Place {
    #[cold]
    #[inline(never)]
    pub fn error(self, message: &str) -> Error {
        Error::new(format!("line {}, column {}: {message}", self.0, self.1))
    }
}

/// Whether `symbol` may stand between cells and numbers.
#[inline]
pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | FULL_WIDTH_COMMA | FULL_WIDTH_SEMICOLON)
}

/// The same, unless it ends a line.
#[inline]
pub fn is_separator_in_line(symbol: char) -> bool {
    symbol != '\n' && is_separator(symbol)
}

/// Shows every kind of line end as `'\n'`, and hides a BOM and a final Ctrl-Z.
pub struct Source<'a> {
    /// A `dyn Read` would have the compiler build all of that trait's methods.
    read: Box<ReadInto<'a>>,
    buffer: Box<Buffer>,
    start: usize,
    end: usize,
    pub place: Place,
    line_ended_in_cr: bool,
    ended: bool,
    /// False once the input is complete: then only a file is read further.
    may_wait: bool,
    /// The start of a line that a look ahead will come back to.
    bookmark: Option<usize>,
}

impl<'a> Source<'a> {
    pub fn new(mut reader: impl Read + 'a) -> Self {
        Source {
            read: Box::new(move |buffer| reader.read(buffer)),
            buffer: Box::new(Buffer([0; BUFFER_BYTES])),
            start: 0,
            end: 0,
            place: Place(1, 1),
            line_ended_in_cr: false,
            ended: false,
            may_wait: true,
            bookmark: None,
        }
    }

    /// Returns whether more bytes came.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        if self.ended || !(self.may_wait || self.end == BUFFER_BYTES) {
            return Ok(false);
        }
        // A look ahead across a whole buffer of blanks does not come back.
        self.bookmark = self.bookmark.filter(|&bookmark| self.end - bookmark < BUFFER_BYTES);
        let done = self.bookmark.unwrap_or(self.start);
        self.buffer.0.copy_within(done..self.end, 0);
        self.bookmark = self.bookmark.map(|_| 0);
        self.start -= done;
        self.end -= done;
        loop {
            match (self.read)(&mut self.buffer.0[self.end..]) {
                Ok(count) => {
                    self.end += count;
                    self.ended = count == 0;
                    return Ok(count > 0);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::new(format!("cannot read the input: {error}"))),
            }
        }
    }

    /// The rest of this line, or as much of it as the buffer holds. It is still to be read.
    pub fn line_ahead(&mut self) -> Result<&[u8]> {
        loop {
            let length = self.buffered().iter().position(|&byte| byte == b'\n' || byte == b'\r');
            if length.is_some() || self.buffered().len() == BUFFER_BYTES || !self.refill()? {
                return Ok(&self.buffered()[..length.unwrap_or(self.end - self.start)]);
            }
        }
    }

    pub fn is_at_line_start(&self) -> bool {
        self.place.1 == 1
    }

    /// The bytes at hand. Call [`Self::peek`] first, to have some.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer.0[self.start..self.end]
    }

    /// Takes `count` buffered bytes, which must be ASCII and hold no line end.
    #[inline]
    pub fn take_ascii(&mut self, count: usize) -> &[u8] {
        self.skip_ascii(count);
        &self.buffer.0[self.start - count..self.start]
    }

    /// Like [`Self::take_ascii`], for bytes that have been looked at.
    #[inline(always)]
    pub fn skip_ascii(&mut self, count: usize) {
        self.start += count;
        self.place.1 += count;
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
        while self.start < self.end || self.refill()? {
            let symbol = match self.buffer.0[self.start] {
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
            if symbol != '\u{feff}' || self.place != Place(1, 1) {
                return Ok(Some(symbol));
            }
            self.start += symbol.len_utf8();
        }
        Ok(None)
    }

    /// The character that the buffer begins with, unless the input is complete before the rest of it arrives.
    fn first_char(&mut self) -> Result<Option<char>> {
        let mut length = 1;
        while length <= self.buffered().len() || self.refill()? {
            match std::str::from_utf8(&self.buffered()[..length]) {
                Ok(text) => return Ok(text.chars().next()),
                Err(error) if error.error_len().is_none() => length += 1,
                Err(_) => return Err(self.place.error(NOT_UTF_8)),
            }
        }
        if self.ended {
            return Err(self.place.error(NOT_UTF_8));
        }
        Ok(None)
    }

    /// Checks that only white space follows a Ctrl-Z. That stays in place, so no read gets past it.
    fn skip_to_end(&mut self) -> Result<()> {
        let mut skipped = 0;
        while self.buffered().iter().all(|&byte| byte.is_ascii_whitespace() || byte == CTRL_Z) && skipped < LONGEST_RUN
        {
            skipped += self.end - self.start;
            self.start = self.end - 1;
            self.buffer.0[self.start] = CTRL_Z;
            if !self.refill()? {
                return Ok(());
            }
        }
        Err(self.place.error("the input goes on after a Ctrl-Z"))
    }

    /// Moves past `symbol`, which [`Self::peek`] has just returned.
    #[inline]
    pub fn advance(&mut self, symbol: char) {
        if symbol == '\n' {
            self.line_ended_in_cr = self.buffer.0[self.start] == b'\r';
            self.place = Place(self.place.0 + 1, 0);
            if self.buffered().starts_with(b"\r\n") {
                self.skip_lf_of_crlf();
            }
        }
        self.start += symbol.len_utf8();
        self.place.1 += 1;
    }

    #[inline(always)]
    fn skip_lf_of_crlf(&mut self) {
        self.start += 1;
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
        self.start += length;
        self.line_ended_in_cr = false;
        self.place = Place(self.place.0 + 1, 1);
    }

    /// Whether only separators are left. If not, it passes the rest of this line and any empty ones, but no
    /// blank of a later line: that may be a cell.
    pub fn is_at_end(&mut self) -> Result<bool> {
        if !self.is_at_line_start() {
            self.skip(&is_separator_in_line)?;
        }
        self.skip(&|symbol| symbol == '\n')?;
        let place = self.place;
        self.bookmark = Some(self.start);
        let found = self.skip(&is_separator);
        if let (Some(bookmark), Ok(Some(_))) = (self.bookmark.take(), &found) {
            self.start = bookmark;
            self.place = place;
        }
        Ok(found?.is_none())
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

    /// Reads an integer whose magnitude fits 64 bits. `wanted` names it in errors.
    #[inline(never)]
    pub fn integer(&mut self, wanted: &str) -> Result<(i128, Place)> {
        let first = self.skip(&is_separator)?;
        let negative = first == Some('-');
        let place = self.place;
        self.skip_ascii(usize::from(negative || first == Some('+')));
        let mut next = self.peek()?;
        if !matches!(next, Some('0'..='9')) {
            return Err(self.unexpected(wanted, next));
        }
        let mut magnitude: u64 = 0;
        while let Some(digit @ '0'..='9') = next {
            let more = magnitude.checked_mul(10).and_then(|m| m.checked_add(digit as u64 - 48));
            let more = more.filter(|_| self.place.1 - place.1 < LONGEST_RUN);
            magnitude = more.ok_or_else(|| place.error("the number is too large"))?;
            self.advance(digit);
            next = self.peek()?;
        }
        match next {
            Some(symbol) if !is_separator(symbol) => Err(self.unexpected("a digit", next)),
            _ => Ok((if negative { -i128::from(magnitude) } else { magnitude.into() }, place)),
        }
    }

    /// Reads a number of rows or columns, given the other one, or 1 while that is unknown.
    pub fn side(&mut self, wanted: &str, other_side: usize) -> Result<usize> {
        match self.integer(wanted)? {
            (side, place) if side < 1 => Err(place.error(&format!("{wanted} must be at least 1"))),
            (side, place) if side > (MAX_CELLS / other_side) as i128 => Err(too_large(place)),
            (side, _) => Ok(side as usize),
        }
    }

    /// Refuses anything further, without waiting for a terminal or a pipe to close.
    pub fn finish(&mut self, wanted: &str) -> Result<()> {
        self.may_wait = false;
        self.skip(&is_separator)?.map_or(Ok(()), |found| Err(self.unexpected(wanted, Some(found))))
    }
}

pub fn too_large(place: Place) -> Error {
    place.error("the grid is too large: the limit is 2^30 cells")
}
