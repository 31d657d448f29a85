//! The general searches against relaxation to a fixed point.

use crate::oracles::*;
use mazekit::{flood_fill, shortest_path, zero_one_costs, Components, Distances, Random};
use std::collections::HashMap;

/// The least cost to each cell, where `price` sees the move before, the move and the cell entered.
fn relax(open: &Rows, sources: &[Position], price: impl Fn(char, char, Position) -> u32) -> HashMap<Position, u32> {
    let open_sources = sources.iter().filter(|&&(row, col)| open[row][col]);
    let mut best: HashMap<_, _> = open_sources.map(|&source| ((source, '-'), 0)).collect();
    let mut changed: Vec<_> = best.keys().copied().collect();
    while !changed.is_empty() {
        for (at, before) in std::mem::take(&mut changed) {
            for (next, letter) in "UDLR".chars().filter_map(|l| Some((step(open, at, l)?, l))) {
                let cost = best[&(at, before)] + price(before, letter, next);
                if cost < *best.get(&(next, letter)).unwrap_or(&u32::MAX) {
                    best.insert((next, letter), cost);
                    changed.push((next, letter));
                }
            }
        }
    }
    let mut costs = HashMap::new();
    for ((at, _), cost) in best {
        costs.entry(at).and_modify(|least| *least = cost.min(*least)).or_insert(cost);
    }
    costs
}

#[test]
fn distances_floods_and_costs_match_relaxation() {
    let (mut random, mut distances) = (Random::new(5), Distances::default());
    for _ in 0..600 {
        let open = small_maze(&mut random, 9);
        let grid = to_grid(&open);
        let sources: Vec<_> = (0..random.below(4)).map(|_| any_position(&open, &mut random)).collect();
        let cells = || sources.iter().map(|&(row, col)| grid.cell(row, col).unwrap());
        let is_toll = |(row, col): Position| (row * 7 + col * 3) % 5 < 2;

        distances.search(&grid, cells(), |open| open);
        let flooded = flood_fill(&grid, cells(), |open| open);
        let turns = zero_one_costs(&grid, cells(), |open| open, |step| step.turns);
        let tolls = zero_one_costs(&grid, cells(), |open| open, |step| is_toll(grid.position(step.to)));

        let true_moves = relax(&open, &sources, |_, _, _| 1);
        let true_turns = relax(&open, &sources, |before, now, _| u32::from(before != '-' && before != now));
        let true_tolls = relax(&open, &sources, |_, _, to| u32::from(is_toll(to)));
        assert_eq!(distances.reached().len(), true_moves.len());
        for cell in grid.cells() {
            let at = grid.position(cell);
            assert_eq!(distances.to(cell), true_moves.get(&at).copied());
            assert_eq!(flooded[cell], true_moves.contains_key(&at));
            assert_eq!(turns[cell], true_turns.get(&at).copied());
            assert_eq!(tolls[cell], true_tolls.get(&at).copied());
        }
    }
}

#[test]
fn a_component_is_what_one_of_its_cells_reaches() {
    let mut random = Random::new(6);
    for _ in 0..600 {
        let open = small_maze(&mut random, 9);
        let (grid, source) = (to_grid(&open), any_position(&open, &mut random));
        let (components, reached) = (Components::new(&grid, |open| open), relax(&open, &[source], |_, _, _| 0));
        let label = components.of(grid.cell(source.0, source.1).unwrap());
        assert_eq!(label.map_or(0, |label| components.sizes()[label]), reached.len());
        for cell in grid.cells().filter(|&cell| grid[cell]) {
            assert_eq!(components.of(cell) == label, reached.contains_key(&grid.position(cell)));
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_shortest_path_sorts_first_in_any_order() {
    let mut random = Random::new(7);
    for _ in 0..2000 {
        let open = edge_sized_maze(&mut random);
        let (from, to) = (any_position(&open, &mut random), any_position(&open, &mut random));
        let (grid, order) = (to_grid(&open), any_order(&mut random));
        let cell = |(row, col)| grid.cell(row, col).unwrap();

        let left = Distances::new(&grid, [cell(to)], |open| open);
        let mut at = from;
        let expected: Option<String> = left.to(cell(from)).map(|length| {
            let closer = |distance| {
                let mut moves = order.iter().filter_map(|d| Some((d.letter(), step(&open, at, d.letter())?)));
                let (letter, next) = moves.find(|&(_, next)| left.to(cell(next)) == Some(distance)).unwrap();
                at = next;
                letter
            };
            (0..length).rev().map(closer).collect()
        });
        let path = shortest_path(&grid, cell(from), cell(to), order, |open| open);
        assert_eq!(path.as_ref().map(|path| path.letters()), expected);
        assert!(path.iter().all(|path| path.cells().last() == Some(cell(to))));
    }
}

#[test]
fn the_edge_is_the_cells_that_lack_a_neighbour() {
    for (rows, cols) in (0..5).flat_map(|rows| (0..5).map(move |cols| (rows, cols))) {
        let grid = mazekit::Grid::filled(rows, cols, 0);
        let lacking: Vec<_> = grid.cells().filter(|&cell| grid.neighbours(cell).count() < 4).collect();
        assert_eq!(grid.edge().collect::<Vec<_>>(), lacking);
        assert_eq!(lacking.len(), rows * cols - rows.saturating_sub(2) * cols.saturating_sub(2));
    }
}
