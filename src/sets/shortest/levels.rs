//! Labels cells by their level, the number of detours to the target (Hadlock), flooding from the target.
//!
//! ```text
//! . . . .      0 0 0 0      The flood's moves up and left are free. A move down or right
//! . # # .      1 # # 0      is a detour, and starts the next level.
//! . . # T      2 3 # 0
//! ```
//!
//! Each detour is one move more, and one more to undo it. So, with differences that may be negative,
//!
//! ```text
//! distance = 2 × level + (target's row − cell's row) + (target's column − cell's column)
//! ```
//!
//! and levels say as much as distances. Only a level's parity is kept. Both planes start as the open
//! cells, and a level clears its cells in one of them:
//!
//! ```text
//!            wall   no level   this level, or any of its parity   the level before
//! own         0        1                     0                           1
//! other       0        1                     1                           0
//! ```

use crate::sets::bit_grid::Spot;
use crate::sets::runs::run_up;

pub struct Levels<'a> {
    /// The plane in which the current level clears its cells.
    pub own: &'a mut [u64],
    pub other: &'a mut [u64],
    pub stride: usize,
}

/// The cells of a word that have a level, by its parity.
#[derive(Clone, Copy, Default)]
pub struct Parities {
    pub current: u64,
    pub previous: u64,
}

impl Levels<'_> {
    #[inline]
    pub fn start_next(&mut self) {
        debug_assert!(self.own.len() == self.other.len());
        std::mem::swap(&mut self.own, &mut self.other);
    }

    /// The open cells of `word` that have no level yet.
    #[inline]
    fn unlabelled(&self, word: usize) -> u64 {
        self.own[word] & self.other[word]
    }

    /// Whether an open cell has one.
    #[inline]
    pub fn has_level(&self, spot: Spot) -> bool {
        self.unlabelled(spot.word) & spot.mask == 0
    }

    /// `word` may lie off the grid.
    #[inline]
    pub fn parities(&self, word: usize) -> Parities {
        match (self.own.get(word), self.other[..self.own.len()].get(word)) {
            (Some(own), Some(other)) => Parities { current: other & !own, previous: own & !other },
            _ => Parities::default(),
        }
    }

    /// The cells of `word` that lie right of or below one of the level before.
    #[inline]
    pub fn seeds(&self, word: usize) -> u64 {
        let from_left = self.parities(word - 1).previous;
        let from_above = self.parities(word).previous >> 1;
        let from_band_above = self.parities(word.wrapping_sub(self.stride)).previous << 63;
        from_left | from_above | from_band_above
    }

    /// Floods a whole level, and returns how many cells it has. The first level grows from the `target`,
    /// each other from the one before.
    ///
    /// Free moves only lead up and left, so one pass from the bottom right meets each word after all that
    /// can flood it.
    #[inline(always)]
    pub fn sweep(&mut self, target: Option<Spot>) -> usize {
        let last = target.map_or(self.own.len() - 1, |target| target.word);
        let mut from_right = target.map_or(0, |target| target.mask);
        let mut count = 0;
        for word in (1..last + 1).rev() {
            let from_band_below = self.parities(word + self.stride).current >> 63;
            let from_level_before = if target.is_some() { 0 } else { self.seeds(word) };
            let free = self.unlabelled(word);
            let runs = run_up(free, (from_right | (from_band_below | from_level_before)) & free);
            self.own[word] ^= runs;
            count += runs.count_ones() as usize;
            from_right = runs;
        }
        count
    }
}
