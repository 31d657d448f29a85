//! The rows of a character grid, checked and in their clean spelling.
//!
//! A clean row that lies whole in the buffer is checked at vector speed and never copied. Any
//! other row is gathered piece by piece, which is the plain twin and the source of all errors.

use crate::error::{Error, Result};
use crate::grid::board::MAX_CELLS;
use crate::memory::reserve;
use crate::text::place::too_large;
use crate::text::source::{is_separator, Source};
use crate::vectors::{holds_only, holds_only_any_of};

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// Clean, whole in the buffer, and of the first two glyphs alone.
    CommonGlyphs,
    /// Clean and whole in the buffer, with other glyphs too.
    AnyGlyphs,
    /// It must be gathered.
    Other,
}

pub struct Rows<'a> {
    pub glyphs: &'a [u8],
    /// The first two glyphs, which are checked fastest.
    common: [u8; 2],
    /// Without a size, the first row gives the width and the end of input the height.
    pub size: Option<(usize, usize)>,
    pub cols: usize,
    /// A glyph that may occur only once. Rows with any rare glyph are then gathered, to find the place of a second.
    pub start_glyph: Option<u8>,
    /// Whether a lower-case letter that is no glyph stands for its capital.
    pub takes_lower_case: bool,
    has_start: bool,
    count: usize,
    gathered: Vec<u8>,
    /// How many groups of cells, with gaps between them, the gathered rows have had.
    words: usize,
}

impl<'a> Rows<'a> {
    /// `glyphs` must be printable ASCII.
    pub fn new(glyphs: &'a [u8], size: Option<(usize, usize)>) -> Self {
        let common = [glyphs[0], glyphs[1 % glyphs.len()]];
        let cols = size.map_or(0, |(_, cols)| cols);
        Rows {
            glyphs,
            common,
            size,
            cols,
            start_glyph: None,
            takes_lower_case: false,
            has_start: false,
            count: 0,
            gathered: Vec::new(),
            words: 0,
        }
    }

    /// The next row, and whether it may hold a rare glyph.
    #[inline(always)]
    pub fn next_row<'r>(&'r mut self, source: &'r mut Source<'_>) -> Result<Option<(&'r [u8], bool)>> {
        if self.size.map(|(rows, _)| rows) == Some(self.count) {
            return Ok(None);
        }
        source.pass_line_end();
        let spelling = self.spelling_of_row(source.buffered());
        if spelling == Spelling::Other && !self.gather(source)? {
            return Ok(None);
        }
        self.count += 1;
        if self.count * self.cols > MAX_CELLS {
            return Err(too_large(source.place));
        }
        let row = if spelling == Spelling::Other { &self.gathered } else { source.take_ascii(self.cols) };
        Ok(Some((row, spelling != Spelling::CommonGlyphs)))
    }

    /// How the row that `text` begins with is written.
    #[inline(always)]
    fn spelling_of_row(&self, text: &[u8]) -> Spelling {
        let cols = self.cols;
        if cols == 0 || !matches!(text.get(cols), Some(b'\n' | b'\r')) {
            Spelling::Other
        } else if holds_only(&text[..cols], self.common) {
            Spelling::CommonGlyphs
        } else if self.start_glyph.is_none() && holds_only_any_of(&text[..cols], self.glyphs) {
            Spelling::AnyGlyphs
        } else {
            Spelling::Other
        }
    }

    fn common_prefix(&self, text: &[u8]) -> usize {
        let mut length = 0;
        while length + 64 <= text.len() && holds_only(&text[length..][..64], self.common) {
            length += 64;
        }
        while length < text.len() && (text[length] == self.common[0] || text[length] == self.common[1]) {
            length += 1;
        }
        length
    }

    /// Reads a row in any spelling into `gathered`. Returns whether there was one.
    #[inline(never)]
    fn gather(&mut self, source: &mut Source<'_>) -> Result<bool> {
        self.gathered.clear();
        loop {
            let glyphs = self.glyphs;
            let has_begun = !self.gathered.is_empty();
            let is_gap =
                |symbol| is_separator(symbol) && as_glyph(glyphs, symbol).is_none() && !(symbol == '\n' && has_begun);
            let place = source.place;
            let symbol = match source.skip(&is_gap)? {
                None | Some('\n') => return self.check_gathered(source),
                Some(symbol) => symbol,
            };
            self.words += usize::from(!has_begun || source.place != place);
            self.gather_from(symbol, source)?;
        }
    }

    /// Takes `symbol`, and the common glyphs after it.
    fn gather_from(&mut self, symbol: char, source: &mut Source<'_>) -> Result<()> {
        let col = self.gathered.len();
        let most = if self.cols == 0 { MAX_CELLS } else { self.cols };
        let glyph = match as_glyph(self.glyphs, symbol) {
            None if self.takes_lower_case => as_glyph(self.glyphs, symbol.to_ascii_uppercase()),
            glyph => glyph,
        };
        let glyph = glyph.ok_or_else(|| source.unexpected(&one_of(self.glyphs), Some(symbol)))?;
        if col == MAX_CELLS {
            return Err(too_large(source.place));
        } else if col == most {
            return Err(source.place.error(&format!("the row is too long: expected {most} cells")));
        } else if Some(glyph) == self.start_glyph {
            if self.has_start {
                return Err(source.place.error(&format!("a second {}: a maze has one start", char::from(glyph))));
            }
            self.has_start = true;
        }
        source.advance(symbol);
        let run = self.common_prefix(source.buffered()).min(most - col - 1);
        reserve(&mut self.gathered, 1 + run)?;
        self.gathered.push(glyph);
        self.gathered.extend_from_slice(source.take_ascii(run));
        Ok(())
    }

    fn check_gathered(&mut self, source: &Source<'_>) -> Result<bool> {
        let found = self.gathered.len();
        let cols = self.cols;
        if found == 0 && (self.size.is_some() || self.count == 0) {
            return Err(source.unexpected(&format!("row {}", self.count + 1), None));
        } else if found == 0 && self.count == 1 && 1 < self.words && self.words < cols {
            // `O O X` is one row, but `OO XO` may be two.
            return Err(Error::new("the only line looks like several rows; put each on a line of its own"));
        } else if found > 0 && found < cols {
            return Err(source.place.error(&format!("the row is too short: expected {cols} cells, found {found}")));
        }
        self.cols = cols.max(found);
        Ok(found > 0)
    }
}

pub fn check_glyphs(glyphs: &[u8]) {
    let printable = glyphs.iter().all(|glyph| matches!(glyph, b' '..=b'~'));
    assert!(printable && !glyphs.is_empty(), "glyphs must be printable ASCII");
}

pub fn as_glyph(glyphs: &[u8], symbol: char) -> Option<u8> {
    glyphs.iter().copied().find(|&glyph| char::from(glyph) == symbol)
}

pub fn one_of(glyphs: &[u8]) -> String {
    let mut text = String::from("one of");
    for &glyph in glyphs {
        text += &format!(" {}", char::from(glyph));
    }
    text
}
