//! POI 2007, Ridges and Valleys: count the plateaus with no higher neighbour, and those with no lower.
//!
//! A plateau is a group of equal cells, joined by sides or corners. O(cells).

use mazekit::{Groups, Output, Result, Scanner, KING};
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
    let plateaus = Groups::find(board, KING, |_| true, |one, other| heights[one] == heights[other]);
    let mut slopes = vec![(false, false); plateaus.sizes().len()];
    for (cell, plateau) in board.cells().filter_map(|cell| Some((cell, plateaus.of(cell)?))) {
        let height = heights[cell];
        let (mut rises, mut falls) = slopes[plateau];
        board.around(cell, KING).for_each(|next| {
            rises |= heights[next] > height;
            falls |= heights[next] < height;
        });
        slopes[plateau] = (rises, falls);
    }
    let ridges = slopes.iter().filter(|&&(rises, _)| !rises).count();
    let valleys = slopes.iter().filter(|&&(_, falls)| !falls).count();
    Ok(writeln!(out, "{ridges} {valleys}")?)
}
