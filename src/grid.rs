//! A flat grid inside a border, so that a search needs no range checks.
//!
//! ```text
//! # # # #      One border cell ends each row and serves as the left
//! a b c #      border of the next. The border holds `T::default()`,
//! d e f #      which in a grid of `bool` reads as "not open".
//! # # # #
//! ```

use crate::direction::Direction;
use crate::error::{Error, Result};
use std::ops::{Index, IndexMut};

/// The most cells that a grid may have, in any shape: 2^30.
pub const MAX_CELLS: usize = 1 << 30;

/// A place in a [`Grid`], valid in every grid of the same size. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    pub(crate) fn new((row, col): (usize, usize), cols: usize) -> Cell {
        Cell(((row + 1) * (cols + 1) + col) as u32)
    }

    /// The neighbour in a grid of `cols` columns. It may lie on the border.
    #[inline]
    pub(crate) fn step(self, direction: Direction, cols: usize) -> Cell {
        let stride = cols as u32 + 1;
        let offsets = [stride.wrapping_neg(), 1, stride, u32::MAX];
        Cell(self.0.wrapping_add(offsets[direction as usize]))
    }
}

/// A rectangle of values, indexed by [`Cell`]. Rows and columns count from 0.
///
/// ```
/// let mut grid = mazekit::Grid::filled(2, 3, b'.');
/// let corner = grid.cell(1, 2).unwrap();
/// grid[corner] = b'#';
/// assert_eq!(grid.row(1), b"..#");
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
    /// If it would have more than [`MAX_CELLS`] cells.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self {
        assert!(rows.saturating_mul(cols) <= MAX_CELLS, "too many cells");
        let mut grid = Self::default();
        grid.clear(cols);
        (0..rows).for_each(|_| grid.push_row((0..cols).map(|_| value)));
        grid
    }

    /// Drops every row and keeps the memory.
    pub(crate) fn clear(&mut self, cols: usize) {
        (self.rows, self.cols) = (0, cols);
        self.values.clear();
        self.values.resize(2 * (cols + 1), T::default());
    }

    /// Adds a row. The first one sets the width, so memory follows the rows really read.
    pub(crate) fn append(&mut self, row: &[T]) {
        if self.rows == 0 {
            self.clear(row.len());
        }
        self.push_row(row.iter().copied());
    }

    fn push_row(&mut self, row: impl Iterator<Item = T>) {
        self.rows += 1;
        self.values.truncate(self.rows * (self.cols + 1));
        self.values.extend(row);
        self.values.resize((self.rows + 2) * (self.cols + 1), T::default());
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

    /// The cell at a row and column, or `None` outside the grid.
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows && col < self.cols).then(|| Cell::new((row, col), self.cols))
    }

    /// The row and column of a cell.
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        let stride = self.cols as u32 + 1;
        ((cell.0 / stride - 1) as usize, (cell.0 % stride) as usize)
    }

    /// The top-left and the bottom-right cell.
    ///
    /// # Panics
    /// If the grid is empty.
    pub fn corners(&self) -> (Cell, Cell) {
        assert!(self.rows * self.cols > 0, "an empty grid has no corners");
        (Cell::new((0, 0), self.cols), Cell::new((self.rows - 1, self.cols - 1), self.cols))
    }

    /// Every cell, in reading order. The iterator does not borrow the grid.
    pub fn cells(&self) -> Cells {
        let stride = self.cols as u32 + 1;
        let end = if self.cols == 0 { 0 } else { (self.rows as u32 + 1) * stride };
        Cells { next: stride, row_end: 2 * stride - 1, stride, end }
    }

    /// The cell one move away, or `None` outside the grid.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (row, col) = self.position(cell);
        let stays_inside = [row > 0, col + 1 < self.cols, row + 1 < self.rows, col > 0];
        stays_inside[direction as usize].then(|| cell.step(direction, self.cols))
    }

    /// The up to four cells beside `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        Direction::ALL.iter().filter_map(move |&direction| self.neighbour(cell, direction))
    }

    /// The cells of the outermost rows and columns, each once, in reading order.
    pub fn edge(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.rows).flat_map(move |row| {
            let step = if row == 0 || row + 1 == self.rows { 1 } else { self.cols.max(2) - 1 };
            (0..self.cols).step_by(step).map(move |col| Cell::new((row, col), self.cols))
        })
    }

    /// A grid of the same size, with `convert` applied to each value.
    pub fn map<U: Copy + Default>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        let mut mapped = Grid::default();
        self.map_into(&mut mapped, convert);
        mapped
    }

    pub(crate) fn map_into<U: Copy + Default>(&self, into: &mut Grid<U>, convert: impl Fn(T) -> U) {
        into.values.clear();
        into.values.reserve(self.values.len());
        into.clear(self.cols);
        (0..self.rows).for_each(|row| into.push_row(self.row(row).iter().map(|&v| convert(v))));
    }
}

impl Grid {
    /// Every cell that holds `glyph`, in reading order.
    pub fn find_all(&self, glyph: u8) -> impl Iterator<Item = Cell> + '_ {
        self.cells().filter(move |&cell| self[cell] == glyph)
    }

    /// The cell that holds `glyph`. It is an error if none does, or several do.
    pub fn find_one(&self, glyph: u8) -> Result<Cell> {
        let mut found = self.find_all(glyph);
        match (found.next(), found.count()) {
            (Some(cell), 0) => Ok(cell),
            (None, _) => Err(Error::new(format!("the grid has no {}", char::from(glyph)))),
            _ => Err(Error::new(format!("the grid has more than one {}", char::from(glyph)))),
        }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.0 as usize]
    }
}

/// The iterator of [`Grid::cells`].
#[derive(Clone, Debug)]
pub struct Cells {
    next: u32,
    row_end: u32,
    stride: u32,
    end: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.next == self.row_end {
            self.next += 1;
            self.row_end += self.stride;
        }
        let cell = (self.next < self.end).then_some(Cell(self.next))?;
        self.next += 1;
        Some(cell)
    }
}
