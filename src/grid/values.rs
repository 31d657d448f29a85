//! A grid: a value for each cell, in one flat array.
//!
//! Its small methods are inlined, and hand only the values to any that is not. The compiler then knows that
//! a grid's width never changes, and drops most tests of a cell's width from a solution's loops.

use crate::error::Result;
use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::memory::{hint_capacity, reserve};
use std::ops::{Index, IndexMut};

/// A rectangle of values, indexed by a [`Cell`] or by `(row, col)`. Rows and columns count from 0.
///
/// Its [`board`](Self::board) knows its size, its cells and their neighbours.
///
/// ```
/// let mut grid = mazekit::Grid::filled(2, 3, b'.');
/// let corner = grid.board().corners().1;
/// grid[corner] = b'#';
/// assert_eq!(grid.row(1), b"..#");
/// assert_eq!(grid[(1, 2)], b'#');
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = u8> {
    rows: usize,
    cols: usize,
    /// In reading order.
    pub(crate) values: Vec<T>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Grid { rows: 0, cols: 0, values: Vec::new() }
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` in every cell.
    ///
    /// # Panics
    /// If it would have more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self {
        Grid::from_values(Board::new(rows, cols), vec![value; rows * cols])
    }

    /// A grid of the same size, with `convert` applied to each value.
    #[inline]
    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        self.map_into(Vec::new(), convert)
    }

    /// Like [`Self::map`], in the memory of an earlier grid's `values`.
    #[inline]
    pub(crate) fn map_into<U>(&self, values: Vec<U>, convert: impl Fn(T) -> U) -> Grid<U> {
        Grid::from_values(self.board(), refilled(values, &self.values, convert))
    }

    /// Adds a row. The first one sets the width, so memory follows the rows really read.
    #[inline(always)]
    pub(crate) fn append(&mut self, row: &[T]) -> Result<()> {
        reserve(&mut self.values, row.len())?;
        self.values.extend_from_slice(row);
        self.rows += 1;
        self.cols = row.len();
        Ok(())
    }
}

impl<T> Grid<T> {
    #[inline]
    pub(crate) fn from_values(board: Board, values: Vec<T>) -> Self {
        Grid { rows: board.rows(), cols: board.cols(), values }
    }

    /// Its size and geometry, which do not borrow the grid.
    #[inline]
    pub fn board(&self) -> Board {
        Board::unchecked(self.rows, self.cols)
    }

    /// The values of one row.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.rows, "no such row");
        &self.values[row * self.cols..][..self.cols]
    }

    /// Drops every row and keeps the memory, for a grid that should come to this size.
    pub(crate) fn clear_for(&mut self, rows: usize, cols: usize) {
        self.rows = 0;
        self.cols = 0;
        self.values.clear();
        hint_capacity(&mut self.values, rows * cols);
    }

    /// Where the value of `cell` lies.
    #[inline]
    pub(crate) fn index_of(&self, cell: Cell) -> usize {
        let index = cell.index_among(self.cols);
        if index >= self.values.len() {
            cell.refuse();
        }
        index
    }
}

#[inline(never)]
fn refilled<T: Clone, U>(mut values: Vec<U>, originals: &[T], convert: impl Fn(T) -> U) -> Vec<U> {
    values.clear();
    values.extend(originals.iter().map(|value| convert(value.clone())));
    values
}

/// What indexes a grid. One `Index` for both keeps a value's type known before the index's is.
pub trait GridIndex {
    /// Where the value lies in `grid`.
    fn index_in<T>(self, grid: &Grid<T>) -> usize;
}

impl GridIndex for Cell {
    #[inline]
    fn index_in<T>(self, grid: &Grid<T>) -> usize {
        grid.index_of(self)
    }
}

impl GridIndex for (usize, usize) {
    #[inline]
    fn index_in<T>(self, grid: &Grid<T>) -> usize {
        let (row, col) = self;
        if row >= grid.rows || col >= grid.cols {
            refuse_position(row, col, grid.rows, grid.cols);
        }
        row * grid.cols + col
    }
}

#[cold]
fn refuse_position(row: usize, col: usize, rows: usize, cols: usize) -> ! {
    panic!("({}, {}) is outside a grid of {}x{}", row, col, rows, cols)
}

impl<T, P: GridIndex> Index<P> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, place: P) -> &T {
        &self.values[place.index_in(self)]
    }
}

impl<T, P: GridIndex> IndexMut<P> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, place: P) -> &mut T {
        let index = place.index_in(self);
        &mut self.values[index]
    }
}
