//! The geometry of a grid: its cells, and which lie next to which.

use crate::grid::cell::{Cell, Cells};
use crate::grid::offsets::Offset;
use crate::private::Private;

/// The most cells that a grid may have, in any shape: 2^30.
pub const MAX_CELLS: usize = 1 << 30;

/// The size of a grid, without its values. It is `Copy`, and borrows nothing.
///
/// Wherever a move is taken, it is a [`Direction`](crate::Direction) or a pair `(down, right)`.
///
/// ```
/// use mazekit::{Board, Direction, KNIGHT};
///
/// let board = Board::new(8, 8);
/// let corner = board.corners().0;
/// assert_eq!(board.around(corner, KNIGHT).count(), 2);
/// assert_eq!(board.neighbour(corner, (1, 2)), board.cell(1, 2));
/// assert_eq!(board.wrapping().neighbour(corner, Direction::Up), board.cell(7, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    pub(crate) wraps: bool,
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
        cell.row_and_col()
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
    #[inline]
    pub fn cells(self) -> Cells {
        Cells { indices: 0..self.rows * self.cols, cols: self.cols }
    }

    /// The cells of the outermost rows and columns, each once, in reading order.
    pub fn edge(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| {
            let step = if row == 0 || row + 1 == self.rows { 1 } else { self.cols.max(2) - 1 };
            (0..self.cols).step_by(step).map(move |col| Cell::new((row, col), self.cols))
        })
    }

    /// The cell one move away, or `None` outside the board.
    #[inline(always)]
    pub fn neighbour(self, cell: Cell, step: impl Offset) -> Option<Cell> {
        self.neighbour_from(cell, self.checked_position(cell), step.down_and_right(Private))
    }

    /// The cells on the board that each of the `moves` leads to: [`SIDES`](crate::SIDES),
    /// [`KING`](crate::KING), [`KNIGHT`](crate::KNIGHT) or an array of your own.
    #[inline(always)]
    pub fn around<const N: usize>(self, cell: Cell, moves: [impl Offset; N]) -> impl Iterator<Item = Cell> {
        let mut indices = [OFF_BOARD; N];
        self.visit_around(
            cell,
            moves,
            #[inline(always)]
            |nth, next| indices[nth] = next.index_among(self.cols) as u32,
        );
        Around { cell, indices, nth: 0 }
    }

    /// The cells that repeating one move leads to, up to the edge. On a board that wraps they never end.
    #[inline(always)]
    pub fn ray(self, cell: Cell, step: impl Offset) -> impl Iterator<Item = Cell> {
        let offset = step.down_and_right(Private);
        let mut position = self.checked_position(cell);
        let mut at = cell;
        std::iter::from_fn(move || {
            at = self.neighbour_from(at, position, offset)?;
            position = self.moved(position, offset)?;
            Some(at)
        })
    }

    /// Visits each neighbour after the number of its move. A short `visit` is unrolled, each time with a fixed distance.
    #[inline(always)]
    pub(crate) fn visit_around<const N: usize>(
        self,
        cell: Cell,
        moves: [impl Offset; N],
        mut visit: impl FnMut(usize, Cell),
    ) {
        // Most cells are far enough from the edge to need no check for each move.
        if self.has_room_around(cell, moves) {
            for (nth, step) in moves.iter().enumerate() {
                visit(nth, cell.moved_by(step.down_and_right(Private)));
            }
            return;
        }
        for (nth, &step) in moves.iter().enumerate() {
            if let Some(next) = self.neighbour(cell, step) {
                visit(nth, next);
            }
        }
    }

    /// Visits each cell of `row` from which the move stays on the board, with the cell that it leads to.
    #[inline(always)]
    pub(crate) fn visit_moves_from_row(
        self,
        row: usize,
        (down, right): (isize, isize),
        mut visit: impl FnMut(Cell, Cell),
    ) {
        if self.cols == 0 {
            return;
        }
        // On each side of this column the move keeps neighbours together, or leaves the board for all of them.
        let split = self.cols - right.rem_euclid(self.cols as isize) as usize;
        for &(first, count) in &[(0, split), (split, self.cols - split)] {
            let moved = match self.moved((row, first), (down, right)) {
                Some(moved) => moved,
                None => continue,
            };
            let from = Cell::new((row, first), self.cols);
            let to = Cell::new(moved, self.cols);
            for along in 0..count as isize {
                visit(from.moved_by((0, along)), to.moved_by((0, along)));
            }
        }
    }

    /// Whether none of the `moves` can cross the edge from here.
    #[inline(always)]
    fn has_room_around<const N: usize>(self, cell: Cell, moves: [impl Offset; N]) -> bool {
        let (row, col) = self.checked_position(cell);
        let mut reach = 0;
        for step in &moves {
            let (down, right) = step.down_and_right(Private);
            reach = down.unsigned_abs().max(right.unsigned_abs()).max(reach);
        }
        row >= reach && col >= reach && row + reach < self.rows && col + reach < self.cols
    }

    /// The position of a cell that must be from a board of this width.
    #[inline(always)]
    fn checked_position(self, cell: Cell) -> (usize, usize) {
        cell.index_among(self.cols);
        cell.row_and_col()
    }

    /// The neighbour's index does not wait for the division that gives `position`.
    #[inline(always)]
    fn neighbour_from(self, cell: Cell, position: (usize, usize), offset: (isize, isize)) -> Option<Cell> {
        if self.moved_within(position, offset).is_some() {
            return Some(cell.moved_by(offset));
        }
        self.moved(position, offset).map(|moved| Cell::new(moved, self.cols))
    }

    #[inline(always)]
    fn moved_within(self, (row, col): (usize, usize), (down, right): (isize, isize)) -> Option<(usize, usize)> {
        let (row, col) = (row.wrapping_add(down as usize), col.wrapping_add(right as usize));
        (row < self.rows && col < self.cols).then_some((row, col))
    }

    #[inline(always)]
    fn moved(self, (row, col): (usize, usize), (down, right): (isize, isize)) -> Option<(usize, usize)> {
        match self.moved_within((row, col), (down, right)) {
            None if self.wraps => Some((wrapped(row, down, self.rows), wrapped(col, right, self.cols))),
            moved => moved,
        }
    }
}

/// No cell has this index.
const OFF_BOARD: u32 = u32::MAX;

/// The iterator of [`Board::around`]. Each move keeps its place, so that a loop over them can be unrolled.
struct Around<const N: usize> {
    cell: Cell,
    indices: [u32; N],
    nth: usize,
}

impl<const N: usize> Iterator for Around<N> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        while self.nth < N {
            let index = self.indices[self.nth];
            self.nth += 1;
            if index != OFF_BOARD {
                return Some(self.cell.with_index(index));
            }
        }
        None
    }

    #[inline(always)]
    fn fold<T, F: FnMut(T, Cell) -> T>(self, mut total: T, mut add: F) -> T {
        for nth in self.nth..N {
            if self.indices[nth] != OFF_BOARD {
                total = add(total, self.cell.with_index(self.indices[nth]));
            }
        }
        total
    }
}

#[cold]
fn wrapped(index: usize, offset: isize, side: usize) -> usize {
    (index + offset.rem_euclid(side as isize) as usize) % side
}
