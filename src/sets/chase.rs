//! A runner and its chasers spread through the same free cells, from one queue.
//!
//! The chasers are ahead in it, so they win every tie. A cell that the runner took first is closed
//! to them, which loses nothing: whatever lies beyond it, the runner is there first too.

use crate::sets::bit_grid::{across_bands, beside, reaches_band_edge, BitGrid, Seeds, Spot};
use crate::sets::corridor::follow_corridor;
use crate::sets::cpu::Cpu;
use crate::sets::runs::lowest;
use crate::sets::trail::Trail;
use std::collections::VecDeque;

/// The nearest of the `goals` that the runner reaches before any chaser can.
pub fn first_safe_goal(open: &BitGrid, start: Spot, goals: &[u64], mut chasers: Vec<u64>) -> Option<Spot> {
    // Their plane becomes that of the free cells.
    let mut queue = VecDeque::new();
    for (word, (cells, open)) in chasers.iter_mut().zip(&open.words).enumerate() {
        if *cells & open != 0 {
            queue.push_back((*cells & open, word as u32, false));
        }
        *cells = open & !*cells;
    }
    let mut chase = Chase { free: &mut chasers, stride: open.stride, queue, runners: 0 };
    chase.take(Seeds { word: start.word, cells: start.mask & chase.free[start.word] }, true);
    let mut unused = Trail::new(start, open.stride);
    while chase.runners > 0 {
        let (mut cells, word, is_runner) = chase.queue.pop_front()?;
        let mut word = word as usize;
        if !is_runner {
            chase.spread(word, cells, false);
            continue;
        } else if chase.queue.is_empty() && cells.is_power_of_two() {
            // With nobody else on the move, the steps of a corridor need no counting.
            (chase.free[word], unused.len) = (chase.free[word] | cells, 0);
            let has_goal = |word: usize| goals[word] & open.words[word] != 0;
            Spot { word, mask: cells } =
                follow_corridor(chase.free, &mut unused, Spot { word, mask: cells }, has_goal, Cpu::detect());
            chase.free[word] ^= cells;
        }
        if cells & goals[word] != 0 {
            return Some(Spot { word, mask: lowest(cells & goals[word]) });
        }
        chase.runners -= 1;
        chase.spread(word, cells, true);
    }
    None
}

struct Chase<'a> {
    free: &'a mut [u64],
    stride: usize,
    /// Cells, their word, and whether they are the runner's.
    queue: VecDeque<(u64, u32, bool)>,
    /// How many in the queue are.
    runners: usize,
}

impl Chase<'_> {
    #[inline(always)]
    fn spread(&mut self, word: usize, cells: u64, is_runner: bool) {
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
            self.queue.push_back((cells, word as u32, is_runner));
            self.runners += usize::from(is_runner);
        }
    }
}
