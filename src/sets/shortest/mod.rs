//! The shortest path that sorts first by direction: levels are flooded from the target
//! (`levels.rs`, `spread.rs`), and then the path is walked from the start (`walk.rs`).

pub mod levels;
pub mod plain;
pub mod spread;
pub mod view;
pub mod walk;

use crate::grid::direction::Direction;
use crate::sets::bit_grid::{BitGrid, Spot};
use crate::sets::corridor::follow_corridor;
use crate::sets::cpu::Cpu;
use crate::sets::shortest::levels::Levels;
use crate::sets::shortest::spread::spread_levels;
use crate::sets::shortest::walk::Walker;
use crate::sets::trail::Trail;

/// Returns the path from `target` back to `start`, and a spare plane to draw it on. `grid` serves
/// as the other plane, and is restored.
pub fn shortest_trail(
    grid: &mut BitGrid,
    [start, target]: [Spot; 2],
    order: [Direction; 4],
    cpu: Cpu,
) -> Option<(Trail, Vec<u64>)> {
    if !start.is_in(&grid.words) || !target.is_in(&grid.words) {
        return None;
    }
    let (stride, mut spare) = (grid.stride, grid.words.clone());
    let mut walker = Walker::new(Trail::new(target, stride), order);
    cpu.run(
        #[inline(always)]
        || {
            let (own, other) = (&mut grid.words[..spare.len()], &mut spare[..]);
            let mut levels = Levels { own, other, stride };
            let is_reached = flood(&mut levels, &mut walker, start, cpu);
            if is_reached {
                walker.extend_to(&levels, start);
            }
            grid.words.iter_mut().zip(&spare).for_each(|(open, spare)| *open |= spare);
            is_reached.then_some((walker.trail, spare))
        },
    )
}

/// Floods level after level until `start` has one. Returns whether it does.
#[inline(always)]
fn flood(levels: &mut Levels<'_>, walker: &mut Walker, start: Spot, cpu: Cpu) -> bool {
    // Every path ends in the corridor before the target. No level touches it, so it may spoil a plane.
    walker.end = follow_corridor(levels.other, &mut walker.trail, walker.end, move |word| word == start.word, cpu);
    let mut count = levels.sweep(Some(walker.end));
    while levels.unlabelled(start.word) & start.mask != 0 {
        levels.start_next();
        // A sweep visits every word, so it pays only while levels are large.
        if count < levels.own.len() {
            return spread_levels(levels, walker, start, cpu);
        }
        count = levels.sweep(None);
    }
    true
}
