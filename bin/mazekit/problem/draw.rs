//! Where an input's mazes and numbers come from.

use super::case::{Case, Position, Tile};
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
        match &mut self.mazes {
            Mazes::Fixed { family, size, seed } => {
                let case = fixed_case(problem, *family, *size, *seed);
                *seed = seed.wrapping_add(SEED_STRIDE);
                problem.accepts(&case).then_some(case).ok_or_else(|| problem.refusal(*size))
            }
            Mazes::Varied { largest } => {
                let mut draws = (0..MOST_DRAWS).map(|_| any_case(problem, *largest, self.random));
                draws.find(|case| problem.accepts(case)).ok_or_else(|| problem.refusal(*largest))
            }
        }
    }

    /// The part of `range` to draw from. Bugs live at its ends and in ties, and counts start small as mazes do.
    pub fn part_of(&mut self, range: &RangeInclusive<i64>, is_count: bool) -> RangeInclusive<i64> {
        let Mazes::Varied { largest } = self.mazes else { return range.clone() };
        let (least, most) = (*range.start(), *range.end());
        if is_count {
            return least..=most.min(least.saturating_add(largest.0.max(largest.1) as i64));
        }
        match self.random.below(8) {
            0 | 1 => least..=most.min(least.saturating_add(3)),
            2 => least.max(most.saturating_sub(1))..=most,
            _ => least..=most,
        }
    }

    pub fn number(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let choices = u128::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add(((u128::from(self.random.word()) * choices) >> 64) as i64)
    }
}

/// The maze that a family, size and seed stand for. This is a stored format: it never changes.
fn fixed_case(problem: &Problem, family: Family, size: Position, seed: u64) -> Case {
    let mut case = Case::generate(family, size, seed);
    if problem.starts_in_middle {
        case.ends[0] = case.road_before_middle();
    }
    if problem.density > 0 && !problem.scatter.is_empty() {
        case.scatter(problem.density, problem.scatter.len(), &mut Random::new(!seed));
    }
    case
}

fn any_case(problem: &Problem, largest: Position, random: &mut Random) -> Case {
    let (rows, cols) = (1 + random.below(largest.0), 1 + random.below(largest.1));
    let size = if problem.is_square() { (rows.min(largest.1), rows.min(largest.1)) } else { (rows, cols) };
    let family = Family::ALL[random.below(Family::ALL.len())];
    let mut case = Case::generate(family, size, random.word());
    let percent = [0, 10, 25][random.below(3)];
    for cell in case.tiles.board().cells() {
        if random.below(100) < percent {
            case.tiles[cell] = [Tile::Road, Tile::Wall][random.below(2)];
        }
    }
    if problem.states_ends() != [false; 2] {
        case.ends = case.ends.map(|_| (random.below(size.0), random.below(size.1)));
    }
    if !problem.scatter.is_empty() {
        case.scatter([0, 3, 15, 50][random.below(4)], problem.scatter.len(), random);
    }
    case
}
