//! Connected groups, by union-find with one node for each run.
//!
//! Runs are numbered word by word, and upwards within a word. So a cell's run is found by counting
//! the run bottoms up to it, and two words need one union for each stretch where they touch.

use crate::sets::plane::{across_bands, BitGrid, Spot};
use crate::sets::runs::{bottoms, each, BOTTOM, TOP};

#[derive(Clone, Debug)]
pub struct Runs {
    /// For each word, how many runs come before it.
    before: Vec<u32>,
    /// For each run, an earlier one of its group, or itself if it is the first.
    pub parents: Vec<u32>,
    pub groups: usize,
}

impl Runs {
    #[inline(always)]
    pub fn grouped(grid: &BitGrid) -> Runs {
        let mut runs = Runs::numbered(&grid.words);
        for (word, pair) in (1..).zip(grid.words.windows(2)) {
            let (left, column) = (pair[0], pair[1]);
            for cell in each(bottoms(left & column)) {
                runs.join(runs.at(left, Spot { word: word - 1, cell }), runs.at(column, Spot { word, cell }));
            }
            let [above, _] = across_bands(&grid.words, grid.stride, word, column);
            // Beside another such pair, these two are joined already.
            if above.cells != 0 && (left & TOP == 0 || grid.words[above.word - 1] & BOTTOM == 0) {
                runs.join(runs.before[above.word], runs.at(column, Spot { word, cell: TOP }));
            }
        }
        runs
    }

    #[inline(always)]
    fn numbered(plane: &[u64]) -> Runs {
        let (mut before, mut count) = (vec![0; plane.len()], 0);
        for (before, &column) in before.iter_mut().zip(plane) {
            *before = count;
            count += bottoms(column).count_ones();
        }
        Runs { before, parents: (0..count).collect(), groups: count as usize }
    }

    /// The number of the run at `spot`, an open cell of the word `column`.
    #[inline]
    pub fn at(&self, column: u64, spot: Spot) -> u32 {
        self.before[spot.word] + (bottoms(column) & (spot.cell | (spot.cell - 1))).count_ones() - 1
    }

    #[inline]
    fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other) as usize] = one.min(other);
        self.groups -= usize::from(one != other);
    }

    /// Halves the way as it goes. Most ways are short, and a few steps without a test are cheaper
    /// than a branch that is mispredicted.
    #[inline(always)]
    fn root(&mut self, mut run: u32) -> u32 {
        loop {
            let above = self.parents[self.parents[run as usize] as usize];
            self.parents[run as usize] = above;
            if self.parents[above as usize] == above {
                return above;
            }
            run = above;
        }
    }
}
