//! The pruned grid as a graph of junctions, in an order that keeps the frontier narrow.

use crate::grid::cell::Cell;
use crate::grid::offsets::SIDES;
use crate::grid::values::Grid;

/// The junctions and the two ends, in reading order. Each corridor between two is an edge.
pub struct Graph {
    pub cells: Vec<Cell>,
    pub adjacent: Vec<Vec<usize>>,
}

impl Graph {
    /// Returns `None` if there are more than `most` junctions.
    pub fn new(kept: &Grid<bool>, ends: [Cell; 2], most: usize) -> Option<Graph> {
        let board = kept.board();
        let beside = |cell: Cell| board.around(cell, SIDES).filter(move |&next| kept[next]);
        let is_vertex = |cell: &Cell| kept[*cell] && (ends.contains(cell) || beside(*cell).count() > 2);
        let cells: Vec<Cell> = board.cells().filter(is_vertex).take(most + 1).collect();
        let follow = |mut before: Cell, mut at: Cell| {
            while !is_vertex(&at) {
                let next = beside(at).find(|&next| next != before)?;
                before = at;
                at = next;
            }
            cells.binary_search(&at).ok()
        };
        let edges = |&cell: &Cell| beside(cell).filter_map(|next| follow(cell, next)).collect();
        let adjacent = (cells.len() <= most).then(|| cells.iter().map(edges).collect())?;
        Some(Graph { cells, adjacent })
    }

    /// The narrowest frontier's width, and the order that has it: by rows, by columns or outwards
    /// from `start`.
    pub fn narrowest_order(&self, grid: &Grid<bool>, start: usize) -> (usize, Vec<usize>) {
        let by_rows: Vec<usize> = (0..self.cells.len()).collect();
        let mut by_cols = by_rows.clone();
        by_cols.sort_by_key(|&vertex| grid.board().position(self.cells[vertex]).1);
        let mut orders = [by_rows, by_cols, self.outwards(start)].map(|order| (self.width(&order), order));
        orders.sort_by_key(|&(width, _)| width);
        std::mem::take(&mut orders[0])
    }

    fn outwards(&self, start: usize) -> Vec<usize> {
        let mut order = vec![start];
        let mut seen = vec![false; self.cells.len()];
        seen[start] = true;
        for done in 0..seen.len() {
            for &next in &self.adjacent[order[done]] {
                if !seen[next] {
                    seen[next] = true;
                    order.push(next);
                }
            }
        }
        order
    }

    /// The most edges at once between the vertices done and those to come.
    fn width(&self, order: &[usize]) -> usize {
        let mut done = vec![false; order.len()];
        let mut width = 0;
        let mut widest = 0;
        for &vertex in order {
            for &other in &self.adjacent[vertex] {
                width = if done[other] { width - 1 } else { width + 1 };
            }
            done[vertex] = true;
            widest = widest.max(width);
        }
        widest
    }
}
