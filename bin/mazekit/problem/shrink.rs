//! The search for the smallest input that still fails.

use super::case::{Case, Cut, Position, Tile, START, TARGET};
use super::draw::{Drawer, Mazes};
use super::input::{Address, Choice, Choices, Input};
use super::Problem;
use crate::system::files::fingerprint;
use mazekit::{Grid, Random, Result};
use std::collections::HashSet;
use std::iter::empty;
use std::ops::Range;

/// Fresh small inputs to try when no single change helps.
const RESTARTS: usize = 300;
const SMALL_SIDE: usize = 4;
/// So many of a number's lowest values are all tried.
const LOW_VALUES: u64 = 8;
/// At so many cells, a cut of their row and their column is tried.
const CROSSINGS: usize = 64;

type Candidates<'a> = Box<dyn Iterator<Item = Choices> + 'a>;

/// Offers `still_fails` ever simpler valid inputs, each simpler than the last that it said yes to,
/// until none is left or it gives an error.
pub fn shrink(
    problem: &Problem,
    mut best: Input,
    largest: Position,
    random: &mut Random,
    mut still_fails: impl FnMut(&Input) -> Result<bool>,
) -> Result<()> {
    let mut tried = HashSet::from([fingerprint(&best.text)]);
    let small_side = problem.smallest_side.max(SMALL_SIDE + 2 * problem.ring());
    let small = (largest.0.min(small_side), largest.1.min(small_side));
    loop {
        let mut next = None;
        // With no choices to start from, an input is drawn afresh.
        let restarts = std::iter::repeat_with(Choices::new).take(RESTARTS);
        for choices in simpler(problem, &best.choices).chain(restarts) {
            let is_restart = choices.is_empty();
            let drawer = Drawer { mazes: Mazes::Varied { largest: small }, random };
            let input = Input::new(problem, choices, drawer)?;
            let is_simpler = !is_restart || input.cells() < best.cells();
            if is_simpler && tried.insert(fingerprint(&input.text)) && still_fails(&input)? {
                next = Some(input);
                break;
            }
        }
        let Some(next) = next else { return Ok(()) };
        best = next;
    }
}

/// The boldest come first: fewer rounds, then smaller mazes, then lower numbers and plainer mazes.
fn simpler<'a>(problem: &'a Problem, choices: &'a Choices) -> impl Iterator<Item = Choices> + 'a {
    let fewer_rounds = choices.keys().flat_map(|address| with_fewer_rounds(choices, address));
    let smaller_mazes = choices.keys().flat_map(|address| with_smaller_maze(problem, choices, address));
    let plainer_choices = choices.keys().flat_map(|address| with_plainer_choice(problem, choices, address));
    fewer_rounds.chain(smaller_mazes).chain(plainer_choices)
}

fn with_fewer_rounds<'a>(choices: &'a Choices, address: &'a Address) -> Candidates<'a> {
    let Choice::Rounds { left, count } = &choices[address] else { return Box::new(empty()) };
    // One more than there are, so that all of them may go.
    let stretches = stretches(left.len() + 1).filter(|stretch| stretch.end <= left.len());
    Box::new(stretches.filter_map(|stretch| without_rounds(choices, address, count, stretch)))
}

fn with_smaller_maze<'a>(problem: &'a Problem, choices: &'a Choices, address: &'a Address) -> Candidates<'a> {
    let Choice::Maze(case) = &choices[address] else { return Box::new(empty()) };
    let cuts = cuts(problem.inner_size(case.size())).map(|cut| cut.inside_ring(problem.ring()));
    let valid_cuts = cuts.filter(|cut| problem.allows(&case.without(cut)));
    Box::new(valid_cuts.map(|cut| with_cut(choices, address, &cut, case.size())))
}

fn with_plainer_choice<'a>(problem: &'a Problem, choices: &'a Choices, address: &'a Address) -> Candidates<'a> {
    Box::new(plainer(problem, &choices[address]).map(|choice| {
        let mut choices = choices.clone();
        choices.insert(address.clone(), choice);
        choices
    }))
}

/// Parts of `0..side` that leave some of it, long ones first. Short ones start anywhere, and long ones at each
/// quarter of their length.
fn stretches(side: usize) -> impl Iterator<Item = Range<usize>> {
    lengths().flat_map(move |length| stretches_of(side, length))
}

fn lengths() -> impl Iterator<Item = usize> {
    (0..20).rev().map(|power| 1 << power)
}

fn stretches_of(side: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    let firsts = (0..=side.saturating_sub(length)).rev().step_by(1 + length / 4);
    firsts.filter(move |_| length < side).map(move |first| first..first + length)
}

fn without_rounds(choices: &Choices, rounds: &Address, count: &Address, dropped: Range<usize>) -> Option<Choices> {
    let Choice::Number { value, least } = choices[count] else { return None };
    let value = value - dropped.len() as i64;
    if value < least {
        return None;
    }
    let mut choices = choices.clone();
    choices.insert(count.clone(), Choice::Number { value, least });
    if let Some(Choice::Rounds { left, .. }) = choices.get_mut(rounds) {
        left.drain(dropped);
    }
    Some(choices)
}

fn cuts((rows, cols): Position) -> impl Iterator<Item = Cut> {
    let strips = lengths().flat_map(move |length| {
        let both = stretches_of(rows.min(cols), length).map(|cut| Cut { rows: cut.clone(), cols: cut });
        let of_rows = stretches_of(rows, length).map(|rows| Cut { rows, cols: 0..0 });
        let of_cols = stretches_of(cols, length).map(|cols| Cut { rows: 0..0, cols });
        both.chain(of_rows).chain(of_cols)
    });
    // A row and a column together, which keeps a square maze square.
    let crossings = if rows.min(cols) > 1 { CROSSINGS.min(rows * cols) } else { 0 };
    let crosses = (0..crossings).map(move |index| {
        let (row, col) = (index / cols, index % cols);
        Cut { rows: row..row + 1, cols: col..col + 1 }
    });
    strips.chain(crosses)
}

/// Cuts the maze at `address`, which has this `size`, and the cells and grids of numbers that go with it.
fn with_cut(choices: &Choices, address: &Address, cut: &Cut, size: Position) -> Choices {
    let mut choices = choices.clone();
    for (own, choice) in &mut choices {
        match choice {
            Choice::Maze(case) if own == address => *case = case.without(cut).into(),
            Choice::Cell { position, maze } if maze == address => *position = cut.moved(*position, size),
            Choice::NumberGrid { values, maze, .. } if maze == address => *values = cut.apply(values).into(),
            _ => {}
        }
    }
    choices
}

/// What may take the place of one choice.
fn plainer<'a>(problem: &'a Problem, choice: &'a Choice) -> Box<dyn Iterator<Item = Choice> + 'a> {
    match choice {
        Choice::Maze(case) => {
            let valid = plainer_mazes(case, problem.shows_walls()).filter(|case| problem.allows(case));
            Box::new(valid.map(|case| Choice::Maze(case.into())))
        }
        &Choice::Number { value, least } => {
            Box::new(lower(value, least).map(move |value| Choice::Number { value, least }))
        }
        Choice::Cell { position, maze } => {
            Box::new(nearer_corner(*position).map(|position| Choice::Cell { position, maze: maze.clone() }).into_iter())
        }
        Choice::NumberGrid { values, least, maze } => {
            let as_choice =
                |values: Grid<i64>| Choice::NumberGrid { values: values.into(), least: *least, maze: maze.clone() };
            Box::new(lower_grids(values, *least).map(as_choice))
        }
        Choice::Rounds { .. } => Box::new(empty()),
    }
}

/// The lowest few values, and then ever smaller steps down from `value`.
fn lower(value: i64, least: i64) -> impl Iterator<Item = i64> {
    let span = value.abs_diff(least);
    let steps = (1..64).map(move |halvings| span >> halvings).take_while(|&step| step > 0);
    let lowest = 0..span.min(LOW_VALUES);
    let ever_nearer = steps.map(move |step| span - step);
    lowest.chain(ever_nearer).map(move |above_least| least.wrapping_add(above_least as i64))
}

fn lower_grids(values: &Grid<i64>, least: i64) -> impl Iterator<Item = Grid<i64>> + '_ {
    let one_cell = values.board().cells().flat_map(move |cell| {
        lower(values[cell], least).map(move |value| changed(values, |values| values[cell] = value))
    });
    [values.map(|_| least)].into_iter().chain(one_cell)
}

fn nearer_corner((row, col): Position) -> [Position; 3] {
    [(0, 0), (row.saturating_sub(1), col), (row, col.saturating_sub(1))]
}

/// Each has more roads, or an end nearer the top left.
fn plainer_mazes(case: &Case, shows_walls: bool) -> impl Iterator<Item = Case> + '_ {
    // All at once: every tile becomes a road, or every tile but the walls.
    let paved = [Tile::Road, Tile::Wall].into_iter().map(|kept| Case {
        tiles: case.tiles.map(|tile| if tile == kept || tile == Tile::Border { tile } else { Tile::Road }),
        ends: case.ends,
    });
    let others = case
        .tiles
        .board()
        .cells()
        .filter(move |&cell| shows_walls && !matches!(case.tiles[cell], Tile::Road | Tile::Border));
    let cleared = others.map(|cell| changed(case, |case| case.tiles[cell] = Tile::Road));
    let moved = [START, TARGET].into_iter().flat_map(move |end| {
        nearer_corner(case.ends[end]).map(|position| changed(case, |case| case.ends[end] = position))
    });
    paved.chain(cleared).chain(moved)
}

fn changed<T: Clone>(value: &T, change: impl FnOnce(&mut T)) -> T {
    let mut value = value.clone();
    change(&mut value);
    value
}
