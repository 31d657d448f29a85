//! CSES 1194, Monsters: walk from `A` to the edge of the map, ahead of every `M` at each step.
//!
//! A monster that could meet us on a shortest way to an exit could also be at that exit in time.
//! So any exit nearer to us than to all monsters will do. Three searches, O(cells).

use mazekit::{shortest_path, Direction, Distances, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let map = input.glyph_grid(rows, cols, b".#AM")?;
    input.finish()?;

    let (start, is_floor) = (map.find_one(b'A')?, |glyph| glyph != b'#');
    let mut distances = Distances::new(&map, map.find_all(b'M'), is_floor);
    let deadlines: Vec<_> = map.edge().map(|exit| (exit, distances.to(exit).unwrap_or(u32::MAX))).collect();
    distances.search(&map, [start], is_floor);
    let exit = deadlines.into_iter().find(|&(exit, deadline)| distances.to(exit).unwrap_or(u32::MAX) < deadline);
    let path = exit.and_then(|(exit, _)| shortest_path(&map, start, exit, Direction::ALL, is_floor));

    match path {
        Some(path) => Ok(writeln!(out, "YES\n{}\n{}", path.moves().len(), path.letters())?),
        None => Ok(writeln!(out, "NO")?),
    }
}
