//! The problem of `toll.rs`, for cases up to the end of the input. Each gets a new `Search`.

use mazekit::{Grid, Output, Result, Scanner, Search, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    while let Some((rows, cols)) = input.size_or_end()? {
        let height = input.number_grid::<u32>(rows, cols)?;
        writeln!(out, "{}", total_of_least_costs(&height)?)?;
    }
    Ok(())
}

fn total_of_least_costs(height: &Grid<u32>) -> Result<u64> {
    let board = height.board();
    let (top_left, _) = board.corners();
    let mut search = Search::new(board)?;
    search.offer(top_left, 0);
    let mut total: u64 = 0;
    while let Some((cell, cost)) = search.pop() {
        total += cost;
        for next in board.around(cell, SIDES) {
            let climb = height[cell].abs_diff(height[next]);
            search.offer(next, 1 + u64::from(climb));
        }
    }
    Ok(total)
}
