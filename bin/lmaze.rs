//! The L maze: mark the first path from `S` to `T` that depth-first search finds.
//!
//! The textbook un-marks a cell on backing out. Keeping the marks finds the same path in O(cells).

use mazekit::{mark_first_path, read_maze, run_with_flags};
use mazekit::{Args, DepthFirst, Engine, Error, Format, Grid, Maze, Output, Result, Visit};
use std::io::{BufWriter, Write};
use std::process::ExitCode;

const HELP: &str = "\
Usage: lmaze [--style STYLE] [--trace] [FILE]

Reads `rows cols`, then rows of . (road) * (wall) S T, from FILE or stdin.
Marks with L the first path from S to T, trying up, left, down, right.

  --style STYLE   print as the textbook's statement (the default), cpp or python program does
  --trace         first print `row col` of each cell that the textbook's search enters
  --help, --version

Example: lmaze < samples/1.in
";

fn main() -> ExitCode {
    run_with_flags("lmaze", HELP, &["--style=", "--trace"], solve)
}

fn solve(args: &Args, out: &mut Output) -> Result<()> {
    // Under cargo, `out` goes out a line at a time.
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    let style = args.value("--style").unwrap_or("statement");
    if !["statement", "cpp", "python"].contains(&style) {
        return Err(Error::usage(format!("--style is statement, cpp or python, not {style:?}")));
    }
    let mut maze = read_maze(args.input()?, Format::L, Engine::Tuned)?;
    if args.has("--trace") {
        trace(&maze, out)?;
    }
    let found = mark_first_path(&mut maze);
    let (rows, cols) = maze.size();

    // The C++ listing puts empty lines around its answer, and prints `cols` lines of a grid.
    let empty_lines = |count: usize| "\n".repeat(if style == "cpp" { count } else { 0 });
    write!(out, "{}", empty_lines(1))?;
    match (found, style) {
        (true, "python") => write_spaced(&maze.grid(), out)?,
        (true, _) => maze.write(out)?,
        (false, "python") => writeln!(out, "迷宫没有出路！")?,
        (false, _) => writeln!(out, "地图没有出口！")?,
    }
    Ok(write!(out, "{}", empty_lines(if found { 1 + cols.saturating_sub(rows) } else { 1 }))?)
}

fn write_spaced(grid: &Grid, out: &mut impl Write) -> Result<()> {
    let board = grid.board();
    let gap = |cell| if board.position(cell).1 + 1 < board.cols() { b' ' } else { b'\n' };
    Ok(board.cells().try_for_each(|cell| out.write_all(&[grid[cell], gap(cell)]))?)
}

fn trace(maze: &Maze, out: &mut impl Write) -> Result<()> {
    let grid = maze.grid();
    let target_glyph = maze.target().map(|target| grid[target]);
    let mut search = DepthFirst::new(&grid, maze.start(), Format::L.order(), |glyph| glyph != Format::L.wall());
    while let Some(visit) = search.next() {
        match visit {
            Visit::Enter(cell) if Some(grid[cell]) == target_glyph => break,
            Visit::Enter(cell) => {
                let (row, col) = grid.board().position(cell);
                writeln!(out, "{row} {col}")?;
            }
            Visit::Leave(cell) => search.reopen(cell),
        }
    }
    Ok(())
}
