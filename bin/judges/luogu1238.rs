//! Luogu P1238, 走迷宫: print every path that repeats no cell, trying left, up, right, down, or `-1`.
//!
//! `1` is open. An end outside the grid means no path. Each path takes O(cells).

use mazekit::Direction::{Down, Left, Right, Up};
use mazekit::{Output, Result, Scanner, SimplePaths};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let grid = input.glyph_grid(rows, cols, b"01")?;
    let board = grid.board();
    let mut end = || -> Result<_> {
        let (row, col): (usize, usize) = (input.number()?, input.number()?);
        Ok(board.cell(row.wrapping_sub(1), col.wrapping_sub(1)))
    };
    let ends = end()?.zip(end()?);
    input.finish()?;

    let search = |(from, to)| SimplePaths::new(&grid, from, to, [Left, Up, Right, Down], |glyph| glyph == b'1');
    let mut paths = ends.into_iter().flat_map(search).peekable();

    if paths.peek().is_none() {
        writeln!(out, "-1")?;
    }
    for path in paths {
        for (step, (row, col)) in path.cells().map(|cell| board.position(cell)).enumerate() {
            write!(out, "{}({},{})", if step == 0 { "" } else { "->" }, row + 1, col + 1)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
