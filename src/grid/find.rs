//! Finding glyphs in a grid.

use crate::error::{Error, Result};
use crate::grid::cell::Cell;
use crate::grid::values::Grid;
use crate::vectors::next_place;
use std::convert::TryInto;

impl Grid {
    /// Every cell that holds `glyph`, in reading order.
    #[inline]
    pub fn find_all(&self, glyph: u8) -> impl Iterator<Item = Cell> + '_ {
        let cols = self.board().cols();
        let glyphs = &self.values[..];
        let mut from = 0;
        std::iter::from_fn(move || {
            let index = next_glyph(glyphs, from, glyph)?;
            from = index + 1;
            Some(Cell::at_index(index, cols))
        })
    }

    /// The cell that holds `glyph`.
    ///
    /// # Errors
    /// If no cell holds it, or several do.
    #[inline]
    pub fn find_one(&self, glyph: u8) -> Result<Cell> {
        only(self.find_all(glyph), glyph)
    }

    /// The `N` cells that hold `glyph`, in reading order.
    ///
    /// ```
    /// let grid = mazekit::Scanner::new("H.\n.H\n".as_bytes()).glyph_grid_to_end(b".H")?;
    /// let [one, other] = grid.find_exactly(b'H')?;
    /// assert_eq!((one, other), grid.board().corners());
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    ///
    /// # Errors
    /// If any other number of cells hold it.
    #[inline]
    pub fn find_exactly<const N: usize>(&self, glyph: u8) -> Result<[Cell; N]> {
        exactly(self.find_all(glyph), glyph)
    }
}

#[inline(never)]
fn next_glyph(glyphs: &[u8], from: usize, glyph: u8) -> Option<usize> {
    next_place(glyphs, from, |found| found == glyph)
}

/// The `N` places of `glyph`.
pub fn exactly<const N: usize>(mut places: impl Iterator<Item = Cell>, glyph: u8) -> Result<[Cell; N]> {
    let found: Vec<Cell> = places.by_ref().take(N).collect();
    let count = found.len() + places.count();
    let found = found.try_into().ok().filter(|_| count == N);
    found.ok_or_else(|| Error::new(format!("expected {N} of {} in the grid, found {count}", char::from(glyph))))
}

/// The one place of `glyph`.
pub fn only(mut places: impl Iterator<Item = Cell>, glyph: u8) -> Result<Cell> {
    match (places.next(), places.next()) {
        (Some(cell), None) => Ok(cell),
        (None, _) => Err(Error::new(format!("the grid has no {}", char::from(glyph)))),
        _ => Err(Error::new(format!("the grid has more than one {}", char::from(glyph)))),
    }
}
