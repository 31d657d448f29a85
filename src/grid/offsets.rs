//! Moves of any length, as rows down and columns right.

use crate::grid::direction::Direction;

/// The four moves up, right, down and left, as rows and columns. [`Direction::ALL`] does as well.
pub const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The eight moves of a king, clockwise from up.
pub const KING: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The eight moves of a knight, clockwise from up.
pub const KNIGHT: [(isize, isize); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// A move: a [`Direction`], or a pair `(down, right)`.
pub trait Offset: Copy {
    fn down_and_right(self) -> (isize, isize);
}

impl Offset for (isize, isize) {
    #[inline]
    fn down_and_right(self) -> (isize, isize) {
        self
    }
}

impl Offset for Direction {
    #[inline]
    fn down_and_right(self) -> (isize, isize) {
        self.offset()
    }
}

/// The four moves as an order of trying. A search that lacked one would miss paths in silence.
pub fn as_order(moves: [impl Offset; 4]) -> [Direction; 4] {
    let mut order = Direction::ALL;
    for &direction in &Direction::ALL {
        let rank = moves.iter().position(|step| step.down_and_right() == direction.offset());
        order[rank.expect("the order lacks a direction")] = direction;
    }
    order
}
