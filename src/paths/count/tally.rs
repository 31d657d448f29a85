//! A count of any size for each frontier state, all in one flat array.

use crate::search::hashed::Hashed;

/// A count is a row of digits in this base, lowest first, so that printing needs no division.
const BASE: u64 = 1_000_000_000_000_000_000;

#[derive(Default)]
pub struct Tally {
    states: Hashed<u128>,
    /// The count of each state in turn, `width` digits long.
    digits: Vec<u64>,
    width: usize,
}

impl Tally {
    /// Empties the table, leaving each count room for any sum of the counts in `earlier`.
    #[inline(never)]
    pub fn restart(&mut self, earlier: &Tally) {
        let mut sum_of_top_digits: u64 = 0;
        for number in 0..earlier.state_count() {
            let top_digit = earlier.digits[(number + 1) * earlier.width - 1];
            sum_of_top_digits = sum_of_top_digits.saturating_add(top_digit);
        }
        self.width = earlier.width + usize::from(earlier.width == 0 || sum_of_top_digits >= BASE / 4);
        self.states.clear();
        self.digits.clear();
    }

    pub fn state_count(&self) -> usize {
        self.states.met().len()
    }

    pub fn digit_count(&self) -> usize {
        self.digits.len()
    }

    /// The state that has this `number`, and its count.
    pub fn entry(&self, number: usize) -> (u128, &[u64]) {
        (self.states.met()[number], &self.digits[number * self.width..][..self.width])
    }

    #[inline(never)]
    pub fn add(&mut self, state: u128, count: &[u64]) {
        let first = self.states.meet(state) * self.width;
        if first == self.digits.len() {
            self.digits.resize(first + self.width, 0);
        }
        let mut carry = 0;
        for (place, digit) in self.digits[first..][..self.width].iter_mut().enumerate() {
            let sum = *digit + count.get(place).unwrap_or(&0) + carry;
            carry = u64::from(sum >= BASE);
            *digit = sum - carry * BASE;
        }
    }

    pub fn decimal(&self, state: u128) -> String {
        let count = match self.states.look_up(&state) {
            Some(number) => self.entry(number).1,
            None => return "0".to_string(),
        };
        let mut text = String::new();
        for &digit in count.iter().rev() {
            if !text.is_empty() {
                text += &format!("{digit:018}");
            } else if digit > 0 {
                text = format!("{digit}");
            }
        }
        text
    }
}
