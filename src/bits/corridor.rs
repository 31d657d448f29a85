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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_opening_or_gap_on_the_way_forbids_a_leap() {
        for (word, rightwards) in [(1, true), (LEAP + 1, false)] {
            let corridor = [&[0][..], &[0b1_0100; LEAP + 1], &[0]].concat();
            let (at, landing) = (Spot { word, bit: 2 }, LEAP + 2 - word);
            assert!(is_bare([&corridor; 2], at, rightwards));
            for (place, flip) in (1..LEAP + 2).flat_map(|place| [(place, 0b10), (place, 0b100), (place, 0b1000)]) {
                let mut damaged = corridor.clone();
                damaged[place] ^= flip;
                assert_eq!(is_bare([&damaged; 2], at, rightwards), place == landing && flip != 0b100);
            }
        }
    }
}
