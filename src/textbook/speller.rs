//! From the planes of a maze and its path to the glyphs of its rows.

use crate::sets::cpu::Tuned;
use crate::sets::marks::Marks;
use crate::sets::pack::bit_of_row;
use crate::sets::unpack::Unpacker;
use crate::textbook::format::Format;
use crate::textbook::maze::Packed;
use crate::vectors::in_whole_vectors;

/// Gives the glyphs of a packed maze's rows, top to bottom.
pub(crate) struct Speller<'a> {
    open: Unpacker<'a>,
    on_path: Unpacker<'a>,
    marks: &'a Marks,
    /// Road, wall and path.
    glyphs: [u8; 3],
    next_row: usize,
    tuned: Tuned,
}

impl<'a> Speller<'a> {
    pub(crate) fn new(maze: &'a Packed, format: Format) -> Self {
        let bits = &maze.open;
        let road = format.rules().road();
        // With no path, all roads stand in for it.
        let (path, path_glyph) = maze.path.as_ref().map_or((&bits.words, road), |path| (path, format.rules().path));
        Speller {
            open: Unpacker::new(&bits.words, bits.stride),
            on_path: Unpacker::new(path, bits.stride),
            marks: &maze.marks,
            glyphs: [road, format.wall(), path_glyph],
            next_row: 0,
            tuned: maze.tuned,
        }
    }

    /// Spells the next rows into `lines`, which are `width` bytes long. Each row goes after an `indent`.
    pub(crate) fn spell_rows(&mut self, lines: &mut [u8], indent: usize, width: usize) {
        self.tuned.run(
            #[inline(always)]
            move || {
                for line in lines.chunks_exact_mut(width) {
                    self.spell(self.next_row, &mut line[indent..][..self.marks.board.cols()]);
                    self.next_row += 1;
                }
            },
        );
    }

    #[inline(always)]
    fn spell(&mut self, row: usize, line: &mut [u8]) {
        let [road, wall, path] = self.glyphs;
        let bit = bit_of_row(row);
        let open = self.open.strip_of(row);
        let on_path = self.on_path.strip_of(row);
        in_whole_vectors(
            line.len(),
            #[inline(always)]
            |part| {
                let bytes = open[part.clone()].iter().zip(&on_path[part.clone()]);
                for (glyph, (open, on_path)) in line[part].iter_mut().zip(bytes) {
                    let ground = if open & bit == 0 { wall } else { road };
                    *glyph = if on_path & bit == 0 { ground } else { path };
                }
            },
        );
        self.marks.restore_row(row, line);
    }
}
