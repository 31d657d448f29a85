//! A maze, before it is written in any problem's format.

use mazekit::{CellSet, Family, Grid, Random};
use std::ops::Range;

pub type Position = (usize, usize);

/// Where each of the two ends lies in an array of both.
pub const START: usize = 0;
pub const TARGET: usize = 1;
/// Where each of the two parts of a position lies in an array of both.
pub const ROW: usize = 0;
pub const COL: usize = 1;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tile {
    #[default]
    Road,
    Wall,
    /// Part of the ring round the maze. No path uses it, and it never changes.
    Border,
    /// Which of the problem's scattered glyphs: a monster, a key, some mud.
    Scattered(u8),
}

impl Tile {
    pub fn is_open(self) -> bool {
        self != Tile::Wall && self != Tile::Border
    }
}

#[derive(Clone)]
pub struct Case {
    pub tiles: Grid<Tile>,
    /// The start and the target.
    pub ends: [Position; 2],
}

impl Case {
    /// A maze of the family, from corner to corner.
    pub fn generate(family: Family, (rows, cols): Position, seed: u64) -> Case {
        let tiles = family.generate(rows, cols, seed).map(|open| if open { Tile::Road } else { Tile::Wall });
        Case { tiles, ends: [(0, 0), (rows - 1, cols - 1)] }
    }

    pub fn size(&self) -> Position {
        (self.tiles.board().rows(), self.tiles.board().cols())
    }

    /// The same maze inside a ring that is so many tiles thick.
    pub fn with_ring(self, ring: usize) -> Case {
        if ring == 0 {
            return self;
        }
        let (rows, cols) = self.size();
        let mut tiles = Grid::filled(rows + 2 * ring, cols + 2 * ring, Tile::Border);
        for cell in self.tiles.board().cells() {
            let (row, col) = self.tiles.board().position(cell);
            tiles[(row + ring, col + ring)] = self.tiles[cell];
        }
        Case { tiles, ends: self.ends.map(|(row, col)| (row + ring, col + ring)) }
    }

    /// The first in reading order that is no wall.
    pub fn first_open(&self) -> Option<Position> {
        let board = self.tiles.board();
        board.cells().find(|&cell| self.tiles[cell].is_open()).map(|cell| board.position(cell))
    }

    pub fn joins(&self, [from, to]: [Position; 2]) -> bool {
        self.reached_from(from)[to]
    }

    fn reached_from(&self, (row, col): Position) -> Grid<bool> {
        let open = CellSet::from_grid(&self.tiles, Tile::is_open);
        open.flood(open.board().cell(row, col)).to_grid()
    }

    /// Moves the start to the last road up to the middle in reading order, other than the last cell.
    /// If it `needs_path`, that is a road from which the target can be reached.
    pub fn start_in_middle(&mut self, needs_path: bool) {
        let reached = needs_path.then(|| self.reached_from(self.ends[TARGET]));
        let may_start = |&position: &Position| match &reached {
            Some(reached) => reached[position],
            None => self.tiles[position] == Tile::Road,
        };
        let (rows, cols) = self.size();
        let middle = (rows / 2 * cols + cols / 2).min((rows * cols).saturating_sub(2));
        let mut earlier = (0..=middle).rev().map(|index| (index / cols, index % cols));
        self.ends[START] = earlier.find(may_start).unwrap_or((0, 0));
    }

    /// Puts one of so many `kinds` of glyph on a `percent` of the roads, other than the ends.
    pub fn scatter(&mut self, percent: usize, kinds: usize, random: &mut Random) {
        let ends = self.ends.map(|(row, col)| self.tiles.board().cell(row, col));
        for cell in self.tiles.board().cells() {
            if random.below(100) < percent && self.tiles[cell] == Tile::Road && !ends.contains(&Some(cell)) {
                self.tiles[cell] = Tile::Scattered(random.below(kinds) as u8);
            }
        }
    }

    pub fn without(&self, cut: &Cut) -> Case {
        Case { tiles: cut.apply(&self.tiles), ends: self.ends.map(|end| cut.moved(end, self.size())) }
    }
}

/// Rows and columns to drop.
pub struct Cut {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Cut {
    /// The same cut, once the maze has a ring so thick.
    pub fn inside_ring(self, ring: usize) -> Cut {
        Cut { rows: self.rows.start + ring..self.rows.end + ring, cols: self.cols.start + ring..self.cols.end + ring }
    }

    pub fn apply<T: Copy + Default>(&self, grid: &Grid<T>) -> Grid<T> {
        let board = grid.board();
        let mut left = Grid::filled(board.rows() - self.rows.len(), board.cols() - self.cols.len(), T::default());
        let before = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
        for cell in left.board().cells() {
            let (row, col) = left.board().position(cell);
            left[cell] = grid[(before(row, &self.rows), before(col, &self.cols))];
        }
        left
    }

    /// Where a place in a grid of this size comes to lie. One that is dropped moves to the nearest one left.
    pub fn moved(&self, (row, col): Position, (rows, cols): Position) -> Position {
        let after = |at: usize, cut: &Range<usize>, side: usize| {
            let dropped_before = at.clamp(cut.start, cut.end) - cut.start;
            (at - dropped_before).min(side - cut.len() - 1)
        };
        (after(row, &self.rows, rows), after(col, &self.cols, cols))
    }
}
