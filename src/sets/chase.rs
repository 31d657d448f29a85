//! A runner and its chasers spread through the same free cells, from one queue.
//!
//! The chasers are ahead in it, so they win every tie. A cell that the runner took first is closed
//! to them, which loses nothing: whatever lies beyond it, the runner is there first too.

use crate::sets::bit_grid::{across_bands, beside, reaches_band_edge, Seeds, Spot};
use crate::sets::cell_set::CellSet;
use crate::sets::corridor::follow_corridor;
use crate::sets::runs::lowest;
use crate::sets::trail::Trail;
use std::collections::VecDeque;

/// The nearest of the `goals` that the runner reaches before any chaser can.
pub fn first_safe_goal(open: &CellSet, start: Spot, goals: &[u64], mut chasers: Vec<u64>) -> Option<Spot> {
    let mut chase = Chase::new(open, &mut chasers);
    chase.take(Seeds { word: start.word, cells: start.mask & chase.free[start.word] }, true);
    let mut scratch = Trail::new(start, chase.stride);
    let has_goal = |word: usize| goals[word] & open.bits.words[word] != 0;
    while chase.runners > 0 {
        let Wave { cells, word, is_runner } = chase.queue.pop_front()?;
        let mut wave = Seeds { word: word as usize, cells };
        if !is_runner {
            chase.spread(wave, false);
            continue;
        }
        // With nobody else on the move, the steps of a corridor need no counting.
        // That gains 1.9× on one test of CSES Monsters.
        let is_alone = chase.queue.is_empty() && cells.is_power_of_two();
        if let (true, Some(tuned)) = (is_alone, open.cpu.tuned) {
            chase.free[wave.word] |= cells;
            scratch.len = 0;
            let entry = Spot { word: wave.word, mask: cells };
            let exit = follow_corridor(chase.free, &mut scratch, entry, has_goal, tuned);
            chase.free[exit.word] ^= exit.mask;
            wave = Seeds { word: exit.word, cells: exit.mask };
        }
        let reached = wave.cells & goals[wave.word];
        if reached != 0 {
            return Some(Spot { word: wave.word, mask: lowest(reached) });
        }
        chase.runners -= 1;
        chase.spread(wave, true);
    }
    None
}

/// Cells of one word that were taken at the same time.
struct Wave {
    cells: u64,
    word: u32,
    is_runner: bool,
}

struct Chase<'a> {
    free: &'a mut [u64],
    stride: usize,
    queue: VecDeque<Wave>,
    /// How many waves in the queue are the runner's.
    runners: usize,
}

impl<'a> Chase<'a> {
    /// The plane of the `chasers` becomes that of the free cells.
    #[inline(always)]
    fn new(open: &CellSet, chasers: &'a mut [u64]) -> Self {
        let mut queue = VecDeque::new();
        for (word, (cells, open)) in chasers.iter_mut().zip(&open.bits.words).enumerate() {
            if *cells != 0 {
                queue.push_back(Wave { cells: *cells, word: word as u32, is_runner: false });
            }
            *cells = open & !*cells;
        }
        Chase { free: chasers, stride: open.bits.stride, queue, runners: 0 }
    }

    #[inline(always)]
    fn spread(&mut self, Seeds { word, cells }: Seeds, is_runner: bool) {
        let [left, column, right] = beside(self.free, word);
        self.take(Seeds { word: word - 1, cells: cells & left }, is_runner);
        self.take(Seeds { word, cells: (cells << 1 | cells >> 1) & column }, is_runner);
        self.take(Seeds { word: word + 1, cells: cells & right }, is_runner);
        if reaches_band_edge(cells) {
            let [above, below] = across_bands(self.free, self.stride, word, cells);
            self.take(above, is_runner);
            self.take(below, is_runner);
        }
    }

    #[inline(always)]
    fn take(&mut self, Seeds { word, cells }: Seeds, is_runner: bool) {
        if cells != 0 {
            self.free[word] ^= cells;
            self.queue.push_back(Wave { cells, word: word as u32, is_runner });
            self.runners += usize::from(is_runner);
        }
    }
}
