//! Reading a grid straight into a set of cells, without holding its text.

use crate::error::Result;
use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::grid::find::{exactly, only};
use crate::sets::bit_grid::BitGrid;
use crate::sets::cell_set::CellSet;
use crate::sets::cpu::Cpu;
use crate::sets::pack::Packer;
use crate::text::rows::{check_glyphs, Rows};
use crate::text::scanner::Scanner;
use crate::vectors::{holds, holds_only_any_of};

impl Scanner<'_> {
    /// Reads and checks a grid as [`Self::glyph_grid`] does, but keeps a bit a cell: the set of those
    /// whose glyph `is_member`. The [`Marks`] say where each glyph after the first two is.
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
        let (mut text, mut members) = (Rows::new(glyphs, Some((rows, cols)), None), Packer::new(rows, cols));
        let mut rare: Vec<(u8, Option<(usize, Packer)>)> = glyphs.iter().skip(2).map(|&glyph| (glyph, None)).collect();
        Cpu::detect().run(
            #[inline(always)]
            || -> Result<()> {
                let mut number = 0;
                while let Some((row, may_be_marked)) = text.next(
                    &mut self.source,
                    #[inline(always)]
                    |row| holds_only_any_of(row, glyphs),
                )? {
                    members.push(row, &is_member)?;
                    for (glyph, marked) in rare.iter_mut().filter(|_| may_be_marked) {
                        note_places(*glyph, marked, row, number)?;
                    }
                    number += 1;
                }
                Ok(())
            },
        )?;
        let finish = |(glyph, marked): (u8, Option<(usize, Packer)>)| {
            let (top, bits) = marked.map_or((0, BitGrid::empty(0, cols)), |(top, packer)| (top, packer.finish()));
            Marked { glyph, top, bits }
        };
        let marks = Marks { board: Board::new(rows, cols), marked: rare.into_iter().map(finish).collect() };
        Ok((CellSet::from_bits(members.finish()), marks))
    }
}

/// Packs only the bands from the glyph's first to its last, so a lone `S` costs one band.
#[inline(always)]
fn note_places(glyph: u8, marked: &mut Option<(usize, Packer)>, row: &[u8], number: usize) -> Result<()> {
    if holds(row, glyph) {
        let (top, packer) = marked.get_or_insert_with(|| (number / 64 * 64, Packer::new(0, row.len())));
        packer.skip_to(number - *top)?;
        packer.push(row, |byte| byte == glyph)?;
    }
    Ok(())
}

/// Where the rare glyphs are in a grid that [`Scanner::cell_set`] has read.
///
/// Each method panics for a glyph that was not listed after the first two.
#[derive(Clone, Debug)]
pub struct Marks {
    board: Board,
    marked: Vec<Marked>,
}

#[derive(Clone, Debug)]
struct Marked {
    glyph: u8,
    /// The row at which `bits` begins.
    top: usize,
    bits: BitGrid,
}

impl Marks {
    /// The cell that holds `glyph`. It is an error if none does, or several do.
    pub fn find_one(&self, glyph: u8) -> Result<Cell> {
        only(self.find_all(glyph), glyph)
    }

    /// The `N` cells that hold `glyph`, in reading order. Any other number of them is an error.
    pub fn find_exactly<const N: usize>(&self, glyph: u8) -> Result<[Cell; N]> {
        exactly(self.find_all(glyph), glyph)
    }

    /// Every cell that holds `glyph`, in no promised order.
    pub fn find_all(&self, glyph: u8) -> impl Iterator<Item = Cell> + '_ {
        let marked = self.of(glyph);
        marked.bits.positions().map(move |(row, col)| Cell::new((marked.top + row, col), self.board.cols()))
    }

    /// The same cells as a set.
    pub fn set_of(&self, glyph: u8) -> CellSet {
        let (marked, mut bits) = (self.of(glyph), BitGrid::empty(self.board.rows(), self.board.cols()));
        bits.words[marked.top / 64 * bits.stride..][..marked.bits.words.len()].copy_from_slice(&marked.bits.words);
        CellSet::from_bits(bits)
    }

    fn of(&self, glyph: u8) -> &Marked {
        let marked = self.marked.iter().find(|marked| marked.glyph == glyph);
        marked.expect("only the glyphs listed after the first two are marked")
    }
}
