//! The manual's advice that no built-in solution follows, each piece against brute force on rows and columns.

use crate::oracles::*;
use crate::states::bellman_ford;
use mazekit::{Board, Cell, Direction, Grid, Groups, Random, Result, Scanner, Search, Space, UnionFind, SIDES};
use std::collections::BTreeMap;
use std::io::Write;

const MANUAL: &str = include_str!("../../docs/library.md");
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// Gives `check` many small mazes, each with an open start.
fn for_mazes(most_side: usize, mut check: impl FnMut(&Rows, Position, &mut Random)) {
    let mut random = Random::new(60);
    for _ in 0..150 {
        let mut open = small_maze(&mut random, most_side);
        let start = any_position(&open, &mut random);
        open[start.0][start.1] = true;
        check(&open, start, &mut random);
    }
}

fn neighbours(open: &Rows, from: Position) -> impl Iterator<Item = Position> + '_ {
    LETTERS.into_iter().filter_map(move |letter| step(open, from, letter))
}

fn cell_at(board: Board, (row, col): Position) -> Cell {
    board.cell(row, col).unwrap()
}

fn any_numbers(open: &Rows, bound: usize, random: &mut Random) -> Grid<u64> {
    let mut numbers = Grid::filled(open.len(), open[0].len(), 0);
    for cell in numbers.board().cells() {
        numbers[cell] = random.below(bound) as u64;
    }
    numbers
}

/// Runs the search to its end. Returns the least cost of each `key` that its states have.
fn least_costs<S: Space, K: Ord>(
    mut search: Search<S>,
    key: impl Fn(&S::State) -> K,
    mut offer_onwards: impl FnMut(&mut Search<S>, S::State, u64),
) -> BTreeMap<K, u64> {
    let mut costs = BTreeMap::new();
    while let Some((state, cost)) = search.pop() {
        costs.entry(key(&state)).or_insert(cost);
        offer_onwards(&mut search, state, cost);
    }
    costs
}

fn search_from(start: Position, board: Board, open: &Rows) -> Search<Board> {
    let grid = to_grid(open);
    let mut search = Search::new(board).unwrap().keep_costs().unwrap();
    search.restrict_to(|cell| grid[cell]);
    search.offer(cell_at(board, start), 0);
    search
}

#[test]
fn each_listing_in_the_manual_is_code_that_a_test_runs() {
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    let tested = squeezed(concat!(include_str!("recipes.rs"), include_str!("../../bin/mazekit/commands/new.rs")));
    let listings: Vec<&str> = MANUAL.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(listings.len() >= 3);
    for listing in listings {
        assert!(tested.contains(&squeezed(listing)), "{listing}");
    }
}

fn walk_with_keys(grid: &Grid, out: &mut Vec<u8>) -> Result<()> {
    let board = grid.board();
    let mut search = Search::new((board, 64))?;
    search.offer((grid.find_one(b'S')?, 0), 0);
    while let Some(((cell, keys), moves)) = search.pop() {
        if grid[cell] == b'T' {
            return Ok(writeln!(out, "{moves}")?);
        }
        for next in board.around(cell, SIDES) {
            match grid[next] {
                b'#' => {}
                door @ b'A'..=b'F' if keys >> (door - b'A') & 1 == 0 => {}
                key @ b'a'..=b'f' => search.offer((next, keys | 1 << (key - b'a')), 1),
                _ => search.offer((next, keys), 1),
            }
        }
    }
    Ok(())
}

#[test]
fn doors_open_once_their_keys_are_picked_up() {
    for_mazes(6, |open, start, random| {
        let mut rows = glyphs(open, b'.', b'#');
        for glyph in *b"aAfFAFT" {
            let (row, col) = any_position(open, random);
            rows[row][col] = glyph;
        }
        rows[start.0][start.1] = b'S';
        let everywhere = vec![vec![true; open[0].len()]; open.len()];
        let costs = bellman_ford(&[((start, false, false), 0)], |(at, has_a, has_f), cost| {
            let enter = |next: Position| {
                let glyph = rows[next.0][next.1];
                let is_shut = glyph == b'#' || (glyph == b'A' && !has_a) || (glyph == b'F' && !has_f);
                (!is_shut).then_some(((next, has_a || glyph == b'a', has_f || glyph == b'f'), cost + 1))
            };
            neighbours(&everywhere, at).filter_map(enter).collect()
        });
        let least = costs.iter().filter(|(state, _)| rows[state.0 .0][state.0 .1] == b'T').map(|(_, cost)| cost).min();

        let grid = Scanner::new(text(&rows).as_bytes()).glyph_grid_to_end(b".#STaAfF").unwrap();
        let mut out = Vec::new();
        walk_with_keys(&grid, &mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), least.map_or(String::new(), |moves| format!("{moves}\n")));
    });
}

fn answer_each_case(input: &mut Scanner, out: &mut Vec<u8>) -> Result<()> {
    let mut search = Search::new(Board::new(3, 5))?;
    while !input.is_at_end()? {
        input.skip_empty_lines()?;
        let grid = input.drawing(3, 5, b"#ST")?;
        search.reset(grid.board())?;
        search.restrict_to(|cell| grid[cell] != b'#');
        search.offer(grid.find_one(b'S')?, 0);
        while let Some((cell, _)) = search.pop() {
            search.offer_around(cell, SIDES, 1);
        }
        writeln!(out, "{}", search.is_reached(grid.find_one(b'T')?))?;
    }
    Ok(())
}

#[test]
fn one_search_answers_each_of_the_cases_that_empty_lines_part() {
    let mut random = Random::new(61);
    let mut cases = String::new();
    let mut expected = String::new();
    for _ in 0..100 {
        let mut open: Rows = (0..3).map(|_| (0..5).map(|_| random.below(3) > 0).collect()).collect();
        open[0][1] = true;
        open[2][3] = true;
        let room = bellman_ford(&[((0, 1), 0)], |at, _| neighbours(&open, at).map(|next| (next, 0)).collect());
        expected += &format!("{}\n", room.contains_key(&(2, 3)));

        let mut rows = glyphs(&open, b' ', b'#');
        rows[0][1] = b'S';
        rows[2][3] = b'T';
        cases += &"\n".repeat(random.below(4));
        cases.extend(text(&rows).lines().map(|row| format!("{}\n", row.trim_end())));
    }
    let mut out = Vec::new();
    answer_each_case(&mut Scanner::new(cases.as_bytes()), &mut out).unwrap();
    assert_eq!(String::from_utf8(out).unwrap(), expected);
}

fn moves_from_a_to_b(input: &mut Scanner, rows: usize, cols: usize) -> Result<Option<u64>> {
    let (floor, marks) = input.cell_set(rows, cols, b".#AB", |glyph| glyph != b'#')?;
    let path = floor.shortest_path(marks.find_one(b'A')?, marks.find_one(b'B')?, Direction::ALL);
    Ok(path.map(|path| path.moves().len() as u64))
}

#[test]
fn a_set_that_is_read_from_the_input_has_the_shortest_path() {
    for_mazes(8, |open, start, random| {
        let target = any_position(open, random);
        if target == start || !open[target.0][target.1] {
            return;
        }
        let mut rows = glyphs(open, b'.', b'#');
        rows[start.0][start.1] = b'A';
        rows[target.0][target.1] = b'B';
        let costs = bellman_ford(&[(start, 0)], |at, cost| neighbours(open, at).map(|next| (next, cost + 1)).collect());
        let found = moves_from_a_to_b(&mut Scanner::new(text(&rows).as_bytes()), open.len(), open[0].len());
        assert_eq!(found.unwrap(), costs.get(&target).copied());
    });
}

fn rook_moves(open: &Rows, start: Position) -> BTreeMap<Position, u64> {
    let grid = to_grid(open);
    let board = grid.board();
    least_costs(
        search_from(start, board, open),
        |&cell| board.position(cell),
        |search, cell, cost| {
            for direction in Direction::ALL {
                for next in board.ray(cell, direction).take_while(|&next| grid[next]) {
                    if search.best_offer(next).is_some_and(|best| best <= cost) {
                        break;
                    }
                    search.offer(next, 1);
                }
            }
        },
    )
}

#[test]
fn a_rooks_ray_may_end_at_a_cell_that_costs_no_more() {
    let open = vec![vec![false, true], vec![true, true], vec![true, true], vec![true, true]];
    assert_eq!(rook_moves(&open, (2, 0))[&(0, 1)], 2);
    assert_eq!(rook_moves(&vec![vec![true, false, true]], (0, 0)).get(&(0, 2)), None);
    for_mazes(12, |open, start, _| {
        let expected = bellman_ford(&[(start, 0)], |at, cost| {
            let ray = |letter| std::iter::successors(Some(at), move |&on| step(open, on, letter));
            LETTERS.into_iter().flat_map(ray).map(|next| (next, cost + 1)).collect()
        });
        assert_eq!(rook_moves(open, start), expected);
    });
}

#[test]
fn two_walkers_are_a_pair_of_boards() {
    for_mazes(4, |open, start, random| {
        let other = any_position(open, random);
        let expected = bellman_ford(&[((start, other), 0)], |(one, other), cost| {
            let moved = |at, letter| step(open, at, letter).unwrap_or(at);
            LETTERS.map(|letter| ((moved(one, letter), moved(other, letter)), cost + 1)).into()
        });

        let grid = to_grid(open);
        let board = grid.board();
        let mut search = Search::new((board, board)).unwrap();
        search.offer((cell_at(board, start), cell_at(board, other)), 0);
        let positions = |&(one, other): &(Cell, Cell)| (board.position(one), board.position(other));
        let found = least_costs(search, positions, |search, (one, other), _| {
            for direction in Direction::ALL {
                let moved = |cell| board.neighbour(cell, direction).filter(|&next| grid[next]).unwrap_or(cell);
                search.offer((moved(one), moved(other)), 1);
            }
        });
        assert_eq!(found, expected);
    });
}

const PERIOD: u64 = 3;

/// The first tick at which each cell is entered. None may be entered at a tick that is its `shut` one in the period.
fn first_arrivals(open: &Rows, start: Position, shut: &Grid<u64>, may_wait: bool) -> BTreeMap<Position, u64> {
    let mut arrivals = BTreeMap::from([(start, 0)]);
    let mut places = vec![start];
    for tick in 1..=PERIOD * (open.len() * open[0].len()) as u64 {
        let entered = places.iter().flat_map(|&at| neighbours(open, at)).filter(|&next| shut[next] != tick % PERIOD);
        let stayed = places.iter().copied().filter(|_| may_wait);
        places = entered.chain(stayed).collect();
        places.sort();
        places.dedup();
        for &place in &places {
            arrivals.entry(place).or_insert(tick);
        }
    }
    arrivals
}

#[test]
fn where_one_may_wait_the_step_follows_from_the_cost() {
    for_mazes(5, |open, start, random| {
        let shut = any_numbers(open, PERIOD as usize, random);
        let board = shut.board();
        let position = |&cell: &Cell| board.position(cell);
        let found = least_costs(search_from(start, board, open), position, |search, cell, time| {
            for next in board.around(cell, SIDES) {
                search.offer(next, if shut[next] == (time + 1) % PERIOD { 2 } else { 1 });
            }
        });
        assert_eq!(found, first_arrivals(open, start, &shut, true));
    });
}

#[test]
fn where_one_may_not_wait_the_time_belongs_in_the_state() {
    for_mazes(5, |open, start, random| {
        let shut = any_numbers(open, PERIOD as usize, random);
        let grid = to_grid(open);
        let board = grid.board();
        let mut search = Search::new((board, PERIOD as usize)).unwrap();
        search.offer((cell_at(board, start), 0), 0);
        let position = |&(cell, _): &(Cell, usize)| board.position(cell);
        let found = least_costs(search, position, |search, (cell, _), time| {
            let phase = (time + 1) % PERIOD;
            for next in board.around(cell, SIDES).filter(|&next| grid[next] && shut[next] != phase) {
                search.offer((next, phase as usize), 1);
            }
        });
        assert_eq!(found, first_arrivals(open, start, &shut, false));
    });
}

#[test]
fn the_widest_path_is_the_widest_step_less_the_least_worst_step() {
    const WIDEST: u64 = 9;
    for_mazes(6, |open, start, random| {
        let widths = any_numbers(open, WIDEST as usize + 1, random);
        let mut expected = BTreeMap::new();
        for least in 0..=WIDEST {
            let flooded = bellman_ford(&[(start, 0)], |at, _| {
                neighbours(open, at).filter(|&next| widths[next] >= least).map(|next| (next, 0)).collect()
            });
            expected.extend(flooded.into_keys().map(|position| (position, WIDEST - least)));
        }

        let board = widths.board();
        let position = |&cell: &Cell| board.position(cell);
        let found = least_costs(search_from(start, board, open), position, |search, cell, cost| {
            for next in board.around(cell, SIDES) {
                search.offer_at(next, cost.max(WIDEST - widths[next]));
            }
        });
        assert_eq!(found, expected);
    });
}

#[test]
fn a_wrapping_board_wraps_in_a_search_and_in_groups() {
    for_mazes(6, |open, start, _| {
        let (rows, cols) = (open.len(), open[0].len());
        let expected = bellman_ford(&[(start, 0)], |(row, col), cost| {
            let moved = [(row + 1, col), (row + rows - 1, col), (row, col + 1), (row, col + cols - 1)];
            let wrapped = moved.into_iter().map(|(row, col)| (row % rows, col % cols));
            wrapped.filter(|&(row, col)| open[row][col]).map(|next| (next, cost + 1)).collect()
        });

        let grid = to_grid(open);
        let board = grid.board().wrapping();
        let position = |&cell: &Cell| board.position(cell);
        let offer_onwards = |search: &mut Search<Board>, cell, _| search.offer_around(cell, SIDES, 1);
        assert_eq!(least_costs(search_from(start, board, open), position, offer_onwards), expected);

        let groups = Groups::find(board, SIDES, |cell| grid[cell], |_, _| true);
        assert_eq!(groups.sizes()[groups.of(cell_at(board, start)).unwrap()], expected.len());
    });
}

#[test]
fn a_grid_holds_a_value_for_each_group_at_its_root() {
    for_mazes(6, |open, start, random| {
        let coins = any_numbers(open, 100, random);
        let room = bellman_ford(&[(start, 0)], |at, _| neighbours(open, at).map(|next| (next, 0)).collect());

        let grid = to_grid(open);
        let board = grid.board();
        let mut groups = UnionFind::new(board);
        let mut sums = coins.clone();
        for cell in board.cells().filter(|&cell| grid[cell]) {
            for next in board.around(cell, SIDES).filter(|&next| grid[next]) {
                let sum = sums[groups.root(cell)] + sums[groups.root(next)];
                if groups.join(cell, next) {
                    sums[groups.root(cell)] = sum;
                }
            }
        }
        assert_eq!(sums[groups.root(cell_at(board, start))], room.into_keys().map(|at| coins[at]).sum());
    });
}
