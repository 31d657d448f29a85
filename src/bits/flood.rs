//! Labels cells by their detour number (Hadlock), flooding from the target.
//!
//! A move up or left is free, and a move down or right starts the next level. A cell's distance
//! is twice its level plus a term that only depends on where it lies, so the levels are as good
//! as distances, and a whole vertical run joins one with a single carry.
//!
//! Only a level's parity is kept. Both planes start as the open cells, and a level clears its
//! cells in one of them:
//!
//! ```text
//!            wall   free   even level   odd level
//! plane 0     0      1         0            1
//! plane 1     0      1         1            0
//! ```

use crate::bits::grid::{run_up, word_or_empty, Spot};
use crate::bits::level::beside_earlier_level;
use crate::bits::spread::spread_levels;

/// Floods level after level until `start` has one. Returns whether it does.
#[inline(always)]
pub fn flood(planes: [&mut [u64]; 2], stride: usize, start: Spot, target: Spot) -> bool {
    let [mut own, mut other] = planes;
    let mut first = Some(target);
    loop {
        let flooded = sweep(own, other, stride, first.take());
        std::mem::swap(&mut own, &mut other);
        if own[start.word] & other[start.word] & start.mask() == 0 {
            return true;
        } else if flooded == 0 {
            return false;
        } else if flooded < own.len() {
            // A sweep visits every word, so it pays only while levels are large.
            return spread_levels([own, other], stride, [start, target]);
        }
    }
}

/// Floods a level into `own` in one pass from the bottom right. Returns how many cells it has.
#[inline(always)]
fn sweep(own: &mut [u64], other: &[u64], stride: usize, first: Option<Spot>) -> usize {
    let other = &other[..own.len()];
    let (first_word, first_cell) = first.map_or((0, 0), |spot| (spot.word, spot.mask()));
    let (mut run, mut flooded) = (0, 0);
    for word in (1..own.len()).rev() {
        let seeds = match first {
            Some(_) => u64::from(word == first_word) * first_cell,
            None => beside_earlier_level(own, other, stride, word),
        };
        let (free, below) = (own[word] & other[word], word + stride);
        let from_below = (word_or_empty(other, below) & !word_or_empty(own, below)) >> 63;
        run = run_up(free, (run | (seeds | from_below)) & free);
        own[word] ^= run;
        flooded += run.count_ones() as usize;
    }
    flooded
}
