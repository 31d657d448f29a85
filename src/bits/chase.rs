//! A runner and its chasers spread through the same free cells, a step each in turn.
//!
//! The chasers move first, so they win every tie. A cell that the runner took first is closed to
//! them, which loses nothing: whatever lies beyond it, the runner is there first too.

use crate::bits::grid::{across_bands, beside, reaches_band_edge, BitGrid, Seeds, Spot};
use crate::bits::runs::lowest;
use std::mem::swap;

/// The nearest of the `goals` that the runner reaches before any chaser can.
#[inline(always)]
pub fn first_safe_goal(open: &BitGrid, start: Spot, goals: &[u64], chasers: &[u64]) -> Option<Spot> {
    let mut free: Vec<u64> = open.words.iter().zip(chasers).map(|(open, chasers)| open & !chasers).collect();
    if !start.is_in(&free) {
        return None;
    }
    free[start.word] ^= start.cell;
    let (mut runner, mut pack, mut spare) =
        (vec![Seeds { word: start.word, cells: start.cell }], Vec::new(), Vec::new());
    let chasers = open.words.iter().zip(chasers).map(|(open, chasers)| open & chasers).enumerate();
    pack.extend(chasers.filter(|&(_, cells)| cells != 0).map(|(word, cells)| Seeds { word, cells }));
    while !runner.is_empty() {
        if let Some(seeds) = runner.iter().find(|seeds| seeds.cells & goals[seeds.word] != 0) {
            return Some(Spot { word: seeds.word, cell: lowest(seeds.cells & goals[seeds.word]) });
        }
        advance(&mut free, open.stride, &mut pack, &mut spare);
        advance(&mut free, open.stride, &mut runner, &mut spare);
    }
    None
}

/// Replaces the `front` with its free neighbours, which it takes.
#[inline(always)]
fn advance(free: &mut [u64], stride: usize, front: &mut Vec<Seeds>, spare: &mut Vec<Seeds>) {
    spare.clear();
    for &Seeds { word, cells } in front.iter() {
        let [left, column, right] = beside(free, word);
        take(free, spare, Seeds { word: word - 1, cells: cells & left });
        take(free, spare, Seeds { word, cells: (cells << 1 | cells >> 1) & column });
        take(free, spare, Seeds { word: word + 1, cells: cells & right });
        if reaches_band_edge(cells) {
            for seeds in across_bands(free, stride, word, cells) {
                take(free, spare, seeds);
            }
        }
    }
    swap(front, spare);
}

#[inline(always)]
fn take(free: &mut [u64], front: &mut Vec<Seeds>, seeds: Seeds) {
    if seeds.cells != 0 {
        free[seeds.word] ^= seeds.cells;
        front.push(seeds);
    }
}
