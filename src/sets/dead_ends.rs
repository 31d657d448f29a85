//! Dead-end filling. A cell with one open neighbour lies on no path unless it is an end, so
//! closing it saves the search a wrong turn and cannot change the answer.

use crate::sets::bit_grid::Spot;
use crate::sets::runs::{BOTTOM, TOP};

/// Words filled together, few enough to stay in the first-level cache.
const TILE: usize = 512;

/// Closes the tips of dead ends again and again, for as long as that is cheaper than searching them.
#[inline(always)]
pub fn fill_dead_ends(free: &mut [u64], ends: [Spot; 2]) {
    let mut scratch = [0; TILE + 2];
    let mut first = 0;
    while first + 2 < free.len() {
        // A tile comes with a word on each side, which is only read.
        let length = (free.len() - first).min(TILE + 2);
        let in_tile = |end: Spot| Spot { word: end.word.wrapping_sub(first), ..end };
        fill_tile(&mut free[first..][..length], &mut scratch[..length], [in_tile(ends[0]), in_tile(ends[1])]);
        first += TILE;
    }
}

#[inline(always)]
fn fill_tile(tile: &mut [u64], scratch: &mut [u64], ends: [Spot; 2]) {
    // The ends may be tips for ever.
    let too_few = tile.len() / 4 + ends.len();
    let last = tile.len() - 1;
    scratch[0] = tile[0];
    scratch[last] = tile[last];
    while close_tips(tile, scratch, ends) > 0 && close_tips(scratch, tile, ends) > too_few {}
}

/// Copies all but the outer two words without their tips. Returns how many words changed.
#[inline(always)]
fn close_tips(from: &[u64], to: &mut [u64], ends: [Spot; 2]) -> usize {
    let mut changed = 0;
    for (kept, three) in to[1..].iter_mut().zip(from.windows(3)) {
        let [up, down] = open_above_and_below(three[1]);
        *kept = three[1] & at_least_two(three[0], three[2], up, down);
        changed += usize::from(*kept != three[1]);
    }
    for end in &ends {
        if let Some(word) = to.get_mut(end.word) {
            *word |= end.mask;
        }
    }
    changed
}

/// The rows of a `column` that lead neither up, nor down, nor into the column `beyond`.
#[inline]
pub fn pockets(column: u64, beyond: u64) -> u64 {
    let [up, down] = open_above_and_below(column);
    !(up | down | beyond)
}

/// What lies in another band is taken to be open.
#[inline]
fn open_above_and_below(column: u64) -> [u64; 2] {
    [column >> 1 | TOP, column << 1 | BOTTOM]
}

#[inline]
fn at_least_two(left: u64, right: u64, up: u64, down: u64) -> u64 {
    left & right | up & down | (left | right) & (up | down)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tip_is_closed_unless_it_is_an_end() {
        // A corridor along bit 2, with a stub up from its middle.
        let from = [0, 0b0100, 0b1100, 0b0100, 0];
        let mut to = [0; 5];
        close_tips(&from, &mut to, [Spot { word: 1, mask: 0b100 }; 2]);
        assert_eq!(to, [0, 0b0100, 0b0100, 0, 0]);
    }

    #[test]
    fn filling_stops_when_only_the_ends_are_tips() {
        let mut free = [0, 0b0100, 0b1100, 0b0100, 0];
        fill_dead_ends(&mut free, [Spot { word: 1, mask: 0b100 }, Spot { word: 3, mask: 0b100 }]);
        assert_eq!(free, [0, 0b0100, 0b0100, 0b0100, 0]);
    }
}
