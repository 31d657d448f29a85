//! The search over any states, against Bellman-Ford and the four-neighbour searches.

use crate::oracles::*;
use mazekit::{
    Board, Components, Direction, Distances, Grid, Hashed, Random, Scanner, Search, SimplePaths, KING, KNIGHT, SIDES,
};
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

#[test]
fn every_kind_of_cost_matches_bellman_ford_in_dense_and_hashed_spaces() {
    let mut random = Random::new(40);
    let mut dense = Search::new(0).unwrap().keep_routes().unwrap();
    let mut hashed = Search::new(Hashed::new()).unwrap().keep_costs().unwrap();
    for round in 0..1500 {
        let (count, most) = (1 + random.below(40), [1, 2, 4, 100, 5000, 1 << 56][round % 6]);
        let mut any = |least| (random.below(count), least + random.below(most) as u64);
        let graph: Vec<Vec<_>> =
            (0..count).map(|node| (0..node % 5).map(|_| any(u64::from(most == 1))).collect()).collect();
        let sources: Vec<_> = (0..round % 4).map(|_| any(0)).collect();
        // A sum, the worst step, or a wait for a departure every `step + 1` units of time.
        let total =
            |cost: u64, step: u64| [cost + step, cost.max(step), cost.next_multiple_of(step + 1) + 1][round / 6 % 3];
        let edges =
            |node: usize, cost| graph[node].iter().map(|&(next, step)| (next, total(cost, step))).collect::<Vec<_>>();
        let expected = bellman_ford(&sources, edges);

        dense.reset(count).unwrap();
        hashed.reset(Hashed::new()).unwrap();
        for &(source, cost) in &sources {
            dense.offer(source, cost);
            hashed.offer(source.to_string(), cost);
        }
        let mut popped = Vec::new();
        while let Some((node, cost)) = dense.pop() {
            assert_eq!(hashed.pop(), Some((node.to_string(), cost)));
            popped.push((cost, node));
            for (next, total) in edges(node, cost) {
                dense.offer(next, total - cost);
                hashed.offer_at(next.to_string(), total);
            }
            // Stopping early must leave nothing behind for the next case.
            if round % 7 == 0 && popped.len() == 3 {
                break;
            }
        }
        assert!(popped.windows(2).all(|pair| pair[0].0 <= pair[1].0));
        assert!(popped.len() == expected.len() || round % 7 == 0 && popped.len() == 3);
        for node in 0..count {
            let cost = expected.get(&node).copied().filter(|&cost| popped.contains(&(cost, node)));
            assert_eq!(cost.is_some(), popped.iter().any(|found| found.1 == node));
            assert_eq!((dense.cost(node), hashed.cost(node.to_string())), (cost, cost));
            let route = dense.route(node).unwrap_or_default();
            assert_eq!(route.last(), cost.and(Some(&node)));
            assert!(route.first().is_none_or(|&first| sources.contains(&(first, expected[&first]))));
            assert!(route
                .windows(2)
                .all(|pair| edges(pair[0], expected[&pair[0]]).contains(&(pair[1], expected[&pair[1]]))));
        }
    }
}

#[test]
fn unit_steps_come_out_as_from_a_fifo_queue_and_groups_as_components() {
    let mut random = Random::new(41);
    for _ in 0..200 {
        let grid = to_grid(&small_maze(&mut random, 20));
        let (board, sources) = (grid.board(), grid.edge().filter(|&cell| grid[cell]).take(3).collect::<Vec<_>>());
        let mut search = Search::new(board).unwrap();
        let drain = |search: &mut Search<Board>| {
            let mut popped = Vec::new();
            while let Some((cell, moves)) = search.pop() {
                popped.push((cell, moves as u32));
                board.around(cell, SIDES).filter(|&next| grid[next]).for_each(|next| search.offer(next, 1));
            }
            popped
        };
        sources.iter().for_each(|&source| search.offer(source, 0));
        let distances = Distances::new(&grid, sources, |open| open);
        assert!(drain(&mut search)
            .into_iter()
            .eq(distances.reached().iter().map(|&cell| (cell, distances.to(cell).unwrap()))));

        search.reset(board).unwrap();
        let mut sizes = Vec::new();
        for first in grid.cells().filter(|&cell| grid[cell]) {
            if !search.is_reached(first) {
                search.offer(first, 0);
                let group = drain(&mut search);
                assert_eq!(group[0], (first, 0));
                sizes.push(group.len());
            }
        }
        assert_eq!(sizes, Components::new(&grid, |open| open).sizes());
    }
}

#[test]
fn floors_a_torus_and_teleports_match_plain_coordinates() {
    let mut random = Random::new(42);
    for round in 0..300 {
        let (floors, rows, cols, wraps) =
            (1 + random.below(3), 1 + random.below(7), 1 + random.below(7), round % 2 == 0);
        let offsets = [KING, KNIGHT, [(0, 1), (1, 0), (0, -1), (-1, 0), (0, 9), (-8, 3), (0, 0), (2, 2)]][round % 3];
        // 0 is a wall, and each 1 is a teleport to every other.
        let tiles: Vec<Vec<Vec<usize>>> =
            (0..floors).map(|_| (0..rows).map(|_| (0..cols).map(|_| random.below(6)).collect()).collect()).collect();
        let places =
            || (0..floors).flat_map(|floor| (0..rows).flat_map(move |row| (0..cols).map(move |col| (floor, row, col))));
        let tile = |(floor, row, col): (usize, usize, usize)| tiles[floor][row][col];
        let teleports: Vec<_> = places().filter(|&place| tile(place) == 1).collect();
        let expected = bellman_ford(&[((0, 0, 0), 0)], |from, cost| {
            let is_offset = |to: (usize, usize, usize), (down, right): (isize, isize)| {
                let fits = |gap: isize, side: usize| gap == 0 || wraps && gap % side as isize == 0;
                fits(from.1 as isize + down - to.1 as isize, rows)
                    && fits(from.2 as isize + right - to.2 as isize, cols)
            };
            let walks = places()
                .filter(|&to| to.0 == from.0 && offsets.iter().any(|&offset| is_offset(to, offset)))
                .map(|to| (to, cost + 1));
            let stairs = places()
                .filter(|to| to.0.abs_diff(from.0) == 1 && (to.1, to.2) == (from.1, from.2))
                .map(|to| (to, cost + 3));
            let jumps = teleports.iter().filter(|_| tile(from) == 1).map(|&to| (to, cost));
            walks.chain(stairs).chain(jumps).filter(|&(to, _)| tile(to) != 0).collect()
        });

        let board = if wraps { Board::new(rows, cols).wrapping() } else { Board::new(rows, cols) };
        let (mut search, mut found) = (Search::new((floors, board)).unwrap(), BTreeMap::new());
        let place = |floor, cell| (floor, board.position(cell).0, board.position(cell).1);
        search.offer((0, board.corners().0), 0);
        while let Some(((floor, cell), cost)) = search.pop() {
            found.insert(place(floor, cell), cost);
            assert!(board.around(cell, offsets).eq(offsets.iter().filter_map(|&offset| board.offset(cell, offset))));
            let walks = board.around(cell, offsets).map(|next| (floor, next, 1));
            let stairs = [floor.wrapping_sub(1), floor + 1]
                .into_iter()
                .filter(|&next| next < floors)
                .map(|next| (next, cell, 3));
            let jumps = teleports
                .iter()
                .filter(|_| tile(place(floor, cell)) == 1)
                .map(|to| (to.0, board.cell(to.1, to.2).unwrap(), 0));
            for (floor, next, step) in walks.chain(stairs).chain(jumps).filter(|next| tile(place(next.0, next.1)) != 0)
            {
                search.offer((floor, next), step);
            }
        }
        assert_eq!(found, expected);
    }
}

#[test]
fn tuples_give_their_states_back() {
    let board = Board::new(2, 3);
    let mut search = Search::new((3, board, Direction::ALL, (2, 5, 1))).unwrap();
    let states: Vec<_> =
        board.cells().zip(0..).map(|(cell, k)| (k % 3, cell, Direction::ALL[k % 4], (k % 2, k % 5, 0))).collect();
    states.iter().for_each(|&state| search.offer(state, 0));
    assert!(std::iter::from_fn(|| search.pop()).eq(states.iter().map(|&state| (state, 0))));
}

pub fn panic_of(misuse: impl FnOnce()) -> String {
    let payload = catch_unwind(AssertUnwindSafe(misuse)).unwrap_err();
    payload.downcast_ref::<String>().cloned().unwrap_or_else(|| payload.downcast_ref::<&str>().unwrap().to_string())
}

#[test]
fn misuse_is_named() {
    let (grid, far) = (Grid::filled(2, 2, true), Board::new(9, 9).corners().1);
    let started = |cost| {
        let mut search = Search::new((grid.board(), 2)).unwrap();
        search.offer((grid.corners().0, 0), cost);
        search.pop();
        search
    };
    let (cell, up) = (grid.corners().1, [Direction::Up; 4]);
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
        let (from, to, salt) = (any_position(&open, &mut random), any_position(&open, &mut random), random.word());
        let keeps =
            |letters: &str| letters.bytes().fold(salt, |hash, byte| Random::new(hash ^ u64::from(byte)).word()) % 8 > 0;
        let mut expected = every_path(&open, from, &[to], "URDL");
        expected.retain(|path| (0..=path.len()).all(|length| keeps(&path[..length])));

        let grid = to_grid(&open);
        let cell = |(row, col)| grid.cell(row, col).unwrap();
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
    assert_eq!((input.size_cols_first().unwrap(), input.numbers::<u8, 2>().unwrap()), ((2, 3), [7, 8]));
    assert_eq!([(); 3].map(|()| input.size_or_end().unwrap()), [Some((1, 5)), None, None]);
    assert!(Scanner::new("0 4".as_bytes()).size_or_end().is_err());
    let grid = Scanner::new("HHH".as_bytes()).glyph_grid_to_end(b"H").unwrap();
    assert_eq!(grid.find_exactly::<2>(b'H').unwrap_err().to_string(), "expected 2 of H in the grid, found 3");
    assert_eq!(grid.board().ray(grid.corners().0, (0, 1)).count(), 2);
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
