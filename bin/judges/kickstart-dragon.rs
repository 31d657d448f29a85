//! Kick Start 2013 B, Dragon Maze: the most power that a shortest path can gather. `-1` is a wall.
//!
//! Taking the cells nearest first, each adds its own power to the best of its neighbours that lie
//! one step nearer. O(cells) a case, and all cases share their memory.

use mazekit::{Distances, Error, Grid, Output, Result, Scanner, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let mut power = Grid::<i64>::default();
    let mut distances = Distances::default();
    let mut answers = Vec::new();
    for _ in 0..input.number_in(0..=100_000)? {
        let (rows, cols) = input.size()?;
        let start = (input.number_in(0..=rows - 1)?, input.number_in(0..=cols - 1)?);
        let exit = (input.number_in(0..=rows - 1)?, input.number_in(0..=cols - 1)?);
        input.refill_numbers(&mut power, rows, cols)?;

        let board = power.board();
        distances.search(&power, board.cell(start.0, start.1), |value| value != -1);
        for &cell in distances.reached() {
            let is_nearer = |&next: &_| distances.to(next).map(|d| d + 1) == distances.to(cell);
            let best = board.around(cell, SIDES).filter(is_nearer).map(|next| power[next]).max();
            let sum = power[cell].checked_add(best.unwrap_or(0));
            power[cell] = sum.ok_or_else(|| Error::new("the power overflows 64 bits"))?;
        }
        let exit = board.cell(exit.0, exit.1).filter(|&exit| distances.to(exit).is_some());
        answers.push(exit.map_or("Mission Impossible.".into(), |exit| power[exit].to_string()));
    }
    input.finish()?;

    for (case, answer) in (1..).zip(answers) {
        writeln!(out, "Case #{case}: {answer}")?;
    }
    Ok(())
}
