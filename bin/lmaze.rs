//! The L maze: mark with `L` the first path from `S` to `T` that depth-first search finds,
//! trying up, left, down, right.
//!
//! The textbook un-marks a cell when it backs out, which is exponential. A cell that failed once
//! fails again, so keeping the marks finds the same path in O(cells).

use mazekit::{mark_first_path, read_maze, run_with_flags};
use mazekit::{Args, DepthFirst, Engine, Error, Format, Maze, Output, Result, Visit};
use std::io::Write;
use std::process::ExitCode;

const HELP: &str = "\
Marks with L the first path from S to T, trying up, left, down, right.

Usage: lmaze [--style STYLE] [--trace] [FILE]

Reads `rows cols`, then rows of . (road) * (wall) S T, from FILE or stdin.

  --style STYLE   statement (the default), or cpp or python: as that listing prints
  --trace         first print `row col` of each cell that the textbook's search enters
  --help, --version

Example: lmaze < samples/1.in
";

fn main() -> ExitCode {
    run_with_flags("lmaze", HELP, &["--style=", "--trace"], solve)
}

fn solve(args: &Args, out: &mut Output) -> Result<()> {
    let print = match args.value("--style").unwrap_or("statement") {
        "statement" => print_statement,
        "cpp" => print_cpp,
        "python" => print_python,
        other => return Err(Error::usage(format!("--style is statement, cpp or python, not {other:?}"))),
    };
    let mut maze = read_maze(args.input()?, Format::L, Engine::Tuned)?;
    if args.has("--trace") {
        trace(&maze, out)?;
    }
    print(mark_first_path(&mut maze).then_some(&maze), out)
}

fn print_statement(solved: Option<&Maze>, out: &mut Output) -> Result<()> {
    match solved {
        Some(maze) => Ok(maze.write(out)?),
        None => Ok(writeln!(out, "地图没有出口！")?),
    }
}

fn print_cpp(solved: Option<&Maze>, out: &mut Output) -> Result<()> {
    let (rows, cols) = solved.map_or((0, 0), Maze::size);
    writeln!(out)?;
    print_statement(solved, out)?;
    Ok((0..=cols.saturating_sub(rows)).try_for_each(|_| writeln!(out))?)
}

fn print_python(solved: Option<&Maze>, out: &mut Output) -> Result<()> {
    let grid = match solved {
        Some(maze) => maze.grid(),
        None => return Ok(writeln!(out, "迷宫没有出路！")?),
    };
    for row in (0..grid.rows()).map(|row| grid.row(row)) {
        out.write_all(&row[..1])?;
        row[1..].iter().try_for_each(|&glyph| out.write_all(&[b' ', glyph]))?;
        writeln!(out)?;
    }
    Ok(())
}

fn trace(maze: &Maze, out: &mut Output) -> Result<()> {
    let grid = maze.grid();
    let mut search = DepthFirst::new(&grid, maze.start(), Format::L.order(), |glyph| glyph != b'*');
    while let Some(visit) = search.next() {
        match visit {
            Visit::Enter(cell) if grid[cell] == b'T' => break,
            Visit::Enter(cell) => {
                let (row, col) = grid.position(cell);
                writeln!(out, "{row} {col}")?;
            }
            Visit::Leave(cell) => search.reopen(cell),
        }
    }
    Ok(())
}
