//! One level of a flood, as the parts of the flood see it.

use crate::bits::grid::word_or_empty;

/// Cells of one word from which a level spreads.
#[derive(Clone, Copy, Default)]
pub struct Seeds {
    pub word: usize,
    pub cells: u64,
}

pub struct Level<'a> {
    /// The cells that have no level and are in no dead end.
    pub free: &'a mut [u64],
    /// The plane in which this level clears its cells, and the other one.
    pub own: &'a mut [u64],
    pub other: &'a mut [u64],
    pub stride: usize,
}

/// The cells of `word` that lie right of or below a cell of the level before `own`'s.
#[inline(always)]
pub fn beside_earlier_level(own: &[u64], other: &[u64], stride: usize, word: usize) -> u64 {
    let earlier = |word| word_or_empty(own, word) & !word_or_empty(other, word);
    earlier(word - 1) | earlier(word) >> 1 | earlier(word.wrapping_sub(stride)) << 63
}
