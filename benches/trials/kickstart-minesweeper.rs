//! Kick Start 2014 C, Minesweeper: the fewest clicks that open every safe cell.
//!
//! One click opens a group of cells that have no mine near, and all around it. Each other cell takes its own.

use mazekit::{Output, Result, Scanner, KING};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    for case in 1..=input.number::<usize>()? {
        let side = input.number()?;
        let (mines, _) = input.cell_set(side, side, b".*", |glyph| glyph == b'*')?;
        let zeros = !mines.grown(KING);
        let others = !(zeros.grown(KING) | &mines);
        writeln!(out, "Case #{case}: {}", zeros.count_groups_with_diagonals() + others.len())?;
    }
    Ok(())
}
