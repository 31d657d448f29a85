//! The pruned grid as a graph of junctions, in an order that keeps the frontier narrow.

use crate::grid::cell::Cell;
use crate::grid::offsets::SIDES;
use crate::grid::values::Grid;

/// The junctions and the two ends, in reading order. Each corridor between two is an edge.
pub struct Graph {
    pub cells: Vec<Cell>,
    /// The far ends of the edges, vertex by vertex, and where each vertex's begin.
    heads: Vec<usize>,
    firsts: Vec<usize>,
}

impl Graph {
    /// Returns `None` if there are more than `most` junctions.
    #[inline(never)]
    pub fn new(kept: &Grid<bool>, ends: [Cell; 2], most: usize) -> Option<Graph> {
        let mut cells = Vec::new();
        let mut ways = Vec::new();
        for cell in kept.board().cells() {
            if kept[cell] && is_vertex(kept, cell, ends, &mut ways) {
                cells.push(cell);
            }
            if cells.len() > most {
                return None;
            }
        }

        let mut graph = Graph { cells, heads: Vec::new(), firsts: vec![0] };
        for vertex in 0..graph.cells.len() {
            let cell = graph.cells[vertex];
            list_ways(kept, cell, &mut ways);
            for &next in &ways {
                let far_end = end_of_corridor(kept, cell, next, ends);
                graph.heads.push(graph.vertex_at(far_end));
            }
            graph.firsts.push(graph.heads.len());
        }
        Some(graph)
    }

    #[inline(never)]
    fn vertex_at(&self, cell: Cell) -> usize {
        self.cells.partition_point(|&other| other < cell)
    }

    #[inline(never)]
    pub fn adjacent(&self, vertex: usize) -> &[usize] {
        &self.heads[self.firsts[vertex]..self.firsts[vertex + 1]]
    }

    /// The order with the narrowest frontier, after its width: by rows, by the `cols` columns, or outwards from `start`.
    pub fn narrowest_order(&self, cols: usize, start: Cell) -> (usize, Vec<usize>) {
        let by_rows: Vec<usize> = (0..self.cells.len()).collect();
        let mut narrowest = (self.width(&by_rows), by_rows);
        for order in [self.by_cols(cols), self.outwards(self.vertex_at(start))] {
            let width = self.width(&order);
            if width < narrowest.0 {
                narrowest = (width, order);
            }
        }
        narrowest
    }

    /// A counting sort, as std's sort takes long to build.
    fn by_cols(&self, cols: usize) -> Vec<usize> {
        let mut places = vec![0; cols + 1];
        for cell in &self.cells {
            places[cell.row_and_col().1 + 1] += 1;
        }
        for col in 1..cols {
            places[col] += places[col - 1];
        }
        let mut order = vec![0; self.cells.len()];
        for (vertex, cell) in self.cells.iter().enumerate() {
            let place: &mut usize = &mut places[cell.row_and_col().1];
            order[*place] = vertex;
            *place += 1;
        }
        order
    }

    fn outwards(&self, start: usize) -> Vec<usize> {
        let mut order = vec![start];
        let mut seen = vec![false; self.cells.len()];
        seen[start] = true;
        for done in 0..seen.len() {
            for &next in self.adjacent(order[done]) {
                if !seen[next] {
                    seen[next] = true;
                    order.push(next);
                }
            }
        }
        order
    }

    /// The most edges at once between the vertices done and those to come.
    #[inline(never)]
    fn width(&self, order: &[usize]) -> usize {
        let mut done = vec![false; order.len()];
        let mut width = 0;
        let mut widest = 0;
        for &vertex in order {
            for &other in self.adjacent(vertex) {
                width = if done[other] { width - 1 } else { width + 1 };
            }
            done[vertex] = true;
            widest = widest.max(width);
        }
        widest
    }
}

/// Lists the kept neighbours of `cell` in `ways`.
#[inline(never)]
fn list_ways(kept: &Grid<bool>, cell: Cell, ways: &mut Vec<Cell>) {
    ways.clear();
    for &step in &SIDES {
        match kept.board().neighbour(cell, step) {
            Some(next) if kept[next] => ways.push(next),
            _ => {}
        }
    }
}

/// Lists the cell's `ways` too. A kept cell that is no vertex has exactly two.
fn is_vertex(kept: &Grid<bool>, cell: Cell, ends: [Cell; 2], ways: &mut Vec<Cell>) -> bool {
    list_ways(kept, cell, ways);
    ways.len() > 2 || ends.contains(&cell)
}

/// The first vertex on the way that leads from `before` into `at`.
fn end_of_corridor(kept: &Grid<bool>, mut before: Cell, mut at: Cell, ends: [Cell; 2]) -> Cell {
    let mut ways = Vec::new();
    while !is_vertex(kept, at, ends, &mut ways) {
        let next = if ways[0] == before { ways[1] } else { ways[0] };
        before = at;
        at = next;
    }
    at
}
