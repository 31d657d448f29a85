//! Where the rare glyphs are in a grid that is kept as bits.

use crate::error::Result;
use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::grid::find::{exactly, only};
use crate::memory::lengthen;
use crate::sets::bit_grid::BitGrid;
use crate::sets::cell_set::CellSet;
use crate::sets::pack::{bit_of_row, fold_glyphs};
use crate::vectors::{holds, next_place};
use std::fmt;

/// Where the rare glyphs are in a grid that [`Scanner::cell_set`](crate::Scanner::cell_set) has read.
///
/// Each method panics for a glyph that was not listed after the first two.
#[derive(Clone)]
pub struct Marks {
    pub(crate) board: Board,
    layers: Vec<Layer>,
}

/// One glyph's cells. Only the strips that have any are kept, so a lone `S` costs a byte a column.
#[derive(Clone)]
struct Layer {
    glyph: u8,
    /// The first row of each strip.
    tops: Vec<usize>,
    strips: Vec<u8>,
}

impl Marks {
    /// A store for these glyphs. Its board is set once all rows are in.
    pub(crate) fn new(glyphs: &[u8]) -> Marks {
        let mut layers = Vec::new();
        for &glyph in glyphs {
            layers.push(Layer { glyph, tops: Vec::new(), strips: Vec::new() });
        }
        Marks { board: Board::new(0, 0), layers }
    }

    /// Notes the rare ones among the `glyphs` of a row.
    #[inline(always)]
    pub(crate) fn note_row(&mut self, row: usize, glyphs: &[u8]) -> Result<()> {
        let top = row - row % 8;
        for &mut Layer { glyph, ref mut tops, ref mut strips } in &mut self.layers {
            if holds(glyphs, glyph) {
                if tops.last() != Some(&top) {
                    tops.push(top);
                    lengthen(strips, tops.len() * glyphs.len())?;
                }
                let first = strips.len() - glyphs.len();
                fold_glyphs(&mut strips[first..], glyphs, row, move |found| found == glyph);
            }
        }
        Ok(())
    }

    /// Puts the rare glyphs of a row back into its `line`.
    #[inline(always)]
    pub(crate) fn restore_row(&self, row: usize, line: &mut [u8]) {
        let top = row - row % 8;
        for layer in &self.layers {
            // Most glyphs have one strip, which spares nearly every row the search.
            if layer.tops.first() > Some(&top) || layer.tops.last() < Some(&top) {
                continue;
            }
            if let Ok(nth) = layer.tops.binary_search(&top) {
                let rare = layer.glyph;
                for (glyph, byte) in line.iter_mut().zip(&layer.strips[nth * self.board.cols()..]) {
                    *glyph = if byte & bit_of_row(row) == 0 { *glyph } else { rare };
                }
            }
        }
    }

    /// The cell that holds `glyph`.
    ///
    /// # Errors
    /// If no cell holds it, or several do.
    pub fn find_one(&self, glyph: u8) -> Result<Cell> {
        only(self.find_all(glyph), glyph)
    }

    /// The `N` cells that hold `glyph`, in reading order.
    ///
    /// # Errors
    /// If any other number of cells hold it.
    pub fn find_exactly<const N: usize>(&self, glyph: u8) -> Result<[Cell; N]> {
        exactly(self.find_all(glyph), glyph)
    }

    /// Every cell that holds `glyph`, in reading order.
    pub fn find_all(&self, glyph: u8) -> impl Iterator<Item = Cell> + '_ {
        Marked { layer: self.layer_of(glyph), cols: self.board.cols(), line: 0, col: 0 }
    }

    /// The cells that hold `glyph`, as a set.
    pub fn set_of(&self, glyph: u8) -> CellSet {
        let mut set = CellSet::from_bits(BitGrid::empty(self.board.rows(), self.board.cols()));
        let layer = self.layer_of(glyph);
        let cols = self.board.cols();
        set.cpu.run(
            #[inline(always)]
            || {
                for nth in 0..layer.tops.len() {
                    set.bits.add_strip(layer.tops[nth], &layer.strips[nth * cols..][..cols]);
                }
            },
        );
        set
    }

    fn layer_of(&self, glyph: u8) -> &Layer {
        for layer in &self.layers {
            if layer.glyph == glyph {
                return layer;
            }
        }
        panic!("only the glyphs listed after the first two are marked; list this one again at the end")
    }
}

/// The iterator of [`Marks::find_all`].
struct Marked<'a> {
    layer: &'a Layer,
    cols: usize,
    /// Where the search goes on: the row, counted over the strips that are kept, and the column.
    line: usize,
    col: usize,
}

impl Iterator for Marked<'_> {
    type Item = Cell;

    #[inline(never)]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let row = self.layer.tops.get(self.line / 8)? + self.line % 8;
            let strip = &self.layer.strips[self.line / 8 * self.cols..][..self.cols];
            if let Some(col) = next_place(strip, self.col, |byte| byte & bit_of_row(row) != 0) {
                self.col = col + 1;
                return Some(Cell::new((row, col), self.cols));
            }
            self.line += 1;
            self.col = 0;
        }
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Marks").finish_non_exhaustive()
    }
}
