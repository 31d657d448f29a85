//! Bare horizontal corridors. A search would cross them a cell at a time, so it leaps.

use crate::bits::grid::{word_or_empty, Spot};

/// The cells that one leap passes. It is even, so a leap keeps the parity of a level.
pub const LEAP: usize = 32;

/// Whether a leap from `at` passes only free cells that have none above or below in their words,
/// and lands on a free one. A cell counts as free if either of the `planes` has it.
#[inline(always)]
pub fn is_bare(planes: [&[u64]; 2], at: Spot, rightwards: bool) -> bool {
    let (cell, first) = (at.mask(), first_passed(at.word, rightwards));
    let landing = if rightwards { first + LEAP } else { first.wrapping_sub(1) };
    planes.iter().any(|plane| word_or_empty(plane, landing) & cell != 0) && {
        let words = planes[0][first..][..LEAP].iter().zip(&planes[1][first..][..LEAP]);
        words.fold(0, |faults, (one, other)| faults | (one | other) ^ cell) & (cell << 1 | cell | cell >> 1) == 0
    }
}

/// Whether a leap from `word` would pass the word of `spot`.
#[inline]
pub fn passes(word: usize, rightwards: bool, spot: Spot) -> bool {
    spot.word.wrapping_sub(first_passed(word, rightwards)) < LEAP
}

/// The words that a leap from `word` passes: all but the one where it lands.
#[inline]
pub fn passed(words: &mut [u64], word: usize, rightwards: bool) -> &mut [u64] {
    &mut words[first_passed(word, rightwards)..][..LEAP]
}

#[inline]
pub fn first_passed(word: usize, rightwards: bool) -> usize {
    word.wrapping_sub(usize::from(!rightwards) * (LEAP - 1))
}
