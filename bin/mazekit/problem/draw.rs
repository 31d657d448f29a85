//! Where an input's mazes and numbers come from.

use super::case::{Case, Position, Tile, START, TARGET};
use super::{Problem, Promise};
use mazekit::{Family, Grid, Random, Result};
use std::ops::RangeInclusive;

/// Mazes to draw before concluding that none of the size is valid.
const MOST_DRAWS: usize = 10_000;
/// Parts the seeds of one input's mazes.
const SEED_STRIDE: u64 = 0x1234_5678_9abc_def1;
/// How much of a grid of one value has others.
const PERCENT_SPECKS: [usize; 2] = [0, 3];

/// How often the repeats of a generated input go round.
#[derive(Clone, Copy)]
pub enum Counts {
    Drawn,
    Largest,
}

pub enum Mazes {
    /// For `gen` and `time`: all of one family and size. The seed is that of the next.
    Fixed { family: Family, size: Position, seed: u64, counts: Counts },
    /// For `stress`: of any kind, up to this size.
    Varied { largest: Position },
}

pub struct Drawer<'a> {
    pub mazes: Mazes,
    pub random: &'a mut Random,
}

impl Drawer<'_> {
    pub fn maze(&mut self, problem: &Problem) -> Result<Case> {
        let (Mazes::Fixed { size, .. } | Mazes::Varied { largest: size }) = self.mazes;
        let inner = problem.inner_size(size);
        let drawn = match &mut self.mazes {
            _ if inner.0 == 0 || inner.1 == 0 => None,
            Mazes::Fixed { family, seed, .. } => {
                let case = fixed_case(problem, *family, inner, *seed).with_ring(problem.ring());
                *seed = seed.wrapping_add(SEED_STRIDE);
                Some(case).filter(|case| problem.accepts(case))
            }
            _ if size.0.min(size.1) < problem.smallest_side => {
                return Err(problem.needs(&format!("{} rows and columns or more", problem.smallest_side)));
            }
            Mazes::Varied { .. } => {
                (0..MOST_DRAWS).map(|_| any_case(problem, inner, self.random)).find(|case| problem.allows(case))
            }
        };
        drawn.ok_or_else(|| problem.refusal(size))
    }

    /// Any cell of the maze, or one that is no wall if it must be open. The maze then has one.
    pub fn position(&mut self, case: &Case, must_be_open: bool) -> Position {
        loop {
            let position = any_position(case.size(), self.random);
            if !must_be_open || case.tiles[position].is_open() {
                return position;
            }
        }
    }

    /// The part of `range` to draw from. Bugs live at its ends and in ties, and counts start small as mazes do.
    pub fn part_of(&mut self, range: &RangeInclusive<i64>, is_count: bool) -> RangeInclusive<i64> {
        let least = *range.start();
        let most = *range.end();
        let largest = match self.mazes {
            Mazes::Fixed { counts: Counts::Largest, .. } if is_count => return most..=most,
            Mazes::Fixed { .. } => return least..=most,
            Mazes::Varied { largest } => largest,
        };
        let lowest = |more: usize| least..=most.min(least.saturating_add(more as i64));
        if is_count {
            return lowest(largest.0.max(largest.1));
        }
        match self.random.below(8) {
            0 | 1 => lowest(3),
            2 => least.max(most.saturating_sub(1))..=most,
            _ => least..=most,
        }
    }

    /// For `stress`, some grids are all or nearly all one number.
    pub fn number_grid(&mut self, (rows, cols): Position, range: &RangeInclusive<i64>) -> Grid<i64> {
        let range = self.part_of(range, false);
        let is_even = matches!(self.mazes, Mazes::Varied { .. }) && self.random.below(8) == 0;
        let common = is_even.then(|| (self.number(&range), one_of(&PERCENT_SPECKS, self.random)));
        let mut values = Grid::filled(rows, cols, 0);
        for cell in values.board().cells() {
            values[cell] = match common {
                Some((number, percent_specks)) if self.random.below(100) >= percent_specks => number,
                _ => self.number(&range),
            };
        }
        values
    }

    pub fn number(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let choices = u128::from(range.end().abs_diff(*range.start())) + 1;
        // The word, as a fraction of 2^64, of the way through the range.
        let above_least = (u128::from(self.random.word()) * choices) >> 64;
        range.start().wrapping_add(above_least as i64)
    }
}

/// The maze that a family, size and seed stand for. This is a stored format: it never changes.
fn fixed_case(problem: &Problem, family: Family, size: Position, seed: u64) -> Case {
    let mut case = Case::generate(family, size, seed);
    if problem.starts_in_middle {
        case.start_in_middle(problem.promise == Promise::Path && problem.states(START));
    }
    if problem.density > 0 && !problem.scatter.is_empty() {
        case.scatter(problem.density, problem.scatter.len(), &mut Random::new(!seed));
    }
    case
}

/// A maze of at most this size inside its ring.
fn any_case(problem: &Problem, largest: Position, random: &mut Random) -> Case {
    let is_largest = random.below(4) == 0;
    let least = problem.smallest_side.saturating_sub(2 * problem.ring()).max(1);
    let mut any_side = |most: usize| least + random.below(most - least + 1);
    let (mut rows, mut cols) = if is_largest { largest } else { (any_side(largest.0), any_side(largest.1)) };
    if problem.is_square() {
        rows = rows.min(largest.1);
        cols = rows;
    }
    let size = (rows, cols);
    let case = match is_largest.then(|| random.below(3)) {
        // Only a whole family, from corner to corner, has a long path or very many shortest ones.
        Some(0) => fixed_case(problem, one_of(Family::ALL, random), size, random.word()),
        Some(1) => with_any_glyphs(problem, even_tiles(size, problem.scatter.len(), random), random),
        _ => with_any_glyphs(problem, mixed_tiles(size, random), random),
    };
    let mut case = case.with_ring(problem.ring());
    for end in problem.road_ends(&case) {
        case.tiles[end] = Tile::Road;
    }
    case
}

/// Puts the ends anywhere, and scatters the problem's glyphs.
fn with_any_glyphs(problem: &Problem, tiles: Grid<Tile>, random: &mut Random) -> Case {
    let (rows, cols) = (tiles.board().rows(), tiles.board().cols());
    let kinds = problem.scatter.len();
    let mut case = Case { tiles, ends: [(0, 0), (rows - 1, cols - 1)] };
    if problem.states(START) || problem.states(TARGET) {
        case.ends = case.ends.map(|_| any_position((rows, cols), random));
    }
    if kinds > 0 {
        scatter_any(&mut case, kinds, random);
    }
    case
}

/// All or nearly all one tile. A large area of that overflows a queue or a stack.
fn even_tiles((rows, cols): Position, kinds: usize, random: &mut Random) -> Grid<Tile> {
    let mut choices = vec![Tile::Road, Tile::Wall];
    if kinds > 0 {
        choices.push(Tile::Scattered(random.below(kinds) as u8));
    }
    let mut tiles = Grid::filled(rows, cols, one_of(&choices, random));
    redraw(&mut tiles, one_of(&PERCENT_SPECKS, random), 50, random);
    tiles
}

fn mixed_tiles(size: Position, random: &mut Random) -> Grid<Tile> {
    let mut tiles = Case::generate(one_of(Family::ALL, random), size, random.word()).tiles;
    if random.below(2) == 0 {
        // Pure noise has cells that are walled in, and walls that touch at a corner.
        redraw(&mut tiles, 100, one_of(&[20, 35, 50, 70], random), random);
    } else {
        // This breaks the family's pattern, and may cut its path.
        redraw(&mut tiles, one_of(&[0, 10, 25], random), 50, random);
    }
    tiles
}

/// Draws a `percent` of the tiles afresh.
fn redraw(tiles: &mut Grid<Tile>, percent: usize, percent_walls: usize, random: &mut Random) {
    for cell in tiles.board().cells() {
        if random.below(100) < percent {
            tiles[cell] = if random.below(100) < percent_walls { Tile::Wall } else { Tile::Road };
        }
    }
}

/// Half of the mazes get only a few glyphs, on any cells: among many, one that is right hides one that is wrong.
fn scatter_any(case: &mut Case, kinds: usize, random: &mut Random) {
    if random.below(2) == 0 {
        return case.scatter(one_of(&[3, 15, 30, 50], random), kinds, random);
    }
    for _ in 0..one_of(&[0, 1, 1, 1, 2, 3], random) {
        let position = any_position(case.size(), random);
        case.tiles[position] = Tile::Scattered(random.below(kinds) as u8);
    }
}

fn any_position((rows, cols): Position, random: &mut Random) -> Position {
    (random.below(rows), random.below(cols))
}

fn one_of<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.below(choices.len())]
}
