//! Dijkstra's search, which the caller drives. It turns states into numbers, which wait in `agenda.rs`.

use crate::error::Result;
use crate::grid::cell::Cell;
use crate::grid::offsets::Offset;
use crate::private::Private;
use crate::search::agenda::Agenda;
use crate::search::ledger::{first_stage, Detail, Stage, BARRED, NEAR, NO_PARENT, POPPED, UNSEEN};
use crate::search::space::{Area, Dense, Space};
use std::fmt;
use std::mem::take;

/// A cheapest-first search over any states. [`offer`](Self::offer) the sources, then
/// [`pop`](Self::pop) each state in turn and offer its successors.
///
/// | the space | its states |
/// |---|---|
/// | a [`Board`](crate::Board) | its cells |
/// | a [`&CellSet`](crate::CellSet) | the set's cells; an offer of another cell of its board is ignored |
/// | a `usize` | the numbers below it: fuel, a floor, a set of keys |
/// | [`Direction::ALL`](crate::Direction::ALL) | headings |
/// | a tuple of two to four of these | tuples of their states |
/// | [`Hashed::new()`](crate::Hashed) | anything that hashes |
///
/// It takes a byte a state, and picks its queue by itself. With steps of 0 and 1 each offer takes
/// O(1), and with others O(log step). If all steps are 1, states come out in the order of their offers.
/// So do sources of one cost.
///
/// Memory grows with the states, however many offers each one gets. A state that waits takes some tens of bytes.
///
/// To offer a state outside the space is a panic. To ask about one, as with [`is_reached`](Self::is_reached), may be too.
///
/// ```
/// use mazekit::{Scanner, Search, SIDES};
///
/// // The fewest moves to `T`, where the door `A` needs the key `a`.
/// let grid = Scanner::new("a.SAT\n".as_bytes()).glyph_grid_to_end(b".#STaA")?;
/// let board = grid.board();
/// let mut search = Search::new((board, 2))?.keep_costs()?;
/// search.restrict_to(|(cell, keys)| grid[cell] != b'#' && (grid[cell] != b'A' || keys == 1));
/// search.offer((grid.find_one(b'S')?, 0), 0);
/// while let Some(((cell, keys), _)) = search.pop() {
///     for next in board.around(cell, SIDES) {
///         search.offer((next, if grid[next] == b'a' { 1 } else { keys }), 1);
///     }
/// }
/// assert_eq!(search.cost((grid.find_one(b'T')?, 1)), Some(6));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    space: S,
    stages: Vec<Stage>,
    /// In a box, so that no call sees where the search lies. The compiler then knows that the space stays
    /// the same, and tests a cell's width once in place of at every offer.
    agenda: Box<Agenda>,
    is_restricted: bool,
}

impl<S: Space> Search<S> {
    /// A search that has no source yet.
    ///
    /// # Errors
    /// If the space has 2^32 states or more, or if they do not fit in memory.
    #[inline(always)]
    pub fn new(space: S) -> Result<Self> {
        let mut search = Search { space, stages: Vec::new(), agenda: Box::default(), is_restricted: false };
        search.start_over()?;
        Ok(search)
    }

    #[inline(always)]
    fn start_over(&mut self) -> Result<()> {
        let count = self.space.count(Private);
        self.agenda.restart(count);
        self.stages.clear();
        self.make_room(count)?;
        self.space.bar_gaps(&mut self.stages, Private);
        Ok(())
    }

    #[inline(always)]
    fn make_room(&mut self, count: usize) -> Result<()> {
        self.stages = self.agenda.ledger.grow(take(&mut self.stages), count)?;
        Ok(())
    }

    /// Makes [`Self::cost`] and [`Self::best_offer`] work, for eight more bytes a state.
    ///
    /// # Errors
    /// If those bytes do not fit in memory.
    ///
    /// # Panics
    /// After the first offer.
    pub fn keep_costs(self) -> Result<Self> {
        self.keep(Detail::Costs)
    }

    /// Makes [`Self::route`] work too, for twelve more bytes a state.
    ///
    /// # Errors
    /// If those bytes do not fit in memory.
    ///
    /// # Panics
    /// After the first offer.
    pub fn keep_routes(self) -> Result<Self> {
        self.keep(Detail::Routes)
    }

    #[inline(always)]
    fn keep(mut self, detail: Detail) -> Result<Self> {
        assert!(self.agenda.is_untouched(), "ask for costs or routes before any offer");
        if detail > self.agenda.ledger.detail {
            self.agenda.ledger.detail = detail;
        }
        self.make_room(self.space.count(Private))?;
        Ok(self)
    }

    /// Starts over in `space`, in the same memory: for the next case.
    ///
    /// A search that was [restricted](Self::restrict_to) panics at its next offer, unless it is restricted anew.
    ///
    /// # Errors
    /// As for [`Self::new`].
    #[inline(always)]
    pub fn reset(&mut self, space: S) -> Result<()> {
        self.space.replace(space, Private);
        self.agenda.lacks_walls = self.is_restricted;
        self.start_over()
    }

    /// Offers `state` at `step` more than the state popped last. Before the first pop, or after one
    /// that gave `None`, it is a source and `step` its starting cost.
    ///
    /// # Panics
    /// If the sum overflows 64 bits.
    #[inline(always)]
    pub fn offer(&mut self, state: S::State, step: u64) {
        let number = self.space.number(state, Private);
        if number >= self.stages.len() {
            assert!(S::grows(Private), "the state is outside the search's space");
            if let Err(error) = self.make_room(number + 1024) {
                panic!("{}", error);
            }
        }
        self.agenda.offer(number as u32, &mut self.stages, step);
    }

    /// Offers `state` at a total `cost`: a time of arrival, or the worst step so far.
    ///
    /// # Panics
    /// If that is less than the cost of the state popped last.
    #[inline(always)]
    pub fn offer_at(&mut self, state: S::State, cost: u64) {
        assert!(cost >= self.agenda.cost, "a state costs less than the one that it is offered from");
        self.offer(state, cost - self.agenda.cost);
    }

    /// The cheapest state that has not come out yet, and its least cost. Stop whenever you like.
    ///
    /// After `None`, new sources start from cost 0 and find only states not reached before.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(S::State, u64)> {
        let number = self.agenda.pop(&mut self.stages)?;
        Some((self.space.state(number, Private), self.agenda.cost))
    }

    /// A state beyond the stages is new to a space that grows.
    #[inline(always)]
    fn stage_of(&self, number: usize) -> Stage {
        self.stages.get(number).copied().unwrap_or(UNSEEN)
    }

    /// Whether `state` has had an offer that was not ignored. It may have been popped since.
    #[inline(always)]
    pub fn has_offer(&self, state: S::State) -> bool {
        self.offered(&state).is_some()
    }

    /// The least cost that `state` has been offered at so far. Once it is popped, that is its cost.
    ///
    /// # Panics
    /// Without [`Self::keep_costs`] or [`Self::keep_routes`].
    #[inline(always)]
    pub fn best_offer(&self, state: S::State) -> Option<u64> {
        assert!(self.agenda.ledger.detail >= Detail::Costs, "best_offer() needs keep_costs() on the new search");
        self.offered(&state).map(|number| self.agenda.ledger.costs[number])
    }

    #[inline(always)]
    fn offered(&self, state: &S::State) -> Option<usize> {
        self.space.find(state, Private).filter(|&number| !matches!(self.stage_of(number), UNSEEN | BARRED))
    }

    /// Whether `state` has been popped.
    #[inline(always)]
    pub fn is_reached(&self, state: S::State) -> bool {
        self.popped(&state).is_some()
    }

    #[inline(always)]
    fn popped(&self, state: &S::State) -> Option<usize> {
        self.space.find(state, Private).filter(|&number| self.stage_of(number) == POPPED)
    }

    /// The least cost of `state`, if it is reached.
    ///
    /// # Panics
    /// Without [`Self::keep_costs`] or [`Self::keep_routes`].
    #[inline]
    pub fn cost(&self, state: S::State) -> Option<u64> {
        assert!(self.agenda.ledger.detail >= Detail::Costs, "cost() needs keep_costs() on the new search");
        self.popped(&state).map(|number| self.agenda.ledger.costs[number])
    }

    /// The states of a cheapest route from a source to `state`, both included, if it is reached.
    ///
    /// # Panics
    /// Without [`Self::keep_routes`].
    pub fn route(&self, state: S::State) -> Option<Vec<S::State>> {
        assert!(self.agenda.ledger.detail == Detail::Routes, "route() needs keep_routes() on the new search");
        let mut number = self.popped(&state)? as u32;
        let mut route = Vec::new();
        while number != NO_PARENT {
            route.push(self.space.state(number, Private));
            number = self.agenda.ledger.parents[number as usize];
        }
        route.reverse();
        Some(route)
    }
}

impl<S: Dense> Search<S> {
    /// Says which states exist. An offer of any other is ignored, at no cost beyond that of a state already
    /// seen, so the solution need not test for walls.
    ///
    /// `exists` is asked once about every state.
    ///
    /// # Panics
    /// After the first offer.
    #[inline(always)]
    pub fn restrict_to(&mut self, mut exists: impl FnMut(S::State) -> bool) {
        assert!(self.agenda.is_untouched(), "say which states exist before any offer");
        self.is_restricted = true;
        self.agenda.lacks_walls = false;
        let stages = &mut self.stages[..self.space.size()];
        let space = self.space;
        space.each_state(
            #[inline(always)]
            |state| {
                let stage = &mut stages[space.index(state)];
                *stage |= first_stage(exists(state));
            },
        );
    }
}

impl<S: Area> Search<S> {
    /// Offers each cell that one of the `moves` leads to from `cell`, at `step` more than the cell popped last.
    ///
    /// It does what a loop over [`Board::around`](crate::Board::around) would, and as a rule faster if `step` is 1.
    #[inline(always)]
    pub fn offer_around<const N: usize>(&mut self, cell: Cell, moves: [impl Offset; N], step: u64) {
        let board = self.space.board();
        if step != 1 || !self.agenda.needs_only_push {
            for next in board.around(cell, moves) {
                self.offer(next, step);
            }
            return;
        }
        let stages = &mut self.stages[..];
        // Each neighbour is written to the queue, and only the new ones are counted. With no branch to mispredict,
        // that gains 1.4× on a maze with random walls, and loses up to as much on a regular one.
        let queue = &mut self.agenda.next;
        let first = queue.len();
        queue.extend_from_slice(&[0; N]);
        let room = &mut queue[first..][..N];
        let mut count = 0;
        board.visit_around(
            cell,
            moves,
            #[inline(always)]
            |_, next| {
                let number = next.index_among(board.cols());
                let stage = stages[number];
                // Of many moves few lead anywhere new, and then a branch is the faster way.
                if N > 4 && stage >= NEAR {
                    return;
                }
                stages[number] = stage | NEAR;
                room[count % N] = number as u32;
                count += usize::from(stage < NEAR);
            },
        );
        queue.truncate(first + count);
    }
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("cost", &self.agenda.cost).finish_non_exhaustive()
    }
}
