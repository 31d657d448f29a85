//! Code Jam 2009, Crossing the Road: the earliest arrival across a town of traffic lights.
//!
//! A state is a corner of a crossroads. A step over the road costs the wait for green too.

use mazekit::{Board, Output, Result, Scanner, Search, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let mut search = Search::new(Board::new(0, 0))?;
    for case in 1..=input.number::<usize>()? {
        let (rows, cols) = input.size()?;
        let lights = input.number_grid::<u64>(rows, 3 * cols)?;
        let board = Board::new(2 * rows, 2 * cols);
        search.reset(board)?;
        board.cell(2 * rows - 1, 0).into_iter().for_each(|start| search.offer(start, 0));
        while let Some((corner, time)) = search.pop() {
            let (row, col) = board.position(corner);
            if (row, col) == (0, 2 * cols - 1) {
                writeln!(out, "Case #{case}: {time}")?;
                break;
            }
            let [north_south, east_west, begin] = [0, 1, 2].map(|nth| lights[(row / 2, col / 2 * 3 + nth)]);
            let cycle = north_south + east_west;
            let phase = (time + cycle - begin % cycle) % cycle;
            let vertical = 1 + if phase < north_south { 0 } else { cycle - phase };
            let horizontal = 1 + north_south.saturating_sub(phase);
            let [up, down] = if row % 2 == 1 { [vertical, 2] } else { [2, vertical] };
            let [left, right] = if col % 2 == 1 { [horizontal, 2] } else { [2, horizontal] };
            for (side, minutes) in SIDES.into_iter().zip([up, right, down, left]) {
                if let Some(next) = board.neighbour(corner, side) {
                    search.offer(next, minutes);
                }
            }
        }
    }
    Ok(())
}
