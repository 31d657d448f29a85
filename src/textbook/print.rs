//! A textbook maze back into text.

use crate::sets::unpack::BLOCK_COLS;
use crate::textbook::format::Format;
use crate::textbook::maze::{Maze, Store};
use crate::textbook::speller::Speller;
use std::io::{self, Write};

/// Lines go out in batches of at least this size, which an output buffer lets pass uncopied.
const BATCH_BYTES: usize = 1 << 16;

impl Maze {
    /// Writes the rows as the problem prints them: in [`Format::Ox`], each after a space.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let indent = &b" "[..usize::from(self.format == Format::Ox)];
        match &self.store {
            Store::Packed(packed) => packed.open.cpu.run(
                #[inline(always)]
                || self.write_batches(Speller::new(packed, self.format), indent.len(), out),
            ),
            Store::Plain(grid) => (0..grid.board().rows())
                .flat_map(|row| [indent, grid.row(row), b"\n"])
                .try_for_each(|piece| out.write_all(piece)),
        }
    }

    #[inline(always)]
    fn write_batches(&self, mut speller: Speller<'_>, indent: usize, out: &mut impl Write) -> io::Result<()> {
        let (rows, cols) = self.size();
        let width = indent + cols + 1;
        let lines = rows.min(BATCH_BYTES / width + 1);
        let mut text = vec![0; lines * width + BLOCK_COLS];
        for first in (0..rows).step_by(lines) {
            let count = lines.min(rows - first);
            for nth in 0..count {
                let line = &mut text[nth * width..];
                line[0] = b' ';
                speller.spell(first + nth, &mut line[indent..]);
                line[indent + cols] = b'\n';
            }
            out.write_all(&text[..count * width])?;
        }
        Ok(())
    }
}
