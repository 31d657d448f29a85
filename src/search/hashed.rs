//! States that have no numbering of their own get one in the order in which they are met.

use crate::memory::reserve;
use crate::private::Private;
use crate::search::space::Numbering;
use std::hash::{Hash, Hasher};

const EMPTY: u32 = u32::MAX;

/// The space of any states that hash, such as the places of several boxes. It grows as they are met.
///
/// A [`Search`](crate::Search) over it panics if memory runs out.
///
/// ```
/// use mazekit::{Hashed, Search};
///
/// // How often must one double or add 1, to get from 1 to 100?
/// let mut search = Search::new(Hashed::new())?;
/// search.offer(1u64, 0);
/// while let Some((number, _)) = search.pop().filter(|&(number, _)| number != 100) {
///     search.offer(number + 1, 1);
///     search.offer(number * 2, 1);
/// }
/// assert!(search.is_reached(100));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hashed<T> {
    states: Vec<T>,
    /// Open addressing, at most half full. A slot holds a state's number.
    slots: Vec<u32>,
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Hashed { states: Vec::new(), slots: vec![EMPTY; 16] }
    }
}

impl<T: Clone + Eq + Hash> Hashed<T> {
    /// A space in which no state has been met yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The states so far, in the order of their numbers.
    pub(crate) fn met(&self) -> &[T] {
        &self.states
    }

    /// The number of `state`, unless it has none yet.
    pub(crate) fn look_up(&self, state: &T) -> Option<usize> {
        let number = self.slots[self.slot_of(state)];
        (number != EMPTY).then_some(number as usize)
    }

    /// The number of `state`, which gets one if need be.
    #[inline]
    pub(crate) fn meet(&mut self, state: T) -> usize {
        if 2 * self.states.len() >= self.slots.len() {
            self.grow();
        }
        let slot = self.slot_of(&state);
        if self.slots[slot] == EMPTY {
            self.slots[slot] = self.states.len() as u32;
            self.states.push(state);
        }
        self.slots[slot] as usize
    }

    /// Keeps the memory. A table that was hardly used is halved, to be cleared sooner.
    pub(crate) fn clear(&mut self) {
        let is_sparse = self.slots.len() > 16 * self.states.len().max(1);
        self.slots.truncate(self.slots.len() >> usize::from(is_sparse));
        self.slots.fill(EMPTY);
        self.states.clear();
    }

    /// The slot that holds `state`, or the empty one where it belongs.
    #[inline]
    fn slot_of(&self, state: &T) -> usize {
        let mut hasher = Multiplier(0);
        state.hash(&mut hasher);
        let mut slot = (hasher.finish() >> (64 - self.slots.len().trailing_zeros())) as usize;
        while self.slots[slot] != EMPTY && self.states[self.slots[slot] as usize] != *state {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let count = self.states.len();
        let length = 2 * self.slots.len();
        self.slots = Vec::new();
        let has_room =
            count < 1 << 31 && reserve(&mut self.slots, length).and(reserve(&mut self.states, count)).is_ok();
        assert!(has_room, "out of memory: the search has met {} states", count);
        self.slots.resize(length, EMPTY);
        for number in 0..count {
            let slot = self.slot_of(&self.states[number]);
            self.slots[slot] = number as u32;
        }
    }
}

impl<T: Clone + Eq + Hash> Numbering for Hashed<T> {
    type State = T;

    #[inline(always)]
    fn grows(_: Private) -> bool {
        true
    }

    fn count(&self, _: Private) -> usize {
        self.met().len()
    }

    fn find(&self, state: &T, _: Private) -> Option<usize> {
        self.look_up(state)
    }

    #[inline]
    fn number(&mut self, state: T, _: Private) -> usize {
        self.meet(state)
    }

    fn state(&self, number: u32, _: Private) -> T {
        self.met()[number as usize].clone()
    }

    fn replace(&mut self, _: Self, _: Private) {
        self.clear();
    }
}

/// One product for each word. Std's hasher guards against an adversary, at several times the cost.
struct Multiplier(u64);

impl Hasher for Multiplier {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0.rotate_left(26) ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    /// Its high bits are the good ones.
    #[inline]
    fn finish(&self) -> u64 {
        (self.0 ^ self.0 >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }
}
