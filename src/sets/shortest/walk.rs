//! The walk down the levels, which always takes the first move in order that gets closer.
//!
//! A move right or down gets closer if it stays in its level, and a move left or up if it enters
//! the level before. A neighbour's level has only two possible values, so parity tells which.
//! The result is the path of a FIFO search, whose queue holds each distance's cells in that order.

use crate::grid::direction::Direction::{self, Down, Right, Up};
use crate::sets::bit_grid::Spot;
use crate::sets::runs::{lowest, run_down, run_up, BOTTOM, TOP};
use crate::sets::shortest::levels::Levels;
use crate::sets::trail::{Hop, Trail};

/// Grows a trail from the target towards the start, piece by piece.
pub struct Walker {
    pub trail: Trail,
    /// Where the trail has got to.
    pub end: Spot,
    /// For each direction, a mask of ones for every direction that sorts before it.
    rivals: [[u64; 4]; 4],
}

impl Walker {
    pub fn new(trail: Trail, order: [Direction; 4]) -> Walker {
        let rank = |direction| order.iter().position(|&ranked| ranked == direction);
        let rivals_of = |direction| Direction::ALL.map(|rival| u64::from(rank(rival) < rank(direction)).wrapping_neg());
        Walker { end: trail.start, trail, rivals: Direction::ALL.map(rivals_of) }
    }

    /// Extends the trail to `spot`, which has a level, by walking from there to its end.
    #[inline(always)]
    pub fn extend_to(&mut self, levels: &Levels<'_>, spot: Spot) {
        let (first, mut at) = (self.trail.len, spot);
        while let Some(hop) = self.hop_from(levels, at) {
            self.trail.room(1);
            self.trail.push(hop);
            at = hop.landing(at.word, levels.stride);
        }
        self.trail.reverse_from(first);
        self.end = spot;
    }

    /// How the walk leaves this word, unless it arrives first.
    #[inline(always)]
    fn hop_from(&self, levels: &Levels<'_>, at: Spot) -> Option<Hop> {
        let closer = closer_moves(levels, at.word);
        let goal = if at.word == self.end.word { self.end.mask } else { 0 };
        let (up, down) = (self.taken(closer, Up) & !goal, self.taken(closer, Down) & !goal);
        // The cells that it moves on from, upwards or downwards. At most one of them has any.
        let climbed = run_up(up, at.mask & up);
        let sunk = run_down(down, at.mask) * u64::from(at.mask & down != 0);
        // The cell after those, or none if they run out of the word.
        let exit = if sunk == 0 { climbed.wrapping_add(at.mask) } else { lowest(sunk) >> 1 };
        match exit {
            0 if climbed & TOP != 0 => Some(Hop::UP),
            0 if sunk & BOTTOM != 0 => Some(Hop::DOWN),
            _ if exit == goal => None,
            _ => Some(Hop::step(exit, self.taken(closer, Right) & exit != 0)),
        }
    }

    /// The cells from which `direction` is the first that gets closer.
    #[inline(always)]
    fn taken(&self, closer: [u64; 4], direction: Direction) -> u64 {
        let rivals = closer.iter().zip(self.rivals[direction as usize]);
        closer[direction as usize] & !rivals.fold(0, |all, (cells, mask)| all | cells & mask)
    }
}

/// For each direction, the cells of `word` from which that move gets closer.
#[inline(always)]
fn closer_moves(levels: &Levels<'_>, word: usize) -> [u64; 4] {
    let ([even, odd], left, right) = (levels.by_parity(word), levels.by_parity(word - 1), levels.by_parity(word + 1));
    let (above, below) = (levels.by_parity(word.wrapping_sub(levels.stride)), levels.by_parity(word + levels.stride));
    [
        even & (odd >> 1 | above[1] << 63) | odd & (even >> 1 | above[0] << 63),
        even & right[0] | odd & right[1],
        even & (even << 1 | below[0] >> 63) | odd & (odd << 1 | below[1] >> 63),
        even & left[1] | odd & left[0],
    ]
}
