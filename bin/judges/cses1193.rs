//! CSES 1193, Labyrinth: print a shortest way from `A` to `B` as moves, or `NO`.
//!
//! The bit-parallel shortest path floods up to 64 cells of a column at once. O(cells).

use mazekit::{Direction, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let (floor, marks) = input.cell_set(rows, cols, b".#AB", |glyph| glyph != b'#')?;
    input.finish()?;

    let path = floor.shortest_path(marks.find_one(b'A')?, marks.find_one(b'B')?, Direction::ALL);

    match path {
        Some(path) => Ok(writeln!(out, "YES\n{}\n{}", path.moves().len(), path.letters())?),
        None => Ok(writeln!(out, "NO")?),
    }
}
