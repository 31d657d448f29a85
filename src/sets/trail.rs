//! A path through a bit grid, as one byte for each time that it leaves a word.

use crate::grid::direction::Direction::{self, Down, Left, Right, Up};
use crate::memory::hint_capacity;
use crate::sets::bit_grid::{ahead, Spot};
use crate::sets::cpu::Tuned;
use crate::sets::runs::{span, BOTTOM, TOP};
use std::ops::Range;

/// The words that a leap passes.
pub const LEAP: usize = 32;

/// The bit that it leaves from, and two bits for the kind.
///
/// ```text
/// 0r bbbbbb   a step left, or right if r
/// 10 111111   up into the band above
/// 11 000000   down into the band below
/// 1r bbbbbb   a leap left, or right if r; never from bit 0 or 63
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hop(u8);

const LONG: u8 = 0x80;
const RIGHTWARDS: u8 = 0x40;
const EXIT_BITS: u8 = 0x3f;

impl Hop {
    pub const UP: Hop = Hop(LONG | EXIT_BITS);
    pub const DOWN: Hop = Hop(LONG | RIGHTWARDS);

    #[inline]
    pub fn step(exit: u64, rightwards: bool) -> Hop {
        debug_assert!(exit.is_power_of_two());
        Hop((RIGHTWARDS * u8::from(rightwards)) | exit.trailing_zeros() as u8)
    }

    pub fn leap(exit: u64, rightwards: bool) -> Hop {
        // From those rows it would have the bits of a change of band.
        debug_assert!(exit != TOP && exit != BOTTOM);
        Hop(LONG | Hop::step(exit, rightwards).0)
    }

    #[inline]
    pub fn exit(self) -> u64 {
        1 << (self.0 & EXIT_BITS)
    }

    #[inline]
    pub fn is_rightwards(self) -> bool {
        self.0 & RIGHTWARDS != 0
    }

    #[inline]
    fn is_step(self) -> bool {
        self.0 < LONG
    }

    #[inline]
    fn changes_band(self) -> bool {
        self == Hop::UP || self == Hop::DOWN
    }

    /// Where it lands if taken out of `word`.
    #[inline(always)]
    pub fn landing(self, word: usize, stride: usize) -> Spot {
        let sideways = |words| Spot { word: ahead(word, words, self.is_rightwards()), mask: self.exit() };
        match self.is_step() {
            true => sideways(1),
            _ if self == Hop::UP => Spot { word: word.wrapping_sub(stride), mask: BOTTOM },
            _ if self == Hop::DOWN => Spot { word: word.wrapping_add(stride), mask: TOP },
            _ => sideways(LEAP),
        }
    }

    /// The hop back from where it lands.
    fn reversed(self) -> Hop {
        Hop(self.0 ^ if self.changes_band() { RIGHTWARDS | EXIT_BITS } else { RIGHTWARDS })
    }

    /// The same hop in a grid whose rows, or columns, or both, are in the opposite order.
    fn mirrored(self, rows: bool, cols: bool) -> Hop {
        let turns = if self.changes_band() { rows } else { cols };
        Hop(self.0 ^ (EXIT_BITS * u8::from(rows)) ^ (RIGHTWARDS * u8::from(turns)))
    }

    /// The direction and the number of its moves.
    fn moves(self) -> (Direction, usize) {
        let side = if self.is_rightwards() { Right } else { Left };
        match self {
            Hop::UP => (Up, 1),
            Hop::DOWN => (Down, 1),
            _ => (side, if self.is_step() { 1 } else { LEAP }),
        }
    }
}

/// The words that a leap from `word` passes: all but the one where it lands.
#[inline]
pub fn leapt(word: usize, rightwards: bool) -> Range<usize> {
    let first = if rightwards { word } else { word + 1 - LEAP };
    first..first + LEAP
}

pub struct Trail {
    /// The first `len` are the path. The rest is room, so that a push never calls the allocator.
    hops: Vec<Hop>,
    pub len: usize,
    pub start: Spot,
    /// Whoever adds the hops sets it.
    pub end: Spot,
    pub stride: usize,
}

impl Trail {
    pub fn new(start: Spot, stride: usize) -> Trail {
        Trail { hops: Vec::new(), len: 0, start, end: start, stride }
    }

    /// Room for `count` pushes. Hops written there join the path when `len` is raised.
    #[inline(always)]
    pub fn room(&mut self, count: usize) -> &mut [Hop] {
        if self.len + count > self.hops.len() {
            // By value, so that no call sees where the trail lies, and its fields can stay in registers.
            self.hops = with_more_room(std::mem::take(&mut self.hops), self.len);
        }
        &mut self.hops[self.len..][..count]
    }

    #[inline]
    pub fn push(&mut self, hop: Hop) {
        self.hops[self.len] = hop;
        self.len += 1;
    }

    #[inline]
    pub fn last(&self) -> Option<Hop> {
        self.hops.get(self.len.wrapping_sub(1)).copied()
    }

    /// Undoes the hop into `word`. Returns where the word before was entered, and its run on the path.
    #[inline(always)]
    pub fn pop(&mut self, word: usize) -> Option<(Spot, u64)> {
        let hop = self.last()?;
        self.len -= 1;
        let word = word.wrapping_sub(hop.landing(0, self.stride).word);
        let mask = self.last().map_or(self.start.mask, |before| before.landing(0, 0).mask);
        Some((Spot { word, mask }, span(mask, hop.exit())))
    }

    /// Turns the hops from `first` on into the same way backwards.
    pub fn reverse_from(&mut self, first: usize) {
        self.hops[first..self.len].reverse();
        for hop in &mut self.hops[first..self.len] {
            *hop = hop.reversed();
        }
    }

    /// Mirrors each hop, as [`Hop::mirrored`] does.
    pub fn mirror(&mut self, rows: bool, cols: bool) {
        for hop in &mut self.hops[..self.len] {
            *hop = hop.mirrored(rows, cols);
        }
    }

    /// The path as single moves, from its end back to its start.
    pub fn moves_back(&self) -> Vec<Direction> {
        let mut moves = Vec::new();
        let mut go = |(direction, count)| moves.resize(moves.len() + count, direction);
        let mut entry = self.end.mask;
        for hop in self.hops[..self.len].iter().rev() {
            let hop = hop.reversed();
            go(vertical_moves(entry, hop.exit()));
            go(hop.moves());
            entry = hop.landing(0, 0).mask;
        }
        go(vertical_moves(entry, self.start.mask));
        moves
    }

    /// Adds the cells of the path to `plane`.
    pub fn draw(&self, plane: &mut [u64], tuned: Tuned) {
        let words = &mut *plane;
        let last = tuned.run(
            #[inline(always)]
            move || self.hops[..self.len].iter().fold(self.start, |at, &hop| draw_run(words, self.stride, at, hop)),
        );
        // The hops lead from the start to the word of the end.
        debug_assert!(last.word == self.end.word);
        plane[last.word] |= span(last.mask, self.end.mask);
    }
}

#[cold]
#[inline(never)]
fn with_more_room(mut hops: Vec<Hop>, len: usize) -> Vec<Hop> {
    // A long trail gets a block that need not be copied again.
    hint_capacity(&mut hops, if len < 30_000 { 0 } else { 1 << 22 });
    hops.resize(len + 2048, Hop::UP);
    hops
}

fn vertical_moves(from: u64, to: u64) -> (Direction, usize) {
    (if to > from { Up } else { Down }, to.trailing_zeros().abs_diff(from.trailing_zeros()) as usize)
}

/// Draws from `at` up to where `hop` lands, and returns that spot.
#[inline(always)]
fn draw_run(plane: &mut [u64], stride: usize, at: Spot, hop: Hop) -> Spot {
    plane[at.word] |= span(at.mask, hop.exit());
    if hop.is_step() {
        return hop.landing(at.word, stride);
    } else if !hop.changes_band() {
        for word in &mut plane[leapt(at.word, hop.is_rightwards())] {
            *word |= hop.exit();
        }
    }
    hop.landing(at.word, stride)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hop_lands_where_it_says_and_can_be_undone() {
        let mut hops = vec![(Hop::UP, 400, BOTTOM), (Hop::DOWN, 600, TOP)];
        for cell in (0..64).map(|bit| 1 << bit) {
            hops.extend([(Hop::step(cell, false), 499, cell), (Hop::step(cell, true), 501, cell)]);
        }
        for cell in (1..63).map(|bit| 1 << bit) {
            hops.extend([(Hop::leap(cell, false), 500 - LEAP, cell), (Hop::leap(cell, true), 500 + LEAP, cell)]);
        }
        let start = Spot { word: 500, mask: 128 };
        let mut trail = Trail::new(start, 100);
        trail.room(1);
        for (hop, word, cell) in hops {
            assert_eq!(hop.landing(500, 100), Spot { word, mask: cell });
            assert_eq!(hop.reversed().landing(word, 100), Spot { word: 500, mask: hop.exit() });
            trail.push(hop);
            assert_eq!(trail.pop(word), Some((start, span(start.mask, hop.exit()))));
        }
    }
}
