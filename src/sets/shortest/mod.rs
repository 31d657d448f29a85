//! The shortest path that sorts first by direction.
//!
//! The plain way is to label each cell with its distance to the target, and then to walk from the start,
//! always taking the first move in order that gets closer. A FIFO search (`plain.rs`) finds that same path,
//! as its queue holds each distance's cells in that order.
//!
//! [`search`] does just this, with *levels* in place of distances (`levels.rs`), as far more cells share a
//! level and can be labelled together. [`shortest_trail`] chooses the part of the grid to run it on.
//!
//! | step | file |
//! |---|---|
//! | label large levels, by sweeps | `levels.rs` |
//! | label small ones, from their seeds | `spread.rs`, with `front.rs` for each level |
//! | leave out cells that are on no shortest path, if the flood grows wide | `meet.rs` |
//! | walk down the levels | `walk.rs` |

pub mod front;
pub mod levels;
pub mod meet;
pub mod plain;
pub mod spread;
pub mod view;
pub mod walk;

use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::path::Path;
use crate::sets::bit_grid::{BitGrid, Spot};
use crate::sets::cell_set::CellSet;
use crate::sets::cpu::Tuned;
use crate::sets::rooms::are_plainly_apart;
use crate::sets::shortest::levels::Levels;
use crate::sets::shortest::plain::fifo_path;
use crate::sets::shortest::spread::spread_levels;
use crate::sets::shortest::view::View;
use crate::sets::shortest::walk::Walker;
use crate::sets::trail::Trail;
use std::borrow::Cow;

/// How far round the ends a first, small search looks.
const MARGIN: usize = 48;

pub struct Found {
    /// From the target back to the start.
    pub trail: Trail,
    /// Zeros in memory that the search has touched already, to draw the trail in.
    pub spare: Vec<u64>,
}

/// The algorithm. `open` serves as one of the two planes of the levels, and is restored.
fn search(open: &mut BitGrid, [start, target]: [Spot; 2], order: [Direction; 4], tuned: Tuned) -> Option<Found> {
    let mut spare = open.words.clone();
    let mut levels = Levels { own: &mut open.words[..spare.len()], other: &mut spare, stride: open.stride };
    let mut walker = Walker::new(Trail::new(target, open.stride), order);

    // Every path ends with the corridor that leads to the target, so that needs no levels.
    // No level will touch it, so following it may spoil one plane.
    walker.pass_corridor(levels.other, start, tuned);

    // Label the cells, level by level, until the start has one.
    tuned.run(
        #[inline(always)]
        || sweep_large_levels(&mut levels, [start, walker.trail.end]),
    );
    let is_reached = levels.has_level(start) || spread_levels(&mut levels, &mut walker, start, tuned);

    // Walk down the levels from the start.
    if is_reached {
        walker.extend_to(&levels, start, tuned);
    }

    // No cell was cleared in both planes.
    for (open, spare) in open.words.iter_mut().zip(spare.iter_mut()) {
        *open |= *spare;
        *spare = 0;
    }
    debug_assert!(open.is_sound());
    is_reached.then_some(Found { trail: walker.trail, spare })
}

/// A sweep passes every word, so it pays only while levels are large.
#[inline(always)]
fn sweep_large_levels(levels: &mut Levels<'_>, [start, target]: [Spot; 2]) {
    let mut level_size = levels.sweep(Some(target));
    while !levels.has_level(start) && level_size >= levels.own.len() {
        levels.start_next();
        level_size = levels.sweep(None);
    }
}

/// The path as single moves.
pub fn path_by_levels(open: &CellSet, [from, to]: [Cell; 2], order: [Direction; 4]) -> Option<Path> {
    let tuned = match open.cpu.tuned {
        Some(tuned) => tuned,
        None => return path_by_queue(open, [from, to], order),
    };
    let trail = shortest_trail(&mut Cow::Borrowed(&open.bits), [from, to], order, tuned)?.trail;
    Some(Path { start: from, moves: trail.moves_back() })
}

/// The plain twin of [`path_by_levels`]. The bundler takes it alone, by name, when nothing else makes a bundle fit.
pub fn path_by_queue(open: &CellSet, [from, to]: [Cell; 2], order: [Direction; 4]) -> Option<Path> {
    if [open.contains(from), open.contains(to)] != [true; 2] {
        return None;
    }
    fifo_path(&open.to_grid(), from, |cell| cell == to, order, |is_open| is_open)
}

/// The one way into the search. A borrowed grid is copied only if all of it must be searched.
pub fn shortest_trail(
    open: &mut Cow<'_, BitGrid>,
    ends: [Cell; 2],
    order: [Direction; 4],
    tuned: Tuned,
) -> Option<Found> {
    if are_plainly_apart(open, ends) {
        return None;
    }

    // Copying the grid is most of what an easy search costs, so look near the ends first.
    // That gains 1.7× on one test of CSES Labyrinth.
    let near = View::around(open, ends, MARGIN);
    let whole = View::around(open, ends, usize::MAX);
    if 3 * near.words() < whole.words() {
        // A path that leaves the view is longer than this.
        let longest = near.straight_distance() + 2 * MARGIN;
        let found = search_in(&near, open, order, tuned).filter(|found| found.trail.moves_back().len() <= longest);
        if found.is_some() {
            #[cfg(test)]
            crate::sets::rare_paths::took(crate::sets::rare_paths::RarePath::NearView);
            return found;
        }
    }
    search_in(&whole, open, order, tuned)
}

#[inline(never)]
fn search_in(view: &View, open: &mut Cow<'_, BitGrid>, order: [Direction; 4], tuned: Tuned) -> Option<Found> {
    let mut mirrored_order = order;
    for direction in &mut mirrored_order {
        *direction = view.mirror(*direction);
    }
    let mut copy = view.copy_of(open, tuned);
    let image = match &mut copy {
        Some(copy) => copy,
        None => open.to_mut(),
    };
    let mut found = search(image, view.ends_in(image), mirrored_order, tuned)?;
    view.bring_back(&mut found.trail, open);
    Some(found)
}
