//! 0-1 breadth-first search.

use crate::grid::board::Cell;
use crate::grid::direction::Direction;
use crate::grid::values::Grid;
use std::collections::VecDeque;

/// A move that [`zero_one_costs`] asks the price of.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Move {
    /// The cell that it leaves.
    pub from: Cell,
    /// The cell that it enters.
    pub to: Cell,
    /// Which way it goes.
    pub direction: Direction,
    /// Whether the move before it went another way. A first move never turns.
    pub turns: bool,
}

/// The least cost from any passable source to each cell, where a move costs 1 if `is_paid` says
/// so and is free otherwise. A cell that cannot be reached holds `None`.
///
/// It takes O(cells) time and about 24 bytes a cell, as it tells apart the four ways into a cell.
///
/// ```
/// use mazekit::{zero_one_costs, Scanner};
///
/// let grid = Scanner::new("S#..\n##.#\n..#T\n".as_bytes()).glyph_grid_to_end(b".#ST")?;
/// let (start, target) = (grid.find_one(b'S')?, grid.find_one(b'T')?);
/// let walls_broken = zero_one_costs(&grid, [start], |_| true, |step| grid[step.to] == b'#');
/// assert_eq!(walls_broken[target], Some(2));
/// # Ok::<(), mazekit::Error>(())
/// ```
pub fn zero_one_costs<T: Copy + Default>(
    grid: &Grid<T>,
    sources: impl IntoIterator<Item = Cell>,
    passable: impl Fn(T) -> bool,
    is_paid: impl Fn(Move) -> bool,
) -> Grid<Option<u32>> {
    // The least cost by last direction. Nothing improves on the 0 of a wall or the border.
    let mut best = grid.map(|value| [if passable(value) { u32::MAX } else { 0 }; 4]);
    let mut costs = grid.map(|_| None);
    let mut queue = VecDeque::new();
    for source in sources.into_iter().filter(|&source| passable(grid[source])) {
        best[source] = [0; 4];
        queue.push_back((source, None, 0));
    }
    while let Some((from, heading, cost)) = queue.pop_front() {
        costs[from].get_or_insert(cost);
        for direction in Direction::ALL {
            let to = from.step(direction, grid.cols());
            if best[to][direction as usize] <= cost {
                continue;
            }
            let known = &mut best[to][direction as usize];
            let turns = heading.unwrap_or(direction) != direction;
            if !is_paid(Move { from, to, direction, turns }) {
                *known = cost;
                queue.push_front((to, Some(direction), cost));
            } else if *known > cost + 1 {
                *known = cost + 1;
                queue.push_back((to, Some(direction), cost + 1));
            }
        }
    }
    costs
}
