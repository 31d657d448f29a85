//! A hash table from frontier states to counts of any size, all in one flat array.

use std::collections::HashMap;

/// A count is a row of digits in this base, lowest first, so that printing needs no division.
const BASE: u64 = 1_000_000_000_000_000_000;

#[derive(Default)]
pub struct Tally {
    offsets: HashMap<u128, usize>,
    pub states: Vec<u128>,
    pub digits: Vec<u64>,
    pub width: usize,
}

impl Tally {
    /// Empties the table, leaving each count room for any sum of the counts in `earlier`.
    pub fn restart(&mut self, earlier: &Tally) {
        let top = earlier.counts().fold(0, |sum, count| count[earlier.width - 1].saturating_add(sum));
        self.width = earlier.width + usize::from(earlier.width == 0 || top >= BASE / 4);
        self.offsets.clear();
        self.offsets.shrink_to(4 * earlier.states.len());
        self.states.clear();
        self.digits.clear();
    }

    pub fn counts(&self) -> impl Iterator<Item = &[u64]> {
        self.digits.chunks(self.width.max(1))
    }

    pub fn add(&mut self, state: u128, count: &[u64]) {
        let end = self.digits.len();
        let offset = *self.offsets.entry(state).or_insert(end);
        if offset == end {
            self.states.push(state);
            self.digits.resize(end + self.width, 0);
        }
        let mut carry = 0;
        for (place, digit) in self.digits[offset..][..self.width].iter_mut().enumerate() {
            let sum = *digit + count.get(place).unwrap_or(&0) + carry;
            carry = u64::from(sum >= BASE);
            *digit = sum - carry * BASE;
        }
    }

    pub fn decimal(&self, state: u128) -> String {
        let count = self.offsets.get(&state).map_or(&[][..], |&at| &self.digits[at..][..self.width]);
        let padded: Vec<String> = count.iter().rev().map(|digit| format!("{digit:018}")).collect();
        format!("{:0>1}", padded.concat().trim_start_matches('0'))
    }
}
