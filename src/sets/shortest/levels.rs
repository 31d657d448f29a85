//! Labels cells by their detour number (Hadlock), flooding from the target.
//!
//! ```text
//! . . . .      0 0 0 0      A move up or left is free, and one down or right starts the next
//! . # # .      1 # # 0      level. A cell's distance is twice its level plus the rows and columns
//! . . # T      2 3 # 0      to the target, so levels say as much, and far more cells share one.
//! ```
//!
//! Only a level's parity is kept. Both planes start as the open cells, and a level clears its
//! cells in one of them:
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

impl Levels<'_> {
    #[inline]
    pub fn start_next(&mut self) {
        std::mem::swap(&mut self.own, &mut self.other);
    }

    /// The open cells of `word` that have no level yet.
    #[inline]
    pub fn unlabelled(&self, word: usize) -> u64 {
        self.own[word] & self.other[word]
    }

    /// The cells of `word` with the parity of this level, and with that of the one before.
    #[inline]
    pub fn by_parity(&self, word: usize) -> [u64; 2] {
        match (self.own.get(word), self.other[..self.own.len()].get(word)) {
            (Some(own), Some(other)) => [other & !own, own & !other],
            _ => [0; 2],
        }
    }

    /// The cells of `word` that lie right of or below one of the level before.
    #[inline]
    pub fn seeds(&self, word: usize) -> u64 {
        let earlier = |word| self.by_parity(word)[1];
        earlier(word - 1) | earlier(word) >> 1 | earlier(word.wrapping_sub(self.stride)) << 63
    }

    /// Floods a whole level in one pass from the bottom right. The first level grows from the
    /// `target`, each other from the one before. Returns how many cells it has.
    #[inline(always)]
    pub fn sweep(&mut self, target: Option<Spot>) -> usize {
        let (last, mut run) = target.map_or((self.own.len() - 1, 0), |target| (target.word, target.mask));
        let mut count = 0;
        for word in (1..last + 1).rev() {
            let (from_right, from_below) = (run, self.by_parity(word + self.stride)[0] >> 63);
            let from_earlier = if target.is_some() { 0 } else { self.seeds(word) };
            let free = self.unlabelled(word);
            run = run_up(free, (from_right | (from_below | from_earlier)) & free);
            self.own[word] ^= run;
            count += run.count_ones() as usize;
        }
        count
    }
}
