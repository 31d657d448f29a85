//! Kattis, Coast Length: count the cell edges between land (`1`) and the sea.
//!
//! The sea is the water (`0`) that a flood from the map's edge reaches, and all outside the map.
//! Each side of a land cell is coast unless land or a lake lies there. O(cells).

use mazekit::{flood_fill, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let map = input.glyph_grid(rows, cols, b"01")?;
    input.finish()?;

    let sea = flood_fill(&map, map.edge(), |glyph| glyph == b'0');
    let inland_sides = |land| map.neighbours(land).filter(|&next| !sea[next]).count();
    let coast: usize = map.find_all(b'1').map(|land| 4 - inland_sides(land)).sum();

    Ok(writeln!(out, "{coast}")?)
}
