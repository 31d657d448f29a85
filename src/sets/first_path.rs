//! Depth-first search a run at a time, in the order up, right, down, left. For up, left, down, right it runs
//! on the mirror image of the grid, so that the search is built only once.
//!
//! Entering a run at `@`, the cell-by-cell search climbs to the top, tries both sides on its way
//! back, tries the right on its way down, and the left on its way back up:
//!
//! ```text
//!  left      right
//!    2   .   1         Exits 1 to 7 are "early": the highest is taken.
//!    4   .   3         Exits 8 to 10 are "late": the lowest is taken.
//!    10  @   5
//!    9   .   6         So one step is a few masks and bit counts,
//!    8   .   7         with no branch that depends on the walls.
//! ```
//!
//! A run that the search backs out into is entered afresh. The exits that it has tried are no
//! longer free, so it takes the next in order, and the path is the cell-by-cell search's.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction::{self, Down, Left, Right, Up};
use crate::sets::bit_grid::{across_bands, ahead, beside, reaches_band_edge, word_or_empty, BitGrid, Spot};
use crate::sets::corridor::follow_corridor;
use crate::sets::cpu::Tuned;
use crate::sets::dead_ends::{fill_dead_ends, pockets};
use crate::sets::rooms::are_plainly_apart;
use crate::sets::runs::{lowest, run_down, run_up, BOTTOM, TOP};
use crate::sets::trail::{Hop, Trail, LEAP};

/// The steps between two looks for a corridor. There are few after a long one, as another is likely to follow,
/// and eight times as many after each look in vain. That gains 1.5× for `oxdfs` on `comb`.
const FEWEST_STEPS: usize = 2;
const MOST_STEPS: usize = 256;
/// A corridor with fewer hops is short, unless it goes as far as a leap. The steps pass such winding ones faster.
const LONG_CORRIDOR: usize = 128;

/// Whether [`first_path`] can try the directions in this `order`.
pub fn has_tuned_search(order: [Direction; 4]) -> bool {
    matches!(order, [Up, Right, Down, Left] | [Up, Left, Down, Right])
}

/// The cells of the first path between two `ends`, as a plane. The `order` must have a tuned search.
pub fn first_path(open: &BitGrid, ends: [Cell; 2], order: [Direction; 4], tuned: Tuned) -> Option<Vec<u64>> {
    if are_plainly_apart(open, ends) {
        return None;
    }
    let is_mirrored = order[1] == Left;
    let mut plane = if is_mirrored { open.mirrored_words() } else { open.words.clone() };
    let spot_in_plane = |end: Cell| {
        let (row, col) = end.row_and_col();
        open.spot((row, if is_mirrored { open.cols() - 1 - col } else { col }))
    };
    let start = spot_in_plane(ends[0]);
    let target = spot_in_plane(ends[1]);

    let free = &mut plane[..];
    let mut trail = tuned.run(
        #[inline(always)]
        move || Explorer { free, trail: Trail::new(start, open.stride), at: start, target }.finish(tuned),
    )?;

    if is_mirrored {
        trail.mirror(false, true);
    }
    trail.start = open.spot_of(ends[0]);
    trail.end = open.spot_of(ends[1]);
    plane.fill(0);
    trail.draw(&mut plane, tuned);
    Some(plane)
}

/// The trail leads to `at`, which is free. No other cell of it is.
struct Explorer<'a> {
    free: &'a mut [u64],
    trail: Trail,
    at: Spot,
    target: Spot,
}

impl Explorer<'_> {
    /// Searches until the trail leads to the target. Fails if it never does.
    #[inline(always)]
    fn finish(mut self, tuned: Tuned) -> Option<Trail> {
        fill_dead_ends(self.free, [self.at, self.target]);
        let mut steps = FEWEST_STEPS;
        loop {
            self.trail.room(2 * steps);
            for _ in 0..steps {
                debug_assert!(self.at.is_in(self.free));
                let exits = Exits::new(self.free, self.at);
                if self.at.word == self.target.word
                    && exits.meets_before_any_exit(self.target.mask, self.climbs(&exits))
                {
                    return Some(self.trail);
                }
                self.leave(&exits)?;
            }
            let was_long = self.follow_corridor(tuned)?;
            steps = if was_long { FEWEST_STEPS } else { MOST_STEPS.min(8 * steps) };
        }
    }

    /// Goes on for as long as there is only one way, and returns whether that was a long way.
    /// Fails when there is nowhere left to go.
    #[inline(always)]
    fn follow_corridor(&mut self, tuned: Tuned) -> Option<bool> {
        let mouth = self.at.word;
        let first_hop = self.trail.len;
        let stop = self.target.word;
        self.at = follow_corridor(self.free, &mut self.trail, self.at, move |word| word == stop, tuned);
        let is_long = self.trail.len - first_hop >= LONG_CORRIDOR || mouth.abs_diff(self.at.word) >= LEAP;

        // A corridor has no other exits, so one that leads nowhere is dropped whole.
        // That gains 1.5× for `oxdfs` on `comb`.
        let exits = Exits::new(self.free, self.at);
        let run = exits.up | exits.down;
        if exits.early() | exits.late == 0 && !reaches_band_edge(run) && self.at.word != stop {
            self.free[self.at.word] ^= run;
            self.at.word = mouth;
            self.trail.len = first_hop;
            self.back_out()?;
        }
        Some(is_long)
    }

    /// Takes the run's next exit, or backs out. Fails when there is nowhere left to go.
    #[inline(always)]
    fn leave(&mut self, exits: &Exits) -> Option<()> {
        if reaches_band_edge(exits.up | exits.down) {
            if self.climbs(exits) {
                #[cfg(test)]
                crate::sets::rare_paths::took(crate::sets::rare_paths::RarePath::BandUp);
                return self.change_band(exits.up, Hop::UP);
            } else if exits.early() == 0 && self.sinks(exits) {
                #[cfg(test)]
                crate::sets::rare_paths::took(crate::sets::rare_paths::RarePath::BandDown);
                return self.change_band(exits.up | exits.down, Hop::DOWN);
            }
        }
        self.free[self.at.word] &= !exits.passed();
        if exits.early() | exits.late == 0 {
            return self.back_out();
        }
        let exit = exits.exit();
        let rightwards = exits.leaves_rightwards();
        let hop = Hop::step(exit, rightwards);
        self.trail.push(hop);
        self.at = Spot { word: ahead(self.at.word, 1, rightwards), mask: exit };
        self.pass_doorway(hop, rightwards);
        Some(())
    }

    /// Repeats `hop` if it has led into a cell with no other way on.
    ///
    /// In a carved maze every other cell is one. A branch passes it faster than a step, and is predicted well
    /// both where such cells are regular and where they are rare. That gains 1.1× on `perfect` and `braided`.
    #[inline(always)]
    fn pass_doorway(&mut self, hop: Hop, rightwards: bool) {
        let Spot { word, mask } = self.at;
        let column = self.free[word];
        let beyond = ahead(word, 1, rightwards);
        // What lies in another band is taken to be open.
        let is_narrow = (column | TOP | BOTTOM) & (mask.rotate_left(1) | mask.rotate_right(1)) == 0;
        if is_narrow && self.free[beyond] & mask != 0 && word != self.target.word {
            #[cfg(test)]
            crate::sets::rare_paths::took(crate::sets::rare_paths::RarePath::Doorway);
            self.free[word] = column ^ mask;
            self.trail.push(hop);
            self.at.word = beyond;
        }
    }

    #[inline]
    fn climbs(&self, exits: &Exits) -> bool {
        across_bands(self.free, self.trail.stride, self.at.word, exits.up)[0].cells != 0
    }

    #[inline]
    fn sinks(&self, exits: &Exits) -> bool {
        across_bands(self.free, self.trail.stride, self.at.word, exits.down)[1].cells != 0
    }

    #[inline]
    fn change_band(&mut self, passed: u64, hop: Hop) -> Option<()> {
        self.free[self.at.word] ^= passed;
        self.trail.push(hop);
        self.at = hop.landing(self.at.word, self.trail.stride);
        Some(())
    }

    /// Drops runs until one has a free neighbour. That one is freed, to be entered afresh.
    #[inline(always)]
    fn back_out(&mut self) -> Option<()> {
        loop {
            let (entry, run) = self.trail.pop(self.at.word)?;
            let [left, column, right] = beside(self.free, entry.word);
            self.at = entry;
            // The bottom row may have a free neighbour in the next band.
            if run & (left | right | column << 1 | BOTTOM) != 0 {
                self.free[entry.word] |= run;
                self.close_pockets_beside(run | run_down(column | run, entry.mask));
                return Some(());
            }
        }
    }

    /// Closes the cells on the right that lead nowhere, each of which would cost two steps.
    /// That gains 5× for `lmaze` on `pillars`, and 1.3× on `stairs`.
    #[inline]
    fn close_pockets_beside(&mut self, run: u64) {
        let side = self.at.word + 1;
        if side != self.target.word {
            let beyond = word_or_empty(self.free, side + 1);
            self.free[side] &= !(run & pockets(self.free[side], beyond));
        }
    }
}

/// A run as seen from where it is entered, and its exits by kind.
struct Exits {
    /// The entry and the cells above it; the entry and the cells below it.
    up: u64,
    down: u64,
    early_right: u64,
    early_left: u64,
    late: u64,
}

impl Exits {
    #[inline(always)]
    fn new(free: &[u64], at: Spot) -> Exits {
        let [left, column, right] = beside(free, at.word);
        let up = run_up(column, at.mask);
        let down = run_down(column, at.mask);
        Exits {
            up,
            down,
            early_right: right & (up | down),
            early_left: left & !right & (up ^ at.mask),
            late: left & down,
        }
    }

    #[inline]
    fn early(&self) -> u64 {
        self.early_right | self.early_left
    }

    /// The rows from the top down to the highest early exit, or all if there is none.
    #[inline]
    fn rows_tried(&self) -> u64 {
        (i64::MIN >> (self.early() | BOTTOM).leading_zeros()) as u64
    }

    /// The cells that the search has entered when it takes the exit.
    #[inline]
    fn passed(&self) -> u64 {
        self.up | self.down & self.rows_tried()
    }

    #[inline]
    fn exit(&self) -> u64 {
        lowest(if self.early() != 0 { self.rows_tried() } else { self.late })
    }

    /// Of two disjoint masks, the greater has the highest cell.
    #[inline]
    fn leaves_rightwards(&self) -> bool {
        self.early_right > self.early_left
    }

    /// A run that `climbs` into the band above goes there before it looks down.
    #[inline]
    fn meets_before_any_exit(&self, target: u64, climbs: bool) -> bool {
        target & if climbs { self.up } else { self.passed() } != 0
    }
}
