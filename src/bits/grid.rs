//! The bit grid, and the arithmetic of runs.
//!
//! A word is 64 rows of one column, with the top row in the highest bit, so that a carry runs
//! upwards. A band is 64 rows of the grid: a word for each column, then an empty one.
//!
//! ```text
//!          col 0  col 1  col 2
//! band 0   [ 1 ]  [ 2 ]  [ 3 ]  [ 4: empty ]      Word 0 is empty too. There is no border
//! band 1   [ 5 ]  [ 6 ]  [ 7 ]  [ 8: empty ]      above or below: see `word_or_empty`.
//! ```

pub const TOP: u64 = 1 << 63;

/// A cell of a bit grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub word: usize,
    pub bit: u32,
}

impl Spot {
    #[inline]
    pub fn mask(self) -> u64 {
        1 << self.bit
    }
}

/// Which cells are open.
#[derive(Clone, Debug)]
pub struct BitGrid {
    pub rows: usize,
    /// Words in a band: the columns plus one.
    pub stride: usize,
    pub words: Vec<u64>,
}

impl BitGrid {
    pub fn spot(&self, (row, col): (usize, usize)) -> Spot {
        Spot { word: 1 + row / 64 * self.stride + col, bit: 63 - row as u32 % 64 }
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        self.words[spot.word] & spot.mask() != 0
    }
}

/// A word of the band above or below, where `index` may have wrapped or run off the grid.
#[inline]
pub fn word_or_empty(words: &[u64], index: usize) -> u64 {
    words.get(index).copied().unwrap_or(0)
}

/// The `seeds`, which must be free, and the free cells straight above them.
///
/// ```text
/// free          0 1 1 1 1 0 1        Adding a seed sends a carry up
/// seeds         0 0 0 1 0 0 0        through its run, and clears it.
/// free + seeds  1 0 0 0 1 0 1
/// result        0 1 1 1 0 0 0
/// ```
#[inline]
pub fn run_up(free: u64, seeds: u64) -> u64 {
    free & !free.wrapping_add(seeds) | seeds
}

/// The cell at `bit`, which must be free, and the free cells straight below it.
#[inline]
pub fn run_down(free: u64, bit: u32) -> u64 {
    let below = (1 << bit) - 1;
    let beyond = u64::MAX >> 1 >> ((below & !free).leading_zeros() - 1);
    (below << 1 | 1) & !beyond
}

/// The cells from one bit to another, both included, in either order.
#[inline]
pub fn span(one: u32, other: u32) -> u64 {
    (u64::MAX << one ^ u64::MAX << other) | 1 << one | 1 << other
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::random::Random;

    fn collect(bits: impl Iterator<Item = u32>) -> u64 {
        bits.map(|bit| 1 << bit).sum()
    }

    #[test]
    fn runs_and_spans_match_a_loop_over_bits() {
        let mut random = Random::new(1);
        for round in 0..400 {
            let free = (0..round % 8).fold(0, |word, _| word | random.word());
            let free = if round == 0 { u64::MAX } else { free };
            let is_free = |bit: &u32| free >> bit & 1 == 1;
            let (seeds, mut flooded) = (free & random.word() & random.word(), 0);
            for bit in (0..64).filter(is_free) {
                let up = collect((bit..64).take_while(is_free));
                assert_eq!(run_up(free, 1 << bit), up);
                assert_eq!(run_down(free, bit), collect((0..=bit).rev().take_while(is_free)));
                flooded |= up * (seeds >> bit & 1);
                let other = round % 64;
                assert_eq!(span(bit, other), collect(bit.min(other)..=bit.max(other)));
            }
            assert_eq!(run_up(free, seeds), flooded);
        }
    }
}
