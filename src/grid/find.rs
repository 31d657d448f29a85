//! Finding glyphs in a grid.

use crate::error::{Error, Result};
use crate::grid::board::Cell;
use crate::grid::values::Grid;
use crate::vectors::holds;
use std::convert::TryInto;

/// Bytes that are passed over at once if they lack the glyph.
const BLOCK: usize = 256;

impl Grid {
    /// Every cell that holds `glyph`, in reading order.
    pub fn find_all(&self, glyph: u8) -> impl Iterator<Item = Cell> + '_ {
        let blocks = (0..).step_by(BLOCK).zip(self.with_border().chunks(BLOCK));
        let cells = blocks.filter(move |(_, block)| holds(block, glyph)).flat_map(move |(first, block)| {
            (first..).zip(block).filter(move |&(_, &byte)| byte == glyph).map(|(index, _)| Cell(index))
        });
        // The border holds zeros.
        cells.filter(move |&cell| glyph != 0 || self.board().holds(cell))
    }

    /// The cell that holds `glyph`. It is an error if none does, or several do.
    pub fn find_one(&self, glyph: u8) -> Result<Cell> {
        only(self.find_all(glyph), glyph)
    }

    /// The `N` cells that hold `glyph`, in reading order. Any other number of them is an error.
    ///
    /// ```
    /// let grid = mazekit::Scanner::new("H.\n.H\n".as_bytes()).glyph_grid_to_end(b".H")?;
    /// let [one, other] = grid.find_exactly(b'H')?;
    /// assert_eq!((one, other), grid.corners());
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn find_exactly<const N: usize>(&self, glyph: u8) -> Result<[Cell; N]> {
        let found: Vec<Cell> = self.find_all(glyph).take(N + 1).collect();
        found.try_into().map_err(|_| {
            let (count, glyph) = (self.find_all(glyph).count(), char::from(glyph));
            Error::new(format!("expected {N} of {glyph} in the grid, found {count}"))
        })
    }
}

/// The one place of `glyph`.
pub fn only(mut places: impl Iterator<Item = Cell>, glyph: u8) -> Result<Cell> {
    match (places.next(), places.next()) {
        (Some(cell), None) => Ok(cell),
        (None, _) => Err(Error::new(format!("the grid has no {}", char::from(glyph)))),
        _ => Err(Error::new(format!("the grid has more than one {}", char::from(glyph)))),
    }
}
