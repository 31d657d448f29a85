//! Dynamic programming over the frontier.
//!
//! The vertices are decided one by one. What the choices so far mean for the rest depends only on
//! the frontier: the edges from decided vertices to undecided ones. Each has a slot of five bits,
//! which says that it is unused, or the tip of a piece of path, and then where that piece's other
//! tip is. Choices that lead to the same slots are counted together.

use crate::error::{Error, Result};
use crate::grid::cell::Cell;
use crate::grid::values::Grid;
use crate::paths::count::graph::Graph;
use crate::paths::count::prune::cells_on_paths;
use crate::paths::count::tally::Tally;

const SLOTS: usize = 25;
/// Besides these, a slot may hold the number of the other tip's slot, from 1.
const UNUSED: usize = 0;
const TIED_TO_AN_END: usize = 31;
/// The state of every choice that has completed a path.
const COMPLETE: u128 = u128::MAX;

const MOST_JUNCTIONS: usize = 1 << 20;
const MOST_STATES: usize = 1 << 18;
/// A state costs 16 at each vertex, and each 18 digits of its count cost 1.
const MOST_WORK: usize = 1 << 29;

/// The number of paths from `from` to `to` that repeat no cell, in decimal.
///
/// Cells on no path are dropped and corridors shrink to single edges, in O(cells). The rest takes
/// time exponential in the width of what remains.
///
/// ```
/// let grid = mazekit::Grid::filled(5, 5, b'.');
/// let (from, to) = grid.board().corners();
/// assert_eq!(mazekit::count_paths(&grid, from, to, |glyph| glyph == b'.')?, "8512");
/// # Ok::<(), mazekit::Error>(())
/// ```
///
/// # Errors
/// Within seconds, at any of these limits. So it gives up on open areas larger than about 13×13.
///
/// | limit | what reaches it |
/// |---|---|
/// | 2^20 junctions on paths | a very large maze with many loops |
/// | 25 corridors side by side | an open 60×60 |
/// | 2^18 states at once | an open 14×14 |
/// | 2^29 steps | an open 12×100, or a count of some hundred thousand digits |
pub fn count_paths<T: Clone>(grid: &Grid<T>, from: Cell, to: Cell, passable: impl Fn(T) -> bool) -> Result<String> {
    count_open_paths(&grid.map(passable), from, to)
}

#[inline(never)]
fn count_open_paths(open: &Grid<bool>, from: Cell, to: Cell) -> Result<String> {
    let kept = cells_on_paths(open, from, to);
    if !kept[to] {
        return Ok("0".to_string());
    } else if from == to {
        return Ok("1".to_string());
    }
    let graph = Graph::new(&kept, [from, to], MOST_JUNCTIONS).ok_or_else(|| too_open("2^20 junctions"))?;
    let (width, order) = graph.narrowest_order(kept.board().cols(), from);
    if width > SLOTS {
        return Err(too_open("25 corridors side by side"));
    }
    count_in_order(&graph, &order, [from, to])
}

#[cold]
fn too_open(limit: &str) -> Error {
    Error::new(format!("the maze is too open to count: it needs over {limit}"))
}

fn count_in_order(graph: &Graph, order: &[usize], ends: [Cell; 2]) -> Result<String> {
    let mut tally = Tally::default();
    let mut next = Tally::default();
    tally.restart(&next);
    tally.add(0, &[1]);
    // The undecided vertex that each slot's edge leads to.
    let mut heads = [None; SLOTS + 1];
    let mut done = vec![false; order.len()];
    let mut incoming = Vec::new();
    let mut outgoing = Vec::new();
    let mut work = 0;
    for &vertex in order {
        incoming.clear();
        for (slot, head) in heads.iter_mut().enumerate() {
            if *head == Some(vertex) {
                *head = None;
                incoming.push(slot);
            }
        }
        outgoing.clear();
        let mut slot = 1;
        for &other in graph.adjacent(vertex) {
            if !done[other] {
                while heads[slot].is_some() {
                    slot += 1;
                }
                heads[slot] = Some(other);
                outgoing.push(slot);
            }
        }
        done[vertex] = true;

        next.restart(&tally);
        let is_end = ends.contains(&graph.cells[vertex]);
        for number in 0..tally.state_count() {
            let (state, count) = tally.entry(number);
            decide(state, is_end, &incoming, &outgoing, |state| next.add(state, count));
        }
        std::mem::swap(&mut tally, &mut next);
        work += 16 * tally.state_count() + tally.digit_count();
        if tally.state_count() > MOST_STATES {
            return Err(too_open("2^18 states at once"));
        } else if work > MOST_WORK {
            return Err(too_open("2^29 steps"));
        }
    }
    Ok(tally.decimal(COMPLETE))
}

/// Passes to `keep` each state that can follow from a vertex with these edges.
fn decide(mut state: u128, is_end: bool, incoming: &[usize], outgoing: &[usize], mut keep: impl FnMut(u128)) {
    if state == COMPLETE {
        return keep(state);
    }
    // The far tips of the pieces that meet here.
    let mut tips = [TIED_TO_AN_END; 5];
    let mut count = usize::from(is_end);
    for &slot in incoming {
        tips[count] = get(state, slot);
        count += usize::from(tips[count] != UNUSED);
        state = set(state, slot, UNUSED);
    }
    let link = |one, other| set(set(state, one, other), other, one);
    match tips[..count] {
        [] => {
            keep(state);
            for (index, &one) in outgoing.iter().enumerate() {
                for &other in &outgoing[..index] {
                    keep(link(one, other));
                }
            }
        }
        [tip] => {
            for &slot in outgoing {
                keep(link(tip, slot));
            }
        }
        [TIED_TO_AN_END, TIED_TO_AN_END] if state == 0 => keep(COMPLETE),
        [one, other] if one != other && !incoming.contains(&one) => keep(link(one, other)),
        // A fork, a cycle, or a complete path with pieces left over.
        _ => {}
    }
}

fn get(state: u128, slot: usize) -> usize {
    (state >> (5 * slot - 5)) as usize & 31
}

fn set(state: u128, slot: usize, value: usize) -> u128 {
    match slot {
        TIED_TO_AN_END => state,
        _ => state ^ ((get(state, slot) ^ value) as u128) << (5 * slot - 5),
    }
}
