//! Lanqiao Cup 2019, 迷宫: the shortest move string from corner to corner that sorts first.
//!
//! `0` is open. The letters sort `D < L < R < U`, so that is the order in which ties are broken.
//! The problem promises a path; a maze without one is refused. O(cells).

use mazekit::Direction::{Down, Left, Right, Up};
use mazekit::{CellSet, Error, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let maze = input.glyph_grid_to_end(b"01")?;

    let (from, to) = maze.board().corners();
    let open = CellSet::from_grid(&maze, |glyph| glyph == b'0');
    let path = open.shortest_path(from, to, [Down, Left, Right, Up]);
    let path = path.ok_or_else(|| Error::new("no path joins the corners"))?;

    Ok(writeln!(out, "{}", path.letters())?)
}
