//! Rows of values into a bit grid, as they stream past.
//!
//! Eight rows are folded into one row of bytes, which is then shifted into the band's words.

use crate::error::Result;
use crate::grid::values::Grid;
use crate::memory::{hint_capacity, reserve};
use crate::sets::bit_grid::BitGrid;
use crate::vectors::in_whole_vectors;

/// Below eight rows a bit grid is mostly padding and larger than a plain one, which a wide maze feels.
pub fn fewest_rows(cols: usize) -> usize {
    match cols {
        0..=4095 => 4,
        _ => 8,
    }
}

#[inline(always)]
pub fn pack<T: Clone>(grid: &Grid<T>, is_open: impl Fn(T) -> bool) -> BitGrid {
    let board = grid.board();
    let mut packer = Packer { grid: BitGrid::empty(board.rows(), board.cols()), folded: vec![0; board.cols()] };
    packer.grid.rows = 0;
    for row in 0..board.rows() {
        // Not in overlapping parts: the caller's test sees each cell once.
        let bit = packer.next_bit();
        fold(&mut packer.folded, grid.row(row), bit, &is_open);
        packer.count_row();
    }
    packer.finish()
}

pub struct Packer {
    grid: BitGrid,
    folded: Vec<u8>,
}

impl Packer {
    /// A packer that is likely to get `rows` rows.
    pub fn new(rows: usize, cols: usize) -> Packer {
        let mut grid = BitGrid::empty(0, cols);
        hint_capacity(&mut grid.words, 1 + (rows + 63) / 64 * grid.stride);
        Packer { grid, folded: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, row: &[u8], is_open: impl Fn(u8) -> bool) -> Result<()> {
        if self.grid.rows % 64 == 0 {
            self.add_band()?;
        }
        let (bit, folded) = (self.next_bit(), &mut self.folded);
        in_whole_vectors(
            row.len(),
            #[inline(always)]
            |part| fold(&mut folded[part.clone()], &row[part], bit, &is_open),
        );
        self.count_row();
        Ok(())
    }

    /// Adds empty rows until there are `rows`.
    pub fn skip_to(&mut self, rows: usize) -> Result<()> {
        while self.grid.rows < rows {
            self.push(&[], |_| false)?;
        }
        Ok(())
    }

    #[inline]
    pub fn finish(mut self) -> BitGrid {
        if self.grid.rows % 8 != 0 {
            self.shift_in();
        }
        self.grid
    }

    fn add_band(&mut self) -> Result<()> {
        let (stride, words) = (self.grid.stride, &mut self.grid.words);
        self.folded.clear();
        reserve(&mut self.folded, stride).and_then(|()| reserve(words, stride))?;
        self.folded.resize(stride - 1, 0);
        words.resize(words.len() + stride, 0);
        Ok(())
    }

    #[inline]
    fn next_bit(&self) -> u8 {
        0x80 >> (self.grid.rows % 8)
    }

    #[inline]
    fn count_row(&mut self) {
        self.grid.rows += 1;
        if self.grid.rows % 8 == 0 {
            self.shift_in();
        }
    }

    #[inline(always)]
    fn shift_in(&mut self) {
        let row = self.grid.rows - 1;
        let (first, shift) = (1 + row / 64 * self.grid.stride, 56 - row % 64 / 8 * 8);
        for (word, &folded) in self.grid.words[first..].iter_mut().zip(&self.folded) {
            *word |= u64::from(folded) << shift;
        }
        self.folded.fill(0);
    }
}

#[inline(always)]
fn fold<T: Clone>(folded: &mut [u8], row: &[T], bit: u8, is_open: impl Fn(T) -> bool) {
    for (folded, value) in folded.iter_mut().zip(row) {
        *folded |= if is_open(value.clone()) { bit } else { 0 };
    }
}
