//! A flat grid inside a border, so that a search needs no range checks.
//!
//! ```text
//! # # # #      One border cell ends each row and serves as the left
//! a b c #      border of the next. The border holds `T::default()`,
//! d e f #      which in a grid of `bool` reads as "not open".
//! # # # #
//! ```

use crate::error::Result;
use crate::grid::board::{Board, Cell, Cells, SIDES};
use crate::grid::direction::Direction;
use crate::memory::{expect, reserve};
use std::ops::{Index, IndexMut};

/// A rectangle of values, indexed by a [`Cell`] or by `(row, col)`. Rows and columns count from 0.
///
/// ```
/// let mut grid = mazekit::Grid::filled(2, 3, b'.');
/// let corner = grid.cell(1, 2).unwrap();
/// grid[corner] = b'#';
/// assert_eq!(grid.row(1), b"..#");
/// assert_eq!(grid[(1, 2)], b'#');
/// assert_eq!(grid.neighbours(corner).count(), 2);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Grid<T = u8> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    /// A grid with `value` in every cell.
    ///
    /// # Panics
    /// If it would have more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self {
        let mut grid = Self::blank(Board::new(rows, cols));
        (0..rows).for_each(|row| grid.row_mut(row).fill(value));
        grid
    }

    /// A grid of defaults. Where those are zeros, its memory is not touched.
    pub(crate) fn blank(board: Board) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        Grid { rows, cols, values: vec![T::default(); (rows + 2) * (cols + 1)] }
    }

    /// Drops every row and keeps the memory, for a grid that should come to this size.
    pub(crate) fn clear_for(&mut self, rows: usize, cols: usize) {
        (self.rows, self.cols) = (0, 0);
        self.values.clear();
        expect(&mut self.values, (rows + 2) * (cols + 1));
    }

    /// Adds a row. The first one sets the width, so memory follows the rows really read.
    pub(crate) fn append(&mut self, row: &[T]) -> Result<()> {
        let (end, length) = ((self.rows + 3) * (row.len() + 1), self.values.len());
        reserve(&mut self.values, end - length)?;
        self.values.resize(end, T::default());
        (self.rows, self.cols) = (self.rows + 1, row.len());
        self.row_mut(self.rows - 1).copy_from_slice(row);
        Ok(())
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The values of one row.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.rows, "no such row");
        &self.values[(row + 1) * (self.cols + 1)..][..self.cols]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[(row + 1) * (self.cols + 1)..][..self.cols]
    }

    pub(crate) fn with_border(&self) -> &[T] {
        &self.values
    }

    /// The cell at a row and column, or `None` outside the grid.
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        self.board().cell(row, col)
    }

    /// The row and column of a cell.
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        self.board().position(cell)
    }

    /// The top-left and the bottom-right cell.
    ///
    /// # Panics
    /// If the grid is empty.
    pub fn corners(&self) -> (Cell, Cell) {
        self.board().corners()
    }

    /// Every cell, in reading order. The iterator does not borrow the grid.
    pub fn cells(&self) -> Cells {
        self.board().cells()
    }

    /// The cell one move away, or `None` outside the grid.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.board().neighbour(cell, direction)
    }

    /// The up to four cells beside `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.board().around(cell, SIDES)
    }

    /// The cells of the outermost rows and columns, each once, in reading order.
    pub fn edge(&self) -> impl Iterator<Item = Cell> + '_ {
        self.board().edge()
    }

    /// A grid of the same size, with `convert` applied to each value.
    pub fn map<U: Copy + Default>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        let mut mapped = Grid::default();
        self.map_into(&mut mapped, convert);
        mapped
    }

    pub(crate) fn map_into<U: Copy + Default>(&self, into: &mut Grid<U>, convert: impl Fn(T) -> U) {
        let stride = self.cols + 1;
        (into.rows, into.cols) = (self.rows, self.cols);
        into.values.clear();
        into.values.reserve(self.values.len());
        for row in 0..self.rows {
            into.values.resize((row + 1) * stride, U::default());
            into.values.extend(self.row(row).iter().map(|&value| convert(value)));
        }
        into.values.resize((self.rows + 2) * stride, U::default());
    }
}

impl<T> Grid<T> {
    /// Its geometry, which has more ways to move and does not borrow the grid.
    pub fn board(&self) -> Board {
        Board::unchecked(self.rows, self.cols)
    }
}

/// What indexes a grid. One `Index` for both keeps a value's type known before the index's is.
pub trait Place {
    fn on(self, board: Board) -> Cell;
}

impl Place for Cell {
    #[inline]
    fn on(self, _: Board) -> Cell {
        self
    }
}

impl Place for (usize, usize) {
    #[inline]
    fn on(self, board: Board) -> Cell {
        let outside = || panic!("{:?} is outside a grid of {}x{}", self, board.rows(), board.cols());
        board.cell(self.0, self.1).unwrap_or_else(outside)
    }
}

impl<T, P: Place> Index<P> for Grid<T> {
    type Output = T;

    fn index(&self, place: P) -> &T {
        &self.values[place.on(self.board()).0 as usize]
    }
}

impl<T, P: Place> IndexMut<P> for Grid<T> {
    fn index_mut(&mut self, place: P) -> &mut T {
        let cell = place.on(self.board());
        debug_assert!(self.board().holds(cell), "the cell is from a grid of another size");
        &mut self.values[cell.0 as usize]
    }
}
