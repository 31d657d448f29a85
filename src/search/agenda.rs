//! The offers that wait, as state numbers. Each goes to the cheapest queue that suits it:
//!
//! | its cost is | it waits in | which makes the search |
//! |---|---|---|
//! | the current one | a stack, `now` | 0-1 BFS |
//! | one more | a list, `next` | BFS |
//! | anything higher | a radix heap, `later` | Dijkstra |
//!
//! Only the commonest offers are built into the caller's loop. That keeps a loop over four moves small
//! enough for the compiler to unroll.
//!
//! Far offers are weeded now and then. If they turn out to outnumber their states, each state's best offer is kept
//! from then on, so that a worse one is refused at once. In a small space that always pays.

use crate::search::buckets::Buckets;
use crate::search::ledger::{Detail, Ledger, Stage, DUE, FAR, NEAR, NO_PARENT, POPPED, UNSEEN};

/// The best offers of so many states stay in the processor's cache.
const SMALL_SPACE: usize = 1 << 16;
/// The fewest far offers between one weeding and the next.
const SPARE_OFFERS: usize = 2048;

#[derive(Clone, Default)]
pub struct Agenda {
    pub ledger: Ledger,
    /// The state that was popped last, and its cost.
    parent: u32,
    pub cost: u64,
    /// How much more the states in `next` cost: 1, or 0 while sources are offered, so that those keep their order too.
    next_step: u64,
    /// Whether an offer needs only a push: the sources are in, and no costs are kept.
    pub needs_only_push: bool,
    /// Whether a state has been popped since the last restart.
    has_run: bool,
    /// Whether the last case had walls that this one has not been given yet.
    pub lacks_walls: bool,
    /// The states that have the current cost, last first.
    now: Vec<u32>,
    pub next: Vec<u32>,
    later: Buckets,
    /// How many states have had a far offer since the sources.
    far_states: usize,
    /// With more far offers than this, they are weeded. It starts as 0, so the first one brings a look at the space.
    most_offers: usize,
}

impl Agenda {
    /// Makes way for a case of `count` states.
    pub fn restart(&mut self, count: usize) {
        self.await_sources();
        self.has_run = false;
        self.ledger.restart(count);
    }

    pub fn is_untouched(&self) -> bool {
        !self.has_run && self.least_waiting().is_none()
    }

    /// Offers the state that has this `number` among the `stages`.
    #[inline(always)]
    pub fn offer(&mut self, number: u32, stages: &mut [Stage], step: u64) {
        let stage = &mut stages[number as usize];
        let is_useless = |stage: Stage| stage >= if step == 0 { DUE } else { NEAR };
        if let Some(&best) = self.ledger.costs.get(number as usize) {
            // To be beaten makes `FAR` count as `NEAR`. So one branch refuses nearly all, and is well predicted.
            let is_beaten = (step > 1) & (best <= self.cost.wrapping_add(step));
            if is_useless(*stage + Stage::from(is_beaten)) {
                return;
            }
        } else if is_useless(*stage) {
            return;
        }
        if step == 1 && self.needs_only_push && has_room(&self.next) {
            self.next.push(number);
            *stage = NEAR;
        } else if step == 0 && self.needs_only_push && has_room(&self.now) {
            self.now.push(number);
            *stage = DUE;
        } else {
            self.offer_out_of_line(number, stages, step);
        }
    }

    #[cold]
    #[inline(never)]
    fn offer_out_of_line(&mut self, number: u32, stages: &mut [Stage], step: u64) {
        if step > 1 && self.needs_only_push {
            self.offer_far(number, stages, step);
        } else {
            self.offer_in_full(number, stages, step);
        }
    }

    #[inline(never)]
    fn offer_in_full(&mut self, number: u32, stages: &mut [Stage], step: u64) {
        assert!(!self.lacks_walls, "reset forgets the walls: call restrict_to again, before the first offer");
        let cost = self.cost_after(step);
        let stage = &mut stages[number as usize];
        let is_best = self.ledger.note(number as usize, *stage, cost, self.parent);
        if step == self.next_step {
            *stage = NEAR;
            self.next.push(number);
        } else if step == 0 {
            *stage = DUE;
            self.now.push(number);
        } else if is_best {
            self.offer_far(number, stages, step);
        }
    }

    /// Where best offers are kept, this must be the state's best.
    #[inline(never)]
    fn offer_far(&mut self, number: u32, stages: &mut [Stage], step: u64) {
        let cost = self.cost_after(step);
        let stage = &mut stages[number as usize];
        self.far_states += usize::from(*stage == UNSEEN);
        *stage = FAR;
        if let Some(best) = self.ledger.costs.get_mut(number as usize) {
            *best = cost;
        }
        self.later.push(cost, number);
        if self.later.offers.len() > self.most_offers {
            self.weed(stages);
        }
    }

    #[inline(always)]
    fn cost_after(&self, step: u64) -> u64 {
        self.cost.checked_add(step).expect("a cost overflows 64 bits")
    }

    /// Drops the far offers that were taken out or beaten, and sees whether to keep best offers from now on.
    #[inline(never)]
    fn weed(&mut self, stages: &mut [Stage]) {
        let costs = &self.ledger.costs;
        self.later.retain(|offer| {
            let number = offer.number as usize;
            let best = costs.get(number).copied().unwrap_or(offer.cost);
            (stages[number] == FAR) & (offer.cost == best)
        });
        let waiting = self.later.offers.len();
        self.most_offers = 2 * waiting + SPARE_OFFERS;
        assert!(self.most_offers < u32::MAX as usize, "too many offers wait");
        if self.ledger.detail == Detail::Stages && (stages.len() <= SMALL_SPACE || waiting > 2 * self.far_states) {
            self.keep_far_costs(stages.len());
        }
    }

    fn keep_far_costs(&mut self, count: usize) {
        if let Err(error) = self.ledger.keep_far_costs(count) {
            panic!("{}", error);
        }
        // Those of an earlier case may still be there.
        for offer in &self.later.offers {
            self.ledger.costs[offer.number as usize] = u64::MAX;
        }
        for offer in &self.later.offers {
            let best = &mut self.ledger.costs[offer.number as usize];
            *best = offer.cost.min(*best);
        }
    }

    /// The number of the cheapest state that has not come out yet.
    #[inline(always)]
    pub fn pop(&mut self, stages: &mut [Stage]) -> Option<u32> {
        loop {
            match self.now.pop() {
                None => self.rise(stages)?,
                // It had a dearer offer first.
                Some(number) if stages[number as usize] == POPPED => {}
                Some(number) => {
                    stages[number as usize] = POPPED;
                    self.parent = number;
                    return Some(number);
                }
            }
        }
    }

    /// Goes on to the least cost that is on offer.
    #[cold]
    #[inline(never)]
    fn rise(&mut self, stages: &mut [Stage]) -> Option<()> {
        // With steps of many sizes, nearly every pop comes this way, and only the cost changes.
        if self.next.is_empty() && self.needs_only_push {
            if let Some(least) = self.later.least().filter(|&least| least < u64::MAX) {
                self.cost = least;
                self.take_from_later(stages);
                return Some(());
            }
        }
        self.rise_in_full(stages)
    }

    #[inline(never)]
    fn rise_in_full(&mut self, stages: &mut [Stage]) -> Option<()> {
        let least = self.least_waiting();
        if least.is_none() {
            self.await_sources();
        }
        self.cost = least?;
        self.next_step = u64::from(self.cost < u64::MAX);
        self.needs_only_push = self.next_step == 1 && self.ledger.detail < Detail::Costs;
        self.has_run = true;
        std::mem::swap(&mut self.now, &mut self.next);
        self.now.reverse();
        if self.later.least() == least {
            self.take_from_later(stages);
        }
        Some(())
    }

    /// Moves the far offers that have the current cost to `now`, and drops those that were beaten.
    #[inline(always)]
    fn take_from_later(&mut self, stages: &mut [Stage]) {
        let first = self.now.len();
        let now = &mut self.now;
        self.later.take_least(|number, is_due| {
            let is_wanted = stages[number as usize] == FAR;
            if is_wanted && is_due {
                stages[number as usize] = DUE;
                now.push(number);
            }
            is_wanted
        });
        // They came in the order of their offers, and `now` is a stack.
        if self.now.len() > first + 1 {
            self.now[first..].reverse();
        }
    }

    fn least_waiting(&self) -> Option<u64> {
        if self.next.is_empty() {
            self.later.least()
        } else {
            Some(self.cost + self.next_step)
        }
    }

    fn await_sources(&mut self) {
        self.parent = NO_PARENT;
        self.cost = 0;
        self.next_step = 0;
        self.needs_only_push = false;
        self.now.clear();
        self.next.clear();
        self.later.clear();
        self.far_states = 0;
        self.most_offers = 0;
    }
}

/// Whether a push needs no call of the allocator.
#[inline(always)]
fn has_room(queue: &Vec<u32>) -> bool {
    queue.len() != queue.capacity()
}
