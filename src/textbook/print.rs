//! A textbook maze back into text.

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
            Store::Packed(packed) => packed.tuned.run(
                #[inline(always)]
                || self.write_batches(Speller::new(packed, self.format), indent.len(), out),
            ),
            Store::Plain(grid) => {
                for row in 0..grid.board().rows() {
                    out.write_all(indent)?;
                    out.write_all(grid.row(row))?;
                    out.write_all(b"\n")?;
                }
                Ok(())
            }
        }
    }

    #[inline(always)]
    fn write_batches(&self, mut speller: Speller<'_>, indent: usize, out: &mut impl Write) -> io::Result<()> {
        let (rows, cols) = self.size();
        let width = indent + cols + 1;
        let lines = rows.min(BATCH_BYTES / width + 1);
        let mut batch = vec![b' '; lines * width];
        for first in (0..rows).step_by(lines) {
            let batch = &mut batch[..lines.min(rows - first) * width];
            for (row, line) in (first..).zip(batch.chunks_exact_mut(width)) {
                speller.spell(row, &mut line[indent..indent + cols]);
                line[indent + cols] = b'\n';
            }
            out.write_all(batch)?;
        }
        Ok(())
    }
}
