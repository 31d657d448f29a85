//! The moves of `toll.rs`, for many pairs of cells that lie close together. Prints the least cost between each pair.
//! One `Search` serves them all, so the time is mostly that of `reset`.

use mazekit::{Output, Result, Scanner, Search, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let height = input.number_grid::<u32>(rows, cols)?;
    let board = height.board();
    let mut search = Search::new(board)?;
    while !input.is_at_end()? {
        let start = input.cell(&height, 1)?;
        let goal = input.cell(&height, 1)?;
        search.reset(board)?;
        search.offer(start, 0);
        while let Some((cell, cost)) = search.pop() {
            if cell == goal {
                writeln!(out, "{cost}")?;
                break;
            }
            for next in board.around(cell, SIDES) {
                let climb = height[cell].abs_diff(height[next]);
                search.offer(next, 1 + u64::from(climb));
            }
        }
    }
    Ok(())
}
