//! A plane back into rows: the way of `pack`, reversed.

use crate::grid::values::Grid;
use crate::sets::bit_grid::BitGrid;
use crate::sets::pack::bit_of_row;

/// Hands out the rows of a plane, top to bottom.
pub struct Unpacker<'a> {
    plane: &'a [u64],
    stride: usize,
    strip: Vec<u8>,
}

impl<'a> Unpacker<'a> {
    pub fn new(plane: &'a [u64], stride: usize) -> Self {
        Unpacker { plane, stride, strip: vec![0; stride - 1] }
    }

    /// Moves on to `row`, and gives the strip that holds it.
    #[inline(always)]
    pub fn strip_of(&mut self, row: usize) -> &[u8] {
        if row % 8 == 0 {
            let band = &self.plane[1 + row / 64 * self.stride..];
            let shift = 56 - row % 64;
            for (byte, word) in self.strip.iter_mut().zip(band) {
                *byte = (word >> shift) as u8;
            }
        }
        &self.strip
    }
}

/// Writes a value for each cell, in reading order.
#[inline(always)]
pub fn unpack_into<T>(bits: &BitGrid, values: &mut [T], value_of: impl Fn(bool) -> T) {
    let mut unpacker = Unpacker::new(&bits.words, bits.stride);
    for (row, values) in values.chunks_mut(bits.cols().max(1)).enumerate() {
        for (value, byte) in values.iter_mut().zip(unpacker.strip_of(row)) {
            *value = value_of(byte & bit_of_row(row) != 0);
        }
    }
}

pub fn unpack(bits: &BitGrid) -> Grid<bool> {
    let mut grid = Grid::filled(bits.rows, bits.cols(), false);
    unpack_into(bits, &mut grid.values, |is_member| is_member);
    grid
}
