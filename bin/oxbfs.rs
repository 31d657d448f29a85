//! The O/X maze, breadth first: blank out the shortest path from corner to corner, and of
//! several the one that sorts first by up, right, down, left.
//!
//! A bit-parallel flood finds the path of the textbook's FIFO search in O(cells).

use mazekit::{mark_shortest_path, read_ox_maze, run_with_flags, Args, Output, Result, OX_HEADER};
use std::io::{BufWriter, Write};
use std::process::ExitCode;

const HELP: &str = "\
Usage: oxbfs [--from ROW,COL] [--to ROW,COL] [FILE]

Reads rows of O (road) and X (wall), from FILE or stdin. Their size may come first.
If you type rows with no size, end them with Ctrl-D.
Blanks out the shortest path, preferring up, right, down, left.
A maze with no path, like the one in the statement, gives only the header.

  --from ROW,COL   the start, counted from 0; by default top left
  --to ROW,COL     the exit; by default bottom right
  --help, --version

Example: oxbfs < samples/oxbfs/1.in
";

fn main() -> ExitCode {
    run_with_flags("oxbfs", HELP, &["--from=", "--to="], solve)
}

fn solve(args: &Args, out: &mut Output) -> Result<()> {
    // Under cargo, `out` goes out a line at a time.
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    let mut maze = read_ox_maze(args)?;
    writeln!(out, "{OX_HEADER}")?;
    if mark_shortest_path(&mut maze) {
        maze.write(out)?;
    }
    Ok(())
}
