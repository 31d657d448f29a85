//! Printing numbers and grids.

use crate::grid::values::Grid;
use crate::text::digits::print_integer;
use std::convert::TryInto;
use std::io::{self, Write};

/// Numbers are gathered and written this many bytes at a time.
const BLOCK: usize = 256;
/// What one number may spoil, with its sign and the gaps around it.
const LONGEST: usize = 32;

/// Writes integers of any type with `gap` between them, then a line end. It is faster than `write!`.
///
/// # Errors
/// If writing to `out` fails.
///
/// # Panics
/// If a magnitude exceeds 64 bits.
///
/// ```
/// let mut out = Vec::new();
/// mazekit::write_numbers(&mut out, [3, -1, 20], b' ')?;
/// assert_eq!(out, b"3 -1 20\n");
/// # Ok::<(), mazekit::Error>(())
/// ```
pub fn write_numbers<T: TryInto<i128>>(
    out: &mut impl Write,
    numbers: impl IntoIterator<Item = T>,
    gap: u8,
) -> io::Result<()> {
    let mut block = [0; BLOCK + LONGEST];
    let mut length = 0;
    for number in numbers {
        if length > BLOCK {
            out.write_all(&block[..length])?;
            length = 0;
        }
        let number: i128 = number.try_into().unwrap_or(i128::MAX);
        let magnitude: u64 = number.unsigned_abs().try_into().expect("a number to print exceeds 64 bits");
        let text = &mut block[length..][..LONGEST];
        let sign = usize::from(number < 0);
        text[0] = b'-';
        let end = sign + print_integer(magnitude, &mut text[sign..]);
        text[end] = gap;
        length += end + 1;
    }
    // The line end takes the place of the last gap.
    length = length.max(1);
    block[length - 1] = b'\n';
    out.write_all(&block[..length])
}

/// Writes a grid of integers, a row to a line, with a space between them.
///
/// # Errors
/// If writing to `out` fails.
pub fn write_number_grid<T: Copy + Default + TryInto<i128>>(out: &mut impl Write, grid: &Grid<T>) -> io::Result<()> {
    for row in 0..grid.board().rows() {
        write_numbers(out, grid.row(row).iter().copied(), b' ')?;
    }
    Ok(())
}

/// Writes a grid of characters, a row to a line.
///
/// # Errors
/// If writing to `out` fails.
pub fn write_glyph_grid(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    (0..grid.board().rows()).try_for_each(|row| out.write_all(grid.row(row)).and_then(|()| out.write_all(b"\n")))
}
