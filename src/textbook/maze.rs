//! A textbook maze with the path marked in it.

use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::grid::path::Path;
use crate::grid::values::Grid;
use crate::sets::bit_grid::BitGrid;
use crate::sets::cpu::Tuned;
use crate::sets::marks::Marks;
use crate::textbook::format::Format;
use crate::textbook::speller::Speller;
use std::borrow::Cow;
use std::fmt;

/// Which code reads, searches and prints a [`Maze`]. All give the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// A bit a cell. On an x86-64 processor without AVX2 it is the plain one.
    Tuned,
    /// A byte a cell.
    Plain,
}

#[derive(Clone, Debug)]
pub(crate) enum Store {
    /// Every cell as its glyph.
    Plain(Grid),
    Packed(Packed),
}

#[derive(Clone)]
pub(crate) struct Packed {
    pub(crate) open: BitGrid,
    pub(crate) tuned: Tuned,
    pub(crate) marks: Marks,
    /// The plane of the path, once there is one.
    pub(crate) path: Option<Vec<u64>>,
}

impl fmt::Debug for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Packed").finish_non_exhaustive()
    }
}

impl Store {
    pub(crate) fn board(&self) -> Board {
        match self {
            Store::Plain(grid) => grid.board(),
            Store::Packed(packed) => packed.open.board(),
        }
    }
}

/// A maze of either textbook problem, as [`read_maze`](crate::read_maze) returns it.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) format: Format,
    pub(crate) store: Store,
    pub(crate) start: Cell,
    /// The first, if there are several.
    pub(crate) target: Option<Cell>,
    pub(crate) has_more_targets: bool,
}

impl Maze {
    /// The number of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.store.board().rows(), self.store.board().cols())
    }

    /// The cells as glyphs, with the path if one is marked.
    #[inline(never)]
    pub fn grid(&self) -> Cow<'_, Grid> {
        let packed = match &self.store {
            Store::Plain(grid) => return Cow::Borrowed(grid),
            Store::Packed(packed) => packed,
        };
        let (rows, cols) = self.size();
        let mut grid = Grid::filled(rows, cols, 0);
        Speller::new(packed, self.format).spell_rows(&mut grid.values, 0, cols);
        Cow::Owned(grid)
    }

    /// Where a path starts in [`Self::grid`].
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where it ends. An L maze may have no target, or further ones that end a path too.
    pub fn target(&self) -> Option<Cell> {
        self.target
    }

    /// Marks `path`, a path through [`Self::grid`], in place of any earlier one.
    #[inline(never)]
    pub fn mark(&mut self, path: &Path) {
        let rules = self.format.rules();
        let mut grid = self.grid().map(|glyph| if glyph == rules.path { rules.road() } else { glyph });
        for cell in path.cells() {
            if grid[cell] == rules.road() {
                grid[cell] = rules.path;
            }
        }
        self.store = Store::Plain(grid);
    }

    /// The bits and the two ends, if the tuned searches can take this maze.
    pub(crate) fn for_tuned_search(&mut self) -> Option<(&mut Packed, [Cell; 2])> {
        match &mut self.store {
            Store::Packed(packed) if !self.has_more_targets => Some((packed, [self.start, self.target?])),
            _ => None,
        }
    }

    /// Marks the path that `search` finds on the plain grid, given a test for targets.
    #[inline(never)]
    pub(crate) fn mark_plainly(&mut self, search: impl FnOnce(&Grid, &dyn Fn(Cell) -> bool) -> Option<Path>) -> bool {
        let target_glyph = self.format.rules().target_glyph();
        let path = self.target.and_then(|target| {
            let grid = self.grid();
            search(&grid, &|cell| cell == target || Some(grid[cell]) == target_glyph)
        });
        path.map(|path| self.mark(&path)).is_some()
    }
}
