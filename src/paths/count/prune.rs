//! Finds the cells that lie on some simple path between two ends.
//!
//! Join the ends by an imagined edge. The cells wanted are those on a cycle with it, and
//! low-points (Hopcroft and Tarjan) find the rest: parts that hang on by a single cell.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::values::Grid;
use crate::paths::depth_first::{DepthFirst, Visit};

pub fn cells_on_paths(open: &Grid<bool>, from: Cell, to: Cell) -> Grid<bool> {
    // A kept cell's rank is its place in `kept`, from 1. Every other cell's is 0.
    let mut ranks = open.map(|_| 0);
    let mut kept = Vec::new();
    // For each cell of the current path: its rank, and the lowest that its subtree touches.
    let mut stack: Vec<(u32, u32)> = Vec::new();
    for visit in DepthFirst::new(open, from, Direction::ALL, |open| open) {
        if let Visit::Enter(cell) = visit {
            kept.push(cell);
            let rank = kept.len() as u32;
            ranks[cell] = rank;
            let beside = open.board().around(cell, Direction::ALL).map(|next| ranks[next]);
            let low = beside.filter(|&rank| rank > 0).fold(rank, u32::min);
            stack.push((rank, if cell == to { 0 } else { low }));
        } else if let Some((rank, low)) = stack.pop() {
            match stack.last_mut() {
                Some(parent) if low < parent.0 => parent.1 = parent.1.min(low),
                None if low == 0 => {}
                _ => kept.drain(rank as usize - 1..).for_each(|cell| ranks[cell] = 0),
            }
        }
    }
    ranks.map(|rank| rank > 0)
}
