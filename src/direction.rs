//! The four moves.

/// A move to a neighbouring cell. Searches take an array of all four as their order of trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the row before.
    Up,
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the column before.
    Left,
}

impl Direction {
    /// Up, right, down, left.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The move that undoes this one.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// How many rows down and columns right it goes.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// `U`, `R`, `D` or `L`.
    #[inline]
    pub fn letter(self) -> char {
        char::from(b"URDL"[self as usize])
    }
}

/// A search that lacked a direction would miss paths in silence.
pub fn check_order(order: [Direction; 4]) {
    assert!(Direction::ALL.iter().all(|direction| order.contains(direction)), "the order lacks a direction");
}
