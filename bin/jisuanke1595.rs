//! 计蒜客 T1595, 迷宫(一): can `T` be reached from `S`? `*` is a wall.
//!
//! One flood fill from `S`. O(cells).

use mazekit::{flood_fill, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let maze = input.glyph_grid(rows, cols, b".*ST")?;
    input.finish()?;

    let reached = flood_fill(&maze, [maze.find_one(b'S')?], |glyph| glyph != b'*');
    let escapes = maze.find_all(b'T').any(|target| reached[target]);

    Ok(writeln!(out, "{}", if escapes { "yes" } else { "no" })?)
}
