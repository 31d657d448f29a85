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
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// `U`, `R`, `D` or `L`.
    pub fn letter(self) -> char {
        char::from(b"URDL"[self as usize])
    }
}
