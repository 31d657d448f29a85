//! Finds the cells that lie on some simple path between two ends.
//!
//! Join the ends by an imagined edge. The cells wanted are those on a cycle with it, and
//! low-points (Hopcroft and Tarjan) find the rest: parts that hang on by a single cell.

use crate::grid::cell::Cell;
use crate::grid::offsets::SIDES;
use crate::grid::values::Grid;
use crate::paths::depth_first::{DepthFirst, Visit};

/// A cell of the search's current path. A kept cell's rank is its place among the kept ones, from 1.
#[derive(Clone, Copy)]
struct Ancestor {
    rank: u32,
    /// The lowest rank that it, or any cell below it in the search, touches. The imagined edge leads to 0.
    low: u32,
}

#[inline(never)]
pub fn cells_on_paths(open: &Grid<bool>, from: Cell, to: Cell) -> Grid<bool> {
    let board = open.board();
    let mut ranks = Grid::filled(board.rows(), board.cols(), 0);
    let mut is_kept = Grid::filled(board.rows(), board.cols(), false);
    let mut kept = Vec::new();
    let mut ancestors: Vec<Ancestor> = Vec::new();
    for visit in DepthFirst::new(open, from, SIDES, |open| open) {
        if let Visit::Enter(cell) = visit {
            kept.push(cell);
            let rank = kept.len() as u32;
            ranks[cell] = rank;
            let low = if cell == to { 0 } else { lowest_rank_around(&ranks, cell) };
            ancestors.push(Ancestor { rank, low });
        } else if let Some(left) = ancestors.pop() {
            match ancestors.last_mut() {
                // It touches a cell above its parent, so it lies on a cycle with that.
                Some(parent) if left.low < parent.rank => parent.low = parent.low.min(left.low),
                // It is the start, and the search has met the other end.
                None if left.low == 0 => {}
                // It hangs on by its parent alone, with all that was kept after it.
                _ => {
                    let first_dropped = left.rank as usize - 1;
                    for &cell in &kept[first_dropped..] {
                        ranks[cell] = 0;
                    }
                    kept.truncate(first_dropped);
                }
            }
        }
    }
    for &cell in &kept {
        is_kept[cell] = true;
    }
    is_kept
}

/// Among `cell` and its neighbours. Those that are not kept have rank 0, and do not count.
fn lowest_rank_around(ranks: &Grid<u32>, cell: Cell) -> u32 {
    let mut lowest = ranks[cell];
    for &step in &SIDES {
        match ranks.board().neighbour(cell, step) {
            Some(next) if ranks[next] > 0 => lowest = lowest.min(ranks[next]),
            _ => {}
        }
    }
    lowest
}
