//! The reader of judge input.

use crate::error::Result;
use crate::grid::board::MAX_CELLS;
use crate::grid::cell::Cell;
use crate::grid::values::Grid;
use crate::memory::{out_of_memory, reserve};
use crate::text::buffer::Buffer;
use crate::text::digits::parse_integer;
use crate::text::source::{is_separator, Source};
use std::convert::TryFrom;
use std::io::Read;
use std::ops::RangeInclusive;

const LONGEST_TEXT: usize = 1 << 28;

/// Reads integers, words and grids through one reused buffer. Errors name the line and column.
///
/// Any line ends, a BOM, a final Ctrl-Z and empty lines are accepted. White space, commas and
/// semicolons separate numbers and may stand between the cells of a grid.
///
/// Besides the errors that it lists, every call fails if the input cannot be read or is not UTF-8.
///
/// ```
/// let mut input = mazekit::Scanner::new("2 3\n#A.\n..#\n".as_bytes());
/// let (rows, cols) = input.size()?;
/// let grid = input.glyph_grid(rows, cols, b".#A")?;
/// assert_eq!(grid.board().position(grid.find_one(b'A')?), (0, 1));
/// # Ok::<(), mazekit::Error>(())
/// ```
pub struct Scanner<'a> {
    pub(crate) source: Source<'a>,
    /// The last word or line.
    text: String,
}

impl<'a> Scanner<'a> {
    /// A scanner over `reader`, which needs no buffer of its own. It reads ahead, as a `BufReader` does.
    pub fn new(reader: impl Read + 'a) -> Self {
        Scanner { source: Source::new(reader), text: String::new() }
    }

    pub(crate) fn over(buffer: Buffer<'a>) -> Self {
        Scanner { source: Source::over(buffer), text: String::new() }
    }

    /// Reads integers until `numbers` has `count`.
    pub(crate) fn push_numbers<T: TryFrom<i128>>(&mut self, numbers: &mut Vec<T>, count: usize) -> Result<()> {
        while numbers.len() < count {
            // One number by the general way, then those on its line without moving the source for each.
            let first = self.number()?;
            let text = self.source.buffered();
            let mut used = 0;
            reserve(numbers, (count - numbers.len()).min(1 + text.len()))?;
            numbers.push(first);
            for _ in numbers.len()..count {
                match short_number(&text[used..]) {
                    Some((number, length)) => {
                        numbers.push(number);
                        used += length;
                    }
                    None => break,
                }
            }
            self.source.skip_ascii(used);
        }
        Ok(())
    }

    /// Reads an integer of any type, up to 64 bits in magnitude.
    ///
    /// # Errors
    /// If no integer comes next, or it does not fit the type.
    #[inline(always)]
    pub fn number<T: TryFrom<i128>>(&mut self) -> Result<T> {
        self.take_short_number().map_or_else(|| self.any_number(), Ok)
    }

    /// Most numbers lie whole in the buffer, after at most one space.
    #[inline(always)]
    fn take_short_number<T: TryFrom<i128>>(&mut self) -> Option<T> {
        let (number, length) = short_number(self.source.buffered())?;
        self.source.skip_ascii(length);
        Some(number)
    }

    #[inline(never)]
    fn any_number<T: TryFrom<i128>>(&mut self) -> Result<T> {
        self.source.pass_line_end();
        if let Some(number) = self.take_short_number() {
            return Ok(number);
        }
        self.source.skip(&is_separator)?;
        if let Some(number) = self.take_short_number() {
            return Ok(number);
        }
        let (number, place) = self.source.integer("a number")?;
        T::try_from(number).map_err(|_| place.error(&format!("{number} is out of range")))
    }

    /// Reads `N` integers of one type, as in `let [rows, cols, fuel] = input.numbers::<usize, 3>()?`.
    ///
    /// # Errors
    /// As for [`Self::number`].
    pub fn numbers<T: Copy + Default + TryFrom<i128>, const N: usize>(&mut self) -> Result<[T; N]> {
        let mut numbers = [T::default(); N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Ok(numbers)
    }

    /// Reads a count or a coordinate that must lie in `range`.
    ///
    /// # Errors
    /// If no integer comes next, or it lies outside the range.
    pub fn number_in(&mut self, range: RangeInclusive<usize>) -> Result<usize> {
        let short = short_number(self.source.buffered()).filter(|(number, _)| range.contains(number));
        if let Some((number, length)) = short {
            self.source.skip_ascii(length);
            return Ok(number);
        }
        let (number, place) = self.source.integer("a number")?;
        let (least, most) = (range.start(), range.end());
        let refusal = || place.error(&format!("expected {least} to {most}, found {number}"));
        usize::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(refusal)
    }

    /// Reads `rows cols`.
    ///
    /// # Errors
    /// Unless both are at least 1, and make at most [`MAX_CELLS`] cells together.
    pub fn size(&mut self) -> Result<(usize, usize)> {
        let rows = self.source.side("the number of rows", 1)?;
        Ok((rows, self.source.side("the number of columns", rows)?))
    }

    /// Reads `cols rows`, and returns them as `(rows, cols)` like [`Self::size`].
    ///
    /// # Errors
    /// As for [`Self::size`].
    pub fn size_cols_first(&mut self) -> Result<(usize, usize)> {
        let cols = self.source.side("the number of columns", 1)?;
        Ok((self.source.side("the number of rows", cols)?, cols))
    }

    /// Like [`Self::size`], but `0 0` or the end of the input gives `None`: for cases without a count.
    ///
    /// # Errors
    /// As for [`Self::size`].
    pub fn size_or_end(&mut self) -> Result<Option<(usize, usize)>> {
        if self.is_at_end()? {
            return Ok(None);
        }
        match self.number_in(0..=MAX_CELLS)? {
            0 => self.number_in(0..=0).map(|_| None),
            rows => Ok(Some((rows, self.source.side("the number of columns", rows)?))),
        }
    }

    /// Reads `row col` of a cell in `grid`, both counted from `first`: 0 or 1.
    ///
    /// # Errors
    /// If two integers do not come next, or the cell lies outside the grid.
    pub fn cell<T>(&mut self, grid: &Grid<T>, first: usize) -> Result<Cell> {
        let board = grid.board();
        let row = self.number_in(first..=first + board.rows() - 1)?;
        let col = self.number_in(first..=first + board.cols() - 1)?;
        Ok(Cell::new((row - first, col - first), board.cols()))
    }

    /// Reads a real number, such as `3`, `-0.25` or `1e-9`. Its decimal mark is a point: a comma separates numbers.
    ///
    /// # Errors
    /// If no finite number comes next.
    pub fn real(&mut self) -> Result<f64> {
        self.source.skip(&is_separator)?;
        let place = self.source.place;
        let word = self.word_between(is_separator, "a real number")?;
        let number = word.parse::<f64>().ok().filter(|number| number.is_finite());
        number.ok_or_else(|| {
            let shown: String = word.chars().take(40).collect();
            place.error(&format!("expected a real number, found {shown:?}"))
        })
    }

    /// Reads the characters up to the next white space.
    ///
    /// # Errors
    /// At the end of the input, or for a word of over 2^28 bytes.
    pub fn word(&mut self) -> Result<&str> {
        self.word_between(char::is_whitespace, "a word")
    }

    fn word_between(&mut self, is_gap: impl Fn(char) -> bool, wanted: &str) -> Result<&str> {
        if self.source.skip(&is_gap)?.is_none() {
            return Err(self.source.unexpected(wanted, None));
        }
        self.take_text(is_gap, "word")?;
        Ok(&self.text)
    }

    /// Reads the rest of the current line, or the next line if that rest is blank. The line end is left out,
    /// and all other white space is kept.
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new("2\nUU RR\n\n".as_bytes());
    /// assert_eq!(input.number::<u8>()?, 2);
    /// assert_eq!(input.line()?, "UU RR");
    /// assert_eq!(input.line()?, "");
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the end of the input, or for a line of over 2^28 bytes.
    pub fn line(&mut self) -> Result<&str> {
        // If the last call took a line end too, nothing is left of its line.
        let has_rest = !self.source.is_at_line_start() || self.source.place.line == 1;
        if has_rest {
            self.take_rest_of_line()?;
        }
        if !has_rest || self.text.trim().is_empty() {
            self.take_rest_of_line()?;
        }
        Ok(&self.text)
    }

    fn take_rest_of_line(&mut self) -> Result<()> {
        if self.source.peek()?.is_none() {
            return Err(self.source.unexpected("a line", None));
        }
        self.take_text(|symbol| symbol == '\n', "line")?;
        if let Some(line_end) = self.source.peek()? {
            self.source.advance(line_end);
        }
        Ok(())
    }

    /// Takes the characters before the first that `ends_it`. An error calls them by their `name`.
    fn take_text(&mut self, ends_it: impl Fn(char) -> bool, name: &str) -> Result<()> {
        self.text.clear();
        while let Some(symbol) = self.source.peek()?.filter(|&symbol| !ends_it(symbol)) {
            if self.text.len() >= LONGEST_TEXT {
                return Err(self.source.place.error(&format!("the {name} is too long: the limit is 2^28 bytes")));
            }
            self.text.try_reserve(symbol.len_utf8()).map_err(|_| out_of_memory())?;
            self.text.push(symbol);
            self.source.advance(symbol);
        }
        Ok(())
    }

    /// Whether only separators are left: for cases that repeat until the input ends.
    ///
    /// It takes nothing. But the blank lines that it has looked past go to the scanner's next calls, not to std's
    /// `read_line`.
    ///
    /// # Errors
    /// After 2^24 blanks in a row.
    pub fn is_at_end(&mut self) -> Result<bool> {
        self.source.is_at_end()
    }

    /// Passes the rest of this line if that is blank, and all empty lines after it: for cases that they part.
    ///
    /// A line of spaces stays, as it may be a row. If this line has more text, nothing is passed.
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new("1 \n\n\n +\n".as_bytes());
    /// assert_eq!(input.number::<u8>()?, 1);
    /// input.skip_empty_lines()?;
    /// assert_eq!(input.drawing(1, 2, b"+")?.row(0), b" +");
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    ///
    /// # Errors
    /// After 2^24 blanks in a row.
    pub fn skip_empty_lines(&mut self) -> Result<()> {
        self.source.skip_empty_lines()
    }

    /// Refuses surplus input. Call it after the last read.
    ///
    /// Of a terminal or a pipe it looks only at what has arrived. If the program has read stdin itself since the
    /// scanner last did, it may wait for more: std cannot be asked what it holds.
    ///
    /// # Errors
    /// If anything but separators is left.
    pub fn finish(&mut self) -> Result<()> {
        self.source.finish("the end of the input")
    }
}

/// The number that `text` begins with, if it is short and fits, and the bytes that it takes.
#[inline(always)]
fn short_number<T: TryFrom<i128>>(text: &[u8]) -> Option<(T, usize)> {
    let (number, length) = parse_integer(text)?;
    Some((T::try_from(number.into()).ok()?, length))
}
