//! Depth-first search, a cell at a time and without recursion.

use crate::grid::board::Cell;
use crate::grid::direction::{check_order, Direction};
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mark {
    #[default]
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
    marks: Grid<Mark>,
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
    pub fn new<T: Copy + Default>(
        grid: &Grid<T>,
        start: Cell,
        order: [Direction; 4],
        passable: impl Fn(T) -> bool,
    ) -> Self {
        check_order(order);
        let marks = grid.map(|value| if passable(value) { Mark::Free } else { Mark::Wall });
        let path = Path { start, cols: grid.cols(), moves: Vec::new() };
        DepthFirst { marks, order, path, at: start, tried: 0, running: false }
    }

    /// Lets the search enter `cell` again. Reopening each cell as it is left gives the
    /// textbook's backtracking, which takes exponential time.
    ///
    /// # Panics
    /// If `cell` is not passable.
    pub fn reopen(&mut self, cell: Cell) {
        assert!(self.marks[cell] != Mark::Wall, "a wall cannot be reopened");
        self.marks[cell] = if cell == self.path.start { Mark::Entered } else { Mark::Free };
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

    #[inline]
    fn enter(&mut self, cell: Cell) -> bool {
        let is_free = self.marks[cell] == Mark::Free;
        if is_free {
            self.marks[cell] = Mark::Entered;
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
        let (at, cols) = (self.at, self.path.cols);
        if !self.running {
            self.running = self.enter(at);
            return self.running.then_some(Visit::Enter(at));
        }
        let order = self.order;
        for &direction in &order[self.tried..] {
            let next = at.step(direction, cols);
            if self.enter(next) {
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
