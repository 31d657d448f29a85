//! The peer of `nearby.rs`: the same program, with the usual Dijkstra in place of `Search`.

use mazekit::{Output, Result, Scanner, SIDES};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let height = input.number_grid::<u32>(rows, cols)?;
    let board = height.board();
    let number = |cell| {
        let (row, col) = board.position(cell);
        row * cols + col
    };
    let mut least: Vec<u64> = vec![0; rows * cols];
    let mut waiting = BinaryHeap::new();
    while !input.is_at_end()? {
        let start = input.cell(&height, 1)?;
        let goal = input.cell(&height, 1)?;
        least.fill(u64::MAX);
        waiting.clear();
        least[number(start)] = 0;
        waiting.push(Reverse((0, start)));
        while let Some(Reverse((cost, cell))) = waiting.pop() {
            if cell == goal {
                writeln!(out, "{cost}")?;
                break;
            }
            if cost != least[number(cell)] {
                continue;
            }
            for next in board.around(cell, SIDES) {
                let climb = height[cell].abs_diff(height[next]);
                let next_cost = cost + 1 + u64::from(climb);
                if next_cost < least[number(next)] {
                    least[number(next)] = next_cost;
                    waiting.push(Reverse((next_cost, next)));
                }
            }
        }
    }
    Ok(())
}
