//! Natural uses of the library that could give a wrong answer in silence. Each gives the right one, or stops.

use crate::oracles::{any_grid, set_of};
use crate::process::run;
use crate::states::panic_of;
use mazekit::{Board, Cell, CellSet, Grid, Groups, Random, Scanner, Search, SimplePaths, KING, SIDES};

fn scanner(text: &str) -> Scanner<'_> {
    Scanner::new(text.as_bytes())
}

#[test]
fn a_chaser_outside_the_set_spreads_from_where_it_stands() {
    for (row, way_out) in [("J..EF", None), ("J.E.F", None), ("JE..F", Some("R")), ("J.E#F", Some("RR"))] {
        let (floor, marks) = scanner(row).cell_set(1, 5, b".#JEF", |glyph| !b"#F".contains(&glyph)).unwrap();
        let path = floor.escape(marks.find_one(b'J').unwrap(), &marks.set_of(b'E'), marks.set_of(b'F'));
        assert_eq!(path.map(|path| path.letters()).as_deref(), way_out, "{row}");
    }
}

#[test]
fn a_letter_that_is_not_listed_is_an_error_with_its_place() {
    let expected = "line 1, column 2: expected one of . # S T A, found 'a'";
    assert_eq!(scanner("SaAT").glyph_grid(1, 4, b".#STA").unwrap_err().to_string(), expected);
    assert_eq!(scanner("SaAT").glyph_grid_to_end(b".#STA").unwrap_err().to_string(), expected);
    assert_eq!(scanner("SaAT").cell_set(1, 4, b".#STA", |_| true).unwrap_err().to_string(), expected);
    assert!(scanner("SaAT").drawing(1, 4, b"STA").unwrap_err().to_string().starts_with("line 1, column 2"));
}

#[test]
fn rows_on_one_line_are_refused_where_no_size_is_given() {
    run("lanqiao-maze", "000 000").is_refusal(1).says("the only line looks like several rows");
    assert_eq!(run("lanqiao-maze", "0 0 0").stdout, "RR\n");
}

#[test]
fn the_cells_of_a_set_and_of_a_mark_come_in_reading_order() {
    let mut random = Random::new(80);
    for _ in 0..60 {
        let open = any_grid(&mut random);
        let board = open.board();
        let expected: Vec<Cell> = board.cells().filter(|&cell| open[cell]).collect();
        assert_eq!(set_of(&open).cells().collect::<Vec<_>>(), expected);

        let mut text = Vec::new();
        mazekit::write_glyph_grid(&mut text, &open.map(|is_open| if is_open { b'M' } else { b'.' })).unwrap();
        let (_, marks) = Scanner::new(&text[..]).cell_set(board.rows(), board.cols(), b".#M", |_| true).unwrap();
        assert_eq!(marks.find_all(b'M').collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_common_glyph_that_is_listed_again_is_marked_in_every_row() {
    let (_, marks) = scanner("#.\n#S\n##\n").cell_set(3, 2, b".#S#", |_| true).unwrap();
    assert_eq!(marks.find_all(b'#').count(), 4);
}

#[test]
fn a_rule_that_depends_on_the_order_of_its_cells_is_a_panic() {
    for text in ["1 9", "9 1"] {
        let heights = scanner(text).number_grid::<i32>(1, 2).unwrap();
        let climbs = || drop(Groups::find(heights.board(), SIDES, |_| true, |a, b| heights[b] - heights[a] <= 1));
        assert!(panic_of(climbs).contains("one order"));
    }
}

#[test]
fn a_set_keeps_a_board_that_wraps_and_refuses_to_search_it() {
    let torus = Board::new(1, 3).wrapping();
    let (left, right) = torus.corners();
    let set = CellSet::new(torus, [left, right]);
    let flat = CellSet::from_grid(&Grid::filled(1, 3, true), |open| open);
    for set in [set.clone(), !!set.clone(), flat.clone() & &set, set.clone() & &flat] {
        assert_eq!(set.board(), torus);
        assert!(set.contains(right));
        let searches: [&dyn Fn(); 9] = [
            &|| _ = set.count_groups(),
            &|| _ = set.count_groups_with_diagonals(),
            &|| _ = set.flood([left]),
            &|| _ = set.flood_with_diagonals([left]),
            &|| _ = set.shifted((0, 1)),
            &|| _ = set.grown(KING),
            &|| _ = set.shortest_path(left, right, SIDES),
            &|| _ = set.escape(left, &flat, !flat.clone()),
            &|| _ = flat.escape(left, &set, !flat.clone()),
        ];
        for search in searches {
            assert!(panic_of(search).contains("wraps"));
        }
    }
    let mut search = Search::new(&set).unwrap();
    search.offer(left, 0);
    search.pop();
    search.offer_around(left, SIDES, 1);
    assert_eq!(search.pop(), Some((right, 1)));
}

#[test]
fn paths_to_a_cell_of_another_board_are_a_panic() {
    let grid = Grid::filled(2, 2, true);
    let foreign = Board::new(3, 3).cell(1, 1).unwrap();
    let paths = || drop(SimplePaths::new(&grid, grid.board().corners().0, foreign, SIDES, |open| open));
    assert!(panic_of(paths).contains("another size"));
}

#[test]
fn an_error_comes_after_the_answers_before_it() {
    let ran = run("kickstart-rain", "2\n1 1\n5\n2 2\n1 1\n");
    assert_eq!(ran.ends_with_status(1).says("line 6").stdout, "Case #1: 0\n");
}

#[test]
fn a_reset_search_must_be_given_its_walls_again() {
    let grid = scanner("S#T\n...").glyph_grid_to_end(b".#ST").unwrap();
    let moves_to_target = |search: &mut Search<Board>| {
        search.offer(grid.find_one(b'S').unwrap(), 0);
        while let Some((cell, moves)) = search.pop() {
            if grid[cell] == b'T' {
                return moves;
            }
            search.offer_around(cell, SIDES, 1);
        }
        unreachable!()
    };
    let mut search = Search::new(grid.board()).unwrap();
    for _ in 0..2 {
        search.restrict_to(|cell| grid[cell] != b'#');
        assert_eq!(moves_to_target(&mut search), 4);
        search.reset(grid.board()).unwrap();
    }
    search.reset(grid.board()).unwrap();
    assert!(panic_of(|| _ = moves_to_target(&mut search)).contains("call restrict_to again"));
}
