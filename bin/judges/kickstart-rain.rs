//! Kick Start 2016 A, Rain: how much water stays on an island of heights?
//!
//! The water over a cell rises to the highest point of its lowest way to the sea. So the search starts
//! from the whole shore, and a path costs as much as its worst step. O(cells × log height) a case.

use mazekit::{Board, Grid, Output, Result, Scanner, Search, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let mut heights = Grid::<u32>::default();
    let mut search = Search::new(Board::new(0, 0))?;
    for case in 1..=input.number_in(0..=100_000)? {
        let (rows, cols) = input.size()?;
        input.refill_numbers(&mut heights, rows, cols)?;

        let board = heights.board();
        let height = |cell| u64::from(heights[cell]);
        let mut water = 0;
        search.reset(board)?;
        board.edge().for_each(|shore| search.offer(shore, height(shore)));
        while let Some((cell, level)) = search.pop() {
            water += level - height(cell);
            for next in board.around(cell, SIDES) {
                // Levels only rise, so the first offer is the best.
                if !search.has_offer(next) {
                    search.offer_at(next, level.max(height(next)));
                }
            }
        }
        writeln!(out, "Case #{case}: {water}")?;
    }
    input.finish()
}
