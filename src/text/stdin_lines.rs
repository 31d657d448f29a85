//! Stdin a line at a time, so that the later lines stay in std's buffer for whoever reads next.

use crate::text::buffer::Want;
use crate::text::source::{is_separator, BOM, LONGEST_RUN};
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// A file fills std's buffer in one read. A terminal gives one line, which is shorter.
const STD_BUFFER_BYTES: usize = 8 << 10;

#[derive(Default)]
pub struct StdinLines {
    /// What has been taken from std, and not handed on yet.
    line: VecDeque<u8>,
    has_ended: bool,
    /// Std cannot be asked without the risk of a wait, so this is what it held when last seen.
    bytes_left_in_std: usize,
    was_std_full: bool,
}

impl StdinLines {
    /// Gives `None` if what comes next is not wanted.
    pub fn read(&mut self, bytes: &mut [u8], want: Want) -> io::Result<Option<usize>> {
        if self.line.is_empty() && !self.has_ended {
            if !self.is_next_wanted(want)? {
                return Ok(None);
            }
            self.take_piece()?;
            while want == Want::Anything && !self.is_line_whole() {
                self.take_piece()?;
            }
        }
        self.line.read(bytes).map(Some)
    }

    fn is_next_wanted(&mut self, want: Want) -> io::Result<bool> {
        Ok(match want {
            Want::Anything => true,
            Want::Blanks => {
                let mut stdin = io::stdin().lock();
                let arrived = stdin.fill_buf()?;
                self.note(arrived);
                !has_text(first_line(arrived))
            }
            Want::WhatHasArrived => self.bytes_left_in_std > 0 || self.was_std_full,
        })
    }

    /// An endless line goes on in parts, so that the scanner gets to refuse it.
    fn is_line_whole(&self) -> bool {
        self.line.back() == Some(&b'\n') || self.has_ended || self.line.len() >= LONGEST_RUN
    }

    /// Takes as much of the line as std holds.
    fn take_piece(&mut self) -> io::Result<()> {
        if self.has_ended {
            return Ok(());
        }
        let mut stdin = io::stdin().lock();
        let arrived = stdin.fill_buf()?;
        self.note(arrived);
        let piece = first_line(arrived);
        let length = piece.len();
        self.line.extend(piece);
        self.bytes_left_in_std -= length;
        stdin.consume(length);
        Ok(())
    }

    fn note(&mut self, arrived: &[u8]) {
        if arrived.len() > self.bytes_left_in_std {
            self.was_std_full = arrived.len() >= STD_BUFFER_BYTES;
        }
        self.bytes_left_in_std = arrived.len();
        self.has_ended = arrived.is_empty();
    }
}

/// With its line end.
fn first_line(text: &[u8]) -> &[u8] {
    text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// What may be hidden or cut off is left for the scanner to judge.
fn has_text(line: &[u8]) -> bool {
    let is_text = |symbol: char| {
        !is_separator(symbol) && !symbol.is_control() && symbol != BOM && symbol != char::REPLACEMENT_CHARACTER
    };
    String::from_utf8_lossy(line).chars().any(is_text)
}
