//! Bare horizontal corridors. A search would cross them a cell at a time, so it leaps.

use crate::bits::grid::Spot;
use std::ops::Range;

/// The cells that one leap passes. It is even, so a leap keeps the parity of a level.
pub const LEAP: usize = 16;

/// The words from `at` to the end of a leap, both included, if they may hold a corridor.
/// The top and bottom rows of a band do not count, as their neighbours lie in other words.
#[inline(always)]
pub fn reach(at: Spot, rightwards: bool, words: usize) -> Option<Range<usize>> {
    let first = if rightwards { at.word } else { at.word.checked_sub(LEAP)? };
    (matches!(at.bit, 1..=62) && first + LEAP < words).then_some(first..first + LEAP + 1)
}

/// Whether all `words` have the cell at `bit`, and neither the one above nor the one below.
#[inline(always)]
pub fn is_bare(words: impl Iterator<Item = u64>, bit: u32) -> bool {
    let faults = words.fold(0, |faults, word| faults | (word ^ 1 << bit));
    faults >> (bit - 1) & 0b111 == 0
}

/// The words that a leap from `word` passes: all but the one where it lands.
#[inline(always)]
pub fn passed(words: &mut [u64], word: usize, rightwards: bool) -> &mut [u64] {
    &mut words[if rightwards { word } else { word + 1 - LEAP }..][..LEAP]
}
