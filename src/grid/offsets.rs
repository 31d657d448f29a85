//! Moves of any length, as rows down and columns right.

use crate::grid::direction::Direction;
use crate::private::Private;

/// The four moves up, right, down and left, as rows and columns. [`Direction::ALL`] does as well.
pub const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The eight moves of a king, clockwise from up.
pub const KING: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The eight moves of a knight, clockwise from up.
pub const KNIGHT: [(isize, isize); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// A move: a [`Direction`], or a pair `(down, right)`. Name it to write a helper that takes either.
///
/// ```
/// use mazekit::{Board, Cell, Direction, Offset};
///
/// fn twice(board: Board, cell: Cell, step: impl Offset) -> Option<Cell> {
///     board.ray(cell, step).nth(1)
/// }
/// let board = Board::new(3, 3);
/// let corner = board.corners().0;
/// assert_eq!(twice(board, corner, Direction::Down), board.cell(2, 0));
/// assert_eq!(twice(board, corner, (1, 1)), board.cell(2, 2));
/// ```
///
/// It has no methods of its own, and no other type can be one.
///
/// ```compile_fail
/// fn look_inside(step: impl mazekit::Offset) {
///     step.down_and_right();
/// }
/// ```
pub trait Offset: Copy + Reach {}

impl<R: Copy + Reach> Offset for R {}

/// The inside of an [`Offset`]. It is a trait apart, so that `use mazekit::*` brings in no method.
pub trait Reach {
    fn down_and_right(self, _: Private) -> (isize, isize);
}

impl Reach for (isize, isize) {
    #[inline]
    fn down_and_right(self, _: Private) -> (isize, isize) {
        self
    }
}

impl Reach for Direction {
    #[inline]
    fn down_and_right(self, _: Private) -> (isize, isize) {
        self.offset()
    }
}

/// The four moves as an order of trying. A search that lacked one would miss paths in silence.
pub fn as_order(moves: [impl Offset; 4]) -> [Direction; 4] {
    let mut order = Direction::ALL;
    for &direction in &Direction::ALL {
        let rank = moves.iter().position(|step| step.down_and_right(Private) == direction.offset());
        order[rank.expect("the order lacks a direction")] = direction;
    }
    order
}
