//! The small levels of a flood, one after another, until the start has one.

use crate::sets::bit_grid::{Seeds, Spot};
use crate::sets::corridor::only_way_on;
use crate::sets::cpu::Tuned;
use crate::sets::dead_ends::fill_dead_ends;
use crate::sets::shortest::front::{seed_list, Front};
use crate::sets::shortest::levels::Levels;
use crate::sets::shortest::meet::meet_halfway;
use crate::sets::shortest::walk::Walker;

/// A front of so many seeds is one that goes on widening. That of a perfect maze stays narrower, and
/// there two floods would label as many cells as one.
const WIDE: usize = 128;

/// Floods the levels after the current one, until `start` has one. Returns whether it does.
pub fn spread_levels(levels: &mut Levels<'_>, walker: &mut Walker, start: Spot, tuned: Tuned) -> bool {
    levels.start_next();
    let ends = [start, walker.trail.end];
    let mut free = tuned.run(
        #[inline(always)]
        || cells_worth_flooding(levels, ends),
    );
    let free = &mut free[..levels.own.len()];
    let mut front = Front::new(first_seeds(levels, free));
    // A second flood needs planes of its own. It starts once wide fronts have cost about as much as those.
    let price = free.len() / 16;
    let mut spent = 0;
    // In a single band a flood has no room to widen.
    let has_room = free.len() > 2 * levels.stride;
    while front.width() > 0 && start.is_in(free) {
        if front.width() == 1 {
            pass_bottleneck(levels, free, walker, &mut front.seeds()[0], start, tuned);
        }
        front.spread_level(levels, free, tuned);
        if front.width() >= WIDE && has_room && spent <= price {
            spent += front.width();
            if spent > price {
                meet_halfway(levels, free, &mut front, start, tuned);
            }
        }
    }
    !start.is_in(free)
}

/// The cells that have no level and are in no dead end.
#[inline(always)]
fn cells_worth_flooding(levels: &Levels<'_>, ends: [Spot; 2]) -> Vec<u64> {
    let own = &levels.own[..];
    let other = &levels.other[..own.len()];
    let mut free = own.to_vec();
    for word in 0..own.len() {
        free[word] |= other[word];
    }
    fill_dead_ends(&mut free, ends);
    for word in 0..own.len() {
        free[word] &= own[word] & other[word];
    }
    free
}

fn first_seeds(levels: &Levels<'_>, free: &[u64]) -> Vec<Seeds> {
    let mut seeds = seed_list();
    for (word, &free) in free.iter().enumerate() {
        let cells = if free == 0 { 0 } else { free & levels.seeds(word) };
        if cells != 0 {
            seeds.push(Seeds { word, cells });
        }
    }
    seeds
}

/// When one cell is all that is left of the flood's front, every path from `start` goes through it
/// and through the corridor behind it. So the trail is settled up to that corridor's far end, the
/// corridor needs no levels, and the flood begins anew from there.
fn pass_bottleneck(
    levels: &mut Levels<'_>,
    free: &mut [u64],
    walker: &mut Walker,
    seeds: &mut Seeds,
    start: Spot,
    tuned: Tuned,
) {
    let at = Spot { word: seeds.word, mask: seeds.cells & free[seeds.word] };
    let is_bottleneck = at.mask.is_power_of_two() && at.word != start.word && start.is_in(free);
    if is_bottleneck && only_way_on(free, levels.stride, at).is_some() {
        levels.own[at.word] ^= at.mask;
        walker.extend_to(levels, at, tuned);
        walker.pass_corridor(free, start, tuned);
        *seeds = Seeds { word: walker.trail.end.word, cells: walker.trail.end.mask };
    }
}
