//! Random mazes, and the search for the smallest one that still fails.

use crate::judge::case::{Case, Position, Tile};
use crate::judge::problems::Problem;
use mazekit::{Family, Random, Result};
use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

/// Shrinking stops after this long, which matters when each attempt runs into the time limit.
const PATIENCE: Duration = Duration::from_secs(30);
/// Fresh small mazes to try when no single change helps.
const RESTARTS: usize = 300;

/// A valid maze with sides of at most `most_side`, which is 2 or more.
pub fn random_case(problem: &Problem, most_side: usize, random: &mut Random) -> Case {
    loop {
        let size = (1 + random.below(most_side), 1 + random.below(most_side));
        let family = Family::ALL[random.below(Family::ALL.len())];
        let mut case = Case::generate(family, size, random.word());
        let percent = [0, 10, 25][random.below(3)];
        for tile in &mut case.tiles {
            if random.below(100) < percent {
                *tile = [Tile::Road, Tile::Wall, Tile::Wall, Tile::Special][random.below(4)];
            }
        }
        if problem.has_free_ends() {
            case.ends = case.ends.map(|_| (random.below(size.0), random.below(size.1)));
        }
        if problem.accepts(&case) {
            return case;
        }
    }
}

/// Returns the simplest valid maze found for which `still_fails` holds.
pub fn shrink(
    problem: &Problem,
    mut best: Case,
    random: &mut Random,
    mut still_fails: impl FnMut(&Case) -> Result<bool>,
) -> Result<Case> {
    let (started, mut tried) = (Instant::now(), HashSet::from([problem.input(&best)]));
    'improved: loop {
        let restarts = (0..RESTARTS).map(|_| random_case(problem, 4, random));
        let restarts: Vec<Case> = restarts.filter(|case| case.tiles.len() < best.tiles.len()).collect();
        for case in simpler(&best).into_iter().chain(restarts) {
            if started.elapsed() > PATIENCE {
                break;
            }
            if problem.accepts(&case) && tried.insert(problem.input(&case)) && still_fails(&case)? {
                best = case;
                continue 'improved;
            }
        }
        return Ok(best);
    }
}

/// Each has fewer cells, or fewer walls, or an end nearer the top left. The boldest come first.
fn simpler(case: &Case) -> Vec<Case> {
    let (rows, cols) = (case.rows(), case.cols);
    let mut cases = Vec::new();
    for length in [16, 8, 4, 2, 1] {
        let cuts = |side: usize| (length..=side).filter(move |_| length < side).map(move |end| end - length..end);
        cases.extend(cuts(rows).map(|cut| without(case, cut, 0..0)));
        cases.extend(cuts(cols).map(|cut| without(case, 0..0, cut)));
    }
    if rows > 1 && cols > 1 {
        let crosses = (0..case.tiles.len()).map(|index| case.position(index));
        cases.extend(crosses.map(|(row, col)| without(case, row..row + 1, col..col + 1)).take(64));
    }
    cases.push(Case { tiles: vec![Tile::Road; case.tiles.len()], ..case.clone() });
    for index in (0..case.tiles.len()).filter(|&index| case.tiles[index] != Tile::Road) {
        let mut cleared = case.clone();
        cleared.tiles[index] = Tile::Road;
        cases.push(cleared);
    }
    for (which, (row, col)) in case.ends.into_iter().enumerate() {
        for end in [(0, 0), (row.saturating_sub(1), col), (row, col.saturating_sub(1))] {
            let mut moved = case.clone();
            moved.ends[which] = end;
            cases.push(moved);
        }
    }
    cases
}

/// An end in a dropped row or column moves to the nearest one left.
fn without(case: &Case, rows: Range<usize>, cols: Range<usize>) -> Case {
    let is_kept = |(row, col): Position| !rows.contains(&row) && !cols.contains(&col);
    let kept = (0..case.tiles.len()).filter(|&index| is_kept(case.position(index)));
    let shift = |at: usize, cut: &Range<usize>, side: usize| {
        (at - (at.clamp(cut.start, cut.end) - cut.start)).min(side - cut.len() - 1)
    };
    Case {
        cols: case.cols - cols.len(),
        tiles: kept.map(|index| case.tiles[index]).collect(),
        ends: case.ends.map(|(row, col)| (shift(row, &rows, case.rows()), shift(col, &cols, case.cols))),
    }
}
