//! Programmeringsolympiaden 2014, Orientering: run to a cell, ignoring as few arrows as possible.
//!
//! A state is a cell and the heading on arrival. Obeying an arrow is free and ignoring it costs 1.
//! The problem promises a way; a map without one is refused. O(cells).

use mazekit::{Direction, Error, Output, Result, Scanner, Search};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let goal = (input.number_in(1..=rows)? - 1, input.number_in(1..=cols)? - 1);
    let map = input.glyph_grid(rows, cols, b".^>v<")?;
    input.finish()?;

    let board = map.board();
    let mut search = Search::new((board, Direction::ALL))?;
    search.offer((board.corners().0, Direction::Right), 0);
    while let Some(((cell, heading), misses)) = search.pop() {
        if board.position(cell) == goal {
            return Ok(writeln!(out, "{misses}")?);
        }
        let arrow = Direction::from_arrow(map[cell]).unwrap_or(heading);
        if let Some(next) = board.neighbour(cell, arrow) {
            search.offer((next, arrow), 0);
        }
        if let Some(next) = board.neighbour(cell, heading).filter(|_| heading != arrow) {
            search.offer((next, heading), 1);
        }
    }
    Err(Error::new("no way leads to the goal"))
}
