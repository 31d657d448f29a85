//! A bit grid and its path back into text: the way of `pack`, reversed.

use crate::bits::grid::BitGrid;
use std::io;

/// Lines go out in blocks of at least this size, which an output buffer lets pass uncopied.
const BLOCK_BYTES: usize = 1 << 16;

/// Passes blocks of whole lines to `visit`, with the number of the first. A line is `indent`
/// spaces, a row and a line end. `path` has the layout of the grid's words.
#[inline(always)]
pub fn unpack(
    grid: &BitGrid,
    path: &[u64],
    [road, wall, mark]: [u8; 3],
    indent: usize,
    mut visit: impl FnMut(usize, &mut [u8]) -> io::Result<()>,
) -> io::Result<()> {
    let (cols, width) = (grid.stride - 1, indent + grid.stride);
    let lines = grid.rows.min(BLOCK_BYTES / width + 1);
    let (mut open, mut marked, mut block) = (vec![0; cols], vec![0; cols], vec![b' '; lines * width]);
    for first_row in (0..grid.rows).step_by(lines) {
        let block = &mut block[..lines.min(grid.rows - first_row) * width];
        for (row, line) in (first_row..).zip(block.chunks_exact_mut(width)) {
            if row % 8 == 0 {
                let (first, shift) = (1 + row / 64 * grid.stride, 56 - row % 64);
                eight_rows(&grid.words[first..], shift, &mut open);
                eight_rows(&path[first..], shift, &mut marked);
            }
            let bit = 0x80 >> (row % 8);
            for ((glyph, &open), &marked) in line[indent..].iter_mut().zip(&open).zip(&marked) {
                let unmarked = if open & bit == 0 { wall } else { road };
                *glyph = if marked & bit == 0 { unmarked } else { mark };
            }
            line[width - 1] = b'\n';
        }
        visit(first_row, block)?;
    }
    Ok(())
}

#[inline(always)]
fn eight_rows(words: &[u64], shift: usize, folded: &mut [u8]) {
    for (byte, word) in folded.iter_mut().zip(words) {
        *byte = (word >> shift) as u8;
    }
}
