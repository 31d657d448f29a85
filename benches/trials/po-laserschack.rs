//! Programmeringsolympiaden 2022, Laserschack: when does spreading smoke cut the last beam from `A` to `K`?
//!
//! A state is a cell and the beam's axis. The best way is the one whose earliest smoke is latest. A search
//! finds least costs, so it counts the time down from a bound.

use mazekit::{Distances, Output, Result, Scanner, Search};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let grid = input.glyph_grid(rows, cols, b".oRAK")?;
    let board = grid.board();
    let smoke = Distances::new(&grid, grid.find_all(b'R'), |_| true);
    let bound = (rows + cols) as u64;
    let risk = |cell| smoke.to(cell).map_or(0, |time| bound - u64::from(time));

    let gun = grid.find_one(b'A')?;
    let mut search = Search::new((board, 2))?;
    search.offer((gun, 0), risk(gun));
    search.offer((gun, 1), risk(gun));
    while let Some(((cell, axis), worst)) = search.pop() {
        match grid[cell] {
            b'K' => return Ok(writeln!(out, "{}", bound - worst)?),
            b'o' => search.offer((cell, 1 - axis), 0),
            _ => {}
        }
        for next in board.around(cell, [[(0, -1), (0, 1)], [(-1, 0), (1, 0)]][axis]) {
            search.offer_at((next, axis), worst.max(risk(next)));
        }
    }
    Ok(writeln!(out, "0")?)
}
