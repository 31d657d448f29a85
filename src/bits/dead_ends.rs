//! Dead-end filling. A cell with one open neighbour lies on no path unless it is an end, so
//! closing it saves the search a wrong turn and cannot change the answer.

use crate::bits::grid::{Spot, TOP};

/// Words filled together, few enough to stay in the first-level cache.
const TILE: usize = 512;

/// Closes the tips of dead ends again and again, for as long as that is cheaper than
/// searching them.
#[inline(always)]
pub fn fill_dead_ends(free: &mut [u64], ends: [Spot; 2]) {
    let mut scratch = [0; TILE + 2];
    for first in (0..free.len() - 2).step_by(TILE) {
        let end = free.len().min(first + TILE + 2);
        let (tile, scratch) = (&mut free[first..end], &mut scratch[..end - first]);
        let ends = ends.map(|end| Spot { word: end.word.wrapping_sub(first), ..end });
        scratch.copy_from_slice(tile);
        loop {
            close_tips(tile, scratch, ends);
            // The ends may be tips for ever.
            if close_tips(scratch, tile, ends) <= tile.len() / 4 + ends.len() {
                break;
            }
        }
    }
}

/// Copies all but the outer two words without their tips. Returns how many words changed.
#[inline(always)]
fn close_tips(from: &[u64], to: &mut [u64], ends: [Spot; 2]) -> usize {
    let mut changed = 0;
    for (kept, near) in to[1..].iter_mut().zip(from.windows(3)) {
        // What lies in another band is taken to be open.
        let (left, right, up, down) = (near[0], near[2], near[1] >> 1 | TOP, near[1] << 1 | 1);
        *kept = near[1] & (left & right | up & down | (left | right) & (up | down));
        changed += usize::from(*kept != near[1]);
    }
    for end in ends {
        if let Some(word) = to.get_mut(end.word) {
            *word |= end.mask();
        }
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tip_is_closed_unless_it_is_an_end() {
        // A corridor along bit 2, with a stub up from its middle.
        let (from, mut to) = ([0, 0b0100, 0b1100, 0b0100, 0], [0; 5]);
        close_tips(&from, &mut to, [Spot { word: 1, bit: 2 }; 2]);
        assert_eq!(to, [0, 0b0100, 0b0100, 0, 0]);
    }

    #[test]
    fn filling_stops_when_only_the_ends_are_tips() {
        let mut free = [0, 0b0100, 0b1100, 0b0100, 0];
        fill_dead_ends(&mut free, [Spot { word: 1, bit: 2 }, Spot { word: 3, bit: 2 }]);
        assert_eq!(free, [0, 0b0100, 0b0100, 0b0100, 0]);
    }
}
