//! Groups of cells under any moves and any rule: one pass in reading order joins each cell to its
//! earlier neighbours, and a second numbers the trees that result.

use crate::forest::Forest;
use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::grid::offsets::Offset;
use crate::grid::values::Grid;
use crate::private::Private;

/// The label of a cell that is in no group.
const NO_GROUP: u32 = u32::MAX;

/// The groups that cells fall into, numbered from 0 in reading order.
///
/// ```
/// use mazekit::{Groups, Scanner, KING};
///
/// // Patches of one letter, joined by sides or corners.
/// let grid = Scanner::new("ab#\nbab\n".as_bytes()).glyph_grid_to_end(b"ab#")?;
/// let is_letter = |cell| grid[cell] != b'#';
/// let patches = Groups::find(grid.board(), KING, is_letter, |one, other| grid[one] == grid[other]);
/// assert_eq!(patches.sizes(), [2, 3]);
/// assert_eq!(patches.of(grid.board().corners().1), Some(1));
/// assert_eq!(patches.of(grid.find_one(b'#')?), None);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Groups {
    labels: Grid<u32>,
    sizes: Vec<usize>,
}

impl Groups {
    /// Puts two member cells in one group if one of the `moves` leads from either to the other, and they
    /// `are_joined`.
    ///
    /// It takes O(cells × moves) time, four bytes a cell and eight a group.
    ///
    /// # Panics
    /// If the rule joins two cells in one order and not in the other. One-way moves need a [`Search`](crate::Search).
    #[inline]
    pub fn find<const N: usize>(
        board: Board,
        moves: [impl Offset; N],
        mut is_member: impl FnMut(Cell) -> bool,
        mut are_joined: impl FnMut(Cell, Cell) -> bool,
    ) -> Groups {
        let mut forest = Forest::of_singles((board.rows() * board.cols()) as u32);
        for (cell, parent) in board.cells().zip(&mut forest.parents) {
            if !is_member(cell) {
                *parent = NO_GROUP;
            }
        }
        let backwards = backward_moves(moves);
        let mut one_way: Option<(Cell, Cell)> = None;
        for row in 0..board.rows() {
            for &offset in &backwards {
                board.visit_moves_from_row(
                    row,
                    offset,
                    #[inline(always)]
                    |cell, other| {
                        let one_parent = forest.parent(cell.index_among(board.cols()) as u32);
                        let other_parent = forest.parent(other.index_among(board.cols()) as u32);
                        let are_members = one_parent.max(other_parent) != NO_GROUP;
                        if one_parent == other_parent || !are_members {
                            return;
                        }
                        let is_joined = are_joined(other, cell);
                        if is_joined != are_joined(cell, other) {
                            one_way = Some((other, cell));
                        } else if is_joined {
                            forest.join(other_parent, one_parent);
                        }
                    },
                );
            }
        }
        if let Some((one, other)) = one_way {
            panic!("the rule joins {} and {} in one order only; one-way moves need a Search", one, other);
        }
        Groups::numbered(board, forest)
    }

    /// Replaces each parent with its group's number. A parent comes earlier, so it has one by then.
    fn numbered(board: Board, forest: Forest) -> Groups {
        let mut labels = forest.parents;
        let mut sizes = Vec::new();
        for node in 0..labels.len() {
            let parent = labels[node];
            if parent as usize == node {
                labels[node] = sizes.len() as u32;
                sizes.push(1);
            } else if parent != NO_GROUP {
                labels[node] = labels[parent as usize];
                sizes[labels[node] as usize] += 1;
            }
        }
        Groups { labels: Grid::from_values(board, labels), sizes }
    }

    /// The number of cells in each group. Its length is the number of groups.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The number of the group that holds `cell`, or `None` if that is no member.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<usize> {
        let label = self.labels[cell];
        (label != NO_GROUP).then_some(label as usize)
    }
}

/// Of each move and its opposite, the one that leads to an earlier cell.
fn backward_moves<const N: usize>(moves: [impl Offset; N]) -> Vec<(isize, isize)> {
    let mut backwards = Vec::new();
    for (down, right) in moves.map(|step| step.down_and_right(Private)) {
        let backward = (down, right).min((down.saturating_neg(), right.saturating_neg()));
        if !backwards.contains(&backward) {
            backwards.push(backward);
        }
    }
    backwards
}
