//! The input's bytes, through one reused buffer.

use crate::error::{Error, Result};
use std::io::{self, ErrorKind, Read};

/// A little more than a pipe holds, so that only a file fills it in one read.
const BUFFER_BYTES: usize = 68 << 10;

/// Aligned, as some processors copy four times slower to 16 bytes past a page's start.
#[repr(align(64))]
struct Bytes([u8; BUFFER_BYTES]);

type ReadInto<'a> = dyn FnMut(&mut [u8]) -> io::Result<usize> + 'a;

pub struct Buffer<'a> {
    /// A `dyn Read` would have the compiler build all of that trait's methods.
    read: Box<ReadInto<'a>>,
    bytes: Box<Bytes>,
    start: usize,
    end: usize,
    pub has_ended: bool,
    /// False once the input is complete: then only a file is read further.
    pub may_wait: bool,
    /// Where a look ahead will come back to.
    bookmark: Option<usize>,
}

impl<'a> Buffer<'a> {
    pub fn new(mut reader: impl Read + 'a) -> Self {
        Buffer {
            read: Box::new(move |bytes| reader.read(bytes)),
            bytes: Box::new(Bytes([0; BUFFER_BYTES])),
            start: 0,
            end: 0,
            has_ended: false,
            may_wait: true,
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
        if self.has_ended || !(self.may_wait || self.end == BUFFER_BYTES) {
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
            match (self.read)(&mut self.bytes.0[self.end..]) {
                Ok(count) => {
                    self.end += count;
                    self.has_ended = count == 0;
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
