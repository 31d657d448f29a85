//! Circuit Repair: the fewest tiles to turn, so that their diagonal wires join two opposite corners.
//!
//! A state is a corner of a tile. A diagonal step keeps the parity of row plus column, so half of all sizes
//! have no solution, and the other half always have one.

use mazekit::{Board, Output, Result, Scanner, Search};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let mut search = Search::new(Board::new(0, 0))?;
    for _ in 0..input.number::<usize>()? {
        let (rows, cols) = input.size()?;
        let tiles = input.glyph_grid(rows, cols, b"/\\")?;
        if (rows + cols) % 2 == 1 {
            writeln!(out, "NO SOLUTION")?;
            continue;
        }
        let points = Board::new(rows + 1, cols + 1);
        let (start, goal) = points.corners();
        search.reset(points)?;
        search.offer(start, 0);
        while let Some((point, turns)) = search.pop() {
            if point == goal {
                writeln!(out, "{turns}")?;
                break;
            }
            let (row, col) = points.position(point);
            for (down, right, wire) in [(1, 1, b'\\'), (-1, -1, b'\\'), (1, -1, b'/'), (-1, 1, b'/')] {
                if let Some(next) = points.neighbour(point, (down, right)) {
                    let tile = tiles[(row - usize::from(down < 0), col - usize::from(right < 0))];
                    search.offer(next, u64::from(tile != wire));
                }
            }
        }
    }
    Ok(())
}
