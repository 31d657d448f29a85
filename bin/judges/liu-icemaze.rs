//! LiU 2018, Pokemon Ice Maze: from each cell, the fewest moves to `M`. A move slides on over ice `_`.
//!
//! The search runs backwards from `M`. A slide can end on gravel, or on ice before a rock, and then
//! it can have begun anywhere on the ice behind, or on the gravel behind that. O(cells).

use mazekit::{write_number_grid, Cell, Output, Result, Scanner, Search, SIDES};
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size_cols_first()?;
    let map = input.glyph_grid(rows, cols, b"._#M")?;
    input.finish()?;

    let board = map.board();
    let mut moves = map.map(|_| -1);
    let mut search = Search::new(board)?;
    search.offer(map.find_one(b'M')?, 0);
    while let Some((end, count)) = search.pop() {
        moves[end] = count as i32;
        for (down, right) in SIDES {
            let is_open = |cell: Option<Cell>| matches!(cell, Some(next) if map[next] != b'#');
            if map[end] == b'_' && is_open(board.neighbour(end, (-down, -right))) {
                continue;
            }
            for start in board.ray(end, (down, right)).take_while(|&start| map[start] != b'#') {
                search.offer(start, 1);
                if map[start] != b'_' {
                    break;
                }
            }
        }
    }
    Ok(write_number_grid(out, &moves)?)
}
