//! The small levels of a flood, from lists of seeds.
//!
//! The plain way is a 0-1 BFS with two lists: the neighbours up and left of a cell join this level, and those
//! down and right the next. Here a list holds words, and the moves up within a word take one addition. A few
//! seeds are followed one by one. Many go in rounds, each of which takes one step left or one band up.

use crate::sets::bit_grid::{across_bands, beside, reaches_band_edge, Seeds, Spot};
use crate::sets::corridor::{follow_corridor, only_way_on};
use crate::sets::cpu::Cpu;
use crate::sets::dead_ends::fill_dead_ends;
use crate::sets::runs::run_up;
use crate::sets::shortest::levels::Levels;
use crate::sets::shortest::walk::Walker;
use std::mem::swap;

/// Seeds handled together while there are many. That gains 1.2× for `oxbfs` on `rooms`.
const GROUP: usize = 4;

/// Floods the levels after the current one, until `start` has one. Returns whether it does.
#[inline(always)]
pub fn spread_levels(levels: &mut Levels<'_>, walker: &mut Walker, start: Spot, cpu: Cpu) -> bool {
    levels.start_next();
    let mut free = cells_worth_flooding(levels, [start, walker.trail.end]);
    let free = &mut free[..levels.own.len()];
    let mut this_round = first_seeds(levels, free);
    let mut next_round = List::default();
    let mut next_level = List::default();
    while this_round.len > 0 && start.is_in(free) {
        if this_round.len == 1 {
            pass_bottleneck(levels, free, walker, &mut this_round.seeds[0], start, cpu);
        }
        while this_round.len >= 2 * GROUP {
            spread_round(levels, free, &mut this_round, &mut next_round, &mut next_level);
            this_round.len = 0;
            swap(&mut this_round, &mut next_round);
        }
        while let Some(seeds) = this_round.pop() {
            spread_word(levels, free, seeds, &mut this_round, &mut next_level);
        }
        swap(&mut this_round, &mut next_level);
        levels.start_next();
    }
    !start.is_in(free)
}

/// The cells that have no level and are in no dead end.
#[inline(always)]
fn cells_worth_flooding(levels: &Levels<'_>, ends: [Spot; 2]) -> Vec<u64> {
    let planes = || levels.own.iter().zip(&*levels.other);
    let mut free: Vec<u64> = planes().map(|(own, other)| own | other).collect();
    fill_dead_ends(&mut free, ends);
    free.iter_mut().zip(planes()).for_each(|(free, (own, other))| *free &= own & other);
    free
}

#[inline(always)]
fn first_seeds(levels: &Levels<'_>, free: &[u64]) -> List {
    let mut seeds = Vec::new();
    for (word, free) in free.iter().enumerate().filter(|&(_, &free)| free != 0) {
        let cells = free & levels.seeds(word);
        if cells != 0 {
            seeds.push(Seeds { word, cells });
        }
    }
    List { len: seeds.len(), seeds }
}

/// When one cell is all that is left of the flood's front, every path from `start` goes through it
/// and through the corridor behind it. So the trail is settled up to that corridor's far end, the
/// corridor needs no levels, and the flood begins anew from there.
#[inline(always)]
fn pass_bottleneck(
    levels: &mut Levels<'_>,
    free: &mut [u64],
    walker: &mut Walker,
    seeds: &mut Seeds,
    start: Spot,
    cpu: Cpu,
) {
    let at = Spot { word: seeds.word, mask: seeds.cells & free[seeds.word] };
    let is_bottleneck = at.mask.is_power_of_two() && at.word != start.word && start.is_in(free);
    if is_bottleneck && only_way_on(free, levels.stride, at).is_some() {
        levels.own[at.word] ^= at.mask;
        cpu.run(
            #[inline(always)]
            || {
                walker.extend_to(levels, at);
                walker.trail.end = follow_corridor(free, &mut walker.trail, at, move |word| word == start.word, cpu);
            },
        );
        *seeds = Seeds { word: walker.trail.end.word, cells: walker.trail.end.mask };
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
    this_level.push([Seeds { word: word - 1, cells: runs & left }]);
    next_level.make_room(3);
    next_level.push([Seeds { word: word + 1, cells: runs & right }, Seeds { word, cells: runs >> 1 & column & !runs }]);
    if reaches_band_edge(runs) {
        let [above, below] = across_bands(free, levels.stride, word, runs);
        this_level.make_room(1);
        this_level.push([above]);
        next_level.push([below]);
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
        let words: [usize; GROUP] = std::array::from_fn(|index| group[index].word);
        for (seeds, word) in group.iter_mut().zip(words) {
            seeds.cells = run_up(free[word], seeds.cells & free[word]);
            free[word] ^= seeds.cells;
            own[word] ^= seeds.cells;
        }
    }

    next_round.make_room(2 * runs.len());
    next_level.make_room(3 * runs.len());
    for group in runs.chunks_exact(GROUP) {
        let mut loaded = [(Seeds::default(), [0; 3]); GROUP];
        loaded.iter_mut().zip(group).for_each(|(loaded, &run)| *loaded = (run, beside(free, run.word)));
        next_round.push(loaded.map(|(run, [left, _, _])| Seeds { word: run.word - 1, cells: run.cells & left }));
        next_level.push(loaded.map(|(run, [_, _, right])| Seeds { word: run.word + 1, cells: run.cells & right }));
        next_level.push(loaded.map(|(run, [_, column, _])| Seeds { word: run.word, cells: run.cells >> 1 & column }));
        for run in group.iter().filter(|run| reaches_band_edge(run.cells)) {
            let [above, below] = across_bands(free, levels.stride, run.word, run.cells);
            next_round.push([above]);
            next_level.push([below]);
        }
    }
}

/// A list with room to spare, so that it can be pushed to without a branch.
#[derive(Default)]
struct List {
    seeds: Vec<Seeds>,
    len: usize,
}

impl List {
    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.len + more > self.seeds.len() {
            let mut seeds = std::mem::take(&mut self.seeds);
            seeds.resize(self.len + more + 64, Seeds::default());
            self.seeds = seeds;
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
    fn push<const N: usize>(&mut self, group: [Seeds; N]) {
        let room = &mut self.seeds[self.len..][..N];
        let mut count = 0;
        for seeds in group {
            room[count] = seeds;
            count += usize::from(seeds.cells != 0);
        }
        self.len += count;
    }
}
