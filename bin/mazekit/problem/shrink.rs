//! Random mazes, and the search for the smallest one that still fails.

use super::case::{Case, Position, Tile};
use super::Problem;
use crate::system::files::fingerprint;
use mazekit::{Family, Random, Result};
use std::collections::HashSet;

/// Fresh small mazes to try when no single change helps.
const RESTARTS: usize = 300;
/// Mazes to draw before concluding that none of the size is valid.
const MOST_DRAWS: usize = 10_000;

/// A valid maze of at most the `largest` size.
pub fn random_case(problem: &Problem, largest: Position, random: &mut Random) -> Result<Case> {
    let mut draws = (0..MOST_DRAWS).map(|_| any_case(problem, largest, random));
    draws.find(|case| problem.accepts(case)).ok_or_else(|| problem.refusal(largest))
}

fn any_case(problem: &Problem, largest: Position, random: &mut Random) -> Case {
    let (rows, cols) = (1 + random.below(largest.0), 1 + random.below(largest.1));
    let size = if problem.is_square() { (rows.min(largest.1), rows.min(largest.1)) } else { (rows, cols) };
    let family = Family::ALL[random.below(Family::ALL.len())];
    let mut case = Case::generate(family, size, random.word());
    let percent = [0, 10, 25][random.below(3)];
    for cell in case.tiles.cells() {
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

/// Offers `still_fails` ever simpler valid mazes, each simpler than the last that it said yes to,
/// until none is left or it gives an error.
pub fn shrink(
    problem: &Problem,
    mut best: Case,
    largest: Position,
    random: &mut Random,
    mut still_fails: impl FnMut(&Case) -> Result<bool>,
) -> Result<()> {
    let mut tried = HashSet::from([fingerprint(problem.input(&best))]);
    let cells = |case: &Case| case.size().0 * case.size().1;
    loop {
        let small = (largest.0.min(4), largest.1.min(4));
        let restarts =
            (0..RESTARTS).map(|_| any_case(problem, small, random)).filter(|case| cells(case) < cells(&best));
        let mut untried = simpler(&best)
            .chain(restarts)
            .filter(|case| problem.accepts(case) && tried.insert(fingerprint(problem.input(case))));
        let next = untried.find_map(|case| still_fails(&case).map(|fails| fails.then_some(case)).transpose());
        drop(untried);
        let Some(next) = next else { return Ok(()) };
        best = next?;
    }
}

/// Each has fewer cells, or more roads, or an end nearer the top left. The boldest come first.
fn simpler(case: &Case) -> impl Iterator<Item = Case> + '_ {
    let (rows, cols) = case.size();
    let lengths = (0..20).rev().map(|power| 1usize << power);
    // Short cuts start anywhere, long ones at each quarter of their length.
    let cuts = |side: usize, length: usize| {
        (0..=side.saturating_sub(length))
            .rev()
            .step_by(1 + length / 4)
            .filter(move |_| length < side)
            .map(move |first| first..first + length)
    };
    let strips = lengths.flat_map(move |length| {
        let both = cuts(rows.min(cols), length).map(move |cut| case.without(cut.clone(), cut));
        both.chain(cuts(rows, length).map(|cut| case.without(cut, 0..0)))
            .chain(cuts(cols, length).map(|cut| case.without(0..0, cut)))
    });
    let crosses =
        case.tiles.cells().take(if rows.min(cols) > 1 { 64 } else { 0 }).map(|cell| case.tiles.position(cell));
    let crosses = crosses.map(|(row, col)| case.without(row..row + 1, col..col + 1));

    let paved = [Tile::Road, Tile::Wall].into_iter().map(|kept| Case {
        tiles: case.tiles.map(|tile| if tile == kept { tile } else { Tile::Road }),
        ends: case.ends,
    });
    let cleared = case
        .tiles
        .cells()
        .filter(|&cell| case.tiles[cell] != Tile::Road)
        .map(|cell| changed(case, |case| case.tiles[cell] = Tile::Road));
    let moved = case.ends.into_iter().enumerate().flat_map(move |(which, (row, col))| {
        [(0, 0), (row.saturating_sub(1), col), (row, col.saturating_sub(1))]
            .map(|end| changed(case, |case| case.ends[which] = end))
    });
    strips.chain(crosses).chain(paved).chain(cleared).chain(moved)
}

fn changed(case: &Case, change: impl FnOnce(&mut Case)) -> Case {
    let mut case = case.clone();
    change(&mut case);
    case
}
