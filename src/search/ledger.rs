//! What a search remembers of each state: how far it has come, and on request its cost and its parent.

use crate::error::{Error, Result};
use crate::memory::{lengthen, out_of_memory};
use std::mem::{size_of, take};

/// The parent of a source.
pub const NO_PARENT: u32 = u32::MAX;
/// The allocator gives a longer list fresh pages, which cost only what is written. A shorter one it may clear in
/// full, so that is better kept from case to case.
const MOST_BYTES_TO_KEEP: usize = 32 << 20;

/// Each level keeps all that the one before does.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Detail {
    #[default]
    Stages,
    /// The best offer of each state that is [`FAR`]. The search turns this on by itself.
    FarCosts,
    Costs,
    Routes,
}

/// How far a state has come. It takes a byte, as packed bits made an offer twice as dear.
///
/// It is a number and no enum, as fresh zeros cost nothing until they are used. Every stage from
/// [`NEAR`] on has that bit set, so `stage | NEAR` makes an offer with no branch.
pub type Stage = u8;
pub const UNSEEN: Stage = 0;
/// Its offers are all more than one above the current cost.
pub const FAR: Stage = 1;
/// It has an offer of at most one more than the current cost, which only a free step can beat. So has `FAR | NEAR`.
pub const NEAR: Stage = 2;
/// It has an offer of the current cost.
pub const DUE: Stage = 4 | NEAR;
pub const POPPED: Stage = 8 | NEAR;
/// It does not exist. This is past every other stage, so one test refuses both a wall and a state that was seen.
pub const BARRED: Stage = 16 | NEAR;

#[inline(always)]
pub fn first_stage(exists: bool) -> Stage {
    if exists {
        UNSEEN
    } else {
        BARRED
    }
}

#[derive(Clone, Default)]
pub struct Ledger {
    pub detail: Detail,
    /// The best offer so far, and the state that made it. Those of an unseen state mean nothing.
    pub costs: Vec<u64>,
    pub parents: Vec<u32>,
    /// The memory of the `costs`, while a case keeps none. It is never cleared.
    spare_costs: Vec<u64>,
}

impl Ledger {
    /// Makes room for `count` states, here and in their `stages`. The new ones are unseen.
    #[inline(never)]
    pub fn grow(&mut self, mut stages: Vec<Stage>, count: usize) -> Result<Vec<Stage>> {
        if count >= NO_PARENT as usize {
            return Err(Error::new("the search has too many states: the limit is 2^32; try a Hashed space"));
        }
        match self.make_room(&mut stages, count) {
            Ok(()) => Ok(stages),
            Err(_) => Err(Error::new(format!("out of memory: the search has {count} states"))),
        }
    }

    fn make_room(&mut self, stages: &mut Vec<Stage>, count: usize) -> Result<()> {
        if self.detail >= Detail::FarCosts {
            add_zeros(&mut self.costs, count)?;
        }
        if self.detail == Detail::Routes {
            add_zeros(&mut self.parents, count)?;
        }
        add_zeros(stages, count)
    }

    /// Makes room for the best offers of `count` states, which mean nothing yet.
    pub fn keep_far_costs(&mut self, count: usize) -> Result<()> {
        self.detail = Detail::FarCosts;
        self.costs = take(&mut self.spare_costs);
        drop_if_outgrown(&mut self.costs, count);
        add_zeros(&mut self.costs, count)
    }

    /// Makes way for a case of `count` states, which may need no best offers.
    pub fn restart(&mut self, count: usize) {
        if self.detail == Detail::FarCosts {
            self.detail = Detail::Stages;
            let costs = take(&mut self.costs);
            // In a huge list, the pages that each case writes would add up.
            if !is_huge::<u64>(costs.len()) {
                self.spare_costs = costs;
            }
        }
        drop_if_outgrown(&mut self.costs, count);
        drop_if_outgrown(&mut self.parents, count);
    }

    /// Notes an offer, unless the state is known to have had one as good. Returns whether it is not.
    #[inline(always)]
    pub fn note(&mut self, number: usize, stage: Stage, cost: u64, parent: u32) -> bool {
        if self.detail == Detail::Stages {
            return true;
        } else if stage != UNSEEN && cost >= self.costs[number] {
            return false;
        }
        self.costs[number] = cost;
        if self.detail == Detail::Routes {
            self.parents[number] = parent;
        }
        true
    }
}

fn is_huge<T>(length: usize) -> bool {
    length > MOST_BYTES_TO_KEEP / size_of::<T>()
}

/// To lengthen a list writes all that is new of it, so a huge one starts afresh.
fn drop_if_outgrown<T>(items: &mut Vec<T>, length: usize) {
    if items.len() < length && is_huge::<T>(length) {
        *items = Vec::new();
    }
}

/// A long list that needs new memory gets pages that cost nothing until they are written.
fn add_zeros<T: Copy + Default>(items: &mut Vec<T>, length: usize) -> Result<()> {
    const PAGE: usize = 4096;
    if items.is_empty() && length > items.capacity().max(PAGE) {
        // `vec!` aborts when memory runs out, so first see that there is enough.
        Vec::<T>::new().try_reserve_exact(length).map_err(|_| out_of_memory())?;
        *items = vec![T::default(); length];
    }
    lengthen(items, length)
}
