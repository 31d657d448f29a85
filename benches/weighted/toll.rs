//! Each cell has a height, and a step to a neighbour costs 1 plus the difference in height.
//! Prints the total of the least costs from the top-left cell to all cells.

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
    let (top_left, _) = board.corners();

    let mut search = Search::new(board)?;
    search.offer(top_left, 0);
    let mut total: u64 = 0;
    while let Some((from, cost)) = search.pop() {
        total += cost;
        for to in board.around(from, SIDES) {
            let climb = height[from].abs_diff(height[to]);
            search.offer(to, 1 + u64::from(climb));
        }
    }
    Ok(writeln!(out, "{total}")?)
}
