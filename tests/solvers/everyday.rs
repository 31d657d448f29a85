//! Cells, grids, moves and the scanner's smaller calls.

use crate::spellings::Trickle;
use crate::states::panic_of;
use mazekit::Direction::{self, Down, Left, Right, Up};
use mazekit::{Board, CellSet, Distances, Grid, Scanner, Search, SIDES};

#[test]
fn a_cell_prints_as_its_row_and_column() {
    let cell = Board::new(3, 7).cell(2, 5).unwrap();
    assert_eq!(format!("{cell} {cell:?} {:?}", Some(cell)), "(2, 5) (2, 5) Some((2, 5))");
}

#[test]
fn a_cell_of_another_board_never_reads_another_cell() {
    let grid = Grid::filled(3, 3, true);
    let set = CellSet::from_grid(&grid, |open| open);
    for cell in [Board::new(4, 4).cell(1, 1).unwrap(), Board::new(4, 3).cell(3, 0).unwrap()] {
        assert!(panic_of(|| assert!(grid[cell])).contains("another size"));
        assert!(panic_of(|| assert!(set.contains(cell))).contains("another size"));
        assert!(panic_of(|| drop(Distances::new(&grid, [cell], |open| open))).contains("another size"));
        assert!(panic_of(|| Search::new(grid.board()).unwrap().offer(cell, 0)).contains("outside"));
    }
    assert!(grid[Board::new(9, 3).cell(2, 2).unwrap()]);
}

#[test]
fn a_grid_holds_any_cloneable_value() {
    let board = Board::new(2, 3);
    let mut parents = Grid::filled(2, 3, board.corners().0);
    parents[(0, 1)] = board.corners().1;
    let mut names = parents.map(|cell| cell.to_string());
    names[(0, 0)].push('!');
    assert_eq!(names.row(0), ["(0, 0)!", "(1, 2)", "(0, 0)"]);
}

#[test]
fn cells_come_in_reverse_order_too() {
    let board = Board::new(2, 2);
    let positions: Vec<_> = board.cells().rev().map(|cell| board.position(cell)).collect();
    assert_eq!(positions, [(1, 1), (1, 0), (0, 1), (0, 0)]);
}

#[test]
fn the_four_moves_are_offsets_or_directions_alike() {
    let board = Board::new(3, 4);
    let open = CellSet::new(board, board.cells());
    for cell in board.cells() {
        assert!(board.around(cell, SIDES).eq(board.around(cell, Direction::ALL)));
        assert!(board.ray(cell, Left).eq(board.ray(cell, (0, -1))));
        assert_eq!(board.neighbour(cell, Down), board.neighbour(cell, (1, 0)));
    }
    let (from, to) = board.corners();
    assert_eq!(open.shortest_path(from, to, SIDES).unwrap().letters(), "RRRDD");
    let around_the_world = board.wrapping().ray(from, (-1, 3)).take(3).map(|cell| board.position(cell));
    assert!(around_the_world.eq([(2, 3), (1, 2), (0, 1)]));
}

#[test]
fn a_letter_names_a_direction() {
    for letters in ["URDL", "NESW", "nesw"] {
        assert!(letters.chars().map(Direction::from_letter).eq([Up, Right, Down, Left].map(Some)));
    }
    assert_eq!([b'W', b'X'].map(Direction::from_letter), [Some(Left), None]);
}

#[test]
fn signs_and_real_numbers_are_read() {
    let mut input = Scanner::new("+5 +2 3, -0.25\r\n+.5 1e-9 2.\n1.5x inf".as_bytes());
    assert_eq!(input.number::<u8>().unwrap(), 5);
    assert_eq!(input.number_in(1..=2).unwrap(), 2);
    assert_eq!([(); 5].map(|()| input.real().unwrap()), [3.0, -0.25, 0.5, 1e-9, 2.0]);
    let mut refusal = || input.real().unwrap_err().to_string();
    assert_eq!(refusal(), "line 3, column 1: expected a real number, found \"1.5x\"");
    assert_eq!(refusal(), "line 3, column 6: expected a real number, found \"inf\"");
    assert_eq!(refusal(), "line 3, column 9: expected a real number, found the end of the input");
}

#[test]
fn a_look_ahead_leaves_a_drawing_whole() {
    for most in [1, 3, usize::MAX] {
        let mut input = Scanner::new(Trickle(b"7 \r\n  +\r\n+\r\n   \r\n ++\r\n \r\n", most));
        input.number::<u8>().unwrap();
        for rows in [[b"  +", b"+  "], [b"   ", b" ++"]] {
            assert!(!input.is_at_end().unwrap());
            let grid = input.drawing(2, 3, b"+").unwrap();
            assert_eq!([grid.row(0), grid.row(1)], rows);
        }
        assert!(input.is_at_end().unwrap());
    }
    let padded = " \n".repeat(100_000) + "x";
    let mut input = Scanner::new(padded.as_bytes());
    assert!(!input.is_at_end().unwrap());
    assert!(input.number::<u8>().unwrap_err().to_string().starts_with("line 100001, column 1"));
}

#[test]
fn a_glob_import_brings_in_no_method_that_hides_the_users_own() {
    use mazekit::*;
    trait Mine: Sized {
        fn count(&self) -> u8 {
            1
        }
        fn down_and_right(self) -> u8 {
            2
        }
    }
    impl Mine for Board {}
    impl Mine for Direction {}
    assert_eq!(Board::new(3, 3).count(), 1);
    assert_eq!(Direction::Up.down_and_right(), 2);
}
