//! Flood fill, all the runs of a word at once.
//!
//! A word grows from all that has been reached around it, so floods from many sources merge, and
//! one pass along a band serves them all.

use crate::bits::grid::{across_bands, beside, reaches_band_edge, BitGrid, Seeds};
use crate::bits::runs::whole_runs;
use crate::bits::trail::ahead;
use crate::board::Cell;

/// The open cells that are joined to an open source.
#[inline(always)]
pub fn fill(open: &BitGrid, sources: impl IntoIterator<Item = Cell>) -> BitGrid {
    let mut grid = BitGrid::empty(open.rows, open.stride - 1);
    let reached = &mut grid.words[..open.words.len()];
    let mut flood = Flood { open: &open.words, reached, stride: open.stride, waiting: Vec::new() };
    for spot in sources.into_iter().map(|source| open.spot_of(source)) {
        flood.plant(Seeds { word: spot.word, cells: spot.cell & open.words[spot.word] });
    }
    // The first word is taken first, as passes run rightwards where they can.
    flood.waiting.reverse();
    while let Some(word) = flood.waiting.pop() {
        let mut next = Some(word as usize);
        while let Some(word) = next {
            next = flood.grow(word);
        }
    }
    grid
}

struct Flood<'a> {
    open: &'a [u64],
    reached: &'a mut [u64],
    stride: usize,
    /// Words that may have more to reach.
    waiting: Vec<u32>,
}

impl Flood<'_> {
    #[inline(always)]
    fn plant(&mut self, Seeds { word, cells }: Seeds) {
        if cells != 0 && cells & !self.reached[word] != 0 {
            self.reached[word] |= cells;
            self.waiting.push(word as u32);
        }
    }

    /// Floods `word`, and returns a word beside it that the flood goes on into. Any other waits.
    #[inline(always)]
    fn grow(&mut self, word: usize) -> Option<usize> {
        let ([open_left, open, open_right], [left, own, right]) = (beside(self.open, word), beside(self.reached, word));
        let runs = whole_runs(open, (left | own | right) & open);
        self.reached[word] = runs;
        if reaches_band_edge(runs) {
            let [above, below] = across_bands(self.open, self.stride, word, runs);
            self.plant(above);
            self.plant(below);
        }
        let (leftwards, rightwards) = (runs & open_left & !left, runs & open_right & !right);
        if rightwards == 0 {
            return (leftwards != 0).then(|| self.slide(word, leftwards, false));
        } else if leftwards != 0 {
            self.waiting.push(word as u32 - 1);
        }
        Some(self.slide(word, rightwards, true))
    }

    /// Passes the words in which the `front` just goes straight on, and returns the next to grow.
    #[inline(always)]
    fn slide(&mut self, word: usize, front: u64, rightwards: bool) -> usize {
        let (mut next, with_sides) = (ahead(word, 1, rightwards), front << 1 | front | front >> 1);
        if !reaches_band_edge(front) {
            while self.open[next] & with_sides & !self.reached[next] == front {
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
