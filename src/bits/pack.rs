//! Rows of text into a bit grid, as they stream past.
//!
//! Eight rows are folded into one row of bytes, which is then spread over the band's words.
//! Both loops compile to vector code.

use crate::bits::grid::BitGrid;

/// Below eight rows a bit grid is mostly padding and larger than a plain one, which a wide maze feels.
pub fn fewest_rows(cols: usize) -> usize {
    if cols < 4096 {
        4
    } else {
        8
    }
}

pub struct Packer {
    grid: BitGrid,
    folded: Vec<u8>,
}

impl Packer {
    pub fn new(cols: usize) -> Packer {
        let grid = BitGrid { rows: 0, stride: cols + 1, words: vec![0] };
        Packer { grid, folded: vec![0; cols] }
    }

    /// Adds a row in which every byte but `wall` is open.
    #[inline(always)]
    pub fn push(&mut self, row: &[u8], wall: u8) {
        let bit = 0x80 >> (self.grid.rows % 8);
        for (folded, &glyph) in self.folded.iter_mut().zip(row) {
            *folded |= if glyph == wall { 0 } else { bit };
        }
        self.grid.rows += 1;
        if self.grid.rows % 8 == 0 {
            self.spread();
        }
    }

    #[inline(always)]
    fn spread(&mut self) {
        let (row, stride) = (self.grid.rows - 1, self.grid.stride);
        let (first, shift) = (1 + row / 64 * stride, 56 - row % 64 / 8 * 8);
        self.grid.words.resize(first + stride, 0);
        for (word, &folded) in self.grid.words[first..].iter_mut().zip(&self.folded) {
            *word |= u64::from(folded) << shift;
        }
        self.folded.fill(0);
    }

    pub fn finish(mut self) -> BitGrid {
        self.spread();
        self.grid
    }
}
