//! Depth-first search, a cell at a time and without recursion.

use crate::board::Cell;
use crate::direction::Direction;
use crate::grid::Grid;
use crate::path::Path;

/// One event of a [`DepthFirst`] search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The search steps into a cell.
    Enter(Cell),
    /// It backs out of a cell, having tried every way on.
    Leave(Cell),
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
    free: Grid<bool>,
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
    pub fn new<T: Copy + Default>(
        grid: &Grid<T>,
        start: Cell,
        order: [Direction; 4],
        passable: impl Fn(T) -> bool,
    ) -> Self {
        let path = Path { start, cols: grid.cols(), moves: Vec::new() };
        DepthFirst { free: grid.map(passable), order, path, at: start, tried: 0, running: false }
    }

    /// Lets the search enter `cell` again. Reopening each cell as it is left gives the
    /// textbook's backtracking, which takes exponential time.
    pub fn reopen(&mut self, cell: Cell) {
        self.free[cell] = cell != self.path.start;
    }

    /// The way from the start to where the search stands.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Searches until it enters a goal, and returns the way there. It is not a shortest one.
    pub fn first_path(mut self, is_goal: impl Fn(Cell) -> bool) -> Option<Path> {
        let found = self.any(|visit| matches!(visit, Visit::Enter(cell) if is_goal(cell)));
        found.then_some(self.path)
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
        let (at, cols) = (self.at, self.path.cols);
        if !self.running {
            self.running = std::mem::take(&mut self.free[at]);
            return self.running.then_some(Visit::Enter(at));
        }
        for &direction in &self.order[self.tried..] {
            let next = at.step(direction, cols);
            if self.free[next] {
                self.free[next] = false;
                self.path.moves.push(direction);
                (self.at, self.tried) = (next, 0);
                return Some(Visit::Enter(next));
            }
        }
        match self.path.moves.pop() {
            Some(came) => {
                self.at = at.step(came.opposite(), cols);
                self.tried = self.order.iter().rposition(|&d| d == came).map_or(4, |i| i + 1);
            }
            None => self.running = false,
        }
        Some(Visit::Leave(at))
    }
}
