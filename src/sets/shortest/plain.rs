//! The textbook's breadth-first search: the plain twin of the bit-parallel one.

use crate::grid::board::Cell;
use crate::grid::direction::Direction;
use crate::grid::path::Path;
use crate::grid::values::Grid;
use std::collections::VecDeque;

#[derive(Clone, Copy, Default, PartialEq)]
enum Mark {
    #[default]
    Closed,
    Free,
    EnteredBy(Direction),
}

/// The path to the first goal that a FIFO search reaches, keeping each cell's first parent.
/// Of the shortest paths it is the one that sorts first by `order`.
pub fn fifo_path<T: Copy + Default>(
    grid: &Grid<T>,
    start: Cell,
    is_goal: impl Fn(Cell) -> bool,
    order: [Direction; 4],
    passable: impl Fn(T) -> bool,
) -> Option<Path> {
    let cols = grid.cols();
    let mut marks = grid.map(|value| if passable(value) { Mark::Free } else { Mark::Closed });
    if std::mem::take(&mut marks[start]) != Mark::Free {
        return None;
    }
    let (mut at, mut queue) = (start, VecDeque::new());
    while !is_goal(at) {
        for direction in order {
            let next = at.step(direction, cols);
            if marks[next] == Mark::Free {
                marks[next] = Mark::EnteredBy(direction);
                queue.push_back(next);
            }
        }
        at = queue.pop_front()?;
    }
    let mut moves = Vec::new();
    while let Mark::EnteredBy(direction) = marks[at] {
        moves.push(direction);
        at = at.step(direction.opposite(), cols);
    }
    moves.reverse();
    Some(Path { start, cols, moves })
}
