//! POI 2007, Ridges and Valleys: count the plateaus with no higher neighbour, and those with no lower.
//!
//! A plateau is a group of equal cells, joined by sides or corners. Each cell that no earlier
//! plateau has reached is the source of the next. O(cells).

use mazekit::{Output, Result, Scanner, Search, KING};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let side = input.number()?;
    let heights = input.number_grid::<u32>(side, side)?;
    input.finish()?;

    let board = heights.board();
    let (mut search, mut ridges, mut valleys) = (Search::new(board)?, 0, 0);
    for first in board.cells() {
        if search.is_reached(first) {
            continue;
        }
        let height = heights[first];
        let (mut lowest, mut highest) = (height, height);
        search.offer(first, 0);
        while let Some((cell, _)) = search.pop() {
            for next in board.around(cell, KING) {
                (lowest, highest) = (lowest.min(heights[next]), highest.max(heights[next]));
                if heights[next] == height {
                    search.offer(next, 0);
                }
            }
        }
        ridges += u32::from(highest == height);
        valleys += u32::from(lowest == height);
    }
    Ok(writeln!(out, "{ridges} {valleys}")?)
}
