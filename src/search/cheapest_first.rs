//! Dijkstra's search, which the caller drives. Each offer goes to the cheapest queue that suits it:
//!
//! | its cost is | it waits in | which makes the search |
//! |---|---|---|
//! | the current one | a stack, `now` | 0-1 BFS |
//! | one more | a list, `next` | plain BFS |
//! | anything higher | a radix heap, `later` | Dijkstra |

use crate::error::Result;
use crate::search::buckets::Buckets;
use crate::search::ledger::{Detail, Ledger, Mark, NO_PARENT};
use crate::search::space::Space;

/// A cheapest-first search over any states. [`offer`](Self::offer) the sources, then
/// [`pop`](Self::pop) each state in turn and offer its successors.
///
/// | the space | its states |
/// |---|---|
/// | a [`Board`](crate::Board) | its cells |
/// | a `usize` | the numbers below it: fuel, a floor, a set of keys |
/// | [`Direction::ALL`](crate::Direction::ALL) | headings |
/// | a tuple of two to four of these | tuples of their states |
/// | [`Hashed::new()`](crate::Hashed) | anything that hashes |
///
/// It takes a byte a state, and picks its queue by itself. With steps of 0 and 1 each offer takes
/// O(1), and with others O(log step). If all steps are 1, states come out in the order of their offers.
///
/// Every method panics for a state outside the space.
///
/// ```
/// use mazekit::{Scanner, Search, SIDES};
///
/// // The fewest moves to `T`, where the door `A` needs the key `a`.
/// let grid = Scanner::new("a.SAT\n".as_bytes()).glyph_grid_to_end(b".#STaA")?;
/// let mut search = Search::new((grid.board(), 2))?.keep_costs()?;
/// search.offer((grid.find_one(b'S')?, 0), 0);
/// while let Some(((cell, keys), _)) = search.pop() {
///     for next in grid.board().around(cell, SIDES) {
///         match grid[next] {
///             b'#' => {}
///             b'A' if keys == 0 => {}
///             b'a' => search.offer((next, 1), 1),
///             _ => search.offer((next, keys), 1),
///         }
///     }
/// }
/// assert_eq!(search.cost((grid.find_one(b'T')?, 1)), Some(6));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<S> {
    space: S,
    ledger: Ledger,
    /// The state that was popped last, and its cost.
    parent: u32,
    cost: u64,
    /// One more, or 0 while sources are offered, so that those keep their order too.
    next_cost: u64,
    /// The states that have the current cost, last first.
    now: Vec<u32>,
    next: Vec<u32>,
    later: Buckets,
}

impl<S: Space> Search<S> {
    /// A search that has no source yet. It is an error if the space has 2^32 states or more, or
    /// if they do not fit in memory.
    pub fn new(space: S) -> Result<Self> {
        let (mut ledger, now, next) = (Ledger::default(), Vec::new(), Vec::new());
        ledger.grow(space.count())?;
        Ok(Search { space, ledger, parent: NO_PARENT, cost: 0, next_cost: 0, now, next, later: Buckets::default() })
    }

    /// Makes [`Self::cost`] work, for eight bytes a state. Call it before the first offer.
    pub fn keep_costs(self) -> Result<Self> {
        self.keep(Detail::Costs)
    }

    /// Makes [`Self::route`] work too, for twelve bytes a state. Call it before the first offer.
    pub fn keep_routes(self) -> Result<Self> {
        self.keep(Detail::Routes)
    }

    fn keep(mut self, detail: Detail) -> Result<Self> {
        assert!(self.parent == NO_PARENT && self.least_waiting().is_none(), "ask for costs or routes before any offer");
        if detail > self.ledger.detail {
            self.ledger.detail = detail;
        }
        self.ledger.grow(self.space.count()).map(|()| self)
    }

    /// Forgets everything and starts over in `space`, in the same memory: for the next case.
    pub fn reset(&mut self, space: S) -> Result<()> {
        self.space.replace(space);
        self.ledger.clear();
        self.await_sources();
        self.ledger.grow(self.space.count())
    }

    /// Offers `state` at `step` more than the state popped last. Before the first pop, or after one
    /// that gave `None`, it is a source and `step` its starting cost.
    ///
    /// # Panics
    /// If the sum overflows 64 bits.
    #[inline(always)]
    pub fn offer(&mut self, state: S::State, step: u64) {
        let number = self.space.number(state);
        if !self.is_beaten(number, step == 0) {
            self.enqueue(number, self.cost.checked_add(step).expect("a cost overflows 64 bits"));
        }
    }

    /// Offers `state` at a total `cost`: a time of arrival, or the worst step so far.
    ///
    /// # Panics
    /// If that is less than the cost of the state popped last.
    #[inline(always)]
    pub fn offer_at(&mut self, state: S::State, cost: u64) {
        assert!(cost >= self.cost, "a state costs less than the one that it is offered from");
        let number = self.space.number(state);
        if !self.is_beaten(number, cost == self.cost) {
            self.enqueue(number, cost);
        }
    }

    /// Most offers end here.
    #[inline(always)]
    fn is_beaten(&self, number: usize, is_free: bool) -> bool {
        self.ledger.has_come_to(number, if is_free { Mark::Due } else { Mark::Near })
    }

    #[inline(always)]
    fn enqueue(&mut self, number: usize, cost: u64) {
        if number >= self.ledger.only_marked {
            assert!(number < self.space.count(), "the state is outside the search's space");
            self.ledger.note(number, cost, self.parent);
        }
        if cost == self.next_cost {
            self.ledger.marks[number] = Mark::Near;
            self.next.push(number as u32);
        } else if cost == self.cost {
            self.ledger.marks[number] = Mark::Due;
            self.now.push(number as u32);
        } else {
            self.later.push(cost, number as u32);
        }
    }

    /// The cheapest state that has not come out yet, and its least cost. Stop whenever you like.
    ///
    /// After `None`, new sources start from cost 0 and find only states not reached before. So a
    /// source that [is not reached](Self::is_reached) yields one group of states.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(S::State, u64)> {
        loop {
            match self.now.pop() {
                None => self.rise()?,
                // It had a dearer offer first.
                Some(number) if self.ledger.marks[number as usize] == Mark::Popped => {}
                Some(number) => {
                    (self.ledger.marks[number as usize], self.parent) = (Mark::Popped, number);
                    return Some((self.space.state(number), self.cost));
                }
            }
        }
    }

    /// Goes on to the least cost that is on offer.
    fn rise(&mut self) -> Option<()> {
        let least = self.least_waiting();
        self.cost = least.or_else(|| {
            self.await_sources();
            None
        })?;
        self.next_cost = self.cost.saturating_add(1);
        std::mem::swap(&mut self.now, &mut self.next);
        self.now.reverse();
        if self.later.least() == least {
            let (marks, now) = (&mut self.ledger.marks, &mut self.now);
            self.later.take_least(|number, is_due| {
                let is_wanted = marks[number as usize] == Mark::Far;
                if is_wanted && is_due {
                    marks[number as usize] = Mark::Due;
                    now.push(number);
                }
                is_wanted
            });
        }
        Some(())
    }

    fn least_waiting(&self) -> Option<u64> {
        if self.next.is_empty() {
            self.later.least()
        } else {
            Some(self.next_cost)
        }
    }

    fn await_sources(&mut self) {
        (self.parent, self.cost, self.next_cost) = (NO_PARENT, 0, 0);
        self.now.clear();
        self.next.clear();
        self.later.clear();
    }

    /// Whether `state` has been popped.
    #[inline]
    pub fn is_reached(&self, state: S::State) -> bool {
        self.popped(&state).is_some()
    }

    #[inline]
    fn popped(&self, state: &S::State) -> Option<usize> {
        self.space.find(state).filter(|&number| self.ledger.has_come_to(number, Mark::Popped))
    }

    /// The least cost of `state`, if it is reached.
    ///
    /// # Panics
    /// Without [`Self::keep_costs`] or [`Self::keep_routes`].
    pub fn cost(&self, state: S::State) -> Option<u64> {
        assert!(self.ledger.detail >= Detail::Costs, "cost() needs keep_costs() on the new search");
        self.popped(&state).map(|number| self.ledger.costs[number])
    }

    /// The states of a cheapest route from a source to `state`, both included, if it is reached.
    ///
    /// # Panics
    /// Without [`Self::keep_routes`].
    pub fn route(&self, state: S::State) -> Option<Vec<S::State>> {
        assert!(self.ledger.detail == Detail::Routes, "route() needs keep_routes() on the new search");
        let parent = |&number: &u32| Some(self.ledger.parents[number as usize]).filter(|&parent| parent != NO_PARENT);
        let numbers = std::iter::successors(Some(self.popped(&state)? as u32), parent);
        let mut route: Vec<S::State> = numbers.map(|number| self.space.state(number)).collect();
        route.reverse();
        Some(route)
    }
}
