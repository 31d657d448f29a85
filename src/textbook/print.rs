//! A textbook maze back into text.

use crate::textbook::format::Format;
use crate::textbook::maze::{Maze, Store};
use crate::textbook::speller::Speller;
use std::io::{self, Write};

/// Lines go out in batches of at least this size, which an output buffer lets pass uncopied.
const BATCH_BYTES: usize = 1 << 16;

impl Maze {
    /// Writes the rows as the problem prints them: in [`Format::Ox`], each after a space.
    ///
    /// # Errors
    /// If writing to `out` fails.
    #[inline(never)]
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let indent = &b" "[..usize::from(self.format == Format::Ox)];
        match &self.store {
            Store::Packed(packed) => self.write_batches(Speller::new(packed, self.format), indent.len(), out),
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

    fn write_batches(&self, mut speller: Speller<'_>, indent: usize, out: &mut impl Write) -> io::Result<()> {
        let (rows, cols) = self.size();
        let width = indent + cols + 1;
        let lines = rows.min(BATCH_BYTES / width + 1);
        let mut batch = vec![b' '; lines * width];
        for line in 1..lines + 1 {
            batch[line * width - 1] = b'\n';
        }
        let mut rows_left = rows;
        while rows_left > 0 {
            let count = lines.min(rows_left);
            speller.spell_rows(&mut batch[..count * width], indent, width);
            out.write_all(&batch[..count * width])?;
            rows_left -= count;
        }
        Ok(())
    }
}
