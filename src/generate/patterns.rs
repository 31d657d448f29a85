//! Mazes that follow a rule. Most are a function that says whether a cell is open.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::values::Grid;

type Size = (usize, usize);

pub fn draw(size: Size, is_open: impl Fn(Size, usize, usize) -> bool) -> Grid<bool> {
    let mut grid = Grid::filled(size.0, size.1, false);
    for cell in grid.board().cells() {
        let (row, col) = grid.board().position(cell);
        grid[cell] = is_open(size, row, col);
    }
    grid
}

/// Both neighbours of the last cell are walls.
pub fn sealed((rows, cols): Size, row: usize, col: usize) -> bool {
    row + col + 3 != rows + cols
}

pub fn snake_rows((_, cols): Size, row: usize, col: usize) -> bool {
    row % 2 == 0 || col == if row % 4 == 1 { cols - 1 } else { 0 }
}

pub fn snake_cols((rows, cols): Size, row: usize, col: usize) -> bool {
    snake_rows((cols, rows), col, row)
}

pub fn pillars(_: Size, row: usize, col: usize) -> bool {
    row % 2 == 0 || col % 2 == 0
}

/// A spine down the left side with a tooth along every other row, and the last row open.
pub fn comb((rows, _): Size, row: usize, col: usize) -> bool {
    col == 0 || (rows - 1 - row) % 2 == 0
}

/// Diagonal walls, each with a gap at one end, so that the corridor turns at every cell.
pub fn stairs((rows, cols): Size, row: usize, col: usize) -> bool {
    let diagonal = row + col;
    let at_top_end = row == 0 || col + 1 == cols;
    let at_bottom_end = col == 0 || row + 1 == rows;
    diagonal % 3 != 2 || if diagonal / 3 % 2 == 0 { at_top_end } else { at_bottom_end }
}

/// Two corridors wind inwards from opposite corners and meet in the middle.
pub fn spiral((rows, cols): Size) -> Grid<bool> {
    let mut grid = Grid::filled(rows, cols, false);
    let board = grid.board();
    let (first, last) = board.corners();
    let mut tips = [first, last];
    grid[first] = true;
    grid[last] = true;
    'winding: for &heading in Direction::ALL.iter().cycle().skip(1) {
        for (tip, heading) in tips.iter_mut().zip([heading, heading.opposite()]) {
            let mut length = 0;
            while let Some(next) = board.neighbour(*tip, heading) {
                if matches!(board.neighbour(next, heading), Some(beyond) if grid[beyond]) {
                    break;
                }
                grid[next] = true;
                *tip = next;
                length += 1;
            }
            if length < 2 {
                break 'winding;
            }
        }
    }
    let (row, col) = board.position(tips[0]);
    let (last_row, last_col) = board.position(tips[1]);
    let across = (col.min(last_col)..=col.max(last_col)).map(|col| (row, col));
    let along = (row.min(last_row)..=row.max(last_row)).map(|row| (row, last_col));
    across.chain(along).for_each(|position| grid[Cell::new(position, cols)] = true);
    grid
}
