//! USACO Training, Overfencing: the most steps that it takes to get out of a maze drawn with fences.
//!
//! The search runs over the drawing's own blanks, inwards from the gaps in its edge. A step of the
//! maze is two characters, and its cells lie at odd rows and columns. O(cells).

use mazekit::{Distances, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (cols, rows) = (input.number_in(1..=5000)?, input.number_in(1..=5000)?);
    let drawing = input.drawing(2 * rows + 1, 2 * cols + 1, b"+-|")?;
    input.finish()?;

    let board = drawing.board();
    let distances = Distances::new(&drawing, board.edge(), |glyph| glyph == b' ');
    let is_cell = |&cell: &_| matches!(board.position(cell), (row, col) if row % 2 == 1 && col % 2 == 1);
    let farthest = board.cells().filter(is_cell).filter_map(|cell| distances.to(cell)).max();

    Ok(writeln!(out, "{}", farthest.map_or(0, |characters| characters / 2 + 1))?)
}
