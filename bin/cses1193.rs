//! CSES 1193, Labyrinth: print a shortest way from `A` to `B` as moves, or `NO`.
//!
//! The bit-parallel shortest path floods up to 64 cells of a column at once. O(cells).

use mazekit::{shortest_path, Direction, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let map = input.glyph_grid(rows, cols, b".#AB")?;
    input.finish()?;

    let (from, to) = (map.find_one(b'A')?, map.find_one(b'B')?);
    let path = shortest_path(&map, from, to, Direction::ALL, |glyph| glyph != b'#');

    match path {
        Some(path) => Ok(writeln!(out, "YES\n{}\n{}", path.moves().len(), path.letters())?),
        None => Ok(writeln!(out, "NO")?),
    }
}
