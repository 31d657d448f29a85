//! The input's bytes, through one reused buffer.

use crate::error::{Error, Result};
use crate::memory::lengthen;
use std::io::{self, ErrorKind};

/// A little more than a pipe holds, so that only a file fills it in one read.
const READ_BYTES: usize = 68 << 10;
/// Some processors copy four times slower to 16 bytes past a page's start.
const ALIGNMENT: usize = 64;

/// What a refill should bring.
#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Anything,
    /// In a look for the end, a line with text may be left where it is.
    Blanks,
    /// Any line that is not empty may be left where it is.
    EmptyLines,
    /// The input is complete, so a terminal or a pipe is not waited for.
    WhatHasArrived,
}

/// A reader that gives `None` if what comes next is not wanted.
type ReadInto<'a> = dyn FnMut(&mut [u8], Want) -> io::Result<Option<usize>> + 'a;

pub struct Buffer<'a> {
    /// A `dyn Read` would have the compiler build all of that trait's methods.
    read: Box<ReadInto<'a>>,
    /// It has room for one read, after what is still needed of the earlier ones.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes of the input lie before the `end`.
    arrived: u64,
    pub has_ended: bool,
    pub want: Want,
    /// Whether the last refill left a line with text where it was.
    pub is_text_ahead: bool,
    /// The position that a look ahead will come back to.
    pub kept_from: Option<u64>,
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
            bytes: vec![0; ALIGNMENT + READ_BYTES],
            start: 0,
            end: 0,
            arrived: 0,
            has_ended: false,
            want: Want::Anything,
            is_text_ahead: false,
            kept_from: None,
        }
    }

    /// The bytes that have arrived, and are still to be taken.
    #[inline(always)]
    pub fn at_hand(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    #[inline(always)]
    pub fn pass(&mut self, count: usize) {
        self.start += count;
    }

    /// The last `count` bytes that were passed.
    #[inline(always)]
    pub fn passed(&self, count: usize) -> &[u8] {
        &self.bytes[self.start - count..self.start]
    }

    /// Drops all the bytes at hand but the first.
    pub fn keep_first(&mut self) {
        self.bytes[self.end - 1] = self.bytes[self.start];
        self.start = self.end - 1;
    }

    /// Returns whether more bytes came.
    #[cold]
    pub fn refill(&mut self) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        self.make_room()?;
        loop {
            match (self.read)(&mut self.bytes[self.end..][..READ_BYTES], self.want) {
                Ok(read) => {
                    let count = read.unwrap_or(0);
                    self.end += count;
                    self.arrived += count as u64;
                    self.has_ended = read == Some(0);
                    self.is_text_ahead = read.is_none() && self.want == Want::Blanks;
                    return Ok(count > 0);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::new(format!("cannot read the input: {error}"))),
            }
        }
    }

    /// Moves what is still needed to the front, unless that is more than it would drop: so no byte moves often.
    fn make_room(&mut self) -> Result<()> {
        let first = self.kept_from.map_or(self.start, |position| self.index_of(position));
        let needed = self.end - first;
        if needed > first {
            return lengthen(&mut self.bytes, self.end + READ_BYTES);
        }
        lengthen(&mut self.bytes, ALIGNMENT + needed + READ_BYTES)?;
        let front = (self.bytes.as_ptr() as usize).wrapping_neg() % ALIGNMENT;
        self.bytes.copy_within(first..self.end, front);
        self.start = self.start - first + front;
        self.end = front + needed;
        Ok(())
    }

    /// The rest of this line, or as much of it as one read brings. It is still to be taken.
    pub fn line_ahead(&mut self) -> Result<&[u8]> {
        loop {
            let length = self.at_hand().iter().position(|&byte| byte == b'\n' || byte == b'\r');
            if length.is_some() || self.at_hand().len() >= READ_BYTES || !self.refill()? {
                return Ok(&self.at_hand()[..length.unwrap_or(self.end - self.start)]);
            }
        }
    }

    /// How many bytes of the input have been taken.
    pub fn position(&self) -> u64 {
        self.arrived - self.at_hand().len() as u64
    }

    /// The bytes from that `position` on must have been kept.
    pub fn go_to(&mut self, position: u64) {
        self.start = self.index_of(position);
    }

    fn index_of(&self, position: u64) -> usize {
        self.end - (self.arrived - position) as usize
    }
}
