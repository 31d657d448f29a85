//! POJ 3322, Bloxorz I: roll a 1×1×2 block from `X` until it stands on `O`. It cannot stand on `E`.
//!
//! A state is the block's centre, on a board of half steps: an odd row or column means that it lies across two
//! tiles. A roll moves the centre three half steps, or two if the block rolls sideways. O(cells) a case.

use mazekit::Direction::{Down, Left, Right, Up};
use mazekit::{Board, Cell, CellSet, Error, Grid, Output, Result, Scanner, Search, MAX_CELLS};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let mut map = Grid::default();
    while let Some((rows, cols)) = input.size_or_end()? {
        if rows * cols > MAX_CELLS / 4 {
            return Err(Error::new("the map is too large: the limit is 2^28 tiles"));
        }
        input.refill_glyphs(&mut map, rows, cols, b".#EXO")?;
        match fewest_rolls(&map)? {
            Some(rolls) => writeln!(out, "{rolls}")?,
            None => writeln!(out, "Impossible")?,
        }
    }
    input.finish()
}

fn fewest_rolls(map: &Grid) -> Result<Option<u64>> {
    let tiles = map.board();
    let target = tiles.position(map.find_one(b'O')?);
    let under: Vec<_> = map.find_all(b'X').take(3).map(|cell| tiles.position(cell)).collect();
    let (one, other) = match under[..] {
        [only] => (only, only),
        [one, other] if one.0.abs_diff(other.0) + one.1.abs_diff(other.1) == 1 => (one, other),
        _ => return Err(Error::new("the block must be one X, or two side by side")),
    };

    let centres = Board::new(2 * tiles.rows() - 1, 2 * tiles.cols() - 1);
    let places = resting_places(map, centres);
    let mut search = Search::new(&places)?;
    centres.cell(one.0 + other.0, one.1 + other.1).into_iter().for_each(|start| search.offer(start, 0));
    while let Some((centre, rolls)) = search.pop() {
        let (row, col) = centres.position(centre);
        if (row, col) == (2 * target.0, 2 * target.1) {
            return Ok(Some(rolls));
        }
        let down = 3 - (col % 2) as isize;
        let right = 3 - (row % 2) as isize;
        search.offer_around(centre, [(-down, 0), (0, right), (down, 0), (0, -right)], 1);
    }
    Ok(None)
}

/// Where the block's centre can be: on a firm tile, or between two tiles.
fn resting_places(map: &Grid, centres: Board) -> CellSet {
    let centre = |tile: Cell| {
        let (row, col) = map.board().position(tile);
        centres.cell(2 * row, 2 * col)
    };
    let floor = CellSet::new(centres, map.board().cells().filter(|&tile| map[tile] != b'#').filter_map(centre));
    let fragile = CellSet::new(centres, map.find_all(b'E').filter_map(centre));
    let across = floor.shifted(Left) & &floor.shifted(Right);
    let along = floor.shifted(Up) & &floor.shifted(Down);
    (floor - &fragile) | &across | &along
}
