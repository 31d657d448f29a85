//! Programmeringsolympiaden 2021, Minigolf: the fewest strokes, each of up to `K` cells in a line, into the hole.
//!
//! A stroke need not go past a cell that is no farther than where it began: that cell covers the rest of the line.

use mazekit::{Output, Result, Scanner, Search, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let [rows, cols, longest] = input.numbers::<usize, 3>()?;
    let grid = input.glyph_grid(rows, cols, b".#SG")?;
    let board = grid.board();
    let hole = grid.find_one(b'G')?;

    // A wall counts as reached before any stroke.
    let mut least = grid.map(|glyph| if glyph == b'#' { 0 } else { u32::MAX });
    let ball = grid.find_one(b'S')?;
    least[ball] = 0;
    let mut search = Search::new(board)?;
    search.offer(ball, 0);
    while let Some((cell, strokes)) = search.pop().filter(|_| !search.has_offer(hole)) {
        for side in SIDES {
            for next in board.ray(cell, side).take(longest) {
                if least[next] <= strokes as u32 {
                    break;
                } else if least[next] == u32::MAX {
                    least[next] = strokes as u32 + 1;
                    search.offer(next, 1);
                }
            }
        }
    }
    Ok(writeln!(out, "{}", least[hole])?)
}
