//! A bit grid and its path back into rows of text: the way of `pack`, reversed.

use crate::bits::grid::BitGrid;
use std::io;

/// Passes each row to `visit` with its number. `path` has the layout of the grid's words.
#[inline(always)]
pub fn unpack(
    grid: &BitGrid,
    path: &[u64],
    [road, wall, mark]: [u8; 3],
    mut visit: impl FnMut(usize, &mut [u8]) -> io::Result<()>,
) -> io::Result<()> {
    let cols = grid.stride - 1;
    let (mut open, mut marked, mut text) = (vec![0; cols], vec![0; cols], vec![0; cols]);
    for row in 0..grid.rows {
        if row % 8 == 0 {
            let (first, shift) = (1 + row / 64 * grid.stride, 56 - row % 64);
            eight_rows(&grid.words[first..], shift, &mut open);
            eight_rows(&path[first..], shift, &mut marked);
        }
        let bit = 0x80 >> (row % 8);
        for ((glyph, &open), &marked) in text.iter_mut().zip(&open).zip(&marked) {
            let unmarked = if open & bit == 0 { wall } else { road };
            *glyph = if marked & bit == 0 { unmarked } else { mark };
        }
        visit(row, &mut text)?;
    }
    Ok(())
}

#[inline(always)]
fn eight_rows(words: &[u64], shift: usize, folded: &mut [u8]) {
    for (byte, word) in folded.iter_mut().zip(words) {
        *byte = (word >> shift) as u8;
    }
}
