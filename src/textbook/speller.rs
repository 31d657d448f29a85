//! From the planes of a maze and its path to the glyphs of its rows.

use crate::sets::marks::Marks;
use crate::sets::pack::bit_of_row;
use crate::sets::unpack::{Unpacker, BLOCK_COLS};
use crate::textbook::format::Format;
use crate::textbook::maze::Packed;

/// Gives the glyphs of a packed maze's rows, top to bottom.
pub(crate) struct Speller<'a> {
    open: Unpacker<'a>,
    on_path: Unpacker<'a>,
    marks: &'a Marks,
    /// Road, wall and path.
    glyphs: [u8; 3],
}

impl<'a> Speller<'a> {
    pub(crate) fn new(maze: &'a Packed, format: Format) -> Self {
        let bits = &maze.open.bits;
        let road = format.rules().road();
        // With no path, all roads stand in for it.
        let (path, path_glyph) = maze.path.as_ref().map_or((&bits.words, road), |path| (path, format.rules().path));
        Speller {
            open: Unpacker::new(&bits.words, bits.stride),
            on_path: Unpacker::new(path, bits.stride),
            marks: &maze.marks,
            glyphs: [road, format.wall(), path_glyph],
        }
    }

    /// Writes `row` at the start of `text`, and may spoil [`BLOCK_COLS`] bytes after it.
    #[inline(always)]
    pub(crate) fn spell(&mut self, row: usize, text: &mut [u8]) {
        let [road, wall, path] = self.glyphs;
        let bit = bit_of_row(row);
        let strips = self.open.strip_of(row).zip(self.on_path.strip_of(row));
        for (text, (open, on_path)) in text.chunks_exact_mut(BLOCK_COLS).zip(strips) {
            let mut glyphs = [0; BLOCK_COLS];
            for col in 0..BLOCK_COLS {
                let ground = if open[col] & bit == 0 { wall } else { road };
                glyphs[col] = if on_path[col] & bit == 0 { ground } else { path };
            }
            text.copy_from_slice(&glyphs);
        }
        self.marks.restore_row(row, &mut text[..self.marks.board.cols()]);
    }
}
