//! A textbook maze with the path marked in it, and its way back to text.

use crate::bits::cpu::Cpu;
use crate::bits::grid::BitGrid;
use crate::bits::unpack::unpack;
use crate::grid::{Cell, Grid};
use crate::path::Path;
use crate::textbook::format::Format;
use std::borrow::Cow;
use std::io::{self, Write};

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
pub enum Store {
    /// Every cell as its glyph.
    Plain(Grid),
    /// The open cells, and those of the path once there is one.
    Bits(BitGrid, Option<Vec<u64>>),
}

impl Store {
    pub fn size(&self) -> (usize, usize) {
        match self {
            Store::Plain(grid) => (grid.rows(), grid.cols()),
            Store::Bits(bits, _) => (bits.rows, bits.stride - 1),
        }
    }
}

/// A maze of either textbook problem, as [`read_maze`](crate::read_maze) returns it.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) format: Format,
    pub(crate) cpu: Cpu,
    pub(crate) store: Store,
    pub(crate) start: (usize, usize),
    /// In reading order.
    pub(crate) targets: Vec<(usize, usize)>,
}

impl Maze {
    /// The number of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        self.store.size()
    }

    /// The cells as glyphs, with the path if one is marked.
    pub fn grid(&self) -> Cow<'_, Grid> {
        if let Store::Plain(grid) = &self.store {
            return Cow::Borrowed(grid);
        }
        let mut grid = Grid::default();
        let copied = self.for_each_row(|row| {
            grid.append(row);
            Ok(())
        });
        debug_assert!(copied.is_ok());
        Cow::Owned(grid)
    }

    /// Where a path starts in [`Self::grid`].
    pub fn start(&self) -> Cell {
        Cell::new(self.start, self.size().1)
    }

    /// Where it may end, in reading order.
    pub fn targets(&self) -> impl Iterator<Item = Cell> + '_ {
        self.targets.iter().map(move |&target| Cell::new(target, self.size().1))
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
    pub(crate) fn mark_plainly(
        &mut self,
        search: impl FnOnce(&Grid, &dyn Fn(Cell) -> bool) -> Option<Path>,
    ) -> bool {
        let (grid, first) = (self.grid(), self.targets().next());
        let path = search(&grid, &|cell| Some(cell) == first || grid[cell] == b'T');
        drop(grid);
        path.map(|path| self.mark(&path)).is_some()
    }

    /// Passes each row to `visit`, as glyphs without a line end.
    pub fn for_each_row(&self, mut visit: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        let [road, wall, mark] = self.format.glyphs();
        let (bits, path, mark) = match &self.store {
            Store::Plain(grid) => return (0..grid.rows()).try_for_each(|r| visit(grid.row(r))),
            Store::Bits(bits, Some(path)) => (bits, path, mark),
            Store::Bits(bits, None) => (bits, &bits.words, road),
        };
        let mut targets = self.targets.iter().peekable();
        let with_ends = |row: usize, text: &mut [u8]| {
            if self.format == Format::L {
                while let Some(&(_, col)) = targets.next_if(|target| target.0 == row) {
                    text[col] = b'T';
                }
                if self.start.0 == row {
                    text[self.start.1] = b'S';
                }
            }
            visit(text)
        };
        self.cpu.run(
            #[inline(always)]
            || unpack(bits, path, [road, wall, mark], with_ends),
        )
    }

    /// Writes the rows as the problem prints them: in [`Format::Ox`], each after a space.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let indent: &[u8] = if self.format == Format::Ox { b" " } else { b"" };
        self.for_each_row(|row| [indent, row, b"\n"].iter().try_for_each(|p| out.write_all(p)))
    }
}
