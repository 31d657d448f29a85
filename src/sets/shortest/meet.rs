//! A second flood, from the start, which spares the first one the far half of the grid.
//!
//! A flood widens as it goes, so two that meet halfway label half as many cells as one. That gains 1.2× to
//! 1.4× for `oxbfs` on `dense`, `braided` and `rooms`.
//!
//! The second flood runs on the grid turned by half a turn, where the same code serves it. Its levels count
//! detours from the start. Along a shortest path they go down by one just where ours go up by one. So once
//! the floods meet, ours follows only the cells where that holds, and those are the cells of shortest paths.

use crate::sets::bit_grid::{mirror_rows, word_or_empty, Seeds, Spot};
use crate::sets::cpu::Tuned;
use crate::sets::runs::run_up;
use crate::sets::shortest::front::{seed_list, Front};
use crate::sets::shortest::levels::Levels;
use std::mem::swap;

/// Floods on from `front` until `start` has a level. It gives up if the front narrows to one seed,
/// where a corridor may be followed, or if the start turns out to be shut in.
#[inline(never)]
pub fn meet_halfway(levels: &mut Levels<'_>, free: &mut [u64], front: &mut Front, start: Spot, tuned: Tuned) {
    let words = free.len();
    let mut their_free = free.to_vec();
    their_free.reverse();
    mirror_rows(&mut their_free, tuned);
    // These planes begin empty, so a level sets its cells in them, and untouched pages cost nothing.
    let mut theirs = Levels { own: &mut vec![0; words], other: &mut vec![0; words], stride: levels.stride };
    let mut their_seeds = seed_list();
    their_seeds.push(turned(Seeds { word: start.word, cells: start.mask }, words));
    let mut their_front = Front::new(their_seeds);

    while front.width() > 1 && their_front.width() > 0 && start.is_in(free) {
        if their_front.width() <= front.width() {
            their_front.spread_level(&mut theirs, &mut their_free, tuned);
        }
        front.spread_level(levels, free, tuned);

        // They have met if our next level begins on a cell that has one of theirs.
        if has_any(front.seeds(), &their_free, u64::MAX) {
            // That is their last level or the one before, and the lower one gives the shorter path.
            let is_level_before = has_any(front.seeds(), theirs.own, 0);
            if !is_level_before {
                theirs.start_next();
            }
            #[cfg(test)]
            crate::sets::rare_paths::took(crate::sets::rare_paths::RarePath::FloodsMeet);
            return follow_shortest_paths(levels, free, front.seeds().to_vec(), theirs);
        }
    }
}

/// Whether `their_plane` has a cell of our `seeds`, once the `flipped` bits of each word are flipped.
#[inline(never)]
fn has_any(seeds: &[Seeds], their_plane: &[u64], flipped: u64) -> bool {
    for &seeds in seeds {
        let Seeds { word, cells } = turned(seeds, their_plane.len());
        if cells & (their_plane[word] ^ flipped) != 0 {
            return true;
        }
    }
    false
}

/// The same cells in a plane of so many `words` that is turned by half a turn.
#[inline]
fn turned(seeds: Seeds, words: usize) -> Seeds {
    Seeds { word: words - 1 - seeds.word, cells: seeds.cells.reverse_bits() }
}

/// Floods on from `this_level`, and keeps each level to the cells that `theirs` has set in its own plane.
/// Both change planes at each level, so ours goes up as theirs goes down.
#[inline(never)]
fn follow_shortest_paths(
    levels: &mut Levels<'_>,
    free: &mut [u64],
    mut this_level: Vec<Seeds>,
    mut theirs: Levels<'_>,
) {
    let mut next_level = seed_list();
    while !this_level.is_empty() {
        while let Some(Seeds { word, cells }) = this_level.pop() {
            if cells & word_or_empty(free, word) == 0 {
                continue;
            }
            let allowed = free[word] & theirs.own[free.len() - 1 - word].reverse_bits();
            let runs = run_up(allowed, cells & allowed);
            if runs == 0 {
                continue;
            }
            free[word] ^= runs;
            levels.own[word] ^= runs;
            this_level.push(Seeds { word: word - 1, cells: runs });
            this_level.push(Seeds { word: word.wrapping_sub(levels.stride), cells: runs >> 63 });
            next_level.push(Seeds { word: word + 1, cells: runs });
            next_level.push(Seeds { word, cells: runs >> 1 });
            next_level.push(Seeds { word: word + levels.stride, cells: runs << 63 });
        }
        swap(&mut this_level, &mut next_level);
        levels.start_next();
        theirs.start_next();
    }
}
