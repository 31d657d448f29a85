//! The walk down the levels, which always takes the first move in order that gets closer.
//!
//! A move right or down gets closer if it stays in its level, and a move left or up if it enters
//! the level before. A neighbour's level has only two possible values, so parity tells which.
//!
//! The plain walk decides that cell by cell. This one decides it for a whole word, and so passes a
//! vertical stretch in one step.

use crate::grid::direction::Direction::{self, Down, Right, Up};
use crate::sets::bit_grid::Spot;
use crate::sets::corridor::follow_corridor;
use crate::sets::cpu::Tuned;
use crate::sets::runs::{lowest, run_down, run_up, BOTTOM, TOP};
use crate::sets::shortest::levels::{Levels, Parities};
use crate::sets::trail::{Hop, Trail};

/// Grows a trail from the target towards the start, piece by piece.
pub struct Walker {
    pub trail: Trail,
    /// For each direction, a mask of ones for every direction that sorts before it.
    rivals: [[u64; 4]; 4],
}

impl Walker {
    pub fn new(trail: Trail, order: [Direction; 4]) -> Walker {
        let mut rivals = [[0; 4]; 4];
        for (rank, &direction) in order.iter().enumerate() {
            for &rival in &order[..rank] {
                rivals[direction as usize][rival as usize] = u64::MAX;
            }
        }
        Walker { trail, rivals }
    }

    /// Extends the trail to `spot`, which has a level, by walking from there to its end.
    pub fn extend_to(&mut self, levels: &Levels<'_>, spot: Spot, tuned: Tuned) {
        let first = self.trail.len;
        tuned.run(
            #[inline(always)]
            || {
                let mut at = spot;
                while let Some(hop) = self.hop_from(levels, at) {
                    self.trail.room(1);
                    self.trail.push(hop);
                    at = hop.landing(at.word, levels.stride);
                }
            },
        );
        self.trail.reverse_from(first);
        self.trail.end = spot;
    }

    /// Extends the trail for as long as there is only one way on, and takes that out of `free`.
    /// It stops in the word of the `start`.
    pub fn pass_corridor(&mut self, free: &mut [u64], start: Spot, tuned: Tuned) {
        let trail = &mut self.trail;
        let mouth = trail.end;
        self.trail.end = tuned.run(
            #[inline(always)]
            move || follow_corridor(free, trail, mouth, move |word| word == start.word, tuned),
        );
    }

    /// How the walk leaves this word, unless it arrives first.
    ///
    /// ```text
    /// >  exit        v  at          It goes on up, or down, for as long as
    /// ^              v              that is the move taken. The exit is the
    /// ^  at          <  exit        cell after that stretch.
    /// ```
    #[inline(always)]
    fn hop_from(&self, levels: &Levels<'_>, at: Spot) -> Option<Hop> {
        let closer = closer_moves(levels, at.word);
        let goal = if at.word == self.trail.end.word { self.trail.end.mask } else { 0 };
        let going_up = self.taken(closer, Up) & !goal;
        let going_down = self.taken(closer, Down) & !goal;

        let climbed = run_up(going_up, at.mask & going_up);
        let sinks = at.mask & going_down != 0;
        let sunk = run_down(going_down, at.mask) * u64::from(sinks);
        // The carry of this sum passes the climb. With no climb it gives `at` itself.
        let above_climb = climbed.wrapping_add(at.mask);
        let below_descent = lowest(sunk) >> 1;

        match if sunk == 0 { above_climb } else { below_descent } {
            0 if climbed & TOP != 0 => Some(Hop::UP),
            0 if sunk & BOTTOM != 0 => Some(Hop::DOWN),
            exit if exit == goal => None,
            exit => Some(Hop::step(exit, self.taken(closer, Right) & exit != 0)),
        }
    }

    /// The cells from which `direction` is the first that gets closer.
    #[inline(always)]
    fn taken(&self, closer: [u64; 4], direction: Direction) -> u64 {
        let rivals = self.rivals[direction as usize];
        let mut preferring_another = 0;
        for rival in 0..4 {
            preferring_another |= closer[rival] & rivals[rival];
        }
        closer[direction as usize] & !preferring_another
    }
}

/// For each direction, the cells of `word` from which that move gets closer.
#[inline(always)]
fn closer_moves(levels: &Levels<'_>, word: usize) -> [u64; 4] {
    let own = levels.parities(word);
    let same_level = |other: Parities| own.current & other.current | own.previous & other.previous;
    let level_before = |other: Parities| own.current & other.previous | own.previous & other.current;

    let band_above = levels.parities(word.wrapping_sub(levels.stride));
    let band_below = levels.parities(word + levels.stride);
    let above = Parities {
        current: own.current >> 1 | band_above.current << 63,
        previous: own.previous >> 1 | band_above.previous << 63,
    };
    let below = Parities {
        current: own.current << 1 | band_below.current >> 63,
        previous: own.previous << 1 | band_below.previous >> 63,
    };
    let left = levels.parities(word - 1);
    let right = levels.parities(word + 1);
    [level_before(above), same_level(right), same_level(below), level_before(left)]
}
