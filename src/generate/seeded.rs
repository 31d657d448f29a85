//! Mazes that depend on the seed.

use crate::generate::random::Random;
use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::values::Grid;

const ROOM_PITCH: usize = 20;

/// Walls at random, in `percent` of the cells.
pub fn scattered(rows: usize, cols: usize, percent: usize, mut random: Random) -> Grid<bool> {
    let mut grid = Grid::filled(rows, cols, true);
    grid.board().cells().for_each(|cell| grid[cell] = random.below(100) >= percent);
    grid
}

/// A spanning tree of the cells in even rows and columns, carved by a random depth-first walk.
pub fn perfect(rows: usize, cols: usize, mut random: Random) -> Grid<bool> {
    carve(rows, cols, &mut random)
}

fn carve(rows: usize, cols: usize, random: &mut Random) -> Grid<bool> {
    let mut grid = Grid::filled(rows, cols, false);
    let mut at = Cell::new((random.below(rows) & !1, random.below(cols) & !1), cols);
    let two_steps = |cell: Cell, direction| cell.step(direction).step(direction);
    let mut trail = Vec::new();
    let mut ways = Vec::new();
    loop {
        grid[at] = true;
        ways.clear();
        ways.extend(Direction::ALL.iter().copied().filter(|&direction| {
            let (down, right) = direction.offset();
            matches!(grid.board().neighbour(at, (2 * down, 2 * right)), Some(beyond) if !grid[beyond])
        }));
        if let Some(&direction) = ways.get(random.below(ways.len())) {
            grid[at.step(direction)] = true;
            trail.push(direction);
            at = two_steps(at, direction);
        } else if let Some(direction) = trail.pop() {
            at = two_steps(at, direction.opposite());
        } else {
            return grid;
        }
    }
}

/// A perfect maze with a tenth of the walls between its cells taken out.
pub fn braided(rows: usize, cols: usize, mut random: Random) -> Grid<bool> {
    let mut grid = carve(rows, cols, &mut random);
    for cell in grid.board().cells() {
        let (row, col) = grid.board().position(cell);
        grid[cell] |= (row + col) % 2 == 1 && random.below(10) == 0;
    }
    grid
}

/// Square rooms, with a door in six walls out of ten.
pub fn rooms(rows: usize, cols: usize, mut random: Random) -> Grid<bool> {
    let mut grid = Grid::filled(rows, cols, true);
    for is_across in [true, false] {
        let (lines, length) = if is_across { (rows, cols) } else { (cols, rows) };
        for line in (ROOM_PITCH - 1..lines.saturating_sub(2)).step_by(ROOM_PITCH) {
            for first in (0..length).step_by(ROOM_PITCH) {
                let door = first + random.below((ROOM_PITCH - 1).min(length - first));
                let door = (random.below(10) < 6).then_some(door);
                for along in first..length.min(first + ROOM_PITCH) {
                    let position = if is_across { (line, along) } else { (along, line) };
                    grid[Cell::new(position, cols)] &= door == Some(along);
                }
            }
        }
    }
    grid
}
