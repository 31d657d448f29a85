//! Rows of values into a bit grid, as they stream past.
//!
//! Eight rows are folded into a strip, which is then shifted into the band's words.

use crate::error::Result;
use crate::grid::values::Grid;
use crate::memory::{hint_capacity, lengthen};
use crate::sets::bit_grid::BitGrid;
use crate::vectors::in_whole_vectors;

/// Below eight rows a bit grid is mostly padding and larger than a plain one, which a wide maze feels.
pub fn fewest_rows(cols: usize) -> usize {
    match cols {
        0..=4095 => 4,
        _ => 8,
    }
}

/// The bit of a strip's bytes that holds `row`.
#[inline(always)]
pub fn bit_of_row(row: usize) -> u8 {
    0x80 >> (row % 8)
}

#[inline(always)]
pub fn pack<T: Clone>(grid: &Grid<T>, is_open: impl Fn(T) -> bool) -> BitGrid {
    let board = grid.board();
    let mut bits = BitGrid::empty(board.rows(), board.cols());
    let mut strip = vec![0; board.cols()];
    for top in (0..board.rows()).step_by(8) {
        strip.fill(0);
        for row in top..board.rows().min(top + 8) {
            fold(&mut strip, grid.row(row), bit_of_row(row), &is_open);
        }
        bits.add_strip(top, &strip);
    }
    bits
}

/// Packs rows whose number is not known yet.
pub struct Packer {
    bits: BitGrid,
    strip: Vec<u8>,
}

impl Packer {
    /// A packer that is likely to get `rows` rows.
    pub fn new(rows: usize, cols: usize) -> Packer {
        let mut bits = BitGrid::empty(0, cols);
        hint_capacity(&mut bits.words, 1 + (rows + 63) / 64 * bits.stride);
        Packer { bits, strip: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, glyphs: &[u8], is_open: impl Fn(u8) -> bool) -> Result<()> {
        let row = self.bits.rows;
        if row % 64 == 0 {
            self.add_band()?;
        }
        fold_glyphs(&mut self.strip, glyphs, row, is_open);
        if row % 8 == 7 {
            self.bits.add_strip(row, &self.strip);
            self.strip.fill(0);
        }
        self.bits.rows += 1;
        Ok(())
    }

    #[inline]
    pub fn finish(mut self) -> BitGrid {
        if self.bits.rows % 8 != 0 {
            self.bits.add_strip(self.bits.rows, &self.strip);
        }
        debug_assert!(self.bits.is_sound());
        self.bits
    }

    fn add_band(&mut self) -> Result<()> {
        let length = self.bits.words.len() + self.bits.stride;
        lengthen(&mut self.strip, self.bits.cols())?;
        lengthen(&mut self.bits.words, length)
    }
}

/// Adds to `strip` the cells of one row that are open. Some of them are tested twice.
#[inline(always)]
pub fn fold_glyphs(strip: &mut [u8], glyphs: &[u8], row: usize, is_open: impl Fn(u8) -> bool) {
    in_whole_vectors(
        glyphs.len(),
        #[inline(always)]
        |part| fold(&mut strip[part.clone()], &glyphs[part], bit_of_row(row), &is_open),
    );
}

#[inline(always)]
fn fold<T: Clone>(strip: &mut [u8], values: &[T], bit: u8, is_open: impl Fn(T) -> bool) {
    for (byte, value) in strip.iter_mut().zip(values) {
        *byte |= if is_open(value.clone()) { bit } else { 0 };
    }
}
