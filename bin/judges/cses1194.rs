//! CSES 1194, Monsters: walk from `A` to the edge of the map, ahead of every `M` at each step.
//!
//! We and the monsters spread through the floor in turn, until we are out or caught. O(cells).

use mazekit::{CellSet, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let (floor, marks) = input.cell_set(rows, cols, b".#AM", |glyph| glyph != b'#')?;
    input.finish()?;

    let exits = CellSet::new(floor.board(), floor.board().edge());
    let path = floor.escape(marks.find_one(b'A')?, &exits, marks.set_of(b'M'));

    match path {
        Some(path) => Ok(writeln!(out, "YES\n{}\n{}", path.moves().len(), path.letters())?),
        None => Ok(writeln!(out, "NO")?),
    }
}
