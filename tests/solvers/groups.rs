//! Groups under any moves and any rule, and a set's eight neighbours, against a scan with a stack.

use crate::oracles::{any_cells, any_grid, set_of};
use crate::states::panic_of;
use mazekit::{Board, Cell, CellSet, Grid, Groups, Random, UnionFind, KING, KNIGHT, SIDES};

/// Each cell's group, and the sizes. A move may be taken either way.
fn plain_groups(
    board: Board,
    moves: &[(isize, isize)],
    is_member: impl Fn(Cell) -> bool,
    are_joined: impl Fn(Cell, Cell) -> bool,
) -> (Grid<Option<usize>>, Vec<usize>) {
    let mut labels = Grid::filled(board.rows(), board.cols(), None);
    let mut sizes = Vec::new();
    for first in board.cells() {
        let mut stack = vec![first];
        let mut size = 0;
        while let Some(cell) = stack.pop() {
            if is_member(cell) && labels[cell].is_none() {
                labels[cell] = Some(sizes.len());
                size += 1;
                let steps = moves.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
                stack.extend(steps.filter_map(|step| board.neighbour(cell, step)).filter(|&to| are_joined(cell, to)));
            }
        }
        if size > 0 {
            sizes.push(size);
        }
    }
    (labels, sizes)
}

#[track_caller]
fn assert_groups_are(groups: &Groups, labels: &Grid<Option<usize>>, sizes: &[usize]) {
    assert_eq!(groups.sizes(), sizes);
    for cell in labels.board().cells() {
        assert_eq!(groups.of(cell), labels[cell]);
    }
}

#[test]
fn any_moves_and_any_rule_give_the_groups_of_a_plain_scan() {
    let mut random = Random::new(50);
    let lopsided = [(0, 1), (1, 0), (0, 0), (-2, 3), (0, 1), (9, 0), (1, -1), (0, -4)];
    for round in 0..1200 {
        let mut grid = Grid::filled(1 + random.below(14), 1 + random.below(14), 0);
        for cell in grid.board().cells() {
            grid[cell] = random.below(5);
        }
        let board = if round % 5 == 0 { grid.board().wrapping() } else { grid.board() };
        let moves = [KING, KNIGHT, lopsided][round % 3];
        let is_member = |cell| round % 2 == 0 || grid[cell] > 0;
        let are_joined = |one, other| {
            assert!(is_member(one));
            assert!(is_member(other));
            let one = grid[one];
            let other = grid[other];
            [one == other, one != other, one.abs_diff(other) == 2, true][round / 6 % 4]
        };
        let groups = Groups::find(board, moves, is_member, are_joined);
        let (labels, sizes) = plain_groups(board, &moves, is_member, |a, b| is_member(b) && are_joined(a, b));
        assert_groups_are(&groups, &labels, &sizes);
    }
}

#[test]
#[ignore = "slow"]
fn large_grids_have_the_groups_of_a_plain_scan() {
    let mut random = Random::new(22);
    for round in 0..600 {
        let grid = any_grid(&mut random).map(|open| open == (round % 3 > 0));
        let (labels, sizes) = plain_groups(grid.board(), &SIDES, |cell| grid[cell], |_, _| true);
        let groups = Groups::find(grid.board(), SIDES, |cell| grid[cell], |_, _| true);
        assert_eq!(set_of(&grid).count_groups(), sizes.len());
        assert_groups_are(&groups, &labels, &sizes);
    }
}

#[test]
#[ignore = "slow"]
fn a_set_floods_and_counts_with_diagonals() {
    let mut random = Random::new(51);
    for round in 0..400 {
        let mut grid = any_grid(&mut random).map(|open| open == (round % 3 == 0));
        if round % 2 == 0 {
            for cell in grid.board().cells() {
                grid[cell] = random.below(100) < 40;
            }
        }
        let set = set_of(&grid);
        let sources = any_cells(&grid, 3, &mut random);
        let (labels, sizes) = plain_groups(grid.board(), &KING, |cell| grid[cell], |_, _| true);
        assert_eq!(set.count_groups_with_diagonals(), sizes.len());
        let is_flooded = |label: Option<_>| label.is_some() && sources.iter().any(|&source| labels[source] == label);
        assert_eq!(set.flood_with_diagonals(sources.clone()), CellSet::from_grid(&labels, is_flooded));
    }
}

#[test]
fn groups_merge_as_they_do_when_one_is_relabelled() {
    let mut random = Random::new(52);
    for _ in 0..200 {
        let board = Board::new(1 + random.below(8), 1 + random.below(8));
        let cells: Vec<Cell> = board.cells().collect();
        let mut labels: Vec<usize> = (0..cells.len()).collect();
        let mut groups = UnionFind::new(board);
        for _ in 0..cells.len() {
            let one = random.below(cells.len());
            let other = random.below(cells.len());
            let kept = labels[one];
            let lost = labels[other];
            assert_eq!(groups.are_joined(cells[one], cells[other]), kept == lost);
            assert_eq!(groups.join(cells[one], cells[other]), kept != lost);

            labels = labels.iter().map(|&label| if label == lost { kept } else { label }).collect();
            assert_eq!(groups.size_of(cells[other]), labels.iter().filter(|&&label| label == kept).count());
            let root = groups.root(cells[one]);
            for (&cell, &label) in cells.iter().zip(&labels) {
                assert_eq!(groups.root(cell) == root, label == kept);
            }
            assert_eq!(groups.root(root), root);
            assert_eq!(groups.count(), labels.iter().collect::<std::collections::BTreeSet<_>>().len());
        }
    }
}

#[test]
fn a_cell_of_another_board_is_never_joined() {
    let mut groups = UnionFind::new(Board::new(2, 2));
    for other_board in [Board::new(3, 2), Board::new(1, 3)] {
        let cell = other_board.corners().1;
        assert!(panic_of(|| assert!(groups.join(cell, cell))).contains("another size"));
    }
}

#[test]
fn an_empty_board_has_no_groups() {
    for (rows, cols) in [(0, 0), (0, 5), (5, 0), (70, 0)] {
        assert_eq!(Groups::find(Board::new(rows, cols), SIDES, |_| true, |_, _| true).sizes(), []);
    }
}
