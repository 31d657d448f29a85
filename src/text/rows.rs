//! The rows of a character grid, checked and in their clean spelling.
//!
//! A clean row that lies whole in the buffer is checked at vector speed and never copied. Any
//! other row is gathered piece by piece, which is the plain twin and the source of all errors.

use crate::error::Result;
use crate::grid::MAX_CELLS;
use crate::text::source::{is_separator, too_large, Place, Source};

pub struct Rows<'g, const N: usize> {
    glyphs: &'g [u8],
    /// The first `N` glyphs, which the fast path takes.
    common: [u8; N],
    /// Without a size, the first row gives the width and the end of input the height.
    size: Option<(usize, usize)>,
    cols: usize,
    count: usize,
    gathered: Vec<u8>,
}

impl<'g, const N: usize> Rows<'g, N> {
    /// `glyphs` must be printable ASCII.
    pub fn new(glyphs: &'g [u8], size: Option<(usize, usize)>) -> Self {
        let common = std::array::from_fn(|index| glyphs[index % glyphs.len()]);
        let cols = size.map_or(0, |(_, cols)| cols);
        Rows { glyphs, common, size, cols, count: 0, gathered: Vec::new() }
    }

    /// Passes each row to `on_row`. Before that, `on_rare` gets each of its cells that is not
    /// one of the first `N` glyphs, with its row and column in the grid.
    #[inline(always)]
    pub fn read(
        mut self,
        source: &mut Source<'_>,
        mut on_rare: impl FnMut(u8, (usize, usize), Place) -> Result<()>,
        mut on_row: impl FnMut(&[u8]),
    ) -> Result<()> {
        while self.size.map(|(rows, _)| rows) != Some(self.count) {
            source.skip(|symbol| symbol == '\n')?;
            let (text, cols) = (source.buffered(), self.cols);
            if matches!(text.get(cols), Some(b'\n' | b'\r')) && self.all_common(&text[..cols]) {
                on_row(source.take_ascii(cols));
            } else if self.gather(source, &mut on_rare)? {
                self.cols = self.gathered.len();
                on_row(&self.gathered);
            } else if self.size.is_some() || self.count == 0 {
                return Err(source.unexpected(&format!("row {}", self.count + 1), None));
            } else {
                break;
            }
            self.count += 1;
            if self.count * self.cols > MAX_CELLS {
                return Err(too_large(source.place));
            }
        }
        Ok(())
    }

    /// Has no early exit, so that it compiles to vector code.
    #[inline(always)]
    fn all_common(&self, text: &[u8]) -> bool {
        text.iter().fold(0, |odd, &byte| odd | self.common.iter().fold(255, |least, glyph| least.min(byte ^ glyph)))
            == 0
    }

    fn common_prefix(&self, text: &[u8]) -> usize {
        let whole = 64 * text.chunks_exact(64).take_while(|block| self.all_common(block)).count();
        whole + text[whole..].iter().take_while(|&&byte| self.all_common(&[byte])).count()
    }

    /// The glyph that `symbol` spells, perhaps in lower case.
    fn glyph(&self, symbol: char) -> Option<u8> {
        let find = |c: char| self.glyphs.iter().copied().find(|&glyph| char::from(glyph) == c);
        find(symbol).or_else(|| find(symbol.to_ascii_uppercase()))
    }

    /// Returns whether there was a row.
    fn gather(
        &mut self,
        source: &mut Source<'_>,
        on_rare: &mut dyn FnMut(u8, (usize, usize), Place) -> Result<()>,
    ) -> Result<bool> {
        let cols = self.cols;
        let most = if cols == 0 { MAX_CELLS } else { cols };
        self.gathered.clear();
        while let Some(symbol) = source.peek()? {
            let col = self.gathered.len();
            match self.glyph(symbol) {
                Some(_) if col == MAX_CELLS => return Err(too_large(source.place)),
                Some(_) if col == most => {
                    let message = format!("the row is too long: expected {cols} cells");
                    return Err(source.place.error(&message));
                }
                Some(glyph) => {
                    if !self.common.contains(&glyph) {
                        on_rare(glyph, (self.count, col), source.place)?;
                    }
                    source.advance(symbol);
                    let run = self.common_prefix(source.buffered()).min(most - col - 1);
                    self.gathered.push(glyph);
                    self.gathered.extend_from_slice(source.take_ascii(run));
                }
                None if symbol == '\n' && col > 0 => break,
                None if is_separator(symbol) => source.advance(symbol),
                None => {
                    let glyphs = self.glyphs.iter().flat_map(|&glyph| [' ', char::from(glyph)]);
                    let wanted = format!("one of{}", glyphs.collect::<String>());
                    return Err(source.unexpected(&wanted, Some(symbol)));
                }
            }
        }
        let found = self.gathered.len();
        if found > 0 && found < cols {
            let message = format!("the row is too short: expected {cols} cells, found {found}");
            return Err(source.place.error(&message));
        }
        Ok(found > 0)
    }
}
