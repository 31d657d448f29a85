//! The bit grid, and looking around in a plane.
//!
//! ```text
//!          col 0  col 1  col 2
//! band 0   [ 1 ]  [ 2 ]  [ 3 ]  [ 4: empty ]      Word 0 is empty too. There is no border
//! band 1   [ 5 ]  [ 6 ]  [ 7 ]  [ 8: empty ]      above or below: see `word_or_empty`.
//! ```

use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::sets::cpu::Tuned;
use crate::sets::runs::{BOTTOM, TOP};

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub struct Spot {
    pub word: usize,
    pub mask: u64,
}

impl Spot {
    #[inline]
    pub fn is_in(self, plane: &[u64]) -> bool {
        plane[self.word] & self.mask != 0
    }
}

#[derive(Clone, Copy, Default)]
pub struct Seeds {
    pub word: usize,
    pub cells: u64,
}

/// A plane and its size. The bits below the last row are clear.
#[derive(Clone, Default, PartialEq)]
pub struct BitGrid {
    pub rows: usize,
    /// Words in a band: the columns plus one.
    pub stride: usize,
    pub words: Vec<u64>,
}

impl BitGrid {
    pub fn empty(rows: usize, cols: usize) -> BitGrid {
        // Not `vec![0; n]`: a page of that faults twice if it is read before it is written.
        let mut grid = BitGrid { rows, stride: cols + 1, words: Vec::new() };
        grid.words.resize(1 + (rows + 63) / 64 * grid.stride, 0);
        grid
    }

    #[inline]
    pub fn cols(&self) -> usize {
        self.stride - 1
    }

    #[inline]
    pub fn board(&self) -> Board {
        Board::unchecked(self.rows, self.cols())
    }

    #[inline]
    pub fn spot(&self, (row, col): (usize, usize)) -> Spot {
        Spot { word: 1 + row / 64 * self.stride + col, mask: TOP >> (row % 64) }
    }

    #[inline]
    pub fn spot_of(&self, cell: Cell) -> Spot {
        if cell.index_among(self.cols()) >= self.rows * self.cols() {
            cell.refuse();
        }
        self.spot(cell.row_and_col())
    }

    pub fn cell_at(&self, spot: Spot) -> Cell {
        let band = (spot.word - 1) / self.stride;
        let col = (spot.word - 1) % self.stride;
        Cell::new((64 * band + spot.mask.leading_zeros() as usize, col), self.cols())
    }

    /// The cells whose bits are set, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        // Each row looks only at the columns in which its band has a cell.
        let mut occupied: Vec<usize> = Vec::new();
        (0..self.rows).flat_map(move |row| {
            let first = self.spot((row, 0));
            let band = &self.words[first.word..][..self.cols()];
            if row % 64 == 0 {
                occupied = (0..band.len()).filter(|&col| band[col] != 0).collect();
            }
            let in_row = occupied.iter().filter(|&&col| band[col] & first.mask != 0);
            in_row.map(|&col| Cell::new((row, col), band.len())).collect::<Vec<Cell>>()
        })
    }

    /// The plane with its columns in the opposite order.
    pub fn mirrored_words(&self) -> Vec<u64> {
        let mut words = self.words.clone();
        for band in 0..words.len() / self.stride {
            words[1 + band * self.stride..][..self.cols()].reverse();
        }
        words
    }

    /// Adds the cells of a strip, which holds `row`.
    #[inline(always)]
    pub fn add_strip(&mut self, row: usize, strip: &[u8]) {
        let first = self.spot((row, 0)).word;
        let shift = 56 - row % 64 / 8 * 8;
        for (word, &byte) in self.words[first..].iter_mut().zip(strip) {
            *word |= u64::from(byte) << shift;
        }
    }

    /// Adds the cells of `source`, each moved so many rows down and columns right.
    pub fn add_shifted(&mut self, source: &BitGrid, (down, right): (isize, isize)) {
        if down.unsigned_abs() >= self.rows || right.unsigned_abs() >= self.cols() {
            return;
        }
        let bands_down = down.div_euclid(64);
        let bits_down = down.rem_euclid(64) as u32;
        self.add_words(source, (bands_down, right), |word| word >> bits_down);
        if bits_down > 0 {
            self.add_words(source, (bands_down + 1, right), |word| word << (64 - bits_down));
        }
    }

    /// Adds a `part` of each word of `source`, so many bands down and columns right of where it is.
    fn add_words(&mut self, source: &BitGrid, (down, right): (isize, isize), part: impl Fn(u64) -> u64) {
        let skipped = |shift: isize| shift.max(0) as usize;
        let cols = self.cols();
        let from = source.words[1..].chunks(source.stride).skip(skipped(-down));
        let to = self.words[1..].chunks_mut(self.stride).skip(skipped(down));
        for (to, from) in to.zip(from) {
            for (to, &from) in to[skipped(right)..cols].iter_mut().zip(&from[skipped(-right)..]) {
                *to |= part(from);
            }
        }
    }

    /// Whether the plane has its length, and no cell in an empty word or below the last row.
    pub fn is_sound(&self) -> bool {
        let bands = (self.rows + 63) / 64;
        self.words.len() == 1 + bands * self.stride && *self == self.clone().trimmed()
    }

    /// Clears the empty words, and the bits below the last row.
    pub fn trimmed(mut self) -> BitGrid {
        let last_band = self.words.len().saturating_sub(self.stride);
        let unused = self.rows.wrapping_neg() % 64;
        for word in &mut self.words[last_band..] {
            *word &= u64::MAX << unused;
        }
        for word in self.words.iter_mut().step_by(self.stride) {
            *word = 0;
        }
        self
    }
}

/// Turns each word upside down.
pub fn mirror_rows(words: &mut [u64], tuned: Tuned) {
    tuned.run(
        #[inline(always)]
        move || {
            for word in words {
                *word = word.reverse_bits();
            }
        },
    );
}

/// The words left of, at and right of `word`.
#[inline]
pub fn beside(plane: &[u64], word: usize) -> [u64; 3] {
    let three = &plane[word - 1..][..3];
    [three[0], three[1], three[2]]
}

/// A word of the band above or below, where `index` may have wrapped or run off the grid.
#[inline]
pub fn word_or_empty(plane: &[u64], index: usize) -> u64 {
    plane.get(index).copied().unwrap_or(0)
}

/// The index so many `words` to one side. It may wrap.
#[inline]
pub fn ahead(word: usize, words: usize, rightwards: bool) -> usize {
    word.wrapping_sub(words).wrapping_add(2 * words * usize::from(rightwards))
}

/// What `cells` of `word` touch in the band above and in the band below.
#[inline(always)]
pub fn across_bands(plane: &[u64], stride: usize, word: usize, cells: u64) -> [Seeds; 2] {
    let above = word.wrapping_sub(stride);
    let below = word + stride;
    [
        Seeds { word: above, cells: cells >> 63 & word_or_empty(plane, above) },
        Seeds { word: below, cells: cells << 63 & word_or_empty(plane, below) },
    ]
}

/// Most runs do not, and need no look at other bands.
#[inline]
pub fn reaches_band_edge(cells: u64) -> bool {
    cells & (TOP | BOTTOM) != 0
}
