//! Luogu P1605, 迷宫: count the paths between two cells that repeat no cell. The walls are listed.
//!
//! The judge's grids are at most 5×5. Counting over the frontier, without listing the paths, is
//! exponential only in the narrower side, so up to 100×100 is accepted.

use mazekit::{count_paths, Grid, Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let mut open = Grid::filled(input.number_in(1..=100)?, input.number_in(1..=100)?, true);
    let walls = input.number_in(0..=1_000_000)?;
    let (from, to) = (input.cell(&open, 1)?, input.cell(&open, 1)?);
    for _ in 0..walls {
        let wall = input.cell(&open, 1)?;
        open[wall] = false;
    }
    input.finish()?;

    let count = count_paths(&open, from, to, |is_open| is_open)?;

    Ok(writeln!(out, "{count}")?)
}
