//! The small levels of a flood, from lists of seeds. Each round takes one step left or one band up.

use crate::bits::dead_ends::fill_dead_ends;
use crate::bits::grid::{run_up, word_or_empty, Spot, TOP};
use crate::bits::level::{beside_earlier_level, Level, Seeds};
use crate::bits::lone_seed::label_corridor;
use std::array::from_fn;

/// Seeds handled together while there are many.
const GROUP: usize = 4;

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
                current.seeds[0] = label_corridor(&mut level, current.seeds[0]);
            }
            if current.len < 2 * GROUP {
                spread::<1>(&mut level, &mut current, &mut following, &mut next);
            } else {
                spread::<GROUP>(&mut level, &mut current, &mut following, &mut next);
            }
            current.len = 0;
            std::mem::swap(&mut current, &mut following);
        }
        std::mem::swap(&mut current, &mut next);
        std::mem::swap(&mut level.own, &mut level.other);
    }
    level.free[start.word] & start.mask() == 0
}

/// Grows the `current` seeds into runs, then collects their free neighbours: those of this
/// level in `following`, those of the next in `next`.
///
/// A load may have to wait for an earlier store whose address is unknown, as a push's is. So the
/// seeds go in groups of `N`, padded with empty ones, with a group's loads before its pushes.
#[inline(always)]
fn spread<const N: usize>(level: &mut Level<'_>, current: &mut List, following: &mut List, next: &mut List) {
    let (count, padded) = (current.len, current.len + N - 1);
    let runs = &mut current.with_room(N)[..padded];
    runs[count..].fill(Seeds { word: 1, cells: 0 });
    for group in runs.chunks_exact_mut(N) {
        let words: [usize; N] = from_fn(|index| group[index].word);
        for (seeds, word) in group.iter_mut().zip(words) {
            let free = level.free[word];
            seeds.cells = run_up(free, seeds.cells & free);
            level.free[word] = free ^ seeds.cells;
            level.own[word] ^= seeds.cells;
        }
    }

    let (mut now_len, mut later_len) = (0, next.len);
    let (now, later) = (following.with_room(2 * padded), next.with_room(3 * padded));
    for group in runs.chunks_exact(N) {
        let mut found = [(0, 0, [0; 3]); N];
        for (found, &Seeds { word, cells }) in found.iter_mut().zip(group) {
            let near = &level.free[word - 1..word + 2];
            *found = (word, cells, [cells & near[0], cells >> 1 & near[1], cells & near[2]]);
        }
        for &(word, _, [left, down, right]) in &found {
            push(now, &mut now_len, word - 1, left);
            push(later, &mut later_len, word + 1, right);
            push(later, &mut later_len, word, down);
        }
        for &(word, cells, _) in &found {
            if cells & (TOP | 1) != 0 {
                let (above, below) = (word.wrapping_sub(level.stride), word + level.stride);
                push(now, &mut now_len, above, cells >> 63 & word_or_empty(level.free, above));
                push(later, &mut later_len, below, cells << 63 & word_or_empty(level.free, below));
            }
        }
    }
    (following.len, next.len) = (now_len, later_len);
}
