//! Programmeringsolympiaden 2014, Orientering: run to a cell, ignoring as few arrows as possible.
//!
//! A state is an arrow and the heading on leaving it. Obeying an arrow is free and ignoring it costs 1.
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
    let goal = board.cell(goal.0, goal.1);
    let mut search = Search::new((board, Direction::ALL))?;
    let arrive = |search: &mut Search<_>, cell, heading| {
        search.offer((cell, Direction::from_arrow(map[cell]).unwrap_or(heading)), 0);
        search.offer((cell, heading), 1);
    };
    arrive(&mut search, board.corners().0, Direction::Right);
    while let Some(((cell, heading), misses)) = search.pop() {
        if Some(cell) == goal {
            return Ok(writeln!(out, "{misses}")?);
        }
        if let Some(stop) = board.ray(cell, heading).find(|&next| map[next] != b'.' || Some(next) == goal) {
            arrive(&mut search, stop, heading);
        }
    }
    Err(Error::new("no way leads to the goal"))
}
