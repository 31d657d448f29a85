//! Distances against relaxation to a fixed point, and shortest paths against distances.

use crate::oracles::*;
use mazekit::{Board, Cell, Direction, Distances, Family, Grid, Path, Random, SIDES};
use std::collections::HashMap;

/// The fewest moves to each cell.
fn relax(open: &Rows, sources: &[Position]) -> HashMap<Position, u32> {
    let open_sources = sources.iter().filter(|&&(row, col)| open[row][col]);
    let mut best: HashMap<_, _> = open_sources.map(|&source| (source, 0)).collect();
    let mut changed: Vec<_> = best.keys().copied().collect();
    while let Some(at) = changed.pop() {
        for next in "UDLR".chars().filter_map(|letter| step(open, at, letter)) {
            let moves = best[&at] + 1;
            if moves < *best.get(&next).unwrap_or(&u32::MAX) {
                best.insert(next, moves);
                changed.push(next);
            }
        }
    }
    best
}

#[test]
fn distances_match_relaxation() {
    let mut random = Random::new(5);
    let mut distances = Distances::default();
    for _ in 0..600 {
        let open = small_maze(&mut random, 9);
        let grid = to_grid(&open);
        let board = grid.board();
        let sources = any_cells(&grid, 3, &mut random);
        let positions: Vec<Position> = sources.iter().map(|&source| board.position(source)).collect();
        let expected = relax(&open, &positions);

        distances.search(&grid, sources, |open| open);
        assert_eq!(distances.reached().len(), expected.len());
        for cell in board.cells() {
            assert_eq!(distances.to(cell), expected.get(&board.position(cell)).copied());
        }
    }
}

/// Each move must be the first in `order` that gets closer. `left` has each cell's distance to the target.
fn assert_sorts_first(path: &Option<Path>, from: Cell, order: [Direction; 4], left: &Distances, grid: &Grid<bool>) {
    assert_eq!(path.as_ref().map(|path| path.moves().len() as u32), left.to(from));
    let Some(path) = path else { return };
    assert_eq!(path.cells().next(), Some(from));
    for (cell, &taken) in path.cells().zip(path.moves()) {
        let is_closer = |next: Cell| left.to(next).map(|moves| moves + 1) == left.to(cell);
        let gets_closer = |&way: &Direction| grid.board().neighbour(cell, way).is_some_and(is_closer);
        assert_eq!(order.into_iter().find(gets_closer), Some(taken));
    }
}

#[test]
#[ignore = "slow"]
fn the_shortest_path_sorts_first_in_any_order() {
    let mut random = Random::new(7);
    for _ in 0..2000 {
        let grid = to_grid(&edge_sized_maze(&mut random));
        let from = any_cell(&grid, &mut random);
        let to = any_cell(&grid, &mut random);
        let order = any_order(&mut random);
        let path = set_of(&grid).shortest_path(from, to, order);
        assert_sorts_first(&path, from, order, &Distances::new(&grid, [to], |open| open), &grid);
    }
}

/// Wide enough for a second flood, from the start. A wall across the maze may leave one door, or none.
#[test]
#[ignore = "slow"]
fn floods_from_both_ends_find_the_path_that_sorts_first() {
    let mut random = Random::new(25);
    let mut solved = 0;
    for round in 0..90 {
        let rows = 400 + random.below(200);
        let cols = 400 + random.below(200);
        let family = Family::named(["dense", "braided", "rooms"][round % 3]).unwrap();
        let mut grid = family.generate(rows, cols, random.word());
        if round % 5 == 0 {
            let wall = 30 + random.below(rows - 60);
            let door = random.below(cols);
            for col in 0..cols {
                grid[(wall, col)] = col == door;
            }
        }
        let roads: Vec<Cell> = grid.board().cells().filter(|&cell| grid[cell]).collect();
        let near_top = roads[random.below(9000)];
        let near_bottom = roads[roads.len() - 1 - random.below(9000)];
        let (from, to) = if random.below(2) == 0 { (near_top, near_bottom) } else { (near_bottom, near_top) };
        let order = any_order(&mut random);

        let path = set_of(&grid).shortest_path(from, to, order);
        assert_sorts_first(&path, from, order, &Distances::new(&grid, [to], |open| open), &grid);
        solved += usize::from(path.is_some());
    }
    assert!((40..90).contains(&solved), "{solved}");
}

/// Large enough for the search to look near the ends first, and for distances past 16 bits.
#[test]
#[ignore = "slow"]
fn near_and_far_paths_in_a_large_maze_sort_first() {
    let mut random = Random::new(24);
    for family in Family::ALL {
        let grid = family.generate(449, 513, random.word());
        let board = grid.board();
        let open = set_of(&grid);
        for _ in 0..4 {
            let row = random.below(400);
            let col = random.below(470);
            let to = board.cell(row + 20, col + 20).unwrap();
            let order = any_order(&mut random);
            let left = Distances::new(&grid, [to], |open| open);
            let near = (0..7).map(|_| board.cell(row + random.below(40), col + random.below(40)).unwrap());
            for from in near.chain([board.corners().0]) {
                assert_sorts_first(&open.shortest_path(from, to, order), from, order, &left, &grid);
            }
        }
    }
}

#[test]
fn the_edge_is_the_cells_that_lack_a_neighbour() {
    for rows in 0..5 {
        for cols in 0..5 {
            let board = Board::new(rows, cols);
            let lacking: Vec<_> = board.cells().filter(|&cell| board.around(cell, SIDES).count() < 4).collect();
            assert_eq!(board.edge().collect::<Vec<_>>(), lacking);
            assert_eq!(lacking.len(), rows * cols - rows.saturating_sub(2) * cols.saturating_sub(2));
        }
    }
}
