//! A textbook maze with the path marked in it.

use crate::grid::cell::Cell;
use crate::grid::path::Path;
use crate::grid::values::Grid;
use crate::sets::bit_grid::BitGrid;
use crate::sets::cpu::Cpu;
use crate::textbook::format::Format;
use crate::textbook::speller::{Letter, Speller};
use std::borrow::Cow;

/// Which code reads, searches and prints a [`Maze`]. All give the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// A bit a cell, with AVX2 where the processor has it.
    Tuned,
    /// A bit a cell, without AVX2.
    Portable,
    /// A byte a cell.
    Plain,
}

#[derive(Clone, Debug)]
pub(crate) enum Store {
    /// Every cell as its glyph.
    Plain(Grid),
    /// The open cells, and those of the path once there is one.
    Bits(BitGrid, Option<Vec<u64>>),
}

/// A maze of either textbook problem, as [`read_maze`](crate::read_maze) returns it.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) format: Format,
    pub(crate) cpu: Cpu,
    pub(crate) store: Store,
    pub(crate) start: (usize, usize),
    /// The first, if there are several.
    pub(crate) target: Option<(usize, usize)>,
    /// In reading order.
    pub(crate) letters: Vec<Letter>,
}

impl Maze {
    /// The number of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        match &self.store {
            Store::Plain(grid) => (grid.rows(), grid.cols()),
            Store::Bits(bits, _) => (bits.rows, bits.stride - 1),
        }
    }

    /// The cells as glyphs, with the path if one is marked.
    pub fn grid(&self) -> Cow<'_, Grid> {
        let (bits, path) = match &self.store {
            Store::Plain(grid) => return Cow::Borrowed(grid),
            Store::Bits(bits, path) => (bits, path),
        };
        let (mut grid, mut speller) =
            (Grid::filled(bits.rows, bits.cols(), 0), Speller::new(bits, path, self.format.glyphs(), &self.letters));
        (0..bits.rows).for_each(|row| speller.spell(row, grid.row_mut(row)));
        Cow::Owned(grid)
    }

    /// Where a path starts in [`Self::grid`].
    pub fn start(&self) -> Cell {
        Cell::new(self.start, self.size().1)
    }

    /// Where it ends. An L maze may have no `T`, or further ones that end a path too.
    pub fn target(&self) -> Option<Cell> {
        self.target.map(|target| Cell::new(target, self.size().1))
    }

    /// Marks `path`, a path through [`Self::grid`], in place of any earlier one.
    pub fn mark(&mut self, path: &Path) {
        let [road, _, mark] = self.format.glyphs();
        let mut grid = self.grid().map(|glyph| if glyph == mark { road } else { glyph });
        for cell in path.cells() {
            if grid[cell] == road {
                grid[cell] = mark;
            }
        }
        self.store = Store::Plain(grid);
    }

    /// Marks the path that `search` finds on the plain grid, given a test for targets.
    pub(crate) fn mark_plainly(&mut self, search: impl FnOnce(&Grid, &dyn Fn(Cell) -> bool) -> Option<Path>) -> bool {
        let (grid, first) = (self.grid(), self.target());
        let path = search(&grid, &|cell| Some(cell) == first || grid[cell] == b'T');
        drop(grid);
        path.map(|path| self.mark(&path)).is_some()
    }
}
