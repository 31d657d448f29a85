//! Programmeringsolympiaden 2019, Eldberget: the fewest steps from corner to corner, with few of them into fire.
//!
//! A state is a cell and the burns so far. A later visit to a cell is of use only with fewer burns.

use mazekit::{Output, Result, Scanner, Search, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let [rows, cols, most_burns] = input.numbers::<usize, 3>()?;
    let grid = input.glyph_grid(rows, cols, b".#")?;
    let board = grid.board();
    let (start, goal) = board.corners();

    let mut fewest_burns = grid.map(|_| most_burns + 1);
    let mut search = Search::new((most_burns + 1, board))?;
    search.offer((0, start), 0);
    while let Some(((burns, cell), steps)) = search.pop() {
        if cell == goal {
            return Ok(writeln!(out, "{steps}")?);
        }
        for next in board.around(cell, SIDES) {
            let burns = burns + usize::from(grid[next] == b'#');
            if burns < fewest_burns[next] {
                fewest_burns[next] = burns;
                search.offer((burns, next), 1);
            }
        }
    }
    Ok(writeln!(out, "nej")?)
}
