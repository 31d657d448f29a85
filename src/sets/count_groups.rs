//! Connected groups, by union-find with one node for each run.
//!
//! Runs are numbered word by word, and upwards within a word. So a cell's run is found by counting
//! the run bottoms up to it, and two words need one union for each stretch where they touch.

use crate::forest::Forest;
use crate::sets::bit_grid::{word_or_empty, BitGrid};
use crate::sets::runs::{bottoms, each, BOTTOM, TOP};

/// The number of groups of cells that are joined by their sides, and by their corners if `DIAGONAL`.
#[inline(always)]
pub fn count_groups<const DIAGONAL: bool>(grid: &BitGrid) -> usize {
    let mut runs = RunForest::new(&grid.words);
    for (word, pair) in (1..).zip(grid.words.windows(2)) {
        let (left, column) = (pair[0], pair[1]);
        for cell in each(bottoms(left & column)) {
            runs.join(runs.at(word - 1, left, cell), runs.at(word, column, cell));
        }
        if DIAGONAL {
            // Only corners where neither of the other two cells joins the runs already.
            for cell in each(column & !left & (left & !column) >> 1) {
                runs.join(runs.at(word - 1, left, cell << 1), runs.at(word, column, cell));
            }
            for cell in each(column & !left & (left & !column) << 1) {
                runs.join(runs.at(word - 1, left, cell >> 1), runs.at(word, column, cell));
            }
        }
        if column & TOP != 0 {
            let above = word.wrapping_sub(grid.stride);
            let is_open = |word: usize| word_or_empty(&grid.words, word) & BOTTOM != 0;
            let (above_left, above_right) = (above.wrapping_sub(1), above.wrapping_add(1));
            // Beside another such pair, the two in this column are joined already.
            let is_joined = left & TOP != 0 && is_open(above_left);
            for (above, counts) in [(above, !is_joined), (above_left, DIAGONAL), (above_right, DIAGONAL)] {
                if counts && is_open(above) {
                    runs.join(runs.before[above], runs.at(word, column, TOP));
                }
            }
        }
    }
    runs.trees
}

struct RunForest {
    /// For each word, how many runs come before it.
    before: Vec<u32>,
    forest: Forest,
    trees: usize,
}

impl RunForest {
    #[inline(always)]
    fn new(plane: &[u64]) -> RunForest {
        let mut before = vec![0; plane.len()];
        let mut count = 0;
        for (before, &column) in before.iter_mut().zip(plane) {
            *before = count;
            count += bottoms(column).count_ones();
        }
        RunForest { before, forest: Forest::of_singles(count), trees: count as usize }
    }

    /// The number of the run that holds `cell`, where `word` has the cells `column`.
    #[inline]
    fn at(&self, word: usize, column: u64, cell: u64) -> u32 {
        let up_to_cell = cell | (cell - 1);
        self.before[word] + (bottoms(column) & up_to_cell).count_ones() - 1
    }

    #[inline(always)]
    fn join(&mut self, one: u32, other: u32) {
        self.trees -= usize::from(self.forest.join(one, other));
    }
}
