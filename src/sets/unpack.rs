//! A plane back into rows: the way of `pack`, reversed.
//!
//! The plain way takes one byte out of each word for every strip. Vector units are poor at that, and good at
//! parting even bytes from odd ones. So half a band is taken at once, and parted twice:
//!
//! ```text
//! a0 a1 a2 a3 b0 b1 b2 b3      the halves of the words of columns a and b
//! a0 a2 b0 b2 a1 a3 b1 b3      even bytes first
//! a0 b0 a1 b1 a2 b2 a3 b3      and again: four strips
//! ```

use crate::grid::values::Grid;
use crate::sets::bit_grid::BitGrid;
use crate::sets::pack::bit_of_row;
use std::convert::TryInto;

/// Columns that are handled together.
pub const BLOCK_COLS: usize = 32;

/// Four strips of so many columns, the lowest first.
type Block = [u8; 4 * BLOCK_COLS];

/// Hands out the rows of a plane, top to bottom.
pub struct Unpacker<'a> {
    plane: &'a [u64],
    stride: usize,
    /// The 32 rows around the current one.
    blocks: Vec<Block>,
}

impl<'a> Unpacker<'a> {
    pub fn new(plane: &'a [u64], stride: usize) -> Self {
        Unpacker { plane, stride, blocks: vec![[0; 4 * BLOCK_COLS]; (stride + BLOCK_COLS - 2) / BLOCK_COLS] }
    }

    /// Moves on to `row`, and gives its strip in blocks. The last may go past the last column.
    #[inline(always)]
    pub fn strip_of(&mut self, row: usize) -> impl Iterator<Item = &[u8]> {
        if row % 32 == 0 {
            let band = &self.plane[1 + row / 64 * self.stride..][..self.stride];
            for (block, words) in self.blocks.iter_mut().zip(band.chunks(BLOCK_COLS)) {
                *block = strips_of(words, 32 - row % 64);
            }
        }
        let first = (3 - row % 32 / 8) * BLOCK_COLS;
        self.blocks.iter().map(move |block| &block[first..][..BLOCK_COLS])
    }
}

/// The four strips in the 32 bits that lie `shift` up in each word.
#[inline(always)]
fn strips_of(words: &[u64], shift: usize) -> Block {
    let mut padded = [0; BLOCK_COLS];
    let words: &[u64; BLOCK_COLS] = words.try_into().unwrap_or_else(|_| {
        padded[..words.len()].copy_from_slice(words);
        &padded
    });
    let mut halves = [0; 4 * BLOCK_COLS];
    for (bytes, word) in halves.chunks_exact_mut(4).zip(words) {
        bytes.copy_from_slice(&((word >> shift) as u32).to_le_bytes());
    }
    even_bytes_first(even_bytes_first(halves))
}

#[inline(always)]
fn even_bytes_first(bytes: Block) -> Block {
    const HALF: usize = 2 * BLOCK_COLS;
    let mut parted = [0; 2 * HALF];
    for pair in 0..HALF {
        parted[pair] = bytes[2 * pair];
        parted[HALF + pair] = bytes[2 * pair + 1];
    }
    parted
}

/// Writes a value for each cell, in reading order.
#[inline(always)]
pub fn unpack_into<T>(bits: &BitGrid, values: &mut [T], value_of: impl Fn(bool) -> T) {
    let mut unpacker = Unpacker::new(&bits.words, bits.stride);
    for (row, values) in values.chunks_mut(bits.cols().max(1)).enumerate() {
        for (values, bytes) in values.chunks_mut(BLOCK_COLS).zip(unpacker.strip_of(row)) {
            for (value, byte) in values.iter_mut().zip(bytes) {
                *value = value_of(byte & bit_of_row(row) != 0);
            }
        }
    }
}

pub fn unpack(bits: &BitGrid) -> Grid<bool> {
    let mut grid = Grid::filled(bits.rows, bits.cols(), false);
    unpack_into(bits, &mut grid.values, |is_member| is_member);
    grid
}
