//! Groups of cells that merge as the caller joins them.

use crate::forest::Forest;
use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::grid::values::Grid;

/// A board's cells, in groups that can be joined at any time. If all joins are known beforehand,
/// [`Groups`](crate::Groups) is shorter.
///
/// It takes eight bytes a cell, and O(log cells) time a call on average. Each call panics for a cell of another board.
///
/// ```
/// use mazekit::{Board, UnionFind};
///
/// let board = Board::new(2, 2);
/// let (first, last) = board.corners();
/// let mut groups = UnionFind::new(board);
/// assert!(groups.join(first, last));
/// assert!(groups.are_joined(last, first));
/// assert_eq!(groups.size_of(first), 2);
/// assert_eq!(groups.count(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct UnionFind {
    forest: Forest,
    /// Only that of a tree's root means anything.
    sizes: Grid<u32>,
    count: usize,
}

impl UnionFind {
    /// Each cell of `board` in a group of its own.
    pub fn new(board: Board) -> UnionFind {
        let count = board.rows() * board.cols();
        UnionFind {
            forest: Forest::of_singles(count as u32),
            sizes: Grid::filled(board.rows(), board.cols(), 1),
            count,
        }
    }

    /// Makes one group of those that hold the two cells. Returns whether they were two.
    #[inline]
    pub fn join(&mut self, one: Cell, other: Cell) -> bool {
        let one = self.root_of(one);
        let other = self.root_of(other);
        if one == other {
            return false;
        }
        let root = self.forest.join_roots(one, other);
        let sizes = &mut self.sizes.values;
        sizes[root as usize] = sizes[one as usize] + sizes[other as usize];
        self.count -= 1;
        true
    }

    /// Whether the two cells are in one group.
    #[inline]
    pub fn are_joined(&mut self, one: Cell, other: Cell) -> bool {
        self.root_of(one) == self.root_of(other)
    }

    /// The number of cells in the group of `cell`.
    #[inline]
    pub fn size_of(&mut self, cell: Cell) -> usize {
        let root = self.root_of(cell);
        self.sizes.values[root as usize] as usize
    }

    /// The cell that stands for the group of `cell`, so that a [`Grid`] can hold a value for each group.
    ///
    /// A join keeps the root of one of its two groups. Take both values before it, and store at the root after it.
    #[inline]
    pub fn root(&mut self, cell: Cell) -> Cell {
        cell.with_index(self.root_of(cell))
    }

    /// The number of groups. A cell that was never joined, such as a wall, counts as one.
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn root_of(&mut self, cell: Cell) -> u32 {
        self.forest.root(self.sizes.index_of(cell) as u32)
    }
}
