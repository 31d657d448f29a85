//! Kattis, Coast Length: count the cell edges between land (`1`) and the sea.
//!
//! The sea is the water (`0`) that a flood from the map's edge reaches, and all outside the map.
//! The rest is islands, lakes included. Each of their cells has four edges, and two cells side by
//! side hide one each. O(cells).

use mazekit::{CellSet, Direction, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let (water, _) = input.cell_set(rows, cols, b"01", |glyph| glyph == b'0')?;
    input.finish()?;

    let islands = !sea(water);
    let pairs = |direction| (islands.shifted(direction) & &islands).len();
    let coast = 4 * islands.len() - 2 * (pairs(Direction::Right) + pairs(Direction::Down));

    Ok(writeln!(out, "{coast}")?)
}

fn sea(water: CellSet) -> CellSet {
    water.flood(water.board().edge())
}
