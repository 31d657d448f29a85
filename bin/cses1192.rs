//! CSES 1192, Counting Rooms: how many connected groups of `.` does the map have?
//!
//! A flood fill starts from each floor cell that no earlier one has reached. O(cells).

use mazekit::{Components, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let map = input.glyph_grid(rows, cols, b".#")?;
    input.finish()?;

    let rooms = Components::new(&map, |glyph| glyph == b'.');

    Ok(writeln!(out, "{}", rooms.sizes().len())?)
}
