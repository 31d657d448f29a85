//! Corridors: stretches with only one way on. Any search must take them, whatever its order, so
//! they are followed with branches that a processor can predict, and straight ones in leaps.

use crate::sets::bit_grid::{across_bands, ahead, beside, reaches_band_edge, word_or_empty, Spot};
use crate::sets::cpu::Tuned;
use crate::sets::runs::{lowest, run_down, run_up, tops, widened, BOTTOM, TOP};
use crate::sets::trail::{leapt, Hop, Trail, LEAP};

/// How many hops are taken before a look for a leap. After a look in vain it is twice as many,
/// which gains 1.3× for `lmaze` on `stairs`.
const BATCH: usize = 3;

/// Takes the corridor from `at` out of `free` and onto the `trail`. Returns the spot, still free,
/// where it forks, ends or enters a word at which the caller `stops`.
#[inline(always)]
pub fn follow_corridor(
    free: &mut [u64],
    trail: &mut Trail,
    mut at: Spot,
    stops: impl Fn(usize) -> bool + Copy,
    tuned: Tuned,
) -> Spot {
    let mut batch = BATCH;
    loop {
        let plane = &mut *free;
        let stride = trail.stride;
        let hops = trail.room(batch);
        let (end, taken) = tuned.run(
            #[inline(always)]
            move || hop_on(plane, stride, hops, at, stops),
        );
        trail.len += taken;
        if taken < batch {
            return end;
        }
        at = leap_on(free, trail, end, stops);
        batch = if at == end { (2 * batch).min(2 * LEAP) } else { BATCH };
    }
}

/// Fills `hops` for as long as there is only one way on. Returns where it ends, and after how many.
#[inline(always)]
fn hop_on(
    free: &mut [u64],
    stride: usize,
    hops: &mut [Hop],
    mut at: Spot,
    stops: impl Fn(usize) -> bool,
) -> (Spot, usize) {
    for (taken, slot) in hops.iter_mut().enumerate() {
        let (run, hop, landing) = match only_way_on(free, stride, at) {
            Some(way) if !stops(at.word) => way,
            _ => return (at, taken),
        };
        debug_assert!(run & !free[at.word] == 0);
        free[at.word] ^= run;
        *slot = hop;
        at = landing;
    }
    (at, hops.len())
}

/// The run that is entered at one end, the hop out of its other end, and where that lands.
/// There is none if the run touches any other free cell.
#[inline(always)]
pub fn only_way_on(free: &[u64], stride: usize, Spot { word, mask: cell }: Spot) -> Option<(u64, Hop, Spot)> {
    let [left, column, right] = beside(free, word);
    let goes_up = column & cell << 1 != 0;
    let goes_down = column & cell >> 1 != 0;
    let (run, exit) = match (goes_up, goes_down) {
        (false, false) => (cell, cell),
        (true, false) => (run_up(column, cell), tops(run_up(column, cell))),
        (false, true) => (run_down(column, cell), lowest(run_down(column, cell))),
        (true, true) => return None,
    };
    if reaches_band_edge(run) {
        let [above, below] = across_bands(free, stride, word, run);
        let hop = match (above.cells, below.cells) {
            (0, 0) => None,
            (_, 0) if exit == TOP => Some(Hop::UP),
            (0, _) if exit == BOTTOM => Some(Hop::DOWN),
            _ => return None,
        };
        if let Some(hop) = hop {
            return (run & (left | right) == 0).then(|| (run, hop, hop.landing(word, stride)));
        }
    }
    match (run & left, run & right) {
        (0, way) if way == exit => Some((run, Hop::step(exit, true), Spot { word: word + 1, mask: exit })),
        (way, 0) if way == exit => Some((run, Hop::step(exit, false), Spot { word: word - 1, mask: exit })),
        _ => None,
    }
}

/// Leaps on in the direction of the last hop for as long as the corridor is bare.
#[inline(always)]
fn leap_on(free: &mut [u64], trail: &mut Trail, mut at: Spot, stops: impl Fn(usize) -> bool) -> Spot {
    let rightwards = matches!(trail.last(), Some(hop) if hop.is_rightwards());
    while is_bare(free, at, rightwards) {
        // There is no early exit, so that this becomes vector code.
        let mut passes_stop = false;
        for word in leapt(at.word, rightwards) {
            passes_stop |= stops(word);
        }
        if passes_stop {
            break;
        }
        for word in &mut free[leapt(at.word, rightwards)] {
            *word ^= at.mask;
        }
        #[cfg(test)]
        crate::sets::rare_paths::took(crate::sets::rare_paths::RarePath::Leap);
        trail.room(1);
        trail.push(Hop::leap(at.mask, rightwards));
        at.word = ahead(at.word, LEAP, rightwards);
    }
    at
}

/// Whether a leap passes only free cells that have none above, below or behind, and lands on a free one.
#[inline(always)]
fn is_bare(free: &[u64], at: Spot, rightwards: bool) -> bool {
    let is_free = |word| word_or_empty(free, word) & at.mask != 0;
    let lands = is_free(ahead(at.word, LEAP, rightwards));
    if reaches_band_edge(at.mask) || !lands || is_free(ahead(at.word, 1, !rightwards)) {
        return false;
    }
    let differences = free[leapt(at.word, rightwards)].iter().fold(0, |all, word| all | word ^ at.mask);
    differences & widened(at.mask) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_opening_or_gap_on_the_way_forbids_a_leap() {
        for (word, rightwards) in [(1, true), (LEAP + 1, false)] {
            let corridor = [&[0][..], &[0b1_0100; LEAP + 1], &[0]].concat();
            let at = Spot { word, mask: 0b100 };
            let landing = LEAP + 2 - word;
            assert!(is_bare(&corridor, at, rightwards));
            for (place, flip) in (1..LEAP + 2).flat_map(|place| [(place, 0b10), (place, 0b100), (place, 0b1000)]) {
                let mut damaged = corridor.clone();
                damaged[place] ^= flip;
                assert_eq!(is_bare(&damaged, at, rightwards), place == landing && flip != 0b100);
            }
        }
    }
}
