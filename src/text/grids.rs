//! The scanner's readers of grids.

use crate::error::Result;
use crate::grid::board::MAX_CELLS;
use crate::grid::values::Grid;
use crate::memory::reserve;
use crate::text::place::{too_large, Place};
use crate::text::rows::{as_glyph, check_glyphs, one_of, Rows};
use crate::text::scanner::Scanner;
use crate::text::source::is_separator_in_line;
use std::convert::TryFrom;

const EMPTY_LINE_BETWEEN_ROWS: &str =
    "an empty line between rows may be a row of spaces that was trimmed; put them back, or delete the line";

impl Scanner<'_> {
    /// Reads a grid of characters, a row to a line. The first two `glyphs` are read fastest.
    ///
    /// # Errors
    /// If a character is not among the `glyphs`, a row has the wrong length, or the input ends early.
    /// Also if the grid would be empty, or over [`MAX_CELLS`].
    ///
    /// # Panics
    /// If `glyphs` is empty or not printable ASCII.
    pub fn glyph_grid(&mut self, rows: usize, cols: usize, glyphs: &[u8]) -> Result<Grid> {
        let mut grid = Grid::default();
        self.refill_glyphs(&mut grid, rows, cols, glyphs).map(|()| grid)
    }

    /// Like [`Self::glyph_grid`], into the memory of an earlier case's grid.
    ///
    /// # Errors
    /// As for [`Self::glyph_grid`].
    pub fn refill_glyphs(&mut self, grid: &mut Grid, rows: usize, cols: usize, glyphs: &[u8]) -> Result<()> {
        self.check_size(rows, cols)?;
        grid.clear_for(rows, cols);
        self.append_rows(grid, glyphs, Some((rows, cols)))
    }

    /// Like [`Self::glyph_grid`], for rows that have no size and run to the end of the input.
    ///
    /// # Errors
    /// If there is no row, the rows differ in length, or a character is not among the `glyphs`.
    /// Also if the only line looks like several rows, as `01 10` does. Where the space is a glyph, also if an
    /// empty line stands between two rows.
    pub fn glyph_grid_to_end(&mut self, glyphs: &[u8]) -> Result<Grid> {
        let mut grid = Grid::default();
        self.append_rows(&mut grid, glyphs, None).map(|()| grid)
    }

    fn append_rows(&mut self, grid: &mut Grid, glyphs: &[u8], size: Option<(usize, usize)>) -> Result<()> {
        check_glyphs(glyphs);
        self.skip_trailing_blanks()?;
        let mut rows = Rows::new(glyphs, size);
        // With a size, a row that has vanished is missed.
        let may_lose_row = size.is_none() && glyphs.contains(&b' ');
        let mut next_line = None;
        while let Some((row, _)) = rows.next_row(&mut self.source)? {
            grid.append(row)?;
            match next_line {
                Some(line) if may_lose_row && line < self.source.place.line => {
                    return Err(Place { line, column: 1 }.error(EMPTY_LINE_BETWEEN_ROWS));
                }
                _ => next_line = Some(self.source.place.line + 1),
            }
        }
        Ok(())
    }

    /// Reads a grid in which blanks count, from the next line on. A space is always a glyph. Short
    /// and empty lines are filled up with spaces, as editors trim those.
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new("+-+\n\n |\n".as_bytes());
    /// assert_eq!(input.drawing(3, 3, b"+-|")?.row(2), b" | ");
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::glyph_grid`], but a row may be short.
    ///
    /// # Panics
    /// If `glyphs` is empty or not printable ASCII.
    pub fn drawing(&mut self, rows: usize, cols: usize, glyphs: &[u8]) -> Result<Grid> {
        check_glyphs(glyphs);
        self.check_size(rows, cols)?;
        self.skip_trailing_blanks()?;
        let mut grid = Grid::default();
        let mut line = Vec::new();
        for row in 1..=rows {
            if !self.source.is_at_line_start() || row > 1 {
                self.end_line(row > 1, cols)?;
            }
            if self.source.peek()?.is_none() {
                return Err(self.source.unexpected(&format!("row {row}"), None));
            }
            self.drawn_line(&mut line, cols, glyphs)?;
            grid.append(&line)?;
        }
        self.end_line(true, cols).map(|()| grid)
    }

    fn drawn_line(&mut self, line: &mut Vec<u8>, cols: usize, glyphs: &[u8]) -> Result<()> {
        line.clear();
        reserve(line, cols)?;
        while line.len() < cols {
            let symbol = match self.source.peek()? {
                None | Some('\n') => break,
                Some(symbol) => symbol,
            };
            // Text that is copied from a web page has no-break spaces.
            let glyph = if matches!(symbol, ' ' | '\u{a0}') { Some(b' ') } else { as_glyph(glyphs, symbol) };
            let refusal = || self.source.unexpected(&format!("a space or {}", one_of(glyphs)), Some(symbol));
            line.push(glyph.ok_or_else(refusal)?);
            self.source.advance(symbol);
        }
        line.resize(cols, b' ');
        Ok(())
    }

    fn end_line(&mut self, is_row: bool, cols: usize) -> Result<()> {
        match self.source.skip(&|symbol| symbol != '\n' && symbol.is_whitespace())? {
            Some('\n') => self.source.advance('\n'),
            Some(_) if is_row => {
                return Err(self.source.place.error(&format!("the row is too long: expected {cols} cells")))
            }
            Some(symbol) => return Err(self.source.unexpected("the end of the line", Some(symbol))),
            None => {}
        }
        Ok(())
    }

    /// Reads a grid of `rows * cols` spaced integers.
    ///
    /// # Errors
    /// As for [`Self::number`]. Also if the grid would be empty, or over [`MAX_CELLS`].
    pub fn number_grid<T: Copy + Default + TryFrom<i128>>(&mut self, rows: usize, cols: usize) -> Result<Grid<T>> {
        let mut grid = Grid::default();
        self.refill_numbers(&mut grid, rows, cols).map(|()| grid)
    }

    /// Like [`Self::number_grid`], into the memory of an earlier case's grid.
    ///
    /// # Errors
    /// As for [`Self::number_grid`].
    pub fn refill_numbers<T>(&mut self, grid: &mut Grid<T>, rows: usize, cols: usize) -> Result<()>
    where
        T: Copy + Default + TryFrom<i128>,
    {
        self.check_size(rows, cols)?;
        grid.clear_for(rows, cols);
        let mut row = Vec::new();
        for _ in 0..rows {
            row.clear();
            self.push_numbers(&mut row, cols)?;
            grid.append(&row)?;
        }
        Ok(())
    }

    /// A space may be a glyph, but not one that trails the line before the grid.
    pub(crate) fn skip_trailing_blanks(&mut self) -> Result<()> {
        if !self.source.is_at_line_start() {
            self.source.skip(&is_separator_in_line)?;
        }
        Ok(())
    }

    pub(crate) fn check_size(&self, rows: usize, cols: usize) -> Result<()> {
        match rows.saturating_mul(cols) {
            0 => Err(self.source.place.error("a grid needs at least one row and one column")),
            1..=MAX_CELLS => Ok(()),
            _ => Err(too_large(self.source.place)),
        }
    }
}
