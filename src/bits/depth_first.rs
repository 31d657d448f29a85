//! Depth-first search a vertical run at a time, for the orders up, one side, down, other side.
//!
//! Entering a run of free cells at `@`, the cell-by-cell search climbs to the top, tries both
//! sides on its way back, tries the first side on its way down, and the other on its way back up:
//!
//! ```text
//!  first     other
//!    1   .   2         Exits 1 to 7 are "early": the highest is taken.
//!    3   .   4         Exits 8 to 10 are "late": the lowest is taken.
//!    5   @   10
//!    6   .   9         So one step is a few masks and two bit counts,
//!    7   .   8         with no branch that depends on the walls.
//! ```

use crate::bits::corridor::{is_bare, passed, passes};
use crate::bits::cpu::Cpu;
use crate::bits::dead_ends::fill_dead_ends;
use crate::bits::grid::{run_down, run_up, span, word_or_empty, BitGrid, Spot, TOP};
use crate::bits::trail::{Hop, Trail, BATCH};
use crate::direction::Direction;

/// The cells of the first path, in the layout of the grid's words.
pub fn first_path<const RIGHT_FIRST: bool>(grid: &BitGrid, start: Spot, target: Spot, cpu: Cpu) -> Option<Vec<u64>> {
    if !grid.is_open(start) || !grid.is_open(target) {
        return None;
    }
    let mut free = grid.words.clone();
    cpu.run(
        #[inline(always)]
        || {
            fill_dead_ends(&mut free, [start, target]);
            search::<RIGHT_FIRST>(&mut free, grid.stride, start, target)?.draw(target, &mut free);
            Some(free)
        },
    )
}

#[inline(always)]
fn search<const RIGHT_FIRST: bool>(free: &mut [u64], stride: usize, mut at: Spot, target: Spot) -> Option<Trail> {
    let mut trail = Trail::new(at, stride);
    loop {
        trail.make_room();
        for _ in 0..BATCH {
            let word = at.word;
            let (above, below) = (word_or_empty(free, word.wrapping_sub(stride)), word_or_empty(free, word + stride));
            let near = &mut free[word - 1..word + 2];
            let (first, other) = if RIGHT_FIRST { (near[2], near[0]) } else { (near[0], near[2]) };
            let column = near[1];
            let (up, down) = (run_up(column, at.mask()), run_down(column, at.bit));
            let (early_first, early_other) = (first & (up | down), other & !first & (up ^ at.mask()));
            let (early, late) = (early_first | early_other, other & down);

            // Rarely the run goes on in another band, or holds the target.
            let (climbs, sinks) = (up >> 63 & above != 0, down & below >> 63 != 0);
            if climbs | sinks || word == target.word {
                let goal = if word == target.word { target.mask() } else { 0 };
                if up & goal != 0 || !climbs && down & goal != 0 && early >> target.bit <= 1 {
                    return Some(trail);
                } else if climbs || sinks && early == 0 {
                    near[1] = column & !if climbs { up } else { up | down };
                    at = trail.push(word, if climbs { Hop::UP } else { Hop::DOWN });
                    continue;
                }
            }

            let depth = (early | 1).leading_zeros();
            near[1] = column & !(up | down & (i64::MIN >> depth) as u64);
            if early | late == 0 {
                at = back_out(free, &mut trail, word)?;
                continue;
            }
            // Of two disjoint masks, the greater has the highest cell.
            let rightwards = (early_first > early_other) == RIGHT_FIRST;
            let bit = if early != 0 { 63 - depth } else { late.trailing_zeros() };
            let (hop, ahead) = (Hop::step(bit, rightwards), if rightwards { 1 } else { usize::MAX });
            trail.push(word, hop);
            at = Spot { word: word.wrapping_add(ahead), bit };

            // In a carved maze every other cell has one way on. A branch passes it faster than a
            // step, and is predicted well both where such cells are regular and where they are rare.
            let (column, beyond) = (free[at.word], at.word.wrapping_add(ahead));
            let is_narrow = (column | TOP | 1).rotate_right(bit.wrapping_sub(1)) & 0b111 == 0b010;
            if is_narrow && free[beyond] & at.mask() != 0 && at.word != target.word {
                free[at.word] = column ^ at.mask();
                trail.push(at.word, hop);
                at.word = beyond;
            }
        }
        at = leap(free, &mut trail, at, target);
    }
}

/// Drops runs until one has a free neighbour. That one is freed, to be entered afresh.
#[inline(always)]
fn back_out(free: &mut [u64], trail: &mut Trail, mut word: usize) -> Option<Spot> {
    loop {
        let (entry, exit) = trail.pop(word)?;
        word = entry.word;
        let (run, near) = (span(entry.bit, exit), &mut free[word - 1..word + 2]);
        // The bottom row may have a free neighbour in the next band.
        if run & (near[0] | near[2] | near[1] << 1 | 1) != 0 {
            near[1] |= run;
            return Some(entry);
        }
    }
}

/// Leaps on in the last direction while the way is a bare corridor, unless the cell behind is free
/// or the row is a band's first or last.
#[inline(always)]
fn leap(free: &mut [u64], trail: &mut Trail, mut at: Spot, target: Spot) -> Spot {
    let rightwards = trail.last_direction() == Some(Direction::Right);
    if (free[if rightwards { at.word - 1 } else { at.word + 1 }] | TOP | 1) & at.mask() != 0 {
        return at;
    }
    while is_bare([free; 2], at, rightwards) && !passes(at.word, rightwards, target) {
        passed(free, at.word, rightwards).iter_mut().for_each(|word| *word &= !at.mask());
        trail.make_room();
        at = trail.push(at.word, Hop::leap(at.bit, rightwards));
    }
    at
}
