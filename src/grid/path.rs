//! What a search returns.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction;

/// A walk through a grid, stored as one byte a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub(crate) start: Cell,
    pub(crate) moves: Vec<Direction>,
}

impl Path {
    /// The moves. There are none if the path ends where it starts.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The moves as a string of `U`, `R`, `D` and `L`.
    pub fn letters(&self) -> String {
        // Collecting bytes is several times faster than collecting characters.
        String::from_utf8(self.moves.iter().map(|direction| direction.letter() as u8).collect()).unwrap_or_default()
    }

    /// The cells, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let later = self.moves.iter().scan(self.start, move |cell, &direction| {
            *cell = cell.step(direction);
            Some(*cell)
        });
        std::iter::once(self.start).chain(later)
    }
}
