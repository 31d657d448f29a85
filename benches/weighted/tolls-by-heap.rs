//! The peer of `tolls.rs`: the same program, with the usual Dijkstra in place of `Search`.

use mazekit::{Grid, Output, Result, Scanner, SIDES};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    while let Some((rows, cols)) = input.size_or_end()? {
        let height = input.number_grid::<u32>(rows, cols)?;
        writeln!(out, "{}", total_of_least_costs(&height))?;
    }
    Ok(())
}

fn total_of_least_costs(height: &Grid<u32>) -> u64 {
    let board = height.board();
    let (top_left, _) = board.corners();
    let mut least = Grid::filled(board.rows(), board.cols(), u64::MAX);
    least[top_left] = 0;
    let mut waiting = BinaryHeap::new();
    waiting.push(Reverse((0, top_left)));
    let mut total: u64 = 0;
    while let Some(Reverse((cost, cell))) = waiting.pop() {
        if cost != least[cell] {
            continue;
        }
        total += cost;
        for next in board.around(cell, SIDES) {
            let climb = height[cell].abs_diff(height[next]);
            let next_cost = cost + 1 + u64::from(climb);
            if next_cost < least[next] {
                least[next] = next_cost;
                waiting.push(Reverse((next_cost, next)));
            }
        }
    }
    total
}
