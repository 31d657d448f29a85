//! Stdin a line at a time, so that the later lines stay in std's buffer for whoever reads next.

use crate::text::buffer::Want;
use crate::text::source::{is_separator, BOM};
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// A file fills std's buffer in one read. A terminal gives one line, which is shorter.
const STD_BUFFER_BYTES: usize = 8 << 10;
const PART_BYTES: usize = 1 << 16;
const BOM_BYTES: &[u8] = b"\xef\xbb\xbf";

#[derive(Default)]
pub struct StdinLines {
    /// What has been taken from std, and not handed on yet.
    line: VecDeque<u8>,
    has_ended: bool,
    bytes_taken: usize,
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
            while want == Want::Anything && !self.is_part_complete() {
                self.take_piece()?;
            }
        }
        self.line.read(bytes).map(Some)
    }

    fn is_next_wanted(&mut self, want: Want) -> io::Result<bool> {
        let rest_of_bom = BOM_BYTES.get(self.bytes_taken..).unwrap_or_default();
        Ok(match want {
            Want::Anything => true,
            Want::Blanks => !self.is_next_line(has_text)?,
            Want::EmptyLines => self.is_next_line(|line| may_be_empty(line, rest_of_bom))?,
            Want::WhatHasArrived => self.bytes_left_in_std > 0 || self.was_std_full,
        })
    }

    /// Puts as much of it as std holds to the `test`, and takes nothing.
    fn is_next_line(&mut self, test: impl Fn(&[u8]) -> bool) -> io::Result<bool> {
        let mut stdin = io::stdin().lock();
        let arrived = stdin.fill_buf()?;
        self.note(arrived);
        Ok(test(first_line(arrived)))
    }

    /// A long line goes on in parts. One ends inside a word if it can, so the scanner must ask for the line's end.
    fn is_part_complete(&self) -> bool {
        let most = match self.line.back() {
            Some(b'\n') => return true,
            Some(byte) if byte.is_ascii_whitespace() => 2 * PART_BYTES,
            _ => PART_BYTES,
        };
        self.has_ended || self.line.len() >= most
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
        self.bytes_taken = self.bytes_taken.saturating_add(length);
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

/// Only its start counts, as a lone CR ends a line for the scanner but not for std. A BOM may arrive in parts.
fn may_be_empty(line: &[u8], rest_of_bom: &[u8]) -> bool {
    let hidden = line.iter().zip(rest_of_bom).take_while(|(byte, of_bom)| byte == of_bom).count();
    matches!(line.get(hidden), None | Some(b'\n' | b'\r'))
}
