//! Reading a grid straight into a set of cells, without holding its text: fresh memory costs more than parsing.

use crate::error::Result;
use crate::grid::values::Grid;
use crate::sets::bit_grid::BitGrid;
use crate::sets::cell_set::CellSet;
use crate::sets::cpu::Cpu;
use crate::sets::marks::Marks;
use crate::sets::pack::Packer;
use crate::text::rows::{check_glyphs, Rows};
use crate::text::scanner::Scanner;
use crate::text::source::Source;

/// What to set memory aside for, where no size is given.
const LIKELY_ROWS: usize = 4096;

impl Scanner<'_> {
    /// Reads and checks a grid as [`Self::glyph_grid`] does, but keeps a bit a cell: the set of those
    /// whose glyph `is_member`. The [`Marks`] say where each glyph after the first two is.
    ///
    /// # Errors
    /// As for [`Self::glyph_grid`].
    ///
    /// # Panics
    /// If `glyphs` is empty or not printable ASCII.
    pub fn cell_set(
        &mut self,
        rows: usize,
        cols: usize,
        glyphs: &[u8],
        is_member: impl Fn(u8) -> bool,
    ) -> Result<(CellSet, Marks)> {
        check_glyphs(glyphs);
        self.check_size(rows, cols)?;
        self.skip_trailing_blanks()?;
        let rows = Rows::new(glyphs, Some((rows, cols)));
        let source = &mut self.source;
        let (bits, marks) = Cpu::detect().run(
            #[inline(always)]
            move || read_bits(Grid::default(), rows, source, is_member),
        )?;
        Ok((CellSet::from_bits(bits), marks))
    }
}

/// Packs the rows of `head`, which `rows` has given already, and then the rest of them.
#[inline(always)]
pub fn read_bits(
    head: Grid,
    mut rows: Rows<'_>,
    source: &mut Source<'_>,
    is_member: impl Fn(u8) -> bool,
) -> Result<(BitGrid, Marks)> {
    let mut members = Packer::new(rows.size.map_or(LIKELY_ROWS, |(rows, _)| rows), rows.cols);
    let marked = rows.glyphs.get(2..).unwrap_or_default();
    let mut marks = Marks::new(marked);
    // One of the first two may be listed again, so that it is marked too.
    let marks_every_row = rows.glyphs.iter().take(2).any(|common| marked.contains(common));
    for row in 0.. {
        let next = if row < head.board().rows() { Some((head.row(row), true)) } else { rows.next_row(source)? };
        let (glyphs, may_hold_marks) = match next {
            Some(next) => next,
            None => break,
        };
        members.push(glyphs, &is_member)?;
        if may_hold_marks || marks_every_row {
            marks.note_row(row, glyphs)?;
        }
    }
    let bits = members.finish();
    marks.board = bits.board();
    Ok((bits, marks))
}
