//! Flood fill, all the runs of a word at once.

use crate::bits::grid::{across_bands, beside, reaches_band_edge, BitGrid, Seeds};
use crate::bits::runs::whole_runs;
use crate::board::Cell;

/// The open cells that are joined to an open source.
#[inline(always)]
pub fn fill(open: &BitGrid, sources: impl IntoIterator<Item = Cell>) -> BitGrid {
    let (mut grid, mut waiting) = (open.clone(), Vec::new());
    for source in sources {
        let spot = open.spot_of(source);
        waiting.push(Seeds { word: spot.word, cells: spot.cell });
        while let Some(seeds) = waiting.pop() {
            stream(&mut grid.words, open.stride, seeds, &mut waiting);
        }
    }
    // What is no longer free has been reached.
    grid.words.iter_mut().zip(&open.words).for_each(|(free, open)| *free ^= open);
    grid
}

/// Floods from word to word along a band, rightwards if it can. Other ways on are left `waiting`.
#[inline(always)]
fn stream(free: &mut [u64], stride: usize, Seeds { mut word, mut cells }: Seeds, waiting: &mut Vec<Seeds>) {
    cells &= free[word];
    while cells != 0 {
        let [left, column, right] = beside(free, word);
        let runs = whole_runs(column, cells);
        free[word] = column ^ runs;
        if reaches_band_edge(runs) {
            for seeds in across_bands(free, stride, word, runs) {
                wait(waiting, seeds);
            }
        }
        if runs & right != 0 {
            wait(waiting, Seeds { word: word - 1, cells: runs & left });
            (word, cells) = (word + 1, runs & right);
        } else {
            (word, cells) = (word - 1, runs & left);
        }
    }
}

#[inline(always)]
fn wait(waiting: &mut Vec<Seeds>, seeds: Seeds) {
    if seeds.cells != 0 {
        waiting.push(seeds);
    }
}
