//! A place in a grid.

use crate::grid::direction::Direction;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;
use std::ops::Range;

/// A place in a [`Grid`](crate::Grid), valid in every grid of the same size.
///
/// Cells sort in reading order, and print as `(row, col)`. To use a cell on a grid of another width
/// is a panic, so go by its [position](crate::Board::position) there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// How many cells come before it in reading order.
    index: u32,
    width: NonZeroU32,
}

impl Cell {
    #[inline]
    pub(crate) fn new((row, col): (usize, usize), cols: usize) -> Cell {
        Cell::at_index(row * cols + col, cols)
    }

    #[inline]
    pub(crate) fn at_index(index: usize, cols: usize) -> Cell {
        Cell { index: index as u32, width: NonZeroU32::new(cols as u32).expect("an empty grid has no cells") }
    }

    /// Its index among the cells of a grid with `cols` columns. The caller checks that there are so many.
    #[inline]
    pub(crate) fn index_among(self, cols: usize) -> usize {
        if self.width.get() != cols as u32 {
            self.refuse();
        }
        self.index as usize
    }

    #[cold]
    pub(crate) fn refuse(self) -> ! {
        panic!("the cell {} is outside the grid: it is from one of another size", self)
    }

    #[inline]
    pub(crate) fn row_and_col(self) -> (usize, usize) {
        ((self.index / self.width) as usize, (self.index % self.width) as usize)
    }

    /// Another cell of the same board.
    #[inline]
    pub(crate) fn with_index(self, index: u32) -> Cell {
        Cell { index, ..self }
    }

    /// The cell at an offset that is known to stay on the board.
    #[inline]
    pub(crate) fn moved_by(self, (down, right): (isize, isize)) -> Cell {
        let distance = (down as u32).wrapping_mul(self.width.get()).wrapping_add(right as u32);
        self.with_index(self.index.wrapping_add(distance))
    }

    /// The neighbour in a `direction` that is known to stay on the board.
    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Cell {
        self.moved_by(direction.offset())
    }
}

impl Hash for Cell {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(self.index);
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = self.row_and_col();
        f.pad(&format!("({row}, {col})"))
    }
}

/// The iterator of [`Board::cells`](crate::Board::cells). `rev()` gives the cells last first.
#[derive(Clone, Debug)]
pub struct Cells {
    pub(crate) indices: Range<usize>,
    pub(crate) cols: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.indices.next().map(|index| Cell::at_index(index, self.cols))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for Cells {
    #[inline]
    fn next_back(&mut self) -> Option<Cell> {
        self.indices.next_back().map(|index| Cell::at_index(index, self.cols))
    }
}
