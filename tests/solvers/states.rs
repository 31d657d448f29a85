//! The search over any states, against Bellman-Ford and the four-neighbour searches.

use crate::oracles::*;
use mazekit::{Board, Cell, Direction, Distances, Grid, Groups, Hashed, Random, Scanner, Search, SimplePaths};
use mazekit::{KING, KNIGHT, SIDES};
use std::collections::BTreeMap;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// Relaxes every edge until nothing changes. `edges` gives a state's successors with their total costs.
pub fn bellman_ford<S: Ord + Copy>(sources: &[(S, u64)], edges: impl Fn(S, u64) -> Vec<(S, u64)>) -> BTreeMap<S, u64> {
    let mut best = BTreeMap::new();
    loop {
        let before = best.clone();
        let onwards = before.iter().flat_map(|(&state, &cost)| edges(state, cost));
        for (state, cost) in onwards.chain(sources.iter().copied()) {
            best.entry(state).and_modify(|least| *least = cost.min(*least)).or_insert(cost);
        }
        if best == before {
            return best;
        }
    }
}

/// A sum, the worst step, and a wait for a departure every `step + 1` units of time.
const TOTALS: [fn(u64, u64) -> u64; 3] =
    [|cost, step| cost + step, |cost, step| cost.max(step), |cost, step| (cost + step) / (step + 1) * (step + 1) + 1];

#[test]
fn every_kind_of_cost_matches_bellman_ford_in_dense_and_hashed_spaces() {
    let mut random = Random::new(40);
    let mut dense = Search::new(0).unwrap().keep_routes().unwrap();
    let mut hashed = Search::new(Hashed::new()).unwrap().keep_costs().unwrap();
    for round in 0..1500 {
        let count = 1 + random.below(40);
        let kinds_of_step = [1, 2, 4, 100, 5000, 1 << 56][round % 6];
        let least_step = u64::from(kinds_of_step == 1);
        let mut any_edge = |least: u64| (random.below(count), least + random.below(kinds_of_step) as u64);
        let graph: Vec<Vec<_>> = (0..count).map(|node| (0..node % 5).map(|_| any_edge(least_step)).collect()).collect();
        let sources: Vec<_> = (0..round % 4).map(|_| any_edge(0)).collect();
        let total = TOTALS[round / 6 % 3];
        let edges =
            |node: usize, cost| Vec::from_iter(graph[node].iter().map(|&(next, step)| (next, total(cost, step))));
        let expected = bellman_ford(&sources, edges);
        // Stopping early must leave nothing behind for the next case.
        let most_pops = if round % 7 == 0 { 3 } else { usize::MAX };

        dense.reset(count).unwrap();
        hashed.reset(Hashed::new()).unwrap();
        for &(source, cost) in &sources {
            dense.offer(source, cost);
            hashed.offer(source.to_string(), cost);
        }
        let mut popped = BTreeMap::new();
        let mut last_cost = 0;
        while popped.len() < most_pops {
            let Some((node, cost)) = dense.pop() else { break };
            assert_eq!(hashed.pop(), Some((node.to_string(), cost)));
            assert_eq!(Some(&cost), expected.get(&node));
            assert!(cost >= last_cost);
            assert_eq!(popped.insert(node, cost), None);
            last_cost = cost;
            for (next, total) in edges(node, cost) {
                dense.offer(next, total - cost);
                hashed.offer_at(next.to_string(), total);
            }
        }
        assert_eq!(popped.len(), expected.len().min(most_pops));

        for node in 0..count {
            let cost = popped.get(&node).copied();
            assert_eq!(dense.cost(node), cost);
            assert_eq!(hashed.cost(node.to_string()), cost);
            assert_eq!(dense.route(node).is_some(), cost.is_some());
            let Some(route) = dense.route(node) else { continue };
            let with_cost = |node: usize| (node, expected[&node]);
            assert!(sources.contains(&with_cost(route[0])));
            assert_eq!(route.last(), Some(&node));
            for pair in route.windows(2) {
                assert!(edges(pair[0], expected[&pair[0]]).contains(&with_cost(pair[1])));
            }
        }
    }
}

/// Pops every cell that can be reached by unit steps.
fn drain(search: &mut Search<Board>, grid: &Grid<bool>) -> Vec<(Cell, u32)> {
    let mut popped = Vec::new();
    while let Some((cell, moves)) = search.pop() {
        popped.push((cell, moves as u32));
        for next in grid.board().around(cell, SIDES).filter(|&next| grid[next]) {
            search.offer(next, 1);
        }
    }
    popped
}

#[test]
fn unit_steps_come_out_as_from_a_fifo_queue() {
    let mut random = Random::new(41);
    for _ in 0..200 {
        let grid = to_grid(&small_maze(&mut random, 20));
        let sources: Vec<Cell> = grid.board().edge().filter(|&cell| grid[cell]).take(3).collect();
        let mut search = Search::new(grid.board()).unwrap();
        for &source in &sources {
            search.offer(source, 0);
        }
        let distances = Distances::new(&grid, sources, |open| open);
        let expected: Vec<_> = distances.reached().iter().map(|&cell| (cell, distances.to(cell).unwrap())).collect();
        assert_eq!(drain(&mut search, &grid), expected);
    }
}

#[test]
fn a_source_after_the_search_has_run_out_finds_the_next_group() {
    let mut random = Random::new(44);
    for _ in 0..200 {
        let grid = to_grid(&small_maze(&mut random, 20));
        let mut search = Search::new(grid.board()).unwrap();
        let mut sizes = Vec::new();
        for first in grid.board().cells() {
            if grid[first] && !search.is_reached(first) {
                search.offer(first, 0);
                let group = drain(&mut search, &grid);
                assert_eq!(group[0], (first, 0));
                sizes.push(group.len());
            }
        }
        assert_eq!(sizes, Groups::find(grid.board(), SIDES, |cell| grid[cell], |_, _| true).sizes());
    }
}

/// A floor, a row and a column.
type Place = (usize, usize, usize);

/// Floors that stairs join everywhere at a cost of 3, and teleports that cost nothing.
struct Tower {
    rows: usize,
    cols: usize,
    wraps: bool,
    offsets: [(isize, isize); 8],
    open: Vec<Place>,
    teleports: Vec<Place>,
}

impl Tower {
    /// By plain coordinates, with no board.
    fn edges(&self, from: Place, cost: u64) -> Vec<(Place, u64)> {
        let (floor, row, col) = from;
        let leads_to = |from: usize, offset: isize, to: usize, side: usize| {
            let gap = from as isize + offset - to as isize;
            gap == 0 || (self.wraps && gap % side as isize == 0)
        };
        let mut edges = Vec::new();
        for &to in &self.open {
            let is_walk = |&(down, right): &(isize, isize)| {
                leads_to(row, down, to.1, self.rows) && leads_to(col, right, to.2, self.cols)
            };
            if to.0 == floor && self.offsets.iter().any(is_walk) {
                edges.push((to, cost + 1));
            }
            if to.0.abs_diff(floor) == 1 && (to.1, to.2) == (row, col) {
                edges.push((to, cost + 3));
            }
            if self.teleports.contains(&from) && self.teleports.contains(&to) {
                edges.push((to, cost));
            }
        }
        edges
    }

    fn search(&self, floors: usize) -> BTreeMap<Place, u64> {
        let flat = Board::new(self.rows, self.cols);
        let board = if self.wraps { flat.wrapping() } else { flat };
        let place = |floor, cell| (floor, board.position(cell).0, board.position(cell).1);
        let mut search = Search::new((floors, board)).unwrap();
        let mut found = BTreeMap::new();
        search.offer((0, board.corners().0), 0);
        while let Some(((floor, cell), cost)) = search.pop() {
            found.insert(place(floor, cell), cost);
            let one_by_one = self.offsets.iter().filter_map(|&offset| board.neighbour(cell, offset));
            assert!(board.around(cell, self.offsets).eq(one_by_one));

            let mut offers: Vec<_> = board.around(cell, self.offsets).map(|next| (floor, next, 1)).collect();
            offers.extend([(floor.wrapping_sub(1), cell, 3), (floor + 1, cell, 3)]);
            if self.teleports.contains(&place(floor, cell)) {
                offers
                    .extend(self.teleports.iter().map(|&(floor, row, col)| (floor, board.cell(row, col).unwrap(), 0)));
            }
            for (floor, next, step) in offers {
                if self.open.contains(&place(floor, next)) {
                    search.offer((floor, next), step);
                }
            }
        }
        found
    }
}

#[test]
fn floors_a_torus_and_teleports_match_plain_coordinates() {
    let mut random = Random::new(42);
    let lopsided = [(0, 1), (1, 0), (0, -1), (-1, 0), (0, 9), (-8, 3), (0, 0), (2, 2)];
    for round in 0..300 {
        let floors = 1 + random.below(3);
        let rows = 1 + random.below(7);
        let cols = 1 + random.below(7);
        let places = (0..floors * rows * cols).map(|index| (index / cols / rows, index / cols % rows, index % cols));
        let open: Vec<Place> = places.filter(|_| random.below(6) > 0).collect();
        let teleports = open.iter().copied().filter(|_| random.below(5) == 0).collect();
        let offsets = [KING, KNIGHT, lopsided][round % 3];
        let tower = Tower { rows, cols, wraps: round % 2 == 0, offsets, open, teleports };
        assert_eq!(tower.search(floors), bellman_ford(&[((0, 0, 0), 0)], |from, cost| tower.edges(from, cost)));
    }
}

#[test]
fn tuples_give_their_states_back() {
    let board = Board::new(2, 3);
    let mut search = Search::new((3, board, Direction::ALL, (2, 5, 1))).unwrap();
    let states: Vec<_> =
        board.cells().zip(0..).map(|(cell, k)| (k % 3, cell, Direction::ALL[k % 4], (k % 2, k % 5, 0))).collect();
    for &state in &states {
        search.offer(state, 0);
    }
    assert!(std::iter::from_fn(|| search.pop()).eq(states.iter().map(|&state| (state, 0))));
}

pub fn panic_of(misuse: impl FnOnce()) -> String {
    let payload = catch_unwind(AssertUnwindSafe(misuse)).unwrap_err();
    payload.downcast_ref::<String>().cloned().unwrap_or_else(|| payload.downcast_ref::<&str>().unwrap().to_string())
}

#[test]
fn misuse_is_named() {
    let grid = Grid::filled(2, 2, true);
    let far = Board::new(9, 9).corners().1;
    let started = |cost| {
        let mut search = Search::new((grid.board(), 2)).unwrap();
        search.offer((grid.board().corners().0, 0), cost);
        search.pop();
        search
    };
    let cell = grid.board().corners().1;
    let up = [Direction::Up; 4];
    assert!(Search::new((grid.board(), 1 << 40, 1 << 40)).unwrap_err().to_string().contains("too many states"));
    assert!(panic_of(|| started(0).offer((cell, 2), 1)).contains("state 2 is outside"));
    assert!(panic_of(|| started(0).offer((far, 0), 1)).contains("outside"));
    assert!(panic_of(|| started(u64::MAX).offer((cell, 0), 1)).contains("overflows 64 bits"));
    assert!(panic_of(|| started(5).offer_at((cell, 0), 4)).contains("costs less"));
    assert!(panic_of(|| drop(started(0).route((cell, 0)))).contains("keep_routes"));
    assert!(panic_of(|| drop(started(0).keep_costs())).contains("before any offer"));
    assert!(panic_of(|| assert!(grid[(0, 2)])).contains("(0, 2) is outside a grid of 2x2"));
    assert!(panic_of(|| drop(SimplePaths::new(&grid, cell, cell, up, |open| open))).contains("lacks a direction"));
    assert!(panic_of(|| drop(mazekit::DepthFirst::new(&grid, cell, up, |open| open))).contains("lacks a direction"));
    assert!(panic_of(|| mazekit::DepthFirst::new(&grid, cell, Direction::ALL, |_| false).reopen(cell)).contains("wall"));
    assert!(panic_of(|| grid.clone()[Board::new(1, 4).corners().0] = true).contains("another size"));
}

#[test]
fn a_cut_branch_loses_only_the_paths_through_it() {
    let mut random = Random::new(43);
    for _ in 0..1500 {
        let open = small_maze(&mut random, 4);
        let from = any_position(&open, &mut random);
        let to = any_position(&open, &mut random);
        let salt = random.word();
        let keeps =
            |letters: &str| letters.bytes().fold(salt, |hash, byte| Random::new(hash ^ u64::from(byte)).word()) % 8 > 0;
        let mut expected = every_path(&open, from, &[to], "URDL");
        expected.retain(|path| (0..=path.len()).all(|length| keeps(&path[..length])));

        let grid = to_grid(&open);
        let cell = |(row, col)| grid.board().cell(row, col).unwrap();
        let mut paths = SimplePaths::new(&grid, cell(from), cell(to), Direction::ALL, |open| open);
        let found = std::iter::from_fn(|| {
            paths.next_where(|at, path| path.cells().last() == Some(at) && keeps(&path.letters()))
        });
        assert_eq!(found.map(|path| path.letters()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn sizes_in_their_other_forms() {
    let mut input = Scanner::new("3 2 7 8\n1 5\n0 0\n".as_bytes());
    assert_eq!(input.size_cols_first().unwrap(), (2, 3));
    assert_eq!(input.numbers::<u8, 2>().unwrap(), [7, 8]);
    assert_eq!([(); 3].map(|()| input.size_or_end().unwrap()), [Some((1, 5)), None, None]);
    assert!(Scanner::new("0 4".as_bytes()).size_or_end().is_err());
}

#[test]
fn a_wrong_number_of_a_glyph_is_named() {
    let grid = Scanner::new("HHH".as_bytes()).glyph_grid_to_end(b"H").unwrap();
    assert_eq!(grid.find_exactly::<2>(b'H').unwrap_err().to_string(), "expected 2 of H in the grid, found 3");
}

#[test]
fn a_ray_ends_at_the_edge() {
    let board = Board::new(1, 3);
    assert_eq!(board.ray(board.corners().0, (0, 1)).count(), 2);
}

#[test]
fn blanks_count_in_a_drawing() {
    let read = |text: &str| {
        let mut input = Scanner::new(text.as_bytes());
        let grid = input
            .size()
            .and_then(|(rows, cols)| input.drawing(rows, cols, b"+|"))
            .map_err(|error| error.to_string())?;
        Ok::<_, String>((0..3).map(|row| String::from_utf8_lossy(grid.row(row)) + "/").collect::<String>())
    };
    for text in ["3 3\n + \n   \n| |\n", "3 3 \r\n +\r\n\r\n|\u{a0}|", "3 3\r +   \r \r| |\r\r"] {
        assert_eq!(read(text).unwrap(), " + /   /| |/");
    }
    assert_eq!(read("3 3\n++++\n").unwrap_err(), "line 2, column 4: the row is too long: expected 3 cells");
    assert_eq!(read("3 3\n+\t+\n").unwrap_err(), "line 2, column 2: expected a space or one of + |, found '\\t'");
    assert_eq!(read("3 3\n+\n+\n").unwrap_err(), "line 4, column 1: expected row 3, found the end of the input");
}

#[test]
fn a_grid_is_a_state() {
    let mut solved = Grid::filled(2, 3, 0);
    for (cell, tile) in solved.board().cells().zip(0..) {
        solved[cell] = tile;
    }
    let mut search = Search::new(Hashed::new()).unwrap();
    search.offer(solved, 0);
    let mut costs = Vec::new();
    while let Some((tiles, moves)) = search.pop() {
        costs.push(moves);
        let hole = tiles.find_one(0).unwrap();
        for next in tiles.board().around(hole, SIDES) {
            let mut slid = tiles.clone();
            slid[hole] = tiles[next];
            slid[next] = 0;
            search.offer(slid, 1);
        }
    }
    // Half of the 6! orders of this sliding puzzle can be reached, the hardest in 21 moves.
    assert_eq!((costs.len(), costs.last()), (360, Some(&21)));
    assert_ne!(Grid::filled(2, 3, 0), Grid::filled(3, 2, 0));
}

#[test]
fn directions_sort_clockwise_from_up() {
    let mut directions = [Direction::Left, Direction::Down, Direction::Up, Direction::Right];
    directions.sort();
    assert_eq!(directions.map(Direction::letter), ['U', 'R', 'D', 'L']);
}
