//! The textbook's breadth-first search: the plain twin of the bit-parallel one.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::offsets::as_order;
use crate::grid::path::Path;
use crate::grid::values::Grid;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Closed,
    Free,
    EnteredBy(Direction),
}

/// The path to the first goal that a FIFO search reaches, keeping each cell's first parent.
/// Of the shortest paths it is the one that sorts first by `order`.
#[inline(never)]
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
    // The queue, in two parts: the cells at this distance, and those one move farther.
    let mut near = vec![start];
    let mut farther = Vec::new();
    let mut done = 0;
    while !is_goal(near[done]) {
        for &direction in &order {
            match board.neighbour(near[done], direction) {
                Some(next) if entries[next] == Entry::Free => {
                    entries[next] = Entry::EnteredBy(direction);
                    farther.push(next);
                }
                _ => {}
            }
        }
        done += 1;
        if done == near.len() {
            if farther.is_empty() {
                return None;
            }
            std::mem::swap(&mut near, &mut farther);
            farther.clear();
            done = 0;
        }
    }
    let mut at = near[done];
    let mut moves = Vec::new();
    while let Entry::EnteredBy(direction) = entries[at] {
        moves.push(direction);
        at = at.step(direction.opposite());
    }
    moves.reverse();
    Some(Path { start, moves })
}
