//! A path through a bit grid, as one byte for each time that it leaves a word.
//! Between two hops it runs straight up or down.

use crate::bits::corridor::{passed, LEAP};
use crate::bits::grid::{span, Spot};
use crate::direction::Direction::{self, Down, Left, Right, Up};

/// How many steps a search takes between two looks for room and for a corridor.
pub const BATCH: usize = 48;

/// A way out of a word: the bit that it leaves from, and two bits for the kind.
///
/// ```text
/// 0r bbbbbb   a step left, or right if r
/// 10 111111   up into the band above
/// 11 000000   down into the band below
/// 1r bbbbbb   a leap left, or right if r; never from bit 0 or 63, or after a vertical run
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hop(pub u8);

impl Hop {
    pub const UP: Hop = Hop(0b10_111111);
    pub const DOWN: Hop = Hop(0b11_000000);

    #[inline]
    pub fn step(bit: u32, rightwards: bool) -> Hop {
        Hop(u8::from(rightwards) << 6 | bit as u8)
    }

    pub fn leap(bit: u32, rightwards: bool) -> Hop {
        Hop(0x80 | Hop::step(bit, rightwards).0)
    }

    #[inline]
    pub fn exit(self) -> u32 {
        u32::from(self.0 % 64)
    }

    #[inline]
    pub fn direction(self) -> Direction {
        match self {
            Hop::UP => Up,
            Hop::DOWN => Down,
            _ if self.0 & 64 == 0 => Left,
            _ => Right,
        }
    }

    /// How many moves it stands for.
    #[inline]
    pub fn cells(self) -> usize {
        match self.0 {
            0x81..=0xbe | 0xc1..=0xfe => LEAP,
            _ => 1,
        }
    }
}

pub struct Trail {
    /// The first `len` are the path. The rest is room, so that a push never calls the allocator.
    hops: Vec<Hop>,
    len: usize,
    start: Spot,
    /// For each hop, what it adds to the word's index and at which bit it lands.
    landings: [(i32, u32); 256],
}

impl Trail {
    pub fn new(start: Spot, stride: usize) -> Trail {
        let landings = std::array::from_fn(|code| {
            let hop = Hop(code as u8);
            match hop.direction() {
                Up => (-(stride as i32), 0),
                Down => (stride as i32, 63),
                Left => (-(hop.cells() as i32), hop.exit()),
                Right => (hop.cells() as i32, hop.exit()),
            }
        });
        Trail { hops: Vec::new(), len: 0, start, landings }
    }

    /// Makes room for [`BATCH`] steps of two pushes.
    #[inline]
    pub fn make_room(&mut self) {
        if self.len + 2 * BATCH > self.hops.len() {
            self.hops.resize(self.len + 4096, Hop::UP);
        }
    }

    #[inline]
    pub fn last_direction(&self) -> Option<Direction> {
        self.hops[..self.len].last().map(|hop| hop.direction())
    }

    #[inline]
    fn landing(&self, word: usize, hop: Hop) -> Spot {
        let (offset, bit) = self.landings[usize::from(hop.0)];
        Spot { word: word.wrapping_add(offset as usize), bit }
    }

    /// Takes `hop` out of `word`, and returns where it lands.
    #[inline]
    pub fn push(&mut self, word: usize, hop: Hop) -> Spot {
        self.hops[self.len] = hop;
        self.len += 1;
        self.landing(word, hop)
    }

    /// Undoes the hop into `word`. Returns where the word before was entered, and its exit.
    #[inline]
    pub fn pop(&mut self, word: usize) -> Option<(Spot, u32)> {
        self.len = self.len.checked_sub(1)?;
        let (hop, before) = (self.hops[self.len], self.hops.get(self.len.wrapping_sub(1)));
        let word = word.wrapping_sub(self.landing(0, hop).word);
        let bit = before.map_or(self.start.bit, |&before| self.landing(0, before).bit);
        Some((Spot { word, bit }, hop.exit()))
    }

    /// Calls `visit` for each vertical run, with its word, its first and last bit, and the hop
    /// that follows it.
    #[inline(always)]
    pub fn replay(&self, end: Spot, mut visit: impl FnMut(usize, u32, u32, Option<Hop>)) {
        let mut at = self.start;
        for &hop in &self.hops[..self.len] {
            visit(at.word, at.bit, hop.exit(), Some(hop));
            at = self.landing(at.word, hop);
        }
        visit(at.word, at.bit, end.bit, None);
    }

    /// Overwrites `words` with the cells of the path.
    #[inline(always)]
    pub fn draw(&self, end: Spot, words: &mut [u64]) {
        words.fill(0);
        self.replay(
            end,
            #[inline(always)]
            |word, entry, exit, hop| match hop.filter(|hop| hop.cells() == LEAP) {
                Some(leap) => {
                    let rightwards = leap.direction() == Right;
                    passed(words, word, rightwards).iter_mut().for_each(|word| *word |= 1 << exit);
                }
                _ => words[word] |= span(entry, exit),
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hop_lands_where_it_says_and_can_be_undone() {
        let mut hops = vec![(Hop::UP, 400, 0), (Hop::DOWN, 600, 63)];
        for bit in 0..64 {
            hops.extend([(Hop::step(bit, false), 499, bit), (Hop::step(bit, true), 501, bit)]);
        }
        for bit in 1..63 {
            hops.extend([(Hop::leap(bit, false), 500 - LEAP, bit), (Hop::leap(bit, true), 500 + LEAP, bit)]);
        }
        let start = Spot { word: 500, bit: 7 };
        let mut trail = Trail::new(start, 100);
        trail.make_room();
        for (hop, word, bit) in hops {
            assert_eq!(trail.push(500, hop), Spot { word, bit });
            assert_eq!(trail.pop(word), Some((start, hop.exit())));
        }
    }
}
