//! Where an input's mazes and numbers come from.

use super::case::{Case, Position, Tile, START, TARGET};
use super::Problem;
use mazekit::{Family, Random, Result};
use std::ops::RangeInclusive;

/// Mazes to draw before concluding that none of the size is valid.
const MOST_DRAWS: usize = 10_000;
/// Parts the seeds of one input's mazes.
const SEED_STRIDE: u64 = 0x1234_5678_9abc_def1;

pub enum Mazes {
    /// For `gen`: all of one family and size. The seed is that of the next.
    Fixed { family: Family, size: Position, seed: u64 },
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
        let valid = |case: Case| Some(case.with_ring(problem.ring())).filter(|case| problem.accepts(case));
        let drawn = match &mut self.mazes {
            _ if inner.0 == 0 || inner.1 == 0 => None,
            Mazes::Fixed { family, seed, .. } => {
                let case = fixed_case(problem, *family, inner, *seed);
                *seed = seed.wrapping_add(SEED_STRIDE);
                valid(case)
            }
            Mazes::Varied { .. } => (0..MOST_DRAWS).find_map(|_| valid(any_case(problem, inner, self.random))),
        };
        drawn.ok_or_else(|| problem.refusal(size))
    }

    /// Any cell of the maze, or one that is no wall if it must be open. The maze then has one.
    pub fn position(&mut self, case: &Case, must_be_open: bool) -> Position {
        let (rows, cols) = case.size();
        loop {
            let position = (self.random.below(rows), self.random.below(cols));
            if !must_be_open || case.tiles[position].is_open() {
                return position;
            }
        }
    }

    /// The part of `range` to draw from. Bugs live at its ends and in ties, and counts start small as mazes do.
    pub fn part_of(&mut self, range: &RangeInclusive<i64>, is_count: bool) -> RangeInclusive<i64> {
        let Mazes::Varied { largest } = self.mazes else { return range.clone() };
        let least = *range.start();
        let most = *range.end();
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
        case.start_in_middle(problem.has_promised_path && problem.states(START));
    }
    if problem.density > 0 && !problem.scatter.is_empty() {
        case.scatter(problem.density, problem.scatter.len(), &mut Random::new(!seed));
    }
    case
}

fn any_case(problem: &Problem, largest: Position, random: &mut Random) -> Case {
    let (most_rows, most_cols) = largest;
    let mut rows = 1 + random.below(most_rows);
    let mut cols = 1 + random.below(most_cols);
    if problem.is_square() {
        rows = rows.min(most_cols);
        cols = rows;
    }
    let family = one_of(Family::ALL, random);
    let mut case = Case::generate(family, (rows, cols), random.word());

    // Some cells are drawn afresh, which breaks the family's pattern and may cut its path.
    let percent_redrawn = one_of(&[0, 10, 25], random);
    for cell in case.tiles.board().cells() {
        if random.below(100) < percent_redrawn {
            case.tiles[cell] = one_of(&[Tile::Road, Tile::Wall], random);
        }
    }
    if problem.states(START) || problem.states(TARGET) {
        case.ends = case.ends.map(|_| (random.below(rows), random.below(cols)));
    }
    if !problem.scatter.is_empty() {
        let percent_scattered = one_of(&[0, 3, 15, 50], random);
        case.scatter(percent_scattered, problem.scatter.len(), random);
    }
    case
}

fn one_of<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.below(choices.len())]
}
