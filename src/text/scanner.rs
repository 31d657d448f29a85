//! The reader of judge input.

use crate::error::Result;
use crate::grid::{Cell, Grid, MAX_CELLS};
use crate::text::output::{report, Output};
use crate::text::rows::Rows;
use crate::text::source::{is_separator, too_large, Place, Source};
use std::convert::TryFrom;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

/// Runs a solution on stdin and stdout. An error becomes one line on stderr and an exit status.
///
/// ```no_run
/// use std::io::Write;
///
/// fn main() -> std::process::ExitCode {
///     mazekit::run(|input, out| {
///         let (rows, cols) = input.size()?;
///         Ok(writeln!(out, "{}", rows * cols)?)
///     })
/// }
/// ```
pub fn run(solve: impl FnOnce(&mut Scanner<'_>, &mut Output) -> Result<()>) -> ExitCode {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    report(&name, |out| solve(&mut Scanner::new(io::stdin()), out))
}

/// Reads integers, words and grids through one reused buffer. Errors name the line and column.
///
/// Any line ends, a BOM, a final Ctrl-Z and empty lines are accepted. White space, commas and
/// semicolons separate numbers and may stand between the cells of a grid.
///
/// ```
/// let mut input = mazekit::Scanner::new("2 3\n#A.\n..#\n".as_bytes());
/// let (rows, cols) = input.size()?;
/// let grid = input.glyph_grid(rows, cols, b".#A")?;
/// assert_eq!(grid.position(grid.find_one(b'A')?), (0, 1));
/// # Ok::<(), mazekit::Error>(())
/// ```
pub struct Scanner<'a> {
    source: Source<'a>,
    word: String,
}

impl<'a> Scanner<'a> {
    /// A scanner over `reader`, which needs no buffer of its own.
    pub fn new(reader: impl Read + 'a) -> Self {
        Scanner { source: Source::new(reader), word: String::new() }
    }

    /// Most numbers lie whole in the buffer, after at most one space, and are too short to
    /// overflow. The others take the source's plain way.
    #[inline]
    fn integer(&mut self) -> Result<(i128, Place)> {
        if let Some(text) = self.source.buffered().get(..20) {
            let gap = usize::from(text[0] == b' ');
            let first = gap + usize::from(text[gap] == b'-');
            let (mut end, mut magnitude) = (first, 0);
            while end < 19 && text[end].is_ascii_digit() {
                (end, magnitude) = (end + 1, magnitude * 10 + u64::from(text[end] - b'0'));
            }
            if end > first && text[end].is_ascii_whitespace() {
                self.source.take_ascii(gap);
                let place = self.source.place;
                self.source.take_ascii(end - gap);
                return Ok((if first > gap { -i128::from(magnitude) } else { magnitude.into() }, place));
            }
        }
        self.source.integer("a number")
    }

    /// Reads an integer of any type, up to 64 bits in magnitude. Overflow is an error.
    #[inline]
    pub fn number<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let (number, place) = self.integer()?;
        T::try_from(number).map_err(|_| place.error(&format!("{number} is out of range")))
    }

    /// Reads a count or a coordinate that must lie in `range`.
    pub fn number_in(&mut self, range: RangeInclusive<usize>) -> Result<usize> {
        let (number, place) = self.integer()?;
        let (least, most) = (range.start(), range.end());
        let refusal = || place.error(&format!("expected {least} to {most}, found {number}"));
        usize::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(refusal)
    }

    /// Reads `rows cols`: both at least 1, and at most [`MAX_CELLS`] cells together.
    pub fn size(&mut self) -> Result<(usize, usize)> {
        let rows = self.source.side("the number of rows", 1)?;
        Ok((rows, self.source.side("the number of columns", rows)?))
    }

    /// Reads `row col` of a cell in `grid`, both counted from `first`: 0 or 1.
    pub fn cell<T: Copy + Default>(&mut self, grid: &Grid<T>, first: usize) -> Result<Cell> {
        let row = self.number_in(first..=first + grid.rows() - 1)?;
        let col = self.number_in(first..=first + grid.cols() - 1)?;
        Ok(Cell::new((row - first, col - first), grid.cols()))
    }

    /// Reads the characters up to the next white space.
    pub fn word(&mut self) -> Result<&str> {
        if self.source.skip(char::is_whitespace)?.is_none() {
            return Err(self.source.unexpected("a word", None));
        }
        self.word.clear();
        while let Some(symbol) = self.source.peek()?.filter(|symbol| !symbol.is_whitespace()) {
            self.word.push(symbol);
            self.source.advance(symbol);
        }
        Ok(&self.word)
    }

    /// Reads a grid of characters, a row to a line. Any character outside `glyphs` is an error,
    /// but a lower-case letter counts as its capital. The first four glyphs are read fastest.
    ///
    /// # Panics
    /// If `glyphs` is empty or not printable ASCII.
    pub fn glyph_grid(&mut self, rows: usize, cols: usize, glyphs: &[u8]) -> Result<Grid> {
        let mut grid = Grid::default();
        self.refill_glyphs(&mut grid, rows, cols, glyphs).map(|()| grid)
    }

    /// Like [`Self::glyph_grid`], into the memory of an earlier case's grid.
    pub fn refill_glyphs(&mut self, grid: &mut Grid, rows: usize, cols: usize, glyphs: &[u8]) -> Result<()> {
        self.check_size(rows, cols)?;
        self.read_rows(grid, glyphs, Some((rows, cols)))
    }

    /// Like [`Self::glyph_grid`], for rows that have no size and run to the end of the input.
    pub fn glyph_grid_to_end(&mut self, glyphs: &[u8]) -> Result<Grid> {
        let mut grid = Grid::default();
        self.read_rows(&mut grid, glyphs, None).map(|()| grid)
    }

    fn read_rows(&mut self, grid: &mut Grid, glyphs: &[u8], size: Option<(usize, usize)>) -> Result<()> {
        let printable = glyphs.iter().all(|glyph| matches!(glyph, b' '..=b'~'));
        assert!(printable && !glyphs.is_empty(), "glyphs must be printable ASCII");
        // A space may be a glyph, but not one that trails the line before the grid.
        if !self.source.is_at_line_start() {
            self.source.skip(|symbol| symbol != '\n' && is_separator(symbol))?;
        }
        grid.clear(0);
        Rows::<4>::new(glyphs, size).read(&mut self.source, |_, _, _| Ok(()), |row| grid.append(row))
    }

    /// Reads a grid of `rows * cols` spaced integers.
    pub fn number_grid<T>(&mut self, rows: usize, cols: usize) -> Result<Grid<T>>
    where
        T: Copy + Default + TryFrom<i128>,
    {
        let mut grid = Grid::default();
        self.refill_numbers(&mut grid, rows, cols).map(|()| grid)
    }

    /// Like [`Self::number_grid`], into the memory of an earlier case's grid.
    pub fn refill_numbers<T>(&mut self, grid: &mut Grid<T>, rows: usize, cols: usize) -> Result<()>
    where
        T: Copy + Default + TryFrom<i128>,
    {
        self.check_size(rows, cols)?;
        grid.clear(0);
        let mut row = Vec::new();
        for _ in 0..rows {
            row.clear();
            for _ in 0..cols {
                row.push(self.number()?);
            }
            grid.append(&row);
        }
        Ok(())
    }

    fn check_size(&self, rows: usize, cols: usize) -> Result<()> {
        match rows.saturating_mul(cols) {
            0 => Err(self.source.place.error("a grid needs at least one row and one column")),
            1..=MAX_CELLS => Ok(()),
            _ => Err(too_large(self.source.place)),
        }
    }

    /// Whether only separators are left: for cases that repeat until the input ends.
    pub fn is_at_end(&mut self) -> Result<bool> {
        Ok(self.source.skip(is_separator)?.is_none())
    }

    /// Refuses surplus input, without waiting for a terminal or a pipe to close.
    /// Call it after the last read.
    pub fn finish(&mut self) -> Result<()> {
        self.source.finish("the end of the input")
    }
}
