//! Short searches in a huge space: a cell and one of 64 sets of keys, of which none is ever found. A leap to any cell
//! up to two rows and columns away costs 10 plus the difference in height. Prints the least cost between each pair
//! of cells. What counts here is the memory that a second pair takes.

use mazekit::{Output, Result, Scanner, Search};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let height = input.number_grid::<u16>(rows, cols)?;
    let board = height.board();
    let square = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
    let leaps: Vec<(isize, isize)> = square.filter(|&leap| leap != (0, 0)).collect();
    let mut search = Search::new((board, 0))?;
    while !input.is_at_end()? {
        let start = input.cell(&height, 1)?;
        let goal = input.cell(&height, 1)?;
        search.reset((board, 64))?;
        search.offer((start, 0), 0);
        while let Some(((cell, keys), cost)) = search.pop() {
            if cell == goal {
                writeln!(out, "{cost}")?;
                break;
            }
            for next in leaps.iter().filter_map(|&leap| board.neighbour(cell, leap)) {
                let climb = height[cell].abs_diff(height[next]);
                search.offer((next, keys), 10 + u64::from(climb));
            }
        }
    }
    Ok(())
}
