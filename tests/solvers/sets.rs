//! `CellSet`, and the released calls that share its routines, against plain cell-by-cell twins.

use crate::oracles::*;
use crate::spellings::Trickle;
use mazekit::{
    flood_fill, shortest_path, Cell, CellSet, Components, Direction, Distances, Family, Grid, Random, Scanner,
};

pub fn any_cells(grid: &Grid<bool>, most: usize, random: &mut Random) -> Vec<Cell> {
    let count = random.below(most + 1);
    (0..count).map(|_| grid.cell(random.below(grid.rows()), random.below(grid.cols())).unwrap()).collect()
}

pub fn any_grid(random: &mut Random) -> Grid<bool> {
    to_grid(&if random.below(4) == 0 { small_maze(random, 70) } else { edge_sized_maze(random) })
}

fn assert_holds(set: &CellSet, is_member: impl Fn(Cell) -> bool) {
    let expected: Vec<Cell> = set.board().cells().filter(|&cell| is_member(cell)).collect();
    let (mut listed, grid) = (set.cells().collect::<Vec<_>>(), set.to_grid());
    listed.sort();
    assert!(listed == expected && set.len() == expected.len() && set.is_empty() == expected.is_empty());
    assert!(grid.cells().all(|cell| grid[cell] == is_member(cell) && set.contains(cell) == grid[cell]));
}

#[test]
fn set_operations_and_shifts_match_a_test_of_each_cell() {
    let mut random = Random::new(20);
    for _ in 0..100 {
        let grid = any_grid(&mut random);
        let picked = any_cells(&grid, 40, &mut random);
        let (open, mut other) = (CellSet::from_grid(&grid, |open| open), CellSet::new(grid.board(), grid.edge()));
        picked.iter().for_each(|&cell| other.insert(cell));
        other.remove(grid.corners().0);
        let mut marked = grid.map(|_| false);
        grid.edge().chain(picked).for_each(|cell| marked[cell] = cell != grid.corners().0);

        assert_holds(&(open.clone() & &other), |cell| grid[cell] && marked[cell]);
        assert_holds(&(open.clone() | &other), |cell| grid[cell] || marked[cell]);
        assert_holds(&(open.clone() ^ &other), |cell| grid[cell] != marked[cell]);
        assert_holds(&(open.clone() - &other), |cell| grid[cell] && !marked[cell]);
        assert_holds(&!open.clone(), |cell| !grid[cell]);
        for direction in Direction::ALL {
            assert_holds(&open.shifted(direction), |cell| {
                grid.neighbour(cell, direction.opposite()).is_some_and(|from| grid[from])
            });
        }
    }
}

#[test]
fn a_set_shifts_and_grows_by_any_offsets() {
    let mut random = Random::new(26);
    for round in 0..100 {
        let grid = any_grid(&mut random).map(|open| !open);
        let set = CellSet::from_grid(&grid, |wall| wall);
        let reach = [1, 3, 70, 200][round % 4];
        let mut any = || random.below(2 * reach + 1) as isize - reach as isize;
        let moves = [(any(), any()), (any(), 0), (64, -1), (isize::MIN, isize::MAX)];
        let comes_by = |cell, (down, right): (isize, isize)| {
            grid.board().neighbour(cell, (down.saturating_neg(), -right)).is_some_and(|from| grid[from])
        };
        assert_holds(&set.shifted(moves[0]), |cell| comes_by(cell, moves[0]));
        assert_holds(&set.grown(moves), |cell| grid[cell] || moves.iter().any(|&step| comes_by(cell, step)));
        assert_eq!(set.grown(Direction::ALL), set.grown(mazekit::SIDES));
    }
}

#[test]
fn floods_reach_what_breadth_first_search_does() {
    let mut random = Random::new(21);
    for round in 0..1000 {
        let grid = any_grid(&mut random);
        let sources = if round % 4 == 0 { grid.edge().collect() } else { any_cells(&grid, 3, &mut random) };
        let plain = Distances::new(&grid, sources.clone(), |open| open);
        let flooded = flood_fill(&grid, sources.clone(), |open| open);
        assert!(grid.cells().all(|cell| flooded[cell] == plain.to(cell).is_some()));
        assert_eq!(
            CellSet::from_grid(&grid, |open| open).flood(sources),
            CellSet::from_grid(&flooded, |reached| reached)
        );
    }
}

#[test]
#[ignore = "slow"]
fn groups_are_numbered_as_a_scan_in_reading_order_meets_them() {
    let mut random = Random::new(22);
    for round in 0..600 {
        let grid = any_grid(&mut random).map(|open| open == (round % 3 > 0));
        let (mut labels, mut sizes) = (grid.map(|_| None), Vec::new());
        for first in grid.cells() {
            let (mut stack, mut size) = (vec![first], 0);
            while let Some(cell) = stack.pop() {
                if grid[cell] && labels[cell].is_none() {
                    (labels[cell], size) = (Some(sizes.len()), size + 1);
                    stack.extend(grid.neighbours(cell));
                }
            }
            sizes.extend(Some(size).filter(|&size| size > 0));
        }
        let (groups, set) = (Components::new(&grid, |open| open), CellSet::from_grid(&grid, |open| open));
        assert!(groups.sizes() == sizes && set.groups().sizes() == sizes && set.count_groups() == sizes.len());
        assert!(grid.cells().all(|cell| groups.of(cell) == labels[cell]));
    }
}

#[test]
#[ignore = "slow"]
fn an_escape_is_the_shortest_that_no_chaser_can_meet() {
    let (mut random, mut escapes) = (Random::new(23), 0);
    for round in 0..1500 {
        let grid = any_grid(&mut random);
        let start = grid.cell(random.below(grid.rows()), random.below(grid.cols())).unwrap();
        let chasers = any_cells(&grid, 3, &mut random);
        let goals = if round % 3 == 0 { grid.edge().collect() } else { any_cells(&grid, 3, &mut random) };
        let (own, theirs) =
            (Distances::new(&grid, [start], |open| open), Distances::new(&grid, chasers.clone(), |open| open));
        let is_safe = |cell, moves| theirs.to(cell).unwrap_or(u32::MAX) > moves;
        let least = goals.iter().filter_map(|&goal| own.to(goal).filter(|&moves| is_safe(goal, moves))).min();

        let set = |cells: &[Cell]| CellSet::new(grid.board(), cells.iter().copied());
        let path = CellSet::from_grid(&grid, |open| open).escape(start, &set(&goals), set(&chasers));
        assert_eq!(path.as_ref().map(|path| path.moves().len() as u32), least);
        if let Some(path) = path {
            assert!((0..).zip(path.cells()).all(|(moves, cell)| grid[cell] && is_safe(cell, moves)));
            assert!(goals.contains(&path.cells().last().unwrap()));
            escapes += 1;
        }
    }
    assert!((300..1200).contains(&escapes), "{escapes}");
}

/// `left` has each cell's distance to the target.
fn assert_sorts_first(
    path: &Option<mazekit::Path>,
    from: Cell,
    order: [Direction; 4],
    left: &Distances,
    grid: &Grid<bool>,
) {
    assert_eq!(path.as_ref().map(|path| path.moves().len() as u32), left.to(from));
    for (cell, &taken) in path.iter().flat_map(|path| path.cells().zip(path.moves())) {
        let is_closer = |next| left.to(next).map(|moves| moves + 1) == left.to(cell);
        assert_eq!(order.into_iter().find(|&way| grid.neighbour(cell, way).is_some_and(is_closer)), Some(taken));
    }
}

/// Wide enough for a second flood, from the start. A wall across the maze may leave one door, or none.
#[test]
#[ignore = "slow"]
fn floods_from_both_ends_find_the_path_that_sorts_first() {
    let mut random = Random::new(25);
    let mut solved = 0;
    for round in 0..90 {
        let (rows, cols) = (400 + random.below(200), 400 + random.below(200));
        let family = Family::named(["dense", "braided", "rooms"][round % 3]).unwrap();
        let mut grid = family.generate(rows, cols, random.word());
        if round % 5 == 0 {
            let (wall, door) = (30 + random.below(rows - 60), random.below(cols));
            (0..cols).for_each(|col| grid[(wall, col)] = col == door);
        }
        let roads: Vec<Cell> = grid.board().cells().filter(|&cell| grid[cell]).collect();
        let mut ends = [roads[random.below(9000)], roads[roads.len() - 1 - random.below(9000)]];
        ends.rotate_left(random.below(2));
        let ([from, to], order) = (ends, any_order(&mut random));

        let path = CellSet::from_grid(&grid, |open| open).shortest_path(from, to, order);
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
        for _ in 0..4 {
            let (row, col) = (random.below(400), random.below(470));
            let (to, order) = (grid.cell(row + 20, col + 20).unwrap(), any_order(&mut random));
            let left = Distances::new(&grid, [to], |open| open);
            for attempt in 0..8 {
                let from = if attempt == 0 {
                    grid.corners().0
                } else {
                    grid.cell(row + random.below(40), col + random.below(40)).unwrap()
                };
                let path = shortest_path(&grid, from, to, order, |open| open);
                assert_sorts_first(&path, from, order, &left, &grid);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_set_is_read_as_a_grid_is_with_the_same_errors() {
    let (mut random, mut accepted) = (Random::new(25), 0);
    for round in 0..600 {
        let mut rows = glyphs(&edge_sized_maze(&mut random), b'.', b'#');
        let (height, width) = (rows.len(), rows[0].len());
        for _ in 0..[0, 2, 3000][round % 3] {
            rows[random.below(height)][random.below(width)] = b"ABMa"[random.below(4)];
        }
        let mut input = text(&rows).replace('\n', ["\n", "\r\n"][round % 2]);
        let at = random.below(input.len());
        input.insert_str(at, ["", "", " ", "?", ".", "\n", "é"][random.below(7)]);

        let plain = Scanner::new(Trickle(input.as_bytes(), 1)).glyph_grid(height, width, b".#ABM");
        let tuned = Scanner::new(input.as_bytes()).cell_set(height, width, b".#ABM", |glyph| glyph != b'#');
        let (grid, (set, marks)) = match (plain, tuned) {
            (Ok(grid), Ok(tuned)) => (grid, tuned),
            (plain, tuned) => {
                assert_eq!(plain.unwrap_err().to_string(), tuned.unwrap_err().to_string());
                continue;
            }
        };
        accepted += 1;
        assert_holds(&set, |cell| grid[cell] != b'#');
        for &glyph in b"ABM" {
            assert_holds(&marks.set_of(glyph), |cell| grid[cell] == glyph);
            let mut found: Vec<Cell> = marks.find_all(glyph).collect();
            found.sort();
            assert!(
                grid.find_all(glyph).eq(found)
                    && grid.find_all(glyph).eq(grid.cells().filter(|&cell| grid[cell] == glyph))
            );
            assert_eq!(format!("{:?}", marks.find_one(glyph)), format!("{:?}", grid.find_one(glyph)));
        }
    }
    assert!((150..450).contains(&accepted), "{accepted}");
}

#[test]
fn empty_grids_have_no_cells_to_find() {
    for (rows, cols) in [(0, 0), (0, 5), (5, 0), (70, 0)] {
        let grid = Grid::filled(rows, cols, 0u8);
        let set = !CellSet::from_grid(&grid, |_| true);
        assert_eq!(Components::new(&grid, |_| true).sizes().len() + grid.find_all(0).count() + set.len(), 0);
        assert_eq!(flood_fill(&grid, grid.edge(), |_| true).rows(), rows);
        assert!(Direction::ALL.iter().all(|&direction| set.shifted(direction).is_empty()));
    }
}
