//! The small levels of a flood, from lists of seeds.

use crate::bits::corridor::{first_passed, is_bare, passed, LEAP};
use crate::bits::dead_ends::fill_dead_ends;
use crate::bits::grid::{run_down, run_up, word_or_empty, Spot, TOP};
use std::array::from_fn;

/// Seeds handled together while there are many.
const GROUP: usize = 4;

/// Cells of one word from which a level spreads.
#[derive(Clone, Copy, Default)]
struct Seeds {
    word: usize,
    cells: u64,
}

/// A list with room to spare, so that it can be pushed to without a branch.
#[derive(Default)]
struct List {
    seeds: Vec<Seeds>,
    len: usize,
}

impl List {
    #[inline(always)]
    fn with_room(&mut self, more: usize) -> &mut [Seeds] {
        if self.len + more > self.seeds.len() {
            self.seeds.resize(self.len + more + 64, Seeds::default());
        }
        &mut self.seeds
    }
}

/// Always writes, and counts the seeds only if they hold a cell.
#[inline(always)]
fn push(list: &mut [Seeds], len: &mut usize, word: usize, cells: u64) {
    list[*len] = Seeds { word, cells };
    *len += usize::from(cells != 0);
}

struct Level<'a> {
    /// The cells that have no level and are in no dead end.
    free: &'a mut [u64],
    /// The plane in which this level clears its cells, and the other one.
    own: &'a mut [u64],
    other: &'a mut [u64],
    stride: usize,
}

/// The cells of `word` that lie right of or below a cell of the level before `own`'s.
#[inline(always)]
pub fn beside_earlier_level(own: &[u64], other: &[u64], stride: usize, word: usize) -> u64 {
    let earlier = |word| word_or_empty(own, word) & !word_or_empty(other, word);
    earlier(word - 1) | earlier(word) >> 1 | earlier(word.wrapping_sub(stride)) << 63
}

/// Goes on with a flood whose next level belongs in the first plane, until the first of `ends`
/// has a level. Returns whether it does.
#[inline(always)]
pub fn spread_levels([own, other]: [&mut [u64]; 2], stride: usize, ends: [Spot; 2]) -> bool {
    let mut free: Vec<u64> = own.iter().zip(&*other).map(|(own, other)| own | other).collect();
    fill_dead_ends(&mut free, ends);
    let [mut current, mut following, mut next]: [List; 3] = Default::default();
    for word in 1..free.len() {
        free[word] &= own[word] & other[word];
        let cells = free[word] & beside_earlier_level(own, other, stride, word);
        if cells != 0 {
            current.seeds.push(Seeds { word, cells });
        }
    }
    current.len = current.seeds.len();

    let (start, words) = (ends[0], free.len());
    let mut level = Level { free: &mut free[..words], own: &mut own[..words], other, stride };
    while current.len > 0 && level.free[start.word] & start.mask() != 0 {
        while current.len > 0 {
            if current.len + next.len == 1 {
                current.seeds[0] = level.follow_corridor(current.seeds[0]);
            }
            if current.len < 2 * GROUP {
                level.spread::<1>(&mut current, &mut following, &mut next);
            } else {
                level.spread::<GROUP>(&mut current, &mut following, &mut next);
            }
            current.len = 0;
            std::mem::swap(&mut current, &mut following);
        }
        std::mem::swap(&mut current, &mut next);
        std::mem::swap(&mut level.own, &mut level.other);
    }
    level.free[start.word] & start.mask() == 0
}

impl Level<'_> {
    /// Grows the `current` seeds into runs, then collects their free neighbours: those of this
    /// level in `following`, those of the next in `next`.
    ///
    /// A load waits for earlier stores whose address is still unknown, as a push's is. So the
    /// seeds go in groups of `N`, with a group's loads before its stores.
    #[inline(always)]
    fn spread<const N: usize>(&mut self, current: &mut List, following: &mut List, next: &mut List) {
        let (count, padded) = (current.len, current.len + N - 1);
        let runs = &mut current.with_room(N)[..padded];
        runs[count..].fill(Seeds { word: 1, cells: 0 });
        for group in runs.chunks_exact_mut(N) {
            let words: [usize; N] = from_fn(|index| group[index].word);
            for (seeds, word) in group.iter_mut().zip(words) {
                let free = self.free[word];
                seeds.cells = run_up(free, seeds.cells & free);
                self.free[word] = free ^ seeds.cells;
                self.own[word] ^= seeds.cells;
            }
        }

        let (mut now_len, mut later_len) = (0, next.len);
        let (now, later) = (following.with_room(2 * padded), next.with_room(3 * padded));
        for group in runs.chunks_exact(N) {
            let mut found = [(0, 0, [0; 3]); N];
            for (found, &Seeds { word, cells }) in found.iter_mut().zip(group) {
                let near = &self.free[word - 1..word + 2];
                *found = (word, cells, [cells & near[0], cells >> 1 & near[1], cells & near[2]]);
            }
            for &(word, _, [left, down, right]) in &found {
                push(now, &mut now_len, word - 1, left);
                push(later, &mut later_len, word + 1, right);
                push(later, &mut later_len, word, down);
            }
            for &(word, cells, _) in &found {
                if cells & (TOP | 1) != 0 {
                    let (above, below) = (word.wrapping_sub(self.stride), word + self.stride);
                    push(now, &mut now_len, above, cells >> 63 & word_or_empty(self.free, above));
                    push(later, &mut later_len, below, cells << 63 & word_or_empty(self.free, below));
                }
            }
        }
        (following.len, next.len) = (now_len, later_len);
    }

    /// Labels the bare corridor that starts at the only seed left, and returns its far end.
    #[inline(always)]
    fn follow_corridor(&mut self, seeds: Seeds) -> Seeds {
        let (word, cell) = (seeds.word, seeds.cells & self.free[seeds.word]);
        if !cell.is_power_of_two() {
            return seeds;
        }
        let at = Spot { word, bit: cell.trailing_zeros() };
        let (left, right) = (self.free[word - 1], self.free[word + 1]);
        match (left & cell != 0, right & cell != 0) {
            (true, true) => seeds,
            (false, false) => self.slide_down(at, left | right),
            (_, rightwards) => self.leap(at, rightwards),
        }
    }

    /// Each cell downwards is a level, so it takes an even number of them.
    #[inline(always)]
    fn slide_down(&mut self, at: Spot, beside: u64) -> Seeds {
        let column = self.free[at.word];
        let above = column >> 1 | word_or_empty(self.free, at.word.wrapping_sub(self.stride)) << 63;
        let bare = run_down(column & !beside, at.bit);
        let length = if above & at.mask() == 0 { (bare.count_ones() - 1) & !1 } else { 0 };
        let end = at.mask() >> length;
        let (cells, alternate) = (2 * (at.mask() - end), 0x5555_5555_5555_5555 << (at.bit % 2));
        self.free[at.word] ^= cells;
        self.own[at.word] ^= cells & alternate;
        self.other[at.word] ^= cells & !alternate;
        Seeds { word: at.word, cells: end }
    }

    #[inline(always)]
    fn leap(&mut self, mut at: Spot, rightwards: bool) -> Seeds {
        // Rightwards each cell is a level; leftwards all belong to this one.
        let (cell, odd) = (at.mask(), u64::from(rightwards) << at.bit);
        while is_bare([self.free; 2], at, rightwards) && self.is_closed_beyond_band(at, rightwards) {
            for (plane, pair) in [(&mut *self.free, [cell; 2]), (self.own, [cell, cell ^ odd]), (self.other, [0, odd])]
            {
                let words = passed(plane, at.word, rightwards).iter_mut();
                words.enumerate().for_each(|(step, word)| *word ^= pair[step % 2]);
            }
            at.word = if rightwards { at.word + LEAP } else { at.word - LEAP };
        }
        Seeds { word: at.word, cells: cell }
    }

    /// A corridor in a band's first or last row has one of its sides in the next band.
    #[inline(always)]
    fn is_closed_beyond_band(&self, at: Spot, rightwards: bool) -> bool {
        let first = first_passed(at.word, rightwards);
        let (first, side) = match at.bit {
            63 => (first.wrapping_sub(self.stride), 1),
            0 => (first + self.stride, TOP),
            _ => return true,
        };
        let beyond = self.free.get(first..).and_then(|words| words.get(..LEAP)).unwrap_or_default();
        beyond.iter().fold(0, |all, word| all | word) & side == 0
    }
}
