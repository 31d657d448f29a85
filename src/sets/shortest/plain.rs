//! The textbook's breadth-first search: the plain twin of the bit-parallel one.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::offsets::as_order;
use crate::grid::path::Path;
use crate::grid::values::Grid;
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Closed,
    Free,
    EnteredBy(Direction),
}

/// The path to the first goal that a FIFO search reaches, keeping each cell's first parent.
/// Of the shortest paths it is the one that sorts first by `order`.
pub fn fifo_path<T: Clone>(
    grid: &Grid<T>,
    start: Cell,
    is_goal: impl Fn(Cell) -> bool,
    order: [Direction; 4],
    passable: impl Fn(T) -> bool,
) -> Option<Path> {
    let board = grid.board();
    let order = as_order(order);
    let mut entries = grid.map(|value| if passable(value) { Entry::Free } else { Entry::Closed });
    if entries[start] != Entry::Free {
        return None;
    }
    entries[start] = Entry::Closed;
    let mut queue = VecDeque::new();
    let mut at = start;
    while !is_goal(at) {
        for direction in order {
            if let Some(next) = board.neighbour(at, direction).filter(|&next| entries[next] == Entry::Free) {
                entries[next] = Entry::EnteredBy(direction);
                queue.push_back(next);
            }
        }
        at = queue.pop_front()?;
    }
    let mut moves = Vec::new();
    while let Entry::EnteredBy(direction) = entries[at] {
        moves.push(direction);
        at = at.step(direction.opposite());
    }
    moves.reverse();
    Some(Path { start, moves })
}
