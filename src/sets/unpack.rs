//! A plane back into rows: the way of `pack`, reversed.

use crate::grid::values::Grid;
use crate::sets::plane::BitGrid;

/// Hands out the rows of a plane, top to bottom.
pub struct Unpacker<'a> {
    plane: &'a [u64],
    stride: usize,
    /// The eight rows around the current one, a byte for each column.
    pub folded: Vec<u8>,
}

impl<'a> Unpacker<'a> {
    pub fn new(plane: &'a [u64], stride: usize) -> Self {
        Unpacker { plane, stride, folded: vec![0; stride - 1] }
    }

    /// Moves on to `row`, and returns which bit of `folded` holds it.
    #[inline(always)]
    pub fn advance_to(&mut self, row: usize) -> u8 {
        if row % 8 == 0 {
            let (first, shift) = (1 + row / 64 * self.stride, 56 - row % 64);
            for (byte, word) in self.folded.iter_mut().zip(&self.plane[first..]) {
                *byte = (word >> shift) as u8;
            }
        }
        0x80 >> (row % 8)
    }
}

/// Rows without a set bit are not written, so their memory stays untouched.
pub fn unpack(bits: &BitGrid) -> Grid<bool> {
    let (mut grid, mut rows) = (Grid::blank(bits.board()), Unpacker::new(&bits.words, bits.stride));
    for row in 0..bits.rows {
        let bit = rows.advance_to(row);
        if rows.folded.iter().fold(0, |any, byte| any | byte) & bit != 0 {
            grid.row_mut(row).iter_mut().zip(&rows.folded).for_each(|(cell, byte)| *cell = byte & bit != 0);
        }
    }
    grid
}
