//! Depth-first search, a cell at a time and without recursion.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::offsets::{as_order, Offset};
use crate::grid::path::Path;
use crate::grid::values::Grid;

/// One event of a [`DepthFirst`] search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The search steps into a cell.
    Enter(Cell),
    /// It backs out of a cell, having tried every way on.
    Leave(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ground {
    Wall,
    Free,
    Entered,
}

/// A depth-first search as an iterator of its events.
///
/// The whole search takes O(cells) time and two bytes a cell.
///
/// ```
/// use mazekit::{DepthFirst, Direction, Scanner};
///
/// let grid = Scanner::new("S..\nT..\n".as_bytes()).glyph_grid_to_end(b".*ST")?;
/// let search = DepthFirst::new(&grid, grid.find_one(b'S')?, Direction::ALL, |v| v != b'*');
/// let path = search.first_path(|cell| grid[cell] == b'T').unwrap();
/// assert_eq!(path.letters(), "RRDLL");
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct DepthFirst {
    ground: Grid<Ground>,
    order: [Direction; 4],
    path: Path,
    at: Cell,
    /// How many directions have been tried from `at`.
    tried: usize,
    /// Whether the start has been entered and not yet left.
    running: bool,
}

impl DepthFirst {
    /// A search from `start` that tries the directions in `order`. If `start` is not passable
    /// it has no events.
    ///
    /// # Panics
    /// If `order` leaves a direction out.
    pub fn new<T: Clone>(grid: &Grid<T>, start: Cell, order: [impl Offset; 4], passable: impl Fn(T) -> bool) -> Self {
        let order = as_order(order);
        let ground = grid.map(|value| if passable(value) { Ground::Free } else { Ground::Wall });
        let path = Path { start, moves: Vec::new() };
        DepthFirst { ground, order, path, at: start, tried: 0, running: false }
    }

    /// Lets the search enter `cell` again. Reopening each cell as it is left gives the
    /// textbook's backtracking, which takes exponential time.
    ///
    /// # Panics
    /// If `cell` is not passable.
    pub fn reopen(&mut self, cell: Cell) {
        assert!(self.ground[cell] != Ground::Wall, "a wall cannot be reopened");
        self.ground[cell] = if cell == self.path.start { Ground::Entered } else { Ground::Free };
    }

    /// The way from the start to where the search stands.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Searches until it enters a goal, and returns the way there. It is not a shortest one.
    pub fn first_path(mut self, is_goal: impl Fn(Cell) -> bool) -> Option<Path> {
        loop {
            if matches!(self.next()?, Visit::Enter(cell) if is_goal(cell)) {
                return Some(self.path);
            }
        }
    }

    #[inline]
    fn enter(&mut self, cell: Cell) -> bool {
        let is_free = self.ground[cell] == Ground::Free;
        if is_free {
            self.ground[cell] = Ground::Entered;
        }
        is_free
    }

    /// Makes the next event leave the current cell.
    pub(crate) fn turn_back(&mut self) {
        self.tried = 4;
    }
}

impl Iterator for DepthFirst {
    type Item = Visit;

    #[inline]
    fn next(&mut self) -> Option<Visit> {
        let at = self.at;
        if !self.running {
            self.running = self.enter(at);
            return self.running.then_some(Visit::Enter(at));
        }
        let order = self.order;
        for &direction in &order[self.tried..] {
            if let Some(next) = self.ground.board().neighbour(at, direction).filter(|&next| self.enter(next)) {
                self.path.moves.push(direction);
                self.at = next;
                self.tried = 0;
                return Some(Visit::Enter(next));
            }
        }
        match self.path.moves.pop() {
            Some(came) => {
                self.at = at.step(came.opposite());
                self.tried = self.order.iter().position(|&direction| direction == came).map_or(4, |rank| rank + 1);
            }
            None => self.running = false,
        }
        Some(Visit::Leave(at))
    }
}
