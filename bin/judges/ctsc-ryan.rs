//! CTSC 1999, Saving Private Ryan: go from corner to corner, through doors whose keys lie in the maze.
//!
//! A state is a cell and the set of keys held, a bit for each kind. A wall is a door of kind 0,
//! to which there is no key. O(cells × 2^kinds).

use mazekit::{Grid, Output, Result, Scanner, Search, SIDES};
use std::collections::HashMap;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let mut keys = Grid::filled(input.number_in(1..=100)?, input.number_in(1..=100)?, 0);
    let kinds = input.number_in(0..=14)?;
    let mut doors = HashMap::new();
    for _ in 0..input.number_in(0..=100_000)? {
        let (one, other) = (input.cell(&keys, 1)?, input.cell(&keys, 1)?);
        let kind = input.number_in(0..=kinds)?;
        doors.extend([((one, other), kind), ((other, one), kind)]);
    }
    for _ in 0..input.number_in(0..=100_000)? {
        let cell = input.cell(&keys, 1)?;
        keys[cell] |= 1 << input.number_in(1..=kinds)?;
    }
    input.finish()?;

    let board = keys.board();
    let (start, exit) = board.corners();
    let mut search = Search::new((board, 2 << kinds))?;
    search.offer((start, keys[start]), 0);
    while let Some(((cell, held), time)) = search.pop() {
        if cell == exit {
            return Ok(writeln!(out, "{time}")?);
        }
        for next in board.around(cell, SIDES) {
            match doors.get(&(cell, next)) {
                Some(kind) if held >> kind & 1 == 0 => {}
                _ => search.offer((next, held | keys[next]), 1),
            }
        }
    }
    Ok(writeln!(out, "-1")?)
}
