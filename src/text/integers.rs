//! Integers, a character at a time. This is the plain twin of `digits.rs`, and the source of all errors.

use crate::error::Result;
use crate::grid::board::MAX_CELLS;
use crate::text::place::{too_large, Place};
use crate::text::source::{is_separator, Source, LONGEST_RUN};

impl Source<'_> {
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
            let more = more.filter(|_| self.place.column - place.column < LONGEST_RUN);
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
}
