//! The L maze by depth-first search: mark the first path from `S` to `T` with `L`.
//!
//! The search walks on while it can, and steps back when it cannot. The stack holds the way from
//! `S` to where it stands, so on meeting a `T` the stack is the answer. A cell that was stepped
//! back from leads nowhere and stays seen, so no cell is entered twice: O(cells).
//!
//! The maze lies in one flat array, inside a border of walls that spares all range checks:
//!
//! ```text
//! * * * * *      A row has `width` cells, border included.
//! * S . . *      Up is `cell - width`, down `cell + width`,
//! * * * T *      left `cell - 1` and right `cell + 1`.
//! * * * * *
//! ```

use std::error::Error;
use std::io::{self, Read, Write};

const WALL: u8 = b'*';

fn main() {
    if let Err(error) = solve() {
        eprintln!("lmaze: {error}");
        std::process::exit(1);
    }
}

fn solve() -> Result<(), Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let (mut maze, width) = parse(&text)?;
    let start = maze.iter().position(|&glyph| glyph == b'S').ok_or("the maze has no S")?;

    let mut answer = Vec::new();
    if let Some(path) = first_path(&maze, width, start) {
        path[1..].iter().for_each(|&cell| maze[cell] = b'L');
        for row in maze[width..maze.len() - width].chunks(width) {
            answer.extend(row[1..width - 1].iter().chain(b"\n"));
        }
    } else {
        answer.extend("地图没有出口！\n".bytes());
    }
    Ok(io::stdout().write_all(&answer)?)
}

/// The cells from `start` up to the one before a `T`.
fn first_path(maze: &[u8], width: usize, start: usize) -> Option<Vec<usize>> {
    let mut seen = vec![false; maze.len()];
    let mut stack = vec![start];
    while let Some(&cell) = stack.last() {
        seen[cell] = true;
        let up_left_down_right = [cell - width, cell - 1, cell + width, cell + 1];
        match up_left_down_right.iter().find(|&&next| maze[next] != WALL && !seen[next]) {
            Some(&next) if maze[next] == b'T' => return Some(stack),
            Some(&next) => stack.push(next),
            None => stack.truncate(stack.len() - 1), // A dead end: step back.
        }
    }
    None
}

/// The maze inside its border, and its width.
fn parse(text: &str) -> Result<(Vec<u8>, usize), String> {
    let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
    let mut side = || words.next().and_then(|word| word.parse::<usize>().ok());
    let (rows, cols) = side().zip(side()).ok_or("expected the number of rows and of columns")?;
    let lines: Vec<&str> = words.collect();
    let is_row = |line: &&str| line.len() == cols && line.chars().all(|glyph| ".*ST".contains(glyph));
    if lines.len() != rows || !lines.iter().all(is_row) || text.matches('S').count() != 1 {
        return Err(format!("expected {rows} rows of {cols} cells out of . * S T, with one S"));
    }
    let border = "*".repeat(cols + 2);
    Ok((format!("{border}*{}*{border}", lines.join("**")).into_bytes(), cols + 2))
}
