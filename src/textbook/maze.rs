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
    /// Each `S` and `T` after its row and column, in reading order, since a bit grid holds only roads and walls.
    pub(crate) letters: Vec<(u32, u32, u8)>,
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
        let mut grid = Grid::default();
        // Appending cannot fail.
        let _ = self.unpack(bits, path, 0, &mut |lines| {
            lines.chunks(bits.stride).for_each(|line| grid.append(&line[..bits.stride - 1]));
            Ok(())
        });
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

    /// Writes the rows as the problem prints them: in [`Format::Ox`], each after a space.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let indent = &b" "[..usize::from(self.format == Format::Ox)];
        match &self.store {
            Store::Bits(bits, path) => self.unpack(bits, path, indent.len(), &mut |lines| out.write_all(lines)),
            Store::Plain(grid) => (0..grid.rows())
                .flat_map(|row| [indent, grid.row(row), b"\n"])
                .try_for_each(|piece| out.write_all(piece)),
        }
    }

    /// Passes the text on in blocks of whole lines, with any `S` and `T` put back.
    fn unpack(
        &self,
        bits: &BitGrid,
        path: &Option<Vec<u64>>,
        indent: usize,
        visit: &mut dyn FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let [road, wall, mark] = self.format.glyphs();
        let (path, mark) = path.as_ref().map_or((&bits.words, road), |path| (path, mark));
        let (width, mut letters) = (indent + bits.stride, self.letters.iter().peekable());
        let with_ends = |top: usize, lines: &mut [u8]| {
            let bottom = top + lines.len() / width;
            while let Some(&(row, col, letter)) = letters.next_if(|next| (next.0 as usize) < bottom) {
                lines[(row as usize - top) * width + indent + col as usize] = letter;
            }
            visit(lines)
        };
        self.cpu.run(
            #[inline(always)]
            || unpack(bits, path, [road, wall, mark], indent, with_ends),
        )
    }
}
