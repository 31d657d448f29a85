//! Flood fill, all the runs of a word at once.
//!
//! The flood passes to the right and to the left in turn. A word grows from all that has been
//! reached around it, so one pass serves every front that is heading its way.

use crate::grid::cell::Cell;
use crate::sets::bit_grid::{across_bands, ahead, beside, reaches_band_edge, BitGrid, Seeds};
use crate::sets::runs::{whole_runs, widened};

/// The open `sources`, from which a flood starts.
pub struct Sources {
    reached: BitGrid,
    words: Vec<u32>,
}

impl Sources {
    pub fn new(open: &BitGrid, sources: impl IntoIterator<Item = Cell>) -> Sources {
        let mut reached = BitGrid::empty(open.rows, open.cols());
        let mut words = Vec::new();
        for source in sources {
            let spot = open.spot_of(source);
            if spot.is_in(&open.words) && !spot.is_in(&reached.words) {
                reached.words[spot.word] |= spot.mask;
                words.push(spot.word as u32);
            }
        }
        Sources { reached, words }
    }
}

/// The open cells that are joined to a source by their sides, and by their corners if `DIAGONAL`.
#[inline(always)]
pub fn flood<const DIAGONAL: bool>(open: &BitGrid, sources: Sources) -> BitGrid {
    let mut grid = sources.reached;
    let reached = &mut grid.words[..open.words.len()];
    let mut flood = Flood::<DIAGONAL> { open: &open.words, reached, stride: open.stride, waiting: sources.words };
    let mut due = Vec::new();
    let mut rightwards = false;
    while !flood.waiting.is_empty() {
        // They were left behind in one direction, so they come off in the other.
        std::mem::swap(&mut due, &mut flood.waiting);
        while let Some(word) = due.pop() {
            flood.pass_from(word as usize, rightwards);
        }
        rightwards = !rightwards;
    }
    grid
}

struct Flood<'a, const DIAGONAL: bool> {
    open: &'a [u64],
    reached: &'a mut [u64],
    stride: usize,
    /// The words from which the next pass starts.
    waiting: Vec<u32>,
}

impl<const DIAGONAL: bool> Flood<'_, DIAGONAL> {
    #[inline]
    fn plant(&mut self, Seeds { word, cells }: Seeds) {
        if cells != 0 && cells & !self.reached[word] != 0 {
            self.reached[word] |= cells;
            self.waiting.push(word as u32);
        }
    }

    /// The rows that `cells` touch in the columns beside them.
    #[inline(always)]
    fn touched_by(cells: u64) -> u64 {
        if DIAGONAL {
            widened(cells)
        } else {
            cells
        }
    }

    /// Floods `word`, and goes on in one direction for as long as there is more to reach.
    #[inline(always)]
    fn pass_from(&mut self, mut word: usize, rightwards: bool) {
        loop {
            let [open_left, open, open_right] = beside(self.open, word);
            let [left, own, right] = beside(self.reached, word);
            let runs = whole_runs(open, (Self::touched_by(left | right) | own) & open);
            self.reached[word] = runs;
            if reaches_band_edge(runs) {
                self.plant_across_bands(word, runs);
            }
            let to_left = Self::touched_by(runs) & open_left & !left;
            let to_right = Self::touched_by(runs) & open_right & !right;
            let (front, behind) = if rightwards { (to_right, to_left) } else { (to_left, to_right) };
            if behind != 0 {
                self.waiting.push(ahead(word, 1, !rightwards) as u32);
            }
            if front == 0 {
                return;
            }
            word = if DIAGONAL { ahead(word, 1, rightwards) } else { self.slide(word, front, rightwards) };
        }
    }

    #[inline(always)]
    fn plant_across_bands(&mut self, word: usize, runs: u64) {
        let reach = usize::from(DIAGONAL);
        for column in word - reach..word + reach + 1 {
            let [above, below] = across_bands(self.open, self.stride, column, runs);
            self.plant(above);
            self.plant(below);
        }
    }

    /// Passes the words in which the `front` just goes straight on, and returns the next to grow.
    #[inline(always)]
    fn slide(&mut self, word: usize, front: u64, rightwards: bool) -> usize {
        let mut next = ahead(word, 1, rightwards);
        if !reaches_band_edge(front) {
            while self.open[next] & widened(front) & !self.reached[next] == front {
                self.reached[next] |= front;
                next = ahead(next, 1, rightwards);
            }
        }
        // An empty word may lie outside the grid.
        if self.open[next] == 0 {
            ahead(next, 1, !rightwards)
        } else {
            next
        }
    }
}
