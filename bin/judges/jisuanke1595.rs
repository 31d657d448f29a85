//! 计蒜客 T1595, 迷宫(一): can `T` be reached from `S`? `*` is a wall.
//!
//! One flood from `S`. O(cells).

use mazekit::{Output, Result, Scanner};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let (road, marks) = input.cell_set(rows, cols, b".*ST", |glyph| glyph != b'*')?;
    input.finish()?;

    let reached = road.flood([marks.find_one(b'S')?]);
    let escapes = marks.find_all(b'T').any(|target| reached.contains(target));

    Ok(writeln!(out, "{}", if escapes { "yes" } else { "no" })?)
}
