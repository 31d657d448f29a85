//! The O/X maze by breadth-first search: blank out the shortest path from corner to corner.
//!
//! The search spreads like a ripple. Cells leave the queue in the order in which they joined it,
//! nearest first, so the first way into a cell is a shortest one. Each cell notes where it was
//! entered from, and those notes lead back from the exit. No cell joins twice: O(cells).
//!
//! The maze lies in one flat array, inside a border of walls that spares all range checks:
//!
//! ```text
//! X X X X X      A row has `width` cells, border included.
//! X O O X X      Up is `cell - width`, down `cell + width`,
//! X X O O X      left `cell - 1` and right `cell + 1`.
//! X X X X X
//! ```

use std::collections::VecDeque;
use std::error::Error;
use std::io::{self, Read, Write};

const ROAD: u8 = b'O';

fn main() {
    if let Err(error) = solve() {
        eprintln!("oxbfs: {error}");
        std::process::exit(1);
    }
}

fn solve() -> Result<(), Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let (mut maze, width) = parse(&text)?;

    let mut answer = Vec::from("一条迷宫路径: \n");
    if let Some(path) = shortest_path(&maze, width, width + 1, maze.len() - width - 2) {
        path.iter().for_each(|&cell| maze[cell] = b' ');
        for row in maze[width..maze.len() - width].chunks(width) {
            answer.extend(b" ".iter().chain(&row[1..width - 1]).chain(b"\n"));
        }
    }
    Ok(io::stdout().write_all(&answer)?)
}

/// The cells from `exit` back to `start`.
fn shortest_path(maze: &[u8], width: usize, start: usize, exit: usize) -> Option<Vec<usize>> {
    if maze[start] != ROAD {
        return None;
    }
    let mut came_from: Vec<Option<usize>> = vec![None; maze.len()];
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        if cell == exit {
            return Some(std::iter::successors(Some(exit), |&cell| came_from[cell]).collect());
        }
        let up_right_down_left = [cell - width, cell + 1, cell + width, cell - 1];
        for next in up_right_down_left {
            if maze[next] == ROAD && next != start && came_from[next].is_none() {
                came_from[next] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    None
}

/// The maze inside its border, and its width.
fn parse(text: &str) -> Result<(Vec<u8>, usize), String> {
    let rows: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
    let cols = rows.first().ok_or("the input is empty")?.len();
    let is_bad = |row: &&str| row.len() != cols || row.chars().any(|glyph| !"OX".contains(glyph));
    if let Some(index) = rows.iter().position(is_bad) {
        return Err(format!("row {}: expected rows of O and X, all of one length", index + 1));
    }
    let border = "X".repeat(cols + 2);
    Ok((format!("{border}X{}X{border}", rows.join("XX")).into_bytes(), cols + 2))
}
