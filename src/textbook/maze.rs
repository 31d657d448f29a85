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
    pub(crate) targets: Vec<(usize, usize)>,
    /// Each `S` and `T`, in reading order, since a bit grid holds only roads and walls.
    pub(crate) letters: Vec<((usize, usize), u8)>,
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
    pub(crate) fn mark_plainly(&mut self, search: impl FnOnce(&Grid, &dyn Fn(Cell) -> bool) -> Option<Path>) -> bool {
        let (grid, first) = (self.grid(), self.targets().next());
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
            while let Some(&((row, col), letter)) = letters.next_if(|((row, _), _)| *row < bottom) {
                lines[(row - top) * width + indent + col] = letter;
            }
            visit(lines)
        };
        self.cpu.run(
            #[inline(always)]
            || unpack(bits, path, [road, wall, mark], indent, with_ends),
        )
    }
}
