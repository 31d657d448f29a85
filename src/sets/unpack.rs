//! A plane back into rows: the way of `pack`, reversed.

use crate::grid::values::Grid;
use crate::sets::bit_grid::BitGrid;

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

/// Writes a value for each cell, in reading order.
#[inline(always)]
pub fn unpack_into<T>(bits: &BitGrid, values: &mut [T], value_of: impl Fn(bool) -> T) {
    let mut unpacker = Unpacker::new(&bits.words, bits.stride);
    for (row, values) in values.chunks_mut(bits.cols().max(1)).enumerate() {
        let bit = unpacker.advance_to(row);
        for (value, byte) in values.iter_mut().zip(&unpacker.folded) {
            *value = value_of(byte & bit != 0);
        }
    }
}

pub fn unpack(bits: &BitGrid) -> Grid<bool> {
    let mut grid = Grid::filled(bits.rows, bits.cols(), false);
    unpack_into(bits, &mut grid.values, |is_member| is_member);
    grid
}
