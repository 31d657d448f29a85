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

use crate::bits::corridor::{is_bare, passed, reach, LEAP};
use crate::bits::grid::{run_down, run_up, word_or_empty, Spot, TOP};

/// Cells of one word from which a level spreads.
#[derive(Clone, Copy, Default)]
struct Seeds {
    word: usize,
    cells: u64,
}

/// The planes as one level sees them: it clears its cells in `own`.
struct Level<'a> {
    own: &'a mut [u64],
    other: &'a mut [u64],
    stride: usize,
}

/// Floods level after level until `start` has one. Returns whether it does.
#[inline(always)]
pub fn flood(planes: [&mut [u64]; 2], stride: usize, start: Spot, target: Spot) -> bool {
    let [own, other] = planes;
    let mut level = Level { other: &mut other[..own.len()], own, stride };
    let is_done = |level: &Level<'_>| level.free(start.word) & start.mask() == 0;

    // A sweep visits every word, so it pays only while levels are large.
    let mut first = Seeds { word: target.word, cells: target.mask() };
    loop {
        let flooded = level.sweep(std::mem::take(&mut first));
        level.advance();
        if is_done(&level) || flooded == 0 {
            return is_done(&level);
        } else if flooded < level.own.len() {
            break;
        }
    }

    let seeds = (1..level.own.len()).map(|word| Seeds { word, cells: level.seeds(word) });
    let mut current: Vec<Seeds> = seeds.filter(|seeds| seeds.cells != 0).collect();
    let (mut count, mut next) = (current.len(), Vec::new());
    while count > 0 && !is_done(&level) {
        count = level.spread(&mut current, count, &mut next);
        std::mem::swap(&mut current, &mut next);
        level.advance();
    }
    is_done(&level)
}

impl Level<'_> {
    #[inline(always)]
    fn advance(&mut self) {
        std::mem::swap(&mut self.own, &mut self.other);
    }

    #[inline(always)]
    fn free(&self, word: usize) -> u64 {
        word_or_empty(self.own, word) & word_or_empty(self.other, word)
    }

    /// The free cells of `word` that lie right of or below a cell of the level before.
    #[inline(always)]
    fn seeds(&self, word: usize) -> u64 {
        let before = |word| word_or_empty(self.own, word) & !word_or_empty(self.other, word);
        let above = before(word.wrapping_sub(self.stride));
        self.free(word) & (before(word - 1) | before(word) >> 1 | above << 63)
    }

    /// Floods a level in one pass from the bottom right. Returns how many cells it has.
    #[inline(always)]
    fn sweep(&mut self, extra: Seeds) -> usize {
        let (mut run, mut flooded) = (0, 0);
        for word in (1..self.own.len()).rev() {
            let below = word + self.stride;
            let below = word_or_empty(self.other, below) & !word_or_empty(self.own, below);
            let extra = if word == extra.word { extra.cells } else { 0 };
            let (free, seeds) = (self.free(word), self.seeds(word) | extra);
            run = run_up(free, (run | below >> 63) & free | seeds);
            self.own[word] ^= run;
            flooded += run.count_ones() as usize;
        }
        flooded
    }

    /// Floods a level from the first `count` seeds of `queue`. Returns how many it left in `next`.
    ///
    /// Seeds are always written, and counted only if they hold a cell: no branch to mispredict.
    #[inline(always)]
    fn spread(&mut self, queue: &mut Vec<Seeds>, count: usize, next: &mut Vec<Seeds>) -> usize {
        let (mut head, mut tail, mut later) = (0, count, 0);
        let push = |list: &mut [Seeds], count: &mut usize, word: usize, cells: u64| {
            list[*count] = Seeds { word, cells };
            *count += usize::from(cells != 0);
        };
        while head < tail {
            if tail + 2 > queue.len() || later + 3 > next.len() {
                queue.copy_within(head..tail, 0);
                (head, tail) = (0, tail - head);
                queue.resize(queue.len().max(2 * tail + 256), Seeds::default());
                next.resize(next.len().max(2 * later + 256), Seeds::default());
            }
            let mut seeds = queue[head];
            head += 1;
            if tail - head + later == 0 {
                seeds = self.follow_corridor(seeds);
            }
            let word = seeds.word;
            let (own, other) = (&mut self.own[word - 1..word + 2], &self.other[word - 1..word + 2]);
            let free = own[1] & other[1];
            let run = run_up(free, seeds.cells & free);
            own[1] ^= run;
            push(queue, &mut tail, word - 1, run & own[0] & other[0]);
            push(next, &mut later, word + 1, run & own[2] & other[2]);
            push(next, &mut later, word, run >> 1 & free & !run);
            if run & (TOP | 1) != 0 {
                let (above, below) = (word.wrapping_sub(self.stride), word + self.stride);
                push(queue, &mut tail, above, run >> 63 & self.free(above));
                push(next, &mut later, below, run << 63 & self.free(below));
            }
        }
        later
    }

    /// Labels the bare corridor that starts at the only seed left, and returns its far end.
    #[inline(always)]
    fn follow_corridor(&mut self, seeds: Seeds) -> Seeds {
        let (word, cell) = (seeds.word, seeds.cells & self.free(seeds.word));
        if !cell.is_power_of_two() {
            return seeds;
        }
        let at = Spot { word, bit: cell.trailing_zeros() };
        let (left, right) = (self.free(word - 1), self.free(word + 1));
        match (left & cell != 0, right & cell != 0) {
            (true, true) => seeds,
            (false, false) => self.slide_down(at, left | right),
            (_, rightwards) => self.leap(at, rightwards),
        }
    }

    /// Each cell downwards is a level, so it takes an even number of them.
    #[inline(always)]
    fn slide_down(&mut self, at: Spot, beside: u64) -> Seeds {
        let column = self.free(at.word);
        let above = column >> 1 | self.free(at.word.wrapping_sub(self.stride)) << 63;
        let bare = run_down(column & !beside, at.bit);
        let length = if above & at.mask() == 0 { (bare.count_ones() - 1) & !1 } else { 0 };
        let end = at.mask() >> length;
        let (cells, alternate) = (2 * (at.mask() - end), 0x5555_5555_5555_5555 << (at.bit % 2));
        self.own[at.word] ^= cells & alternate;
        self.other[at.word] ^= cells & !alternate;
        Seeds { word: at.word, cells: end }
    }

    #[inline(always)]
    fn leap(&mut self, mut at: Spot, rightwards: bool) -> Seeds {
        while let Some(words) = reach(at, rightwards, self.own.len()) {
            let both = self.own[words.clone()].iter().zip(&self.other[words]);
            if !is_bare(both.map(|(own, other)| own & other), at.bit) {
                break;
            }
            // Rightwards each cell is a level; leftwards all belong to this one.
            let own = passed(self.own, at.word, rightwards).iter_mut();
            for (step, (own, other)) in own.zip(passed(self.other, at.word, rightwards)).enumerate()
            {
                let odd = u64::from(rightwards && step % 2 == 1) << at.bit;
                *own ^= at.mask() ^ odd;
                *other ^= odd;
            }
            at.word = if rightwards { at.word + LEAP } else { at.word - LEAP };
        }
        Seeds { word: at.word, cells: at.mask() }
    }
}
