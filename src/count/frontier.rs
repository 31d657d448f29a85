//! Dynamic programming over the frontier, after Knuth's SIMPATH.
//!
//! The edges are decided one by one. What the choices so far mean for the rest depends only on
//! the frontier: the vertices with some edges decided and some not. Each has a slot of five bits,
//! which says that it is unused, passed through, or the tip of a piece of path, and then where
//! that piece's other tip is. Choices that lead to the same slots are counted together.

use crate::count::graph::Graph;
use crate::count::prune::cells_on_paths;
use crate::count::tally::Tally;
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid};

const SLOTS: usize = 25;
/// Besides these, a slot may hold the number of the other tip's slot, from 1.
const UNUSED: usize = 0;
const PASSED: usize = 30;
const TIED_TO_AN_END: usize = 31;
/// The state of every choice that has completed a path.
const COMPLETE: u128 = u128::MAX;

const MOST_JUNCTIONS: usize = 1 << 20;
const MOST_STATES: usize = 1 << 20;
/// A state costs 16 at each edge, and each 18 digits of its count cost 1.
const MOST_WORK: usize = 1 << 30;

/// The number of paths from `from` to `to` that repeat no cell, in decimal.
///
/// Cells on no path are dropped and corridors shrink to single edges, in O(cells). The rest takes
/// time exponential in the width of what remains. An open 13×13 grid is within the limits, and
/// a maze past them is an error within seconds.
///
/// ```
/// let grid = mazekit::Grid::filled(5, 5, b'.');
/// let (from, to) = grid.corners();
/// assert_eq!(mazekit::count_paths(&grid, from, to, |glyph| glyph == b'.')?, "8512");
/// # Ok::<(), mazekit::Error>(())
/// ```
pub fn count_paths<T: Copy + Default>(
    grid: &Grid<T>,
    from: Cell,
    to: Cell,
    passable: impl Fn(T) -> bool,
) -> Result<String> {
    let kept = cells_on_paths(&grid.map(passable), from, to);
    if from == to || !kept[to] {
        return Ok(u8::from(kept[to]).to_string());
    }
    let refuse =
        |limit| Error::new(format!("the maze is too open to count: it needs over {limit}"));
    let graph =
        Graph::new(&kept, [from, to], MOST_JUNCTIONS).ok_or_else(|| refuse("2^20 junctions"))?;
    let start = graph.cells.partition_point(|&cell| cell < from);
    match graph.narrowest_order(&kept, start) {
        (order, 0..=SLOTS) => sweep(&graph, &order, [from, to]).map_err(refuse),
        _ => Err(refuse("25 junctions in its frontier")),
    }
}

/// On failure, returns the limit that was passed.
fn sweep(
    graph: &Graph,
    order: &[usize],
    ends: [Cell; 2],
) -> std::result::Result<String, &'static str> {
    let (mut tally, mut next) = (Tally::default(), Tally::default());
    tally.restart(&next);
    tally.add(0, &[1]);
    let mut waiting: Vec<usize> = graph.neighbours.iter().map(Vec::len).collect();
    let (mut slots, mut taken, mut work) = (vec![0; order.len()], 1u32, 0);
    for &vertex in order {
        let slot = taken.trailing_ones() as usize;
        (slots[vertex], taken) = (slot, taken | 1 << slot);
        if ends.contains(&graph.cells[vertex]) {
            let unfinished = tally.states.iter_mut().filter(|state| **state != COMPLETE);
            unfinished.for_each(|state| *state = set(*state, slot, TIED_TO_AN_END));
        }
        for &other in graph.neighbours[vertex].iter().filter(|&&other| slots[other] != 0) {
            let leaving = [vertex, other].map(|end| {
                waiting[end] -= 1;
                (waiting[end] == 0).then(|| slots[end])
            });
            leaving.iter().flatten().for_each(|slot| taken ^= 1 << slot);
            next.restart(&tally);
            for (&state, count) in tally.states.iter().zip(tally.counts()) {
                for choice in [Some(state), join(state, slot, slots[other])] {
                    let after = |state| leaving.iter().flatten().try_fold(state, retire);
                    if let Some(state) = choice.and_then(after) {
                        next.add(state, count);
                    }
                }
            }
            std::mem::swap(&mut tally, &mut next);
            work += 16 * tally.states.len() + tally.digits.len();
            if tally.states.len() > MOST_STATES {
                return Err("2^20 states at once");
            } else if work > MOST_WORK {
                return Err("2^30 steps");
            }
        }
    }
    Ok(tally.decimal(COMPLETE))
}

fn get(state: u128, slot: usize) -> usize {
    (state >> (5 * slot - 5)) as usize & 31
}

fn set(state: u128, slot: usize, value: usize) -> u128 {
    state ^ ((get(state, slot) ^ value) as u128) << (5 * slot - 5)
}

/// The state after taking the edge between two slots, unless that makes a fork or a cycle.
fn join(mut state: u128, one: usize, other: usize) -> Option<u128> {
    let far_tip = |slot| if get(state, slot) == UNUSED { slot } else { get(state, slot) };
    let tips = [far_tip(one), far_tip(other)];
    if state == COMPLETE || tips.contains(&PASSED) || tips[0] == other {
        return None;
    }
    state = set(set(state, one, PASSED), other, PASSED);
    if tips == [TIED_TO_AN_END; 2] {
        let is_whole = (1..=SLOTS).all(|slot| matches!(get(state, slot), UNUSED | PASSED));
        return is_whole.then_some(COMPLETE);
    }
    for (tip, mate) in [(tips[0], tips[1]), (tips[1], tips[0])] {
        if tip != TIED_TO_AN_END {
            state = set(state, tip, mate);
        }
    }
    Some(state)
}

/// Frees the slot of a vertex with no edge left to decide, unless a piece of path stops there.
fn retire(state: u128, &slot: &usize) -> Option<u128> {
    match get(state, slot) {
        _ if state == COMPLETE => Some(state),
        UNUSED | PASSED => Some(set(state, slot, UNUSED)),
        _ => None,
    }
}
