//! The offers that wait, as state numbers. Each goes to the cheapest queue that suits it:
//!
//! | its cost is | it waits in | which makes the search |
//! |---|---|---|
//! | the current one | a stack, `now` | 0-1 BFS |
//! | one more | a list, `next` | plain BFS |
//! | anything higher | a radix heap, `later` | Dijkstra |
//!
//! Only the commonest offers are built into the caller's loop. That keeps a loop over four moves small
//! enough for the compiler to unroll.
//!
//! A state with many neighbours gets many far offers. When those outnumber their states, the beaten ones are
//! weeded out. From then on each state's best offer is kept, so that a worse one is refused at once.

use crate::search::buckets::Buckets;
use crate::search::ledger::{Detail, Ledger, Stage, DUE, FAR, NEAR, NO_PARENT, POPPED, UNSEEN};

/// So many far offers may wait besides two for each state that has had one.
const SPARE_OFFERS: usize = 1024;

#[derive(Clone, Default)]
pub struct Agenda {
    pub ledger: Ledger,
    /// The state that was popped last, and its cost.
    parent: u32,
    pub cost: u64,
    /// How much more the states in `next` cost: 1, or 0 while sources are offered, so that those keep their order too.
    next_step: u64,
    /// Whether a step of 0 or 1 needs only a push: the sources are in, and no costs are kept.
    pub is_plain: bool,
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
}

impl Agenda {
    pub fn restart(&mut self) {
        self.await_sources();
        self.has_run = false;
        self.ledger.forget_far_costs();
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
        if step == 1 && self.is_plain && has_room(&self.next) {
            self.next.push(number);
            *stage = NEAR;
        } else if step == 0 && self.is_plain && has_room(&self.now) {
            self.now.push(number);
            *stage = DUE;
        } else {
            self.offer_in_full(number, stages, step);
        }
    }

    #[cold]
    #[inline(never)]
    fn offer_in_full(&mut self, number: u32, stages: &mut [Stage], step: u64) {
        assert!(!self.lacks_walls, "reset forgets the walls: call restrict_to again, before the first offer");
        let cost = self.cost.checked_add(step).expect("a cost overflows 64 bits");
        let stage = &mut stages[number as usize];
        if self.ledger.detail != Detail::Stages {
            self.ledger.note(number as usize, *stage, cost, self.parent);
        }
        if step == self.next_step {
            *stage = NEAR;
            self.next.push(number);
        } else if step == 0 {
            *stage = DUE;
            self.now.push(number);
        } else {
            self.far_states += usize::from(*stage == UNSEEN);
            *stage = FAR;
            self.later.push(cost, number);
            if self.later.count > 2 * self.far_states + SPARE_OFFERS {
                self.weed(stages);
            }
        }
    }

    /// Of each state's far offers, leaves only the first of the cheapest.
    #[inline(never)]
    fn weed(&mut self, stages: &mut [Stage]) {
        if let Err(error) = self.ledger.keep_far_costs(stages.len()) {
            panic!("{}", error);
        }
        // Between the two passes a state is unseen, once its best offer is noted.
        let costs = &mut self.ledger.costs;
        self.later.retain(&mut |cost, number| {
            let stage = &mut stages[number];
            if *stage == FAR || (*stage == UNSEEN && cost < costs[number]) {
                *stage = UNSEEN;
                costs[number] = cost;
            }
            *stage == UNSEEN
        });
        self.later.retain(&mut |cost, number| {
            let is_best = stages[number] == UNSEEN && cost == costs[number];
            if is_best {
                stages[number] = FAR;
            }
            is_best
        });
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
        let least = self.least_waiting();
        if least.is_none() {
            self.await_sources();
        }
        self.cost = least?;
        self.next_step = u64::from(self.cost < u64::MAX);
        self.is_plain = self.next_step == 1 && self.ledger.detail < Detail::Costs;
        self.has_run = true;
        std::mem::swap(&mut self.now, &mut self.next);
        self.now.reverse();
        if self.later.least() == least {
            self.take_from_later(stages);
        }
        Some(())
    }

    /// Moves the far offers that have the current cost to `now`, and drops those that were beaten.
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
        self.now[first..].reverse();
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
        self.is_plain = false;
        self.now.clear();
        self.next.clear();
        self.later.clear();
        self.far_states = 0;
    }
}

/// Whether a push needs no call of the allocator.
#[inline(always)]
fn has_room(queue: &Vec<u32>) -> bool {
    queue.len() != queue.capacity()
}
