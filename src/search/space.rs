//! Spaces number their states from 0, so that a search can keep them in flat arrays.

use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::private::Private;
use crate::search::ledger::{first_stage, Stage};
use crate::sets::cell_set::CellSet;
use crate::sets::unpack::unpack_into;

/// All the states that a [`Search`](crate::Search) may meet. That page lists the spaces; no other type can be one.
///
/// Name it to write a helper for any search. The type of the states is `S::State`.
///
/// ```
/// use mazekit::{Hashed, Search, Space};
///
/// fn pop_all<S: Space>(search: &mut Search<S>) -> Vec<S::State> {
///     std::iter::from_fn(|| search.pop()).map(|(state, _)| state).collect()
/// }
/// let mut search = Search::new(Hashed::new())?;
/// search.offer("far", 9);
/// search.offer("near", 1);
/// assert_eq!(pop_all(&mut search), ["near", "far"]);
/// # Ok::<(), mazekit::Error>(())
/// ```
///
/// It has no methods of its own.
///
/// ```compile_fail
/// fn look_inside(space: impl mazekit::Space) {
///     space.count();
/// }
/// ```
pub trait Space: Numbering {}

impl<N: Numbering> Space for N {}

/// The inside of a [`Space`]. It is a trait apart, so that `use mazekit::*` brings in no method.
pub trait Numbering: Sized {
    type State;

    /// Whether states get their numbers only as they are met.
    fn grows(_: Private) -> bool;
    /// How many numbers there are so far. It saturates.
    fn count(&self, _: Private) -> usize;
    /// The number of `state`, unless it has none yet.
    fn find(&self, state: &Self::State, _: Private) -> Option<usize>;
    /// The number of `state`, which gets one if need be.
    fn number(&mut self, state: Self::State, _: Private) -> usize;
    fn state(&self, number: u32, _: Private) -> Self::State;
    /// Bars the states that have a number but do not exist.
    fn bar_gaps(&self, _stages: &mut [Stage], _: Private) {}
    /// Makes way for the space of the next case.
    fn replace(&mut self, next: Self, _: Private) {
        *self = next;
    }
}

/// A space whose states are all known beforehand. Tuples of those are such a space too.
pub trait Dense: Copy {
    type State: Copy;

    fn size(self) -> usize;
    /// For a state outside the space it panics, or gives at least the size.
    fn index(self, state: Self::State) -> usize;
    fn at(self, index: u32) -> Self::State;

    /// Visits the states in the order of their numbers.
    #[inline(always)]
    fn each_state(self, mut visit: impl FnMut(Self::State)) {
        (0..self.size()).for_each(|index| visit(self.at(index as u32)));
    }

    /// Whether some of its numbers stand for no state.
    fn has_gaps(self) -> bool {
        false
    }

    /// Bars those numbers, in `stages` that are all unseen.
    fn write_gaps(self, _stages: &mut [Stage]) {}
}

/// A space whose states are the cells of one board, each numbered by its index.
pub trait Area: Dense<State = Cell> {
    fn board(self) -> Board;
}

impl<D: Dense> Numbering for D {
    type State = D::State;

    #[inline(always)]
    fn grows(_: Private) -> bool {
        false
    }

    #[inline(always)]
    fn count(&self, _: Private) -> usize {
        self.size()
    }

    #[inline(always)]
    fn find(&self, state: &D::State, _: Private) -> Option<usize> {
        Some(self.index(*state))
    }

    #[inline(always)]
    fn number(&mut self, state: D::State, _: Private) -> usize {
        self.index(state)
    }

    #[inline(always)]
    fn state(&self, number: u32, _: Private) -> D::State {
        self.at(number)
    }

    #[inline(always)]
    fn bar_gaps(&self, stages: &mut [Stage], _: Private) {
        if self.has_gaps() && !stages.is_empty() {
            self.write_gaps(stages);
        }
    }
}

impl Dense for usize {
    type State = usize;

    #[inline]
    fn size(self) -> usize {
        self
    }

    #[inline]
    fn index(self, state: usize) -> usize {
        if state >= self {
            refuse_number(state, self);
        }
        state
    }

    #[inline]
    fn at(self, index: u32) -> usize {
        index as usize
    }
}

#[cold]
fn refuse_number(state: usize, count: usize) -> ! {
    panic!("the state {} is outside the search's space of 0..{}", state, count)
}

impl Dense for Board {
    type State = Cell;

    #[inline]
    fn size(self) -> usize {
        self.rows() * self.cols()
    }

    #[inline]
    fn index(self, cell: Cell) -> usize {
        cell.index_among(self.cols())
    }

    #[inline]
    fn at(self, index: u32) -> Cell {
        Cell::at_index(index as usize, self.cols())
    }
}

impl Area for Board {
    #[inline]
    fn board(self) -> Board {
        self
    }
}

impl Area for &CellSet {
    #[inline]
    fn board(self) -> Board {
        CellSet::board(self)
    }
}

impl Dense for &CellSet {
    type State = Cell;

    #[inline]
    fn size(self) -> usize {
        self.board().size()
    }

    #[inline]
    fn index(self, cell: Cell) -> usize {
        self.board().index(cell)
    }

    #[inline]
    fn at(self, index: u32) -> Cell {
        self.board().at(index)
    }

    fn has_gaps(self) -> bool {
        true
    }

    fn write_gaps(self, stages: &mut [Stage]) {
        unpack_into(&self.bits, stages, first_stage);
    }
}

impl Dense for [Direction; 4] {
    type State = Direction;

    #[inline]
    fn size(self) -> usize {
        4
    }

    #[inline]
    fn index(self, direction: Direction) -> usize {
        direction as usize
    }

    #[inline]
    fn at(self, index: u32) -> Direction {
        Direction::numbered(index as usize)
    }
}
