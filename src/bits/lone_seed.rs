//! Corridors during a flood. While one cell is the whole frontier, each move would be a round of
//! its own, so the corridor is followed here, and its straight stretches are labelled at once.

use crate::bits::corridor::{first_passed, is_bare, passed, LEAP};
use crate::bits::grid::{run_down, run_up, span, word_or_empty, Spot, TOP};
use crate::bits::level::{Level, Seeds};
use crate::direction::Direction::{Down, Left, Right, Up};

/// Labels the corridor that starts at the only seed left, and returns its far end. The level
/// goes on to the one that this end belongs to.
#[inline(always)]
pub fn label_corridor(level: &mut Level<'_>, seeds: Seeds) -> Seeds {
    let (mut word, mut cell) = (seeds.word, seeds.cells & level.free[seeds.word]);
    let mut came = None;
    while cell.is_power_of_two() {
        let (column, left, right) = (level.free[word], level.free[word - 1], level.free[word + 1]);
        let (above, below) = (word.wrapping_sub(level.stride), word + level.stride);
        let up = if cell == TOP { word_or_empty(level.free, above) << 63 } else { column >> 1 };
        let down = if cell == 1 { word_or_empty(level.free, below) >> 63 } else { column << 1 };
        let (direction, next) = match [up, right, down, left].map(|free| free & cell != 0) {
            [true, false, false, false] => (Up, (if cell == TOP { above } else { word }, cell.rotate_left(1))),
            [false, true, false, false] => (Right, (word + 1, cell)),
            [false, false, true, false] => (Down, (if cell == 1 { below } else { word }, cell.rotate_right(1))),
            [false, false, false, true] => (Left, (word - 1, cell)),
            _ => break,
        };
        // The same move twice suggests a straight stretch.
        if came.replace(direction) == Some(direction) {
            let at = Spot { word, bit: cell.trailing_zeros() };
            let end = match direction {
                Up | Down => slide(level, at, column & !left & !right, direction == Up),
                Left | Right => leap_along(level, at, direction == Right),
            };
            if end != at {
                (word, cell) = (end.word, end.mask());
                continue;
            }
        }
        level.free[word] = column ^ cell;
        level.own[word] ^= cell;
        if matches!(direction, Right | Down) {
            std::mem::swap(&mut level.own, &mut level.other);
        }
        (word, cell) = next;
    }
    Seeds { word, cells: cell }
}

/// Labels the `bare` cells from `at` up or down, short of the last one.
#[inline(always)]
fn slide(level: &mut Level<'_>, at: Spot, bare: u64, upwards: bool) -> Spot {
    // Downwards each cell is a level, so it takes an even number of them.
    let (bit, in_this_level) = match upwards {
        true => (63 - run_up(bare, at.mask()).leading_zeros(), u64::MAX),
        false => (at.bit - ((run_down(bare, at.bit).count_ones() - 1) & !1), 0x5555_5555_5555_5555 << (at.bit % 2)),
    };
    let cells = span(at.bit, bit) ^ 1 << bit;
    level.free[at.word] ^= cells;
    level.own[at.word] ^= cells & in_this_level;
    level.other[at.word] ^= cells & !in_this_level;
    Spot { bit, ..at }
}

#[inline(always)]
fn leap_along(level: &mut Level<'_>, mut at: Spot, rightwards: bool) -> Spot {
    // Rightwards each cell is a level; leftwards all belong to this one.
    let (cell, odd) = (at.mask(), u64::from(rightwards) << at.bit);
    while is_bare([level.free; 2], at, rightwards) && is_closed_beyond_band(level, at, rightwards) {
        for (plane, pair) in [(&mut *level.free, [cell; 2]), (level.own, [cell, cell ^ odd]), (level.other, [0, odd])] {
            let words = passed(plane, at.word, rightwards).iter_mut();
            words.enumerate().for_each(|(step, word)| *word ^= pair[step % 2]);
        }
        at.word = if rightwards { at.word + LEAP } else { at.word - LEAP };
    }
    at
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
