//! What a search remembers of each state: a mark always, and a cost and a parent on request.

use crate::error::{Error, Result};
use crate::memory::reserve;

/// The parent of a source.
pub const NO_PARENT: u32 = u32::MAX;

/// Each level keeps all that the one before does.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Detail {
    #[default]
    Marks,
    Costs,
    Routes,
}

/// How far a state has come. It takes a byte, as packed bits made an offer twice as dear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Far,
    /// It has an offer of at most one more than the current cost, which only a free step can beat.
    Near,
    /// It has an offer of the current cost.
    Due,
    Popped,
}

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub detail: Detail,
    pub marks: Vec<Mark>,
    /// Offers to states below this need no [`Self::note`].
    pub only_marked: usize,
    /// The best offer so far, and the state that made it.
    pub costs: Vec<u64>,
    pub parents: Vec<u32>,
}

impl Ledger {
    pub fn clear(&mut self) {
        self.marks.clear();
        self.costs.clear();
        self.parents.clear();
    }

    /// Makes room for `count` states.
    pub fn grow(&mut self, count: usize) -> Result<()> {
        if count >= NO_PARENT as usize {
            return Err(Error::new("the search has too many states: the limit is 2^32; try a Hashed space"));
        }
        let (count, detail) = (count.max(self.marks.len()), self.detail);
        let kept = |level| if detail >= level { count } else { 0 };
        self.only_marked = count - kept(Detail::Costs);
        extend(&mut self.costs, kept(Detail::Costs), u64::MAX)
            .and_then(|()| extend(&mut self.parents, kept(Detail::Routes), NO_PARENT))
            .and_then(|()| extend(&mut self.marks, count, Mark::Far))
            .map_err(|_| Error::new(format!("out of memory: the search has {count} states")))
    }

    #[inline(always)]
    pub fn has_come_to(&self, number: usize, mark: Mark) -> bool {
        matches!(self.marks.get(number), Some(&own) if own as u8 >= mark as u8)
    }

    /// Notes an offer, if details are kept and it is the best so far.
    pub fn note(&mut self, number: usize, cost: u64, parent: u32) {
        // A state beyond the ledger is new to a space that grows.
        if number >= self.marks.len() {
            self.grow(number + 1024).unwrap_or_else(|error| panic!("{}", error));
        }
        if let Some(best) = self.costs.get_mut(number).filter(|best| cost < **best || **best == u64::MAX) {
            *best = cost;
            if let Some(known) = self.parents.get_mut(number) {
                *known = parent;
            }
        }
    }
}

fn extend<T: Copy>(items: &mut Vec<T>, length: usize, value: T) -> Result<()> {
    reserve(items, length.saturating_sub(items.len())).map(|()| items.resize(length, value))
}
