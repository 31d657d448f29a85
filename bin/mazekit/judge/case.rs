//! A maze before any problem's spelling.

use mazekit::{flood_fill, Family, Grid};

pub type Position = (usize, usize);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tile {
    #[default]
    Road,
    Wall,
    /// A monster or a treasure where the problem has those, and otherwise a road.
    Special,
}

#[derive(Clone)]
pub struct Case {
    pub cols: usize,
    /// In reading order.
    pub tiles: Vec<Tile>,
    /// The start and the target.
    pub ends: [Position; 2],
}

impl Case {
    /// A maze of the family, from corner to corner.
    pub fn generate(family: Family, (rows, cols): Position, seed: u64) -> Case {
        let open = family.generate(rows, cols, seed);
        let mut tiles = Vec::with_capacity(rows * cols);
        tiles.extend(open.cells().map(|cell| if open[cell] { Tile::Road } else { Tile::Wall }));
        Case { cols, tiles, ends: [(0, 0), (rows - 1, cols - 1)] }
    }

    pub fn rows(&self) -> usize {
        self.tiles.len() / self.cols
    }

    pub fn index(&self, (row, col): Position) -> usize {
        row * self.cols + col
    }

    pub fn position(&self, index: usize) -> Position {
        (index / self.cols, index % self.cols)
    }

    pub fn joins_corners(&self) -> bool {
        let mut grid = Grid::filled(self.rows(), self.cols, Tile::Road);
        grid.cells().zip(&self.tiles).for_each(|(cell, &tile)| grid[cell] = tile);
        let (first, last) = grid.corners();
        flood_fill(&grid, [first], |tile| tile != Tile::Wall)[last]
    }
}
