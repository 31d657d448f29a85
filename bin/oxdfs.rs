//! The O/X maze, depth first: blank out the first path, or each in turn, or count them.
//!
//! A path takes O(cells). Counting is exponential only in the maze's narrower side.

use mazekit::{count_paths, mark_first_path, read_ox_maze, run_with_flags};
use mazekit::{Args, Error, Format, Output, Result, SimplePaths, OX_HEADER};
use std::io::{BufWriter, Write};
use std::process::ExitCode;

const HELP: &str = "\
Usage: oxdfs [--all | --count] [--from ROW,COL] [--to ROW,COL] [FILE]

Reads rows of O (road) and X (wall), from FILE or stdin. Their size may come first.
If you type rows with no size, end them with Ctrl-D.
Blanks out the first path, trying up, right, down, left.
A maze with no path, like the one in the statement, gives only the header.

  --all            print every path that repeats no cell
  --count          print only their number
  --from ROW,COL   the start, counted from 0; by default top left
  --to ROW,COL     the exit; by default bottom right
  --help, --version

Example: oxdfs < samples/oxdfs/1.in
";

fn main() -> ExitCode {
    run_with_flags("oxdfs", HELP, &["--all", "--count", "--from=", "--to="], solve)
}

fn solve(args: &Args, out: &mut Output) -> Result<()> {
    // Under cargo, `out` goes out a line at a time.
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    if args.has("--all") && args.has("--count") {
        return Err(Error::usage("give --all or --count, not both"));
    }
    let mut maze = read_ox_maze(args)?;
    let is_road = |glyph| glyph != Format::Ox.wall();
    let from = maze.start();
    let to = maze.target().unwrap_or(from);
    if args.has("--count") {
        return Ok(writeln!(out, "{}", count_paths(&maze.grid(), from, to, is_road)?)?);
    }
    writeln!(out, "{OX_HEADER}")?;
    if args.has("--all") {
        let paths = SimplePaths::new(&maze.grid(), from, to, Format::Ox.order(), is_road);
        for path in paths {
            maze.mark(&path);
            maze.write(out)?;
        }
    } else if mark_first_path(&mut maze) {
        maze.write(out)?;
    }
    Ok(())
}
