//! Spaces number their states from 0, so that a search can keep them in flat arrays.

use crate::grid::board::{Board, Cell};
use crate::grid::direction::Direction;

/// What a [`Search`](crate::Search) runs over.
pub trait Space: Sized {
    type State;

    /// How many numbers there are so far. It saturates.
    fn count(&self) -> usize;
    /// The number of `state`, unless it has none yet.
    fn find(&self, state: &Self::State) -> Option<usize>;
    /// The number of `state`, which gets one if need be.
    fn number(&mut self, state: Self::State) -> usize;
    fn state(&self, number: u32) -> Self::State;
    /// Makes way for the space of the next case.
    fn replace(&mut self, next: Self) {
        *self = next;
    }
}

/// A space whose states are all known beforehand. Tuples of those are such a space too.
pub trait Dense {
    type State: Copy;

    fn size(&self) -> usize;
    /// For a state outside the space it panics, or gives at least the size.
    fn index(&self, state: Self::State) -> usize;
    fn at(&self, index: u32) -> Self::State;
}

impl<D: Dense> Space for D {
    type State = D::State;

    fn count(&self) -> usize {
        self.size()
    }

    fn find(&self, state: &D::State) -> Option<usize> {
        Some(self.index(*state))
    }

    #[inline]
    fn number(&mut self, state: D::State) -> usize {
        self.index(state)
    }

    #[inline]
    fn state(&self, number: u32) -> D::State {
        self.at(number)
    }
}

impl Dense for usize {
    type State = usize;

    #[inline]
    fn size(&self) -> usize {
        *self
    }

    #[inline]
    fn index(&self, state: usize) -> usize {
        if state >= *self {
            outside(state, *self);
        }
        state
    }

    #[inline]
    fn at(&self, index: u32) -> usize {
        index as usize
    }
}

#[cold]
fn outside(state: usize, count: usize) -> ! {
    panic!("the state {} is outside the search's space of 0..{}", state, count)
}

impl Dense for Board {
    type State = Cell;

    /// The border is counted, as a cell is its own number.
    #[inline]
    fn size(&self) -> usize {
        self.index_limit()
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        debug_assert!(self.holds(cell), "the cell is outside the search's board");
        cell.0 as usize
    }

    #[inline]
    fn at(&self, index: u32) -> Cell {
        Cell(index)
    }
}

impl Dense for [Direction; 4] {
    type State = Direction;

    #[inline]
    fn size(&self) -> usize {
        4
    }

    #[inline]
    fn index(&self, direction: Direction) -> usize {
        direction as usize
    }

    #[inline]
    fn at(&self, index: u32) -> Direction {
        Direction::ALL[index as usize % 4]
    }
}

impl<A: Dense, B: Dense> Dense for (A, B) {
    type State = (A::State, B::State);

    fn size(&self) -> usize {
        self.0.size().saturating_mul(self.1.size())
    }

    #[inline]
    fn index(&self, (a, b): Self::State) -> usize {
        let (high, low) = (self.0.index(a), self.1.index(b));
        assert!(low < self.1.size(), "the state is outside the search's space");
        high * self.1.size() + low
    }

    #[inline]
    fn at(&self, index: u32) -> Self::State {
        let size = self.1.size() as u32;
        (self.0.at(index / size), self.1.at(index % size))
    }
}

impl<A: Dense + Copy, B: Dense + Copy, C: Dense + Copy> Dense for (A, B, C) {
    type State = (A::State, B::State, C::State);

    fn size(&self) -> usize {
        ((self.0, self.1), self.2).size()
    }

    #[inline]
    fn index(&self, (a, b, c): Self::State) -> usize {
        ((self.0, self.1), self.2).index(((a, b), c))
    }

    #[inline]
    fn at(&self, index: u32) -> Self::State {
        let ((a, b), c) = ((self.0, self.1), self.2).at(index);
        (a, b, c)
    }
}

impl<A: Dense + Copy, B: Dense + Copy, C: Dense + Copy, D: Dense + Copy> Dense for (A, B, C, D) {
    type State = (A::State, B::State, C::State, D::State);

    fn size(&self) -> usize {
        ((self.0, self.1, self.2), self.3).size()
    }

    #[inline]
    fn index(&self, (a, b, c, d): Self::State) -> usize {
        ((self.0, self.1, self.2), self.3).index(((a, b, c), d))
    }

    #[inline]
    fn at(&self, index: u32) -> Self::State {
        let ((a, b, c), d) = ((self.0, self.1, self.2), self.3).at(index);
        (a, b, c, d)
    }
}
