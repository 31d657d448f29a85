//! Literal searches that share no code with the library, and the mazes to try them on.

use mazekit::{Cell, CellSet, Direction, Family, Grid, Random};

pub type Rows = Vec<Vec<bool>>;
pub type Position = (usize, usize);

pub fn step(open: &Rows, (row, col): Position, letter: char) -> Option<Position> {
    let (row, col) = match letter {
        'U' => (row.checked_sub(1)?, col),
        'D' => (row + 1, col),
        'L' => (row, col.checked_sub(1)?),
        _ => (row, col + 1),
    };
    open.get(row)?.get(col)?.then_some((row, col))
}

/// The textbook's search, which un-marks a cell on leaving it: every path, as move letters.
pub fn every_path(open: &Rows, from: Position, to: &[Position], order: &str) -> Vec<String> {
    if !open[from.0][from.1] {
        return Vec::new();
    } else if to.contains(&from) {
        return vec![String::new()];
    }
    let mut marked = open.clone();
    marked[from.0][from.1] = false;
    let mut paths = Vec::new();
    for letter in order.chars() {
        if let Some(next) = step(&marked, from, letter) {
            let rest = every_path(&marked, next, to, order);
            paths.extend(rest.iter().map(|rest| format!("{letter}{rest}")));
        }
    }
    paths
}

pub fn letters(order: [Direction; 4]) -> String {
    order.iter().map(|direction| direction.letter()).collect()
}

pub fn any_order(random: &mut Random) -> [Direction; 4] {
    let mut order = Direction::ALL;
    for last in 1..4 {
        order.swap(last, random.below(last + 1));
    }
    order
}

pub fn any_position(open: &Rows, random: &mut Random) -> Position {
    (random.below(open.len()), random.below(open[0].len()))
}

pub fn small_maze(random: &mut Random, most: usize) -> Rows {
    let rows = 1 + random.below(most);
    let cols = 1 + random.below(most);
    let walls = random.below(40);
    (0..rows).map(|_| (0..cols).map(|_| random.below(100) >= walls).collect()).collect()
}

/// Sides lie around the edges of bytes, vectors, words and leaps. A few cells are flipped, which
/// puts forks and blocks into the regular families.
pub fn edge_sized_maze(random: &mut Random) -> Rows {
    let mut side = || [3, 8, 16, 32, 64, 128, 192][random.below(7)] + random.below(5) - 2;
    let rows = side();
    let cols = side();
    let grid = Family::ALL[random.below(Family::ALL.len())].generate(rows, cols, random.word());
    let shift = random.below(2) * random.below(rows);
    let mut open: Rows = (0..rows).map(|row| grid.row((row + shift) % rows).to_vec()).collect();
    for _ in 0..[0, 1, 5, 40][random.below(4)] {
        let (row, col) = any_position(&open, random);
        open[row][col] ^= true;
    }
    open
}

pub fn to_grid(open: &Rows) -> Grid<bool> {
    let mut grid = Grid::filled(open.len(), open[0].len(), false);
    for cell in grid.board().cells() {
        let (row, col) = grid.board().position(cell);
        grid[cell] = open[row][col];
    }
    grid
}

pub fn any_grid(random: &mut Random) -> Grid<bool> {
    to_grid(&if random.below(4) == 0 { small_maze(random, 70) } else { edge_sized_maze(random) })
}

pub fn any_cell(grid: &Grid<bool>, random: &mut Random) -> Cell {
    let board = grid.board();
    board.cell(random.below(board.rows()), random.below(board.cols())).unwrap()
}

pub fn any_cells(grid: &Grid<bool>, most: usize, random: &mut Random) -> Vec<Cell> {
    let count = random.below(most + 1);
    (0..count).map(|_| any_cell(grid, random)).collect()
}

pub fn set_of(grid: &Grid<bool>) -> CellSet {
    CellSet::from_grid(grid, |is_member| is_member)
}

pub fn glyphs(open: &Rows, road: u8, wall: u8) -> Vec<Vec<u8>> {
    open.iter().map(|row| row.iter().map(|&is_open| if is_open { road } else { wall }).collect()).collect()
}

pub fn text(rows: &[Vec<u8>]) -> String {
    String::from_utf8(rows.join(&b'\n')).unwrap() + "\n"
}

/// The last of `ends` is `S`, the others `T`.
pub fn l_maze(open: &Rows, ends: &[Position]) -> String {
    let mut rows = glyphs(open, b'.', b'*');
    for (index, &(row, col)) in ends.iter().enumerate() {
        rows[row][col] = if index + 1 == ends.len() { b'S' } else { b'T' };
    }
    format!("{} {}\n{}", rows.len(), rows[0].len(), text(&rows))
}
