//! What differs between the two problems.

use crate::grid::direction::Direction::{self, Down, Left, Right, Up};

/// A textbook maze problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A size, then rows of `.` and `*` with one `S` and any `T`. A path is marked `L`.
    L,
    /// An optional size, then rows of `O` and `X`. A path joins two corners, marked by spaces.
    Ox,
}

impl Format {
    /// The order in which the problem tries the directions.
    pub fn order(self) -> [Direction; 4] {
        match self {
            Format::L => [Up, Left, Down, Right],
            Format::Ox => [Up, Right, Down, Left],
        }
    }

    /// The glyph of a wall.
    pub fn wall(self) -> u8 {
        self.glyphs()[1]
    }

    /// Road, wall and path.
    pub(crate) fn glyphs(self) -> [u8; 3] {
        match self {
            Format::L => *b".*L",
            Format::Ox => *b"OX ",
        }
    }
}
