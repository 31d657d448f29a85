//! From the planes of a maze and its path to the glyphs of its rows.

use crate::sets::bit_grid::BitGrid;
use crate::sets::unpack::Unpacker;
use crate::vectors::in_whole_vectors;

/// An `S` or a `T` after its row and column. A bit grid holds only roads and walls.
pub type Letter = (u32, u32, u8);

/// Gives the glyphs of a bit grid's rows, top to bottom.
pub struct Speller<'a> {
    open: Unpacker<'a>,
    marked: Unpacker<'a>,
    glyphs: [u8; 3],
    /// Those of the rows still to come.
    letters: &'a [Letter],
}

impl<'a> Speller<'a> {
    pub fn new(
        bits: &'a BitGrid,
        path: &'a Option<Vec<u64>>,
        [road, wall, mark]: [u8; 3],
        letters: &'a [Letter],
    ) -> Self {
        let (path, mark) = path.as_ref().map_or((&bits.words, road), |path| (path, mark));
        let (open, marked) = (Unpacker::new(&bits.words, bits.stride), Unpacker::new(path, bits.stride));
        Speller { open, marked, glyphs: [road, wall, mark], letters }
    }

    #[inline(always)]
    pub fn spell(&mut self, row: usize, line: &mut [u8]) {
        let (bit, [road, wall, mark]) = (self.open.advance_to(row) & self.marked.advance_to(row), self.glyphs);
        let (open, marked) = (&self.open.folded, &self.marked.folded);
        in_whole_vectors(
            line.len(),
            #[inline(always)]
            |part| {
                for ((glyph, open), marked) in line[part.clone()].iter_mut().zip(&open[part.clone()]).zip(&marked[part])
                {
                    let unmarked = if open & bit == 0 { wall } else { road };
                    *glyph = if marked & bit == 0 { unmarked } else { mark };
                }
            },
        );
        while matches!(self.letters.first(), Some(next) if next.0 as usize == row) {
            let (_, col, letter) = self.letters[0];
            (line[col as usize], self.letters) = (letter, &self.letters[1..]);
        }
    }
}
