//! Corridors during a flood. While one cell is the whole frontier, each move would be a round of
//! its own, so bare stretches are labelled at once.

use crate::bits::corridor::{first_passed, is_bare, passed, LEAP};
use crate::bits::grid::{run_down, word_or_empty, Spot, TOP};
use crate::bits::level::{Level, Seeds};

/// Labels the bare corridor that starts at the only seed left, and returns its far end.
#[inline(always)]
pub fn label_corridor(level: &mut Level<'_>, seeds: Seeds) -> Seeds {
    let (word, cell) = (seeds.word, seeds.cells & level.free[seeds.word]);
    if !cell.is_power_of_two() {
        return seeds;
    }
    let at = Spot { word, bit: cell.trailing_zeros() };
    let (left, right) = (level.free[word - 1], level.free[word + 1]);
    match (left & cell != 0, right & cell != 0) {
        (true, true) => seeds,
        (false, false) => slide_down(level, at, left | right),
        (_, rightwards) => leap_along(level, at, rightwards),
    }
}

/// Each cell downwards is a level, so it takes an even number of them.
#[inline(always)]
fn slide_down(level: &mut Level<'_>, at: Spot, beside: u64) -> Seeds {
    let column = level.free[at.word];
    let above = column >> 1 | word_or_empty(level.free, at.word.wrapping_sub(level.stride)) << 63;
    let bare = run_down(column & !beside, at.bit);
    let length = if above & at.mask() == 0 { (bare.count_ones() - 1) & !1 } else { 0 };
    let end = at.mask() >> length;
    let (cells, alternate) = (2 * (at.mask() - end), 0x5555_5555_5555_5555 << (at.bit % 2));
    level.free[at.word] ^= cells;
    level.own[at.word] ^= cells & alternate;
    level.other[at.word] ^= cells & !alternate;
    Seeds { word: at.word, cells: end }
}

#[inline(always)]
fn leap_along(level: &mut Level<'_>, mut at: Spot, rightwards: bool) -> Seeds {
    // Rightwards each cell is a level; leftwards all belong to this one.
    let (cell, odd) = (at.mask(), u64::from(rightwards) << at.bit);
    while is_bare([level.free; 2], at, rightwards) && is_closed_beyond_band(level, at, rightwards) {
        for (plane, pair) in [(&mut *level.free, [cell; 2]), (level.own, [cell, cell ^ odd]), (level.other, [0, odd])] {
            let words = passed(plane, at.word, rightwards).iter_mut();
            words.enumerate().for_each(|(step, word)| *word ^= pair[step % 2]);
        }
        at.word = if rightwards { at.word + LEAP } else { at.word - LEAP };
    }
    Seeds { word: at.word, cells: cell }
}

/// A corridor in a band's first or last row has one of its sides in the next band.
#[inline(always)]
fn is_closed_beyond_band(level: &Level<'_>, at: Spot, rightwards: bool) -> bool {
    let first = first_passed(at.word, rightwards);
    let (first, side) = match at.bit {
        63 => (first.wrapping_sub(level.stride), 1),
        0 => (first + level.stride, TOP),
        _ => return true,
    };
    let beyond = level.free.get(first..).and_then(|words| words.get(..LEAP)).unwrap_or_default();
    beyond.iter().fold(0, |all, word| all | word) & side == 0
}
