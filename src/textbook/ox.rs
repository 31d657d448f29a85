//! What `oxdfs` and `oxbfs` share.

use crate::error::{Error, Result};
use crate::grid::cell::Cell;
use crate::text::args::Args;
use crate::textbook::format::Format;
use crate::textbook::maze::{Engine, Maze};
use crate::textbook::read::read_maze;

/// The line that the O/X problem prints before its paths.
pub const OX_HEADER: &str = "一条迷宫路径: ";

/// Reads the O/X maze that `args` names, with its ends moved by `--from` and `--to`.
///
/// # Errors
/// As for [`read_maze`] and [`Args::input`]. Also if an end is not `ROW,COL`, or lies outside the maze.
#[inline(never)]
pub fn read_ox_maze(args: &Args) -> Result<Maze> {
    let from = position(args, "--from")?;
    let to = position(args, "--to")?;
    let mut maze = read_maze(args.input()?, Format::Ox, Engine::Tuned)?;
    if let Some(from) = from {
        maze.start = end_at(&maze, from, "--from")?;
    }
    if let Some(to) = to {
        maze.target = Some(end_at(&maze, to, "--to")?);
    }
    Ok(maze)
}

fn end_at(maze: &Maze, (row, col): (usize, usize), flag: &str) -> Result<Cell> {
    let (rows, cols) = maze.size();
    maze.store.board().cell(row, col).ok_or_else(|| {
        Error::new(format!("{flag} {row},{col} is outside the maze of {rows} rows and {cols} columns, counted from 0"))
    })
}

#[inline(never)]
fn position(args: &Args, flag: &str) -> Result<Option<(usize, usize)>> {
    let text = match args.value(flag) {
        Some(text) => text,
        None => return Ok(None),
    };
    if let Some(comma) = text.bytes().position(|byte| byte == b',') {
        if let (Ok(row), Ok(col)) = (text[..comma].trim().parse(), text[comma + 1..].trim().parse()) {
            return Ok(Some((row, col)));
        }
    }
    Err(Error::usage(format!("{flag} takes ROW,COL, such as 0,3, not {text:?}")))
}
