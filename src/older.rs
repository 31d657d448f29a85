//! Released names that are a second way to do a job. They keep working, and are hidden from the docs.

use crate::grid::board::Board;
use crate::grid::cell::{Cell, Cells};
use crate::grid::direction::Direction;
use crate::grid::offsets::SIDES;
use crate::grid::path::Path;
use crate::grid::values::Grid;
use crate::search::cheapest_first::Search;
use crate::search::groups::Groups;
use crate::sets::cell_set::CellSet;
use crate::sets::flood::{flood, Sources};
use crate::sets::pack::{fewest_rows, pack};
use crate::sets::shortest::plain::fifo_path;
use crate::sets::unpack::unpack;

/// Each of these is its board's.
#[doc(hidden)]
impl<T> Grid<T> {
    #[inline]
    pub fn rows(&self) -> usize {
        self.board().rows()
    }

    #[inline]
    pub fn cols(&self) -> usize {
        self.board().cols()
    }

    #[inline]
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        self.board().cell(row, col)
    }

    #[inline]
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        self.board().position(cell)
    }

    pub fn corners(&self) -> (Cell, Cell) {
        self.board().corners()
    }

    #[inline]
    pub fn cells(&self) -> Cells {
        self.board().cells()
    }

    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.board().neighbour(cell, direction)
    }

    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.board().around(cell, SIDES)
    }

    pub fn edge(&self) -> impl Iterator<Item = Cell> + '_ {
        self.board().edge()
    }
}

#[doc(hidden)]
impl Board {
    /// [`Board::neighbour`].
    #[inline(always)]
    pub fn offset(self, cell: Cell, offset: (isize, isize)) -> Option<Cell> {
        self.neighbour(cell, offset)
    }
}

/// [`CellSet::shortest_path`].
#[doc(hidden)]
pub fn shortest_path<T: Clone>(
    grid: &Grid<T>,
    from: Cell,
    to: Cell,
    order: [Direction; 4],
    passable: impl Fn(T) -> bool,
) -> Option<Path> {
    let board = grid.board();
    if board.rows() < fewest_rows(board.cols()) {
        return fifo_path(grid, from, |cell| cell == to, order, passable);
    }
    CellSet::from_grid(grid, passable).shortest_path(from, to, order)
}

/// [`CellSet::flood`], without its choice of processor: programs that forbid `unsafe` use this.
#[doc(hidden)]
pub fn flood_fill<T: Clone>(
    grid: &Grid<T>,
    sources: impl IntoIterator<Item = Cell>,
    passable: impl Fn(T) -> bool,
) -> Grid<bool> {
    let open = pack(grid, passable);
    unpack(&flood::<false>(&open, Sources::new(&open, sources)))
}

/// [`Groups`] of passable cells that are joined by their sides.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Components(Groups);

#[doc(hidden)]
impl Components {
    pub fn new<T: Clone>(grid: &Grid<T>, passable: impl Fn(T) -> bool) -> Self {
        Components(Groups::find(grid.board(), SIDES, |cell| passable(grid[cell].clone()), |_, _| true))
    }

    pub fn sizes(&self) -> &[usize] {
        self.0.sizes()
    }

    pub fn of(&self, cell: Cell) -> Option<usize> {
        self.0.of(cell)
    }
}

#[doc(hidden)]
impl CellSet {
    /// [`Groups::find`].
    pub fn groups(&self) -> Components {
        Components::new(&self.to_grid(), |is_member| is_member)
    }
}

/// A move that [`zero_one_costs`] asks the price of.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
    pub direction: Direction,
    /// Whether the move before it went another way. A first move never turns.
    pub turns: bool,
}

/// A [`Search`] over cells and headings, in which a move costs 1 if it `is_paid` and is free otherwise.
#[doc(hidden)]
pub fn zero_one_costs<T: Clone>(
    grid: &Grid<T>,
    sources: impl IntoIterator<Item = Cell>,
    passable: impl Fn(T) -> bool,
    is_paid: impl Fn(Move) -> bool,
) -> Grid<Option<u32>> {
    const NO_HEADING: usize = 4;
    let board = grid.board();
    let open = grid.map(passable);
    let mut costs = open.map(|_| None);
    let mut search = Search::new((board, NO_HEADING + 1)).unwrap_or_else(|error| panic!("{}", error));
    for source in sources {
        if open[source] {
            search.offer((source, NO_HEADING), 0);
        }
    }
    while let Some(((from, heading), cost)) = search.pop() {
        costs[from].get_or_insert(cost as u32);
        for direction in Direction::ALL {
            if let Some(to) = board.neighbour(from, direction).filter(|&to| open[to]) {
                let turns = heading != NO_HEADING && heading != direction as usize;
                search.offer((to, direction as usize), is_paid(Move { from, to, direction, turns }).into());
            }
        }
    }
    costs
}
