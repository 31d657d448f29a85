//! POJ 3322, Bloxorz I: roll a 1×1×2 block from `X` until it stands on `O`. It cannot stand on `E`.
//!
//! A state is the block's top-left cell and its pose. One in which it falls has no moves. O(cells) a case.

use mazekit::{Board, Cell, Error, Grid, Output, Result, Scanner, Search};
use std::io::Write;
use std::process::ExitCode;

const STANDING: usize = 0;
const ACROSS: usize = 1;
const ALONG: usize = 2;
/// For each pose, where the block's other half is.
const TAILS: [(isize, isize); 3] = [(0, 0), (0, 1), (1, 0)];
/// For each pose, how a roll up, right, down or left moves the cell, and the pose after it.
const ROLLS: [[((isize, isize), usize); 4]; 3] = [
    [((-2, 0), ALONG), ((0, 1), ACROSS), ((1, 0), ALONG), ((0, -2), ACROSS)],
    [((-1, 0), ACROSS), ((0, 2), STANDING), ((1, 0), ACROSS), ((0, -1), STANDING)],
    [((-1, 0), STANDING), ((0, 1), ALONG), ((2, 0), STANDING), ((0, -1), ALONG)],
];

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (mut map, mut search) = (Grid::default(), Search::new((Board::new(0, 0), 3))?);
    while let Some((rows, cols)) = input.size_or_end()? {
        input.refill_glyphs(&mut map, rows, cols, b".#EXO")?;
        search.reset((map.board(), 3))?;
        match fewest_rolls(&map, &mut search)? {
            Some(rolls) => writeln!(out, "{rolls}")?,
            None => writeln!(out, "Impossible")?,
        }
    }
    input.finish()
}

fn fewest_rolls(map: &Grid, search: &mut Search<(Board, usize)>) -> Result<Option<u64>> {
    let (board, target) = (map.board(), map.find_one(b'O')?);
    let under: Vec<Cell> = map.find_all(b'X').take(3).collect();
    let lies = |&pose: &usize| under.len() < 3 && board.offset(under[0], TAILS[pose]) == under.last().copied();
    let pose = under.first().and_then(|_| (0..3).find(lies));
    let pose = pose.ok_or_else(|| Error::new("the block must be one X, or two side by side"))?;

    search.offer((under[0], pose), 0);
    while let Some(((cell, pose), rolls)) = search.pop() {
        if (cell, pose) == (target, STANDING) {
            return Ok(Some(rolls));
        }
        let tail = board.offset(cell, TAILS[pose]).map_or(b'#', |tail| map[tail]);
        if map[cell] == b'#' || tail == if pose == STANDING { b'E' } else { b'#' } {
            continue;
        }
        for &(offset, pose) in &ROLLS[pose] {
            if let Some(next) = board.offset(cell, offset) {
                search.offer((next, pose), 1);
            }
        }
    }
    Ok(None)
}
