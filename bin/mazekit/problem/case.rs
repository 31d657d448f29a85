//! A maze before any problem's spelling.

use mazekit::{flood_fill, Family, Grid, Random};
use std::ops::Range;

pub type Position = (usize, usize);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tile {
    #[default]
    Road,
    Wall,
    /// Which of the problem's scattered glyphs: a monster, a key, some mud.
    Scattered(u8),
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
        (self.tiles.rows(), self.tiles.cols())
    }

    pub fn corners(&self) -> [Position; 2] {
        [(0, 0), (self.tiles.rows() - 1, self.tiles.cols() - 1)]
    }

    pub fn joins(&self, [from, to]: [Position; 2]) -> bool {
        flood_fill(&self.tiles, self.tiles.cell(from.0, from.1), |tile| tile != Tile::Wall)[to]
    }

    /// The last road up to the middle in reading order, other than the last cell.
    pub fn road_before_middle(&self) -> Position {
        let (rows, cols) = self.size();
        let middle = (rows / 2 * cols + cols / 2).min((rows * cols).saturating_sub(2));
        let mut earlier = (0..=middle).rev().map(|index| (index / cols, index % cols));
        earlier.find(|&position| self.tiles[position] == Tile::Road).unwrap_or((0, 0))
    }

    /// Puts one of so many `kinds` of glyph on a `percent` of the roads, other than the ends.
    pub fn scatter(&mut self, percent: usize, kinds: usize, random: &mut Random) {
        let ends = self.ends.map(|(row, col)| self.tiles.cell(row, col));
        for cell in self.tiles.cells() {
            if random.below(100) < percent && self.tiles[cell] == Tile::Road && !ends.contains(&Some(cell)) {
                self.tiles[cell] = Tile::Scattered(random.below(kinds) as u8);
            }
        }
    }

    /// An end in a dropped row or column moves to the nearest one left.
    pub fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Case {
        let mut tiles = Grid::filled(self.tiles.rows() - rows.len(), self.tiles.cols() - cols.len(), Tile::Road);
        let before = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
        for cell in tiles.cells() {
            let (row, col) = tiles.position(cell);
            tiles[cell] = self.tiles[(before(row, &rows), before(col, &cols))];
        }
        let after = |at: usize, cut: &Range<usize>, side: usize| {
            (at - (at.clamp(cut.start, cut.end) - cut.start)).min(side - 1)
        };
        let ends = self.ends.map(|(row, col)| (after(row, &rows, tiles.rows()), after(col, &cols, tiles.cols())));
        Case { tiles, ends }
    }
}
