//! The input's bytes, through one reused buffer.

use crate::error::{Error, Result};
use std::io::{self, ErrorKind};

/// A little more than a pipe holds, so that only a file fills it in one read.
const BUFFER_BYTES: usize = 68 << 10;

/// Aligned, as some processors copy four times slower to 16 bytes past a page's start.
#[repr(align(64))]
struct Bytes([u8; BUFFER_BYTES]);

/// What a refill should bring.
#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Anything,
    /// In a look for the end, a line with text may be left where it is.
    Blanks,
    /// The input is complete, so a terminal or a pipe is not waited for.
    WhatHasArrived,
}

/// A reader that gives `None` if what comes next is not wanted.
type ReadInto<'a> = dyn FnMut(&mut [u8], Want) -> io::Result<Option<usize>> + 'a;

pub struct Buffer<'a> {
    /// A `dyn Read` would have the compiler build all of that trait's methods.
    read: Box<ReadInto<'a>>,
    bytes: Box<Bytes>,
    start: usize,
    end: usize,
    pub has_ended: bool,
    pub want: Want,
    /// Whether the last refill left a line with text where it was.
    pub is_text_ahead: bool,
    /// Where a look ahead will come back to.
    bookmark: Option<usize>,
}

impl<'a> Buffer<'a> {
    /// Takes all that `read` gives.
    pub fn reading_ahead(mut read: impl FnMut(&mut [u8]) -> io::Result<usize> + 'a) -> Self {
        let mut is_file = false;
        Buffer::filled_by(move |bytes, want| {
            if want == Want::WhatHasArrived && !is_file {
                return Ok(None);
            }
            let count = read(bytes)?;
            is_file = count == bytes.len();
            Ok(Some(count))
        })
    }

    pub fn filled_by(read: impl FnMut(&mut [u8], Want) -> io::Result<Option<usize>> + 'a) -> Self {
        Buffer {
            read: Box::new(read),
            bytes: Box::new(Bytes([0; BUFFER_BYTES])),
            start: 0,
            end: 0,
            has_ended: false,
            want: Want::Anything,
            is_text_ahead: false,
            bookmark: None,
        }
    }

    /// The bytes that have arrived, and are still to be taken.
    #[inline(always)]
    pub fn at_hand(&self) -> &[u8] {
        &self.bytes.0[self.start..self.end]
    }

    #[inline(always)]
    pub fn pass(&mut self, count: usize) {
        self.start += count;
    }

    /// The last `count` bytes that were passed.
    #[inline(always)]
    pub fn passed(&self, count: usize) -> &[u8] {
        &self.bytes.0[self.start - count..self.start]
    }

    /// Drops all the bytes at hand but the first.
    pub fn keep_first(&mut self) {
        self.bytes.0[self.end - 1] = self.bytes.0[self.start];
        self.start = self.end - 1;
    }

    /// Returns whether more bytes came.
    #[cold]
    pub fn refill(&mut self) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        // A look ahead across a whole buffer of blanks does not come back.
        self.bookmark = self.bookmark.filter(|&bookmark| self.end - bookmark < BUFFER_BYTES);
        let done = self.bookmark.unwrap_or(self.start);
        self.bytes.0.copy_within(done..self.end, 0);
        self.bookmark = self.bookmark.map(|_| 0);
        self.start -= done;
        self.end -= done;
        loop {
            match (self.read)(&mut self.bytes.0[self.end..], self.want) {
                Ok(read) => {
                    let count = read.unwrap_or(0);
                    self.end += count;
                    self.has_ended = read == Some(0);
                    self.is_text_ahead = read.is_none() && self.want == Want::Blanks;
                    return Ok(count > 0);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::new(format!("cannot read the input: {error}"))),
            }
        }
    }

    /// The rest of this line, or as much of it as the buffer holds. It is still to be taken.
    pub fn line_ahead(&mut self) -> Result<&[u8]> {
        loop {
            let length = self.at_hand().iter().position(|&byte| byte == b'\n' || byte == b'\r');
            if length.is_some() || self.at_hand().len() == BUFFER_BYTES || !self.refill()? {
                return Ok(&self.at_hand()[..length.unwrap_or(self.end - self.start)]);
            }
        }
    }

    pub fn set_bookmark(&mut self) {
        self.bookmark = Some(self.start);
    }

    /// Removes the bookmark, and goes back to it if that `is_wanted`. Returns whether it went back.
    pub fn end_look_ahead(&mut self, is_wanted: bool) -> bool {
        let bookmark = self.bookmark.take().filter(|_| is_wanted);
        self.start = bookmark.unwrap_or(self.start);
        bookmark.is_some()
    }
}
