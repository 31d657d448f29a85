//! One small level of a flood, from a list of seeds.
//!
//! The plain way is a 0-1 BFS with two lists: the neighbours up and left of a cell join this level, and those
//! down and right the next. Here a list holds words, and the moves up within a word take one addition. A few
//! seeds are followed one by one. Many go in rounds, each of which takes one step left or one band up.

use crate::sets::bit_grid::{across_bands, beside, reaches_band_edge, Seeds};
use crate::sets::cpu::Tuned;
use crate::sets::runs::run_up;
use crate::sets::shortest::levels::Levels;
use std::mem::swap;

/// Seeds handled together while there are many. That gains 1.2× for `oxbfs` on `rooms`.
const GROUP: usize = 4;

/// An empty list that seldom has to grow. Its memory costs nothing until it is used.
pub fn seed_list() -> Vec<Seeds> {
    Vec::with_capacity(1024)
}

/// Where a flood goes on.
pub struct Front {
    this_round: List,
    next_round: List,
    next_level: List,
}

impl Front {
    pub fn new(seeds: Vec<Seeds>) -> Front {
        Front { this_round: List::new(seeds), next_round: List::new(seed_list()), next_level: List::new(seed_list()) }
    }

    /// The number of its seeds.
    #[inline(always)]
    pub fn width(&self) -> usize {
        self.this_round.len
    }

    /// What the current level grows from. Some of their cells may have a level already.
    #[inline(always)]
    pub fn seeds(&mut self) -> &mut [Seeds] {
        &mut self.this_round.seeds[..self.this_round.len]
    }

    /// Floods the current level over the cells that are `free`, takes them out, and starts the next level.
    #[inline]
    pub fn spread_level(&mut self, levels: &mut Levels<'_>, free: &mut [u64], tuned: Tuned) {
        tuned.run(
            #[inline(always)]
            move || self.spread(levels, free),
        );
    }

    #[inline(always)]
    fn spread(&mut self, levels: &mut Levels<'_>, free: &mut [u64]) {
        while self.this_round.len >= 2 * GROUP {
            spread_round(levels, free, &mut self.this_round, &mut self.next_round, &mut self.next_level);
            self.this_round.len = 0;
            swap(&mut self.this_round, &mut self.next_round);
        }
        while let Some(seeds) = self.this_round.pop() {
            spread_word(levels, free, seeds, &mut self.this_round, &mut self.next_level);
        }
        swap(&mut self.this_round, &mut self.next_level);
        levels.start_next();
    }
}

/// Grows the seeds of one word into runs, and collects their free neighbours.
#[inline(always)]
fn spread_word(
    levels: &mut Levels<'_>,
    free: &mut [u64],
    Seeds { word, cells }: Seeds,
    this_level: &mut List,
    next_level: &mut List,
) {
    let [left, column, right] = beside(free, word);
    let runs = run_up(column, cells & column);
    free[word] = column ^ runs;
    levels.own[word] ^= runs;
    // The seeds that were taken off the list have left room for one.
    this_level.push(&[Seeds { word: word - 1, cells: runs & left }]);
    next_level.make_room(3);
    next_level
        .push(&[Seeds { word: word + 1, cells: runs & right }, Seeds { word, cells: runs >> 1 & column & !runs }]);
    if reaches_band_edge(runs) {
        let [above, below] = across_bands(free, levels.stride, word, runs);
        this_level.make_room(1);
        this_level.push(&[above]);
        next_level.push(&[below]);
    }
}

/// Grows the seeds of this round into runs, then collects their free neighbours.
///
/// A load may have to wait for an earlier store whose address is unknown, as a push's is. So the
/// seeds go in groups, padded with empty ones, with a group's loads before its pushes.
#[inline(always)]
fn spread_round(
    levels: &mut Levels<'_>,
    free: &mut [u64],
    this_round: &mut List,
    next_round: &mut List,
    next_level: &mut List,
) {
    let runs = this_round.padded();
    let own = &mut levels.own[..free.len()];
    for group in runs.chunks_exact_mut(GROUP) {
        let words = [group[0].word, group[1].word, group[2].word, group[3].word];
        for nth in 0..GROUP {
            let word = words[nth];
            let cells = run_up(free[word], group[nth].cells & free[word]);
            group[nth].cells = cells;
            free[word] ^= cells;
            own[word] ^= cells;
        }
    }

    next_round.make_room(2 * runs.len());
    next_level.make_room(3 * runs.len());
    for group in runs.chunks_exact(GROUP) {
        let mut to_left = [Seeds::default(); GROUP];
        let mut to_right = to_left;
        let mut below = to_left;
        for nth in 0..GROUP {
            let Seeds { word, cells } = group[nth];
            let [left, column, right] = beside(free, word);
            to_left[nth] = Seeds { word: word - 1, cells: cells & left };
            to_right[nth] = Seeds { word: word + 1, cells: cells & right };
            below[nth] = Seeds { word, cells: cells >> 1 & column };
        }
        next_round.push(&to_left);
        next_level.push(&to_right);
        next_level.push(&below);
        for run in group {
            if reaches_band_edge(run.cells) {
                let [above, below] = across_bands(free, levels.stride, run.word, run.cells);
                next_round.push(&[above]);
                next_level.push(&[below]);
            }
        }
    }
}

/// A list with room to spare, so that it can be pushed to without a branch.
struct List {
    seeds: Vec<Seeds>,
    len: usize,
}

impl List {
    fn new(seeds: Vec<Seeds>) -> List {
        List { len: seeds.len(), seeds }
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.len + more > self.seeds.len() {
            self.seeds = lengthened(std::mem::take(&mut self.seeds), self.len + more + 64);
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Seeds> {
        self.len = self.len.checked_sub(1)?;
        Some(self.seeds[self.len])
    }

    /// The seeds, and enough empty ones to fill their last group.
    #[inline(always)]
    fn padded(&mut self) -> &mut [Seeds] {
        self.make_room(GROUP);
        let seeds = &mut self.seeds[..self.len + GROUP - 1];
        seeds[self.len..].fill(Seeds { word: 1, cells: 0 });
        seeds
    }

    /// Writes each, and counts only those that hold a cell.
    #[inline(always)]
    fn push(&mut self, group: &[Seeds]) {
        let room = &mut self.seeds[self.len..][..group.len()];
        let mut count = 0;
        for &seeds in group {
            room[count] = seeds;
            count += usize::from(seeds.cells != 0);
        }
        self.len += count;
    }
}

/// By value, so that no call sees where a list lies, and its fields can stay in registers.
#[cold]
#[inline(never)]
fn lengthened(mut seeds: Vec<Seeds>, length: usize) -> Vec<Seeds> {
    seeds.resize(length, Seeds::default());
    seeds
}
