//! Flood fill, all the runs of a word at once.
//!
//! The flood passes to the right and to the left in turn. A word grows from all that has been
//! reached around it, so one pass serves every front that is heading its way.

use crate::grid::board::Cell;
use crate::sets::plane::{across_bands, beside, reaches_band_edge, BitGrid, Seeds};
use crate::sets::runs::whole_runs;
use crate::sets::trail::ahead;

/// The open cells that are joined to an open source.
#[inline(always)]
pub fn fill(open: &BitGrid, sources: impl IntoIterator<Item = Cell>) -> BitGrid {
    let mut grid = BitGrid::empty(open.rows, open.stride - 1);
    let reached = &mut grid.words[..open.words.len()];
    let mut flood = Flood { open: &open.words, reached, stride: open.stride, waiting: Vec::new() };
    for spot in sources.into_iter().map(|source| open.spot_of(source)) {
        flood.plant(Seeds { word: spot.word, cells: spot.cell & open.words[spot.word] });
    }
    let (mut due, mut rightwards) = (Vec::new(), false);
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

struct Flood<'a> {
    open: &'a [u64],
    reached: &'a mut [u64],
    stride: usize,
    /// The words from which the next pass starts.
    waiting: Vec<u32>,
}

impl Flood<'_> {
    #[inline]
    fn plant(&mut self, Seeds { word, cells }: Seeds) {
        if cells != 0 && cells & !self.reached[word] != 0 {
            self.reached[word] |= cells;
            self.waiting.push(word as u32);
        }
    }

    /// Floods `word`, and goes on in one direction for as long as there is more to reach.
    #[inline(always)]
    fn pass_from(&mut self, mut word: usize, rightwards: bool) {
        loop {
            let ([open_left, open, open_right], [left, own, right]) =
                (beside(self.open, word), beside(self.reached, word));
            let runs = whole_runs(open, (left | own | right) & open);
            self.reached[word] = runs;
            if reaches_band_edge(runs) {
                let [above, below] = across_bands(self.open, self.stride, word, runs);
                self.plant(above);
                self.plant(below);
            }
            let (to_left, to_right) = (runs & open_left & !left, runs & open_right & !right);
            let (front, behind) = if rightwards { (to_right, to_left) } else { (to_left, to_right) };
            if behind != 0 {
                self.waiting.push(ahead(word, 1, !rightwards) as u32);
            }
            if front == 0 {
                return;
            }
            word = self.slide(word, front, rightwards);
        }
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
