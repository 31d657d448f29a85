//! Every path that repeats no cell.
//!
//! A cell that the search leaves without having found a path is cut off from the target by the
//! cells behind it. It stays closed, so no path is ever tried through it, until the search backs
//! out of a cell that did lead to a path. That may open a way, so all that was cut off since
//! that cell was entered is reopened.

use crate::grid::cell::Cell;
use crate::grid::offsets::Offset;
use crate::grid::path::Path;
use crate::grid::values::Grid;
use crate::paths::depth_first::{DepthFirst, Visit};

/// An iterator of every path between two cells that repeats no cell, in depth-first order.
///
/// There can be exponentially many, but each comes O(cells) time after the one before, and
/// memory stays O(cells).
///
/// ```
/// use mazekit::{Direction, Scanner, SimplePaths};
///
/// let grid = Scanner::new("1 1 1\n1 1 0\n".as_bytes()).number_grid::<u8>(2, 3)?;
/// let (from, to) = (grid.board().cell(0, 0).unwrap(), grid.board().cell(0, 2).unwrap());
/// let paths = SimplePaths::new(&grid, from, to, Direction::ALL, |value| value == 1);
/// assert_eq!(paths.map(|path| path.letters()).collect::<Vec<_>>(), ["RR", "DRUR"]);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SimplePaths {
    search: DepthFirst,
    target: Cell,
    /// The closed cells, in the order in which they were entered.
    closed: Vec<Cell>,
    /// How many cells of the current path lie on a path already found, or on a branch that was cut.
    proven: usize,
    depth: usize,
}

impl SimplePaths {
    /// The paths from `from` to `to`, trying the directions in `order`.
    ///
    /// # Panics
    /// If `order` leaves a direction out, or `to` is not on the grid.
    pub fn new<T: Clone>(
        grid: &Grid<T>,
        from: Cell,
        to: Cell,
        order: [impl Offset; 4],
        passable: impl Fn(T) -> bool,
    ) -> Self {
        // A target that is not on the grid would only never be met.
        grid.index_of(to);
        let search = DepthFirst::new(grid, from, order, passable);
        SimplePaths { search, target: to, closed: Vec::new(), proven: 0, depth: 0 }
    }

    /// The next path of which every beginning is worth going on with. `keep` gets each cell as it is
    /// entered, the ends too, and the path up to it. If it says no, that branch is cut off.
    ///
    /// The time between two paths is then no longer bounded by the cells.
    ///
    /// ```
    /// use mazekit::{Direction, Grid, SimplePaths};
    ///
    /// let grid = Grid::filled(3, 3, true);
    /// let (from, to) = grid.board().corners();
    /// let mut paths = SimplePaths::new(&grid, from, to, Direction::ALL, |open| open);
    /// let short = std::iter::from_fn(|| paths.next_where(|_, path| path.moves().len() <= 4));
    /// assert_eq!(short.count(), 6);
    /// ```
    #[inline]
    pub fn next_where(&mut self, mut keep: impl FnMut(Cell, &Path) -> bool) -> Option<Path> {
        loop {
            match self.search.next()? {
                Visit::Enter(cell) => {
                    self.depth += 1;
                    self.closed.push(cell);
                    // Another way to a cell that is cut may be kept, so it must not stay closed.
                    let is_kept = keep(cell, self.search.path());
                    if cell == self.target || !is_kept {
                        self.proven = self.depth;
                        self.search.turn_back();
                    }
                    if cell == self.target && is_kept {
                        return Some(self.search.path().clone());
                    }
                }
                Visit::Leave(cell) => {
                    self.depth -= 1;
                    while self.proven > self.depth {
                        let last = self.closed.pop()?;
                        self.search.reopen(last);
                        self.proven -= usize::from(last == cell);
                    }
                }
            }
        }
    }
}

impl Iterator for SimplePaths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        self.next_where(|_, _| true)
    }
}
