//! The geometry of a grid: its cells, and which lie next to which.

use crate::grid::direction::Direction;

/// The most cells that a grid may have, in any shape: 2^30.
pub const MAX_CELLS: usize = 1 << 30;

/// The four moves up, right, down and left, as rows and columns.
pub const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The eight moves of a king, clockwise from up.
pub const KING: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The eight moves of a knight, clockwise from up.
pub const KNIGHT: [(isize, isize); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// A place in a [`Grid`](crate::Grid), valid in every grid of the same size. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u32);

impl Cell {
    #[inline]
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

/// The size of a grid, without its values. It is `Copy`, and borrows nothing.
///
/// ```
/// use mazekit::{Board, KNIGHT};
///
/// let board = Board::new(8, 8);
/// let corner = board.corners().0;
/// assert_eq!(board.around(corner, KNIGHT).count(), 2);
/// assert_eq!(board.wrapping().offset(corner, (-1, 0)), board.cell(7, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    wraps: bool,
}

impl Board {
    /// A board of this size.
    ///
    /// # Panics
    /// If it would have more than [`MAX_CELLS`] cells.
    pub fn new(rows: usize, cols: usize) -> Board {
        assert!(rows.saturating_mul(cols) <= MAX_CELLS, "too many cells");
        Board::unchecked(rows, cols)
    }

    #[inline]
    pub(crate) fn unchecked(rows: usize, cols: usize) -> Board {
        Board { rows, cols, wraps: false }
    }

    /// No cell's index is this large.
    #[inline]
    pub(crate) fn index_limit(self) -> usize {
        (self.rows + 1) * (self.cols + 1)
    }

    /// The same board as a torus: a move off one edge comes in at the opposite one.
    pub fn wrapping(self) -> Board {
        Board { wraps: true, ..self }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The cell at a row and column, or `None` outside the board.
    #[inline]
    pub fn cell(self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows && col < self.cols).then(|| Cell::new((row, col), self.cols))
    }

    /// The row and column of a cell.
    #[inline]
    pub fn position(self, cell: Cell) -> (usize, usize) {
        // A divisor that is plainly not 0 lets the compiler move the division out of a loop.
        let stride = (self.cols as u32 + 1).max(1);
        ((cell.0 / stride).wrapping_sub(1) as usize, (cell.0 % stride) as usize)
    }

    /// Whether `cell` is on the board. One from a grid of another size may not be.
    pub(crate) fn holds(self, cell: Cell) -> bool {
        let (row, col) = self.position(cell);
        self.cell(row, col).is_some()
    }

    /// The top-left and the bottom-right cell.
    ///
    /// # Panics
    /// If the board is empty.
    pub fn corners(self) -> (Cell, Cell) {
        assert!(self.rows * self.cols > 0, "an empty grid has no corners");
        (Cell::new((0, 0), self.cols), Cell::new((self.rows - 1, self.cols - 1), self.cols))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> Cells {
        let stride = self.cols as u32 + 1;
        let end = if self.cols == 0 { 0 } else { (self.rows as u32 + 1) * stride };
        Cells { next: stride, row_end: 2 * stride - 1, stride, end }
    }

    /// The cells of the outermost rows and columns, each once, in reading order.
    pub fn edge(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| {
            let step = if row == 0 || row + 1 == self.rows { 1 } else { self.cols.max(2) - 1 };
            (0..self.cols).step_by(step).map(move |col| Cell::new((row, col), self.cols))
        })
    }

    /// The cell so many rows down and columns right, or `None` outside the board.
    #[inline]
    pub fn offset(self, cell: Cell, offset: (isize, isize)) -> Option<Cell> {
        self.moved(self.position(cell), offset).map(|moved| Cell::new(moved, self.cols))
    }

    /// The cell one move away, or `None` outside the board.
    #[inline]
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.offset(cell, direction.offset())
    }

    /// The cells on the board at each of the `offsets`: [`SIDES`], [`KING`], [`KNIGHT`] or your own.
    #[inline(always)]
    pub fn around<const N: usize>(self, cell: Cell, offsets: [(isize, isize); N]) -> impl Iterator<Item = Cell> {
        let ((row, col), stride) = (self.position(cell), self.cols as u32 + 1);
        let (mut cells, mut count, mut reach) = ([cell; N], N, 0);
        for (next, &(down, right)) in cells.iter_mut().zip(&offsets) {
            next.0 = next.0.wrapping_add((down as u32).wrapping_mul(stride).wrapping_add(right as u32));
            reach = down.unsigned_abs().max(right.unsigned_abs()).max(reach);
        }
        // Most cells are far enough from the edge to need no check for each offset.
        if row < reach || col < reach || row + reach >= self.rows || col + reach >= self.cols {
            count = 0;
            for moved in offsets.iter().filter_map(|&offset| self.moved((row, col), offset)) {
                cells[count] = Cell::new(moved, self.cols);
                count += 1;
            }
        }
        (0..count.min(N)).map(move |index| cells[index])
    }

    /// The cells that repeating `offset` leads to, up to the edge. On a board that wraps they never end.
    #[inline]
    pub fn ray(self, cell: Cell, offset: (isize, isize)) -> impl Iterator<Item = Cell> {
        let mut position = self.position(cell);
        std::iter::from_fn(move || {
            position = self.moved(position, offset)?;
            Some(Cell::new(position, self.cols))
        })
    }

    #[inline]
    fn moved(self, (row, col): (usize, usize), (down, right): (isize, isize)) -> Option<(usize, usize)> {
        let moved = (row.wrapping_add(down as usize), col.wrapping_add(right as usize));
        if moved.0 < self.rows && moved.1 < self.cols {
            return Some(moved);
        }
        self.wraps.then(|| (wrapped(row, down, self.rows), wrapped(col, right, self.cols)))
    }
}

#[cold]
fn wrapped(index: usize, offset: isize, side: usize) -> usize {
    (index + offset.rem_euclid(side as isize) as usize) % side
}

/// The iterator of [`Grid::cells`](crate::Grid::cells).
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
