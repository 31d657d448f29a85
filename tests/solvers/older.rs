//! The names of earlier releases, against today's.

use crate::oracles::*;
use crate::searches::relax;
use mazekit::{flood_fill, shortest_path, zero_one_costs, Components};
use mazekit::{CellSet, Direction, Grid, Groups, Random, SIDES};

#[test]
fn a_grid_answers_as_its_board_does() {
    let grid = Grid::filled(3, 4, 0);
    let board = grid.board();
    assert_eq!((grid.rows(), grid.cols()), (3, 4));
    assert_eq!(grid.corners(), board.corners());
    assert!(grid.cells().eq(board.cells()));
    assert!(grid.edge().eq(board.edge()));
    for cell in board.cells() {
        let (row, col) = grid.position(cell);
        assert_eq!(grid.cell(row, col), Some(cell));
        assert_eq!(grid.neighbour(cell, Direction::Up), board.neighbour(cell, Direction::Up));
        assert_eq!(board.offset(cell, (1, 2)), board.neighbour(cell, (1, 2)));
        assert!(grid.neighbours(cell).eq(board.around(cell, SIDES)));
    }
}

#[test]
fn flood_fill_is_the_flood_of_a_set() {
    let mut random = Random::new(70);
    for _ in 0..100 {
        let grid = any_grid(&mut random);
        let sources = any_cells(&grid, 3, &mut random);
        let flooded = flood_fill(&grid, sources.clone(), |open| open);
        assert_eq!(set_of(&flooded), set_of(&grid).flood(sources));
    }
}

#[test]
fn shortest_path_is_that_of_a_set() {
    let mut random = Random::new(71);
    for _ in 0..200 {
        let grid = any_grid(&mut random);
        let from = any_cell(&grid, &mut random);
        let to = any_cell(&grid, &mut random);
        let order = any_order(&mut random);
        assert_eq!(shortest_path(&grid, from, to, order, |open| open), set_of(&grid).shortest_path(from, to, order));
    }
}

#[test]
fn components_are_groups() {
    let mut random = Random::new(72);
    for _ in 0..200 {
        let grid = to_grid(&small_maze(&mut random, 12));
        let groups = Groups::find(grid.board(), SIDES, |cell| grid[cell], |_, _| true);
        for components in [Components::new(&grid, |open| open), set_of(&grid).groups()] {
            assert_eq!(components.sizes(), groups.sizes());
            for cell in grid.board().cells() {
                assert_eq!(components.of(cell), groups.of(cell));
            }
        }
    }
}

#[test]
fn zero_one_costs_match_relaxation() {
    let mut random = Random::new(73);
    let is_toll = |(row, col): Position| (row * 7 + col * 3) % 5 < 2;
    for _ in 0..600 {
        let open = small_maze(&mut random, 9);
        let grid = to_grid(&open);
        let board = grid.board();
        let sources = any_cells(&grid, 3, &mut random);
        let turns = zero_one_costs(&grid, sources.clone(), |open| open, |step| step.turns);
        let tolls = zero_one_costs(&grid, sources.clone(), |open| open, |step| is_toll(board.position(step.to)));

        let positions: Vec<Position> = sources.iter().map(|&source| board.position(source)).collect();
        let true_turns = relax(&open, &positions, |before, now, _| u32::from(before != '-' && before != now));
        let true_tolls = relax(&open, &positions, |_, _, to| u32::from(is_toll(to)));
        for cell in board.cells() {
            assert_eq!(turns[cell], true_turns.get(&board.position(cell)).copied());
            assert_eq!(tolls[cell], true_tolls.get(&board.position(cell)).copied());
        }
    }
}

#[test]
fn an_empty_grid_has_no_components_and_floods_to_nothing() {
    for (rows, cols) in [(0, 0), (0, 5), (5, 0), (70, 0)] {
        let grid = Grid::filled(rows, cols, true);
        assert_eq!(Components::new(&grid, |open| open).sizes(), []);
        assert_eq!(set_of(&flood_fill(&grid, grid.edge(), |open| open)), CellSet::new(grid.board(), []));
    }
}
