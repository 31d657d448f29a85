//! The four moves.

/// A move to a neighbouring cell. Searches take an array of all four as their order of trying.
///
/// They sort as in [`Self::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The one at this place in [`Self::ALL`], counted round and round. Unlike a table, the match costs nothing.
    #[inline]
    pub(crate) fn numbered(number: usize) -> Self {
        match number % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// The move that undoes this one.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::numbered(self as usize ^ 2)
    }

    /// The move after a quarter turn clockwise.
    #[inline]
    pub fn turned_right(self) -> Self {
        Self::numbered(self as usize + 1)
    }

    /// The move after a quarter turn anticlockwise.
    #[inline]
    pub fn turned_left(self) -> Self {
        self.turned_right().opposite()
    }

    /// The move that `^`, `>`, `v` or `<` points to.
    #[inline]
    pub fn from_arrow(glyph: u8) -> Option<Self> {
        // A table, since a branch on a map's arrows is hard to predict.
        const ARROWS: [Option<Direction>; 256] = {
            let mut arrows = [None; 256];
            arrows[b'^' as usize] = Some(Direction::Up);
            arrows[b'>' as usize] = Some(Direction::Right);
            arrows[b'v' as usize] = Some(Direction::Down);
            arrows[b'<' as usize] = Some(Direction::Left);
            arrows
        };
        ARROWS[usize::from(glyph)]
    }

    /// The move that `U`, `R`, `D` or `L` stands for, or `N`, `E`, `S` or `W`. It takes a byte or a `char`,
    /// in either case.
    #[inline]
    pub fn from_letter(letter: impl Into<char>) -> Option<Self> {
        match letter.into().to_ascii_uppercase() {
            'U' | 'N' => Some(Self::Up),
            'R' | 'E' => Some(Self::Right),
            'D' | 'S' => Some(Self::Down),
            'L' | 'W' => Some(Self::Left),
            _ => None,
        }
    }

    /// How many rows down and columns right it goes.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        const OFFSETS: &[(isize, isize); 4] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];
        OFFSETS[self as usize]
    }

    /// `U`, `R`, `D` or `L`.
    #[inline]
    pub fn letter(self) -> char {
        char::from(b"URDL"[self as usize])
    }
}
