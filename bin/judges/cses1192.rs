//! CSES 1192, Counting Rooms: how many connected groups of `.` does the map have?
//!
//! The floor is read as a set of cells, a bit each, whose groups are counted. O(cells).

use mazekit::{Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let (floor, _) = input.cell_set(rows, cols, b".#", |glyph| glyph == b'.')?;
    input.finish()?;

    Ok(writeln!(out, "{}", floor.count_groups())?)
}
