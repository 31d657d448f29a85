//! `CellSet` against plain cell-by-cell twins.

use crate::oracles::*;
use crate::spellings::Trickle;
use mazekit::{Cell, CellSet, Direction, Distances, Grid, Random, Scanner, SIDES};

/// Every way to look at the set must show just these cells.
#[track_caller]
fn assert_holds(set: &CellSet, is_member: impl Fn(Cell) -> bool) {
    let expected: Vec<Cell> = set.board().cells().filter(|&cell| is_member(cell)).collect();
    assert_eq!(set.cells().collect::<Vec<_>>(), expected);
    assert_eq!(set.len(), expected.len());
    assert_eq!(set.is_empty(), expected.is_empty());
    let grid = set.to_grid();
    for cell in set.board().cells() {
        assert_eq!(grid[cell], is_member(cell));
        assert_eq!(set.contains(cell), grid[cell]);
    }
}

#[test]
fn set_operations_and_shifts_match_a_test_of_each_cell() {
    let mut random = Random::new(20);
    for _ in 0..100 {
        let grid = any_grid(&mut random);
        let board = grid.board();
        let open = set_of(&grid);

        let mut other = CellSet::new(board, board.edge());
        let mut marked = grid.map(|_| false);
        for cell in board.edge() {
            marked[cell] = true;
        }
        for cell in any_cells(&grid, 40, &mut random) {
            other.insert(cell);
            marked[cell] = true;
        }
        other.remove(board.corners().0);
        marked[board.corners().0] = false;

        assert_holds(&(open.clone() & &other), |cell| grid[cell] && marked[cell]);
        assert_holds(&(open.clone() | &other), |cell| grid[cell] || marked[cell]);
        assert_holds(&(open.clone() ^ &other), |cell| grid[cell] != marked[cell]);
        assert_holds(&(open.clone() - &other), |cell| grid[cell] && !marked[cell]);
        assert_holds(&!open.clone(), |cell| !grid[cell]);
        for direction in Direction::ALL {
            let comes_from_open = |cell| board.neighbour(cell, direction.opposite()).is_some_and(|from| grid[from]);
            assert_holds(&open.shifted(direction), comes_from_open);
        }
    }
}

#[test]
fn a_set_shifts_and_grows_by_any_offsets() {
    let mut random = Random::new(26);
    for round in 0..100 {
        let grid = any_grid(&mut random).map(|open| !open);
        let set = set_of(&grid);
        let reach = [1, 3, 70, 200][round % 4];
        let mut any = || random.below(2 * reach + 1) as isize - reach as isize;
        let moves = [(any(), any()), (any(), 0), (64, -1), (isize::MIN, isize::MAX)];
        let comes_by = |cell, (down, right): (isize, isize)| {
            grid.board().neighbour(cell, (down.saturating_neg(), -right)).is_some_and(|from| grid[from])
        };
        assert_holds(&set.shifted(moves[0]), |cell| comes_by(cell, moves[0]));
        assert_holds(&set.grown(moves), |cell| grid[cell] || moves.iter().any(|&step| comes_by(cell, step)));
        assert_eq!(set.grown(Direction::ALL), set.grown(SIDES));
    }
}

#[test]
#[ignore = "slow"]
fn floods_reach_what_breadth_first_search_does() {
    let mut random = Random::new(21);
    for round in 0..1000 {
        let grid = any_grid(&mut random);
        let sources = if round % 4 == 0 { grid.board().edge().collect() } else { any_cells(&grid, 3, &mut random) };
        let plain = Distances::new(&grid, sources.clone(), |open| open);
        assert_eq!(set_of(&grid).flood(sources), CellSet::new(grid.board(), plain.reached().iter().copied()));
    }
}

#[test]
#[ignore = "slow"]
fn an_escape_is_the_shortest_that_no_chaser_can_meet() {
    let mut random = Random::new(23);
    let mut escapes = 0;
    for round in 0..1500 {
        let grid = any_grid(&mut random);
        let start = any_cell(&grid, &mut random);
        let chasers = any_cells(&grid, 3, &mut random);
        let goals = if round % 3 == 0 { grid.board().edge().collect() } else { any_cells(&grid, 3, &mut random) };
        let own = Distances::new(&grid, [start], |open| open);
        // A chaser spreads from where it stands, even if that is a wall.
        let mut their_grid = grid.clone();
        chasers.iter().for_each(|&chaser| their_grid[chaser] = true);
        let theirs = Distances::new(&their_grid, chasers.clone(), |open| open);
        let is_safe = |cell, moves| theirs.to(cell).unwrap_or(u32::MAX) > moves;
        let least = goals.iter().filter_map(|&goal| own.to(goal).filter(|&moves| is_safe(goal, moves))).min();

        let set = |cells: &[Cell]| CellSet::new(grid.board(), cells.iter().copied());
        let path = set_of(&grid).escape(start, &set(&goals), set(&chasers));
        assert_eq!(path.as_ref().map(|path| path.moves().len() as u32), least);
        let Some(path) = path else { continue };
        for (moves, cell) in (0..).zip(path.cells()) {
            assert!(grid[cell]);
            assert!(is_safe(cell, moves));
        }
        assert!(goals.contains(&path.cells().last().unwrap()));
        escapes += 1;
    }
    assert!((300..1200).contains(&escapes), "{escapes}");
}

#[test]
#[ignore = "slow"]
fn a_set_is_read_as_a_grid_is_with_the_same_errors() {
    let mut random = Random::new(25);
    let mut accepted = 0;
    for round in 0..600 {
        let mut rows = glyphs(&edge_sized_maze(&mut random), b'.', b'#');
        let height = rows.len();
        let width = rows[0].len();
        for _ in 0..[0, 2, 3000][round % 3] {
            rows[random.below(height)][random.below(width)] = b"ABM"[random.below(3)];
        }
        let mut input = text(&rows).replace('\n', ["\n", "\r\n"][round % 2]);
        let at = random.below(input.len());
        input.insert_str(at, ["", "", " ", "?", "a", ".", "\n", "é"][random.below(8)]);

        let plain = Scanner::new(Trickle(input.as_bytes(), 1)).glyph_grid(height, width, b".#ABM");
        let tuned = Scanner::new(input.as_bytes()).cell_set(height, width, b".#ABM", |glyph| glyph != b'#');
        let Ok(grid) = plain else {
            assert_eq!(plain.unwrap_err().to_string(), tuned.unwrap_err().to_string());
            continue;
        };
        let (set, marks) = tuned.unwrap();
        accepted += 1;
        assert_holds(&set, |cell| grid[cell] != b'#');
        for &glyph in b"ABM" {
            let expected: Vec<Cell> = grid.board().cells().filter(|&cell| grid[cell] == glyph).collect();
            assert_eq!(grid.find_all(glyph).collect::<Vec<_>>(), expected);
            assert_eq!(marks.find_all(glyph).collect::<Vec<_>>(), expected);
            assert_holds(&marks.set_of(glyph), |cell| grid[cell] == glyph);
            assert_eq!(format!("{:?}", marks.find_one(glyph)), format!("{:?}", grid.find_one(glyph)));
        }
    }
    assert!((150..450).contains(&accepted), "{accepted}");
}

#[test]
fn empty_grids_have_no_cells_to_find() {
    for (rows, cols) in [(0, 0), (0, 5), (5, 0), (70, 0)] {
        let grid = Grid::filled(rows, cols, 0u8);
        assert_eq!(grid.find_all(0).count(), 0);
        let set = !CellSet::from_grid(&grid, |_| true);
        assert_eq!(set.len(), 0);
        assert_eq!(set.flood(grid.board().edge()), set);
        for direction in Direction::ALL {
            assert_eq!(set.shifted(direction), set);
        }
    }
}
