//! The shortest path that sorts first by direction: a flood from the target, then a walk from
//! the start that always takes the first move which gets closer.
//!
//! A move right or down gets closer if it stays in its level, and a move left or up if it enters
//! the level before. A neighbour's level has only two possible values, so parity tells which.

use crate::bits::corridor::{is_bare, passes};
use crate::bits::cpu::Cpu;
use crate::bits::flood::flood;
use crate::bits::grid::{word_or_empty, BitGrid, Spot};
use crate::bits::trail::{Hop, Trail, BATCH};
use crate::direction::Direction::{self, Down, Left, Right, Up};

/// Returns the path, and a spare plane to draw it on. `grid` is used as the other plane, and
/// restored.
pub fn shortest_trail(
    grid: &mut BitGrid,
    start: Spot,
    target: Spot,
    order: [Direction; 4],
    cpu: Cpu,
) -> Option<(Trail, Vec<u64>)> {
    if !grid.is_open(start) || !grid.is_open(target) {
        return None;
    }
    let (stride, open) = (grid.stride, &mut grid.words);
    let mut spare = open.clone();
    cpu.run(
        #[inline(always)]
        || {
            let found = flood([open, &mut spare], stride, start, target);
            let trail = if found { Some(walk([open, &spare], stride, start, target, order)) } else { None };
            open.iter_mut().zip(&spare).for_each(|(open, spare)| *open |= spare);
            Some((trail?, spare))
        },
    )
}

/// Each step takes a vertical run, and the move that ends it.
#[inline(always)]
fn walk(planes: [&[u64]; 2], stride: usize, mut at: Spot, target: Spot, order: [Direction; 4]) -> Trail {
    let mut trail = Trail::new(at, stride);
    // For each direction, a mask of ones for every direction that sorts before it.
    let rank = |direction| order.iter().position(|&d| d == direction);
    let ahead = Direction::ALL.map(|one| Direction::ALL.map(|other| u64::from(rank(other) < rank(one)).wrapping_neg()));
    loop {
        trail.make_room();
        for _ in 0..BATCH {
            let closer = closer_moves(planes, stride, at.word);
            let taken = |direction: Direction| {
                let earlier = closer.iter().zip(ahead[direction as usize]);
                closer[direction as usize] & !earlier.fold(0, |all, (cells, mask)| all | cells & mask)
            };
            let (up, right, down) = (taken(Up), taken(Right), taken(Down));
            let goal = if at.word == target.word { target.mask() } else { 0 };
            let (up, down) = (up & !goal, down & !goal);
            // The cell where the moves up, or those down, end: 64 past the top, more past the bottom.
            let top = at.bit + (up >> at.bit).trailing_ones();
            let depth = 63 - at.bit + (down << (63 - at.bit)).leading_ones();
            let bit = if top > at.bit { top } else { 63u32.wrapping_sub(depth) };
            at = match bit {
                64 => trail.push(at.word, Hop::UP),
                65.. => trail.push(at.word, Hop::DOWN),
                _ if goal >> bit & 1 == 1 => return trail,
                _ => {
                    let rightwards = right >> bit & 1 == 1;
                    trail.push(at.word, Hop::step(bit, rightwards));
                    Spot { word: if rightwards { at.word + 1 } else { at.word - 1 }, bit }
                }
            };
        }
        if let Some(direction @ (Left | Right)) = trail.last_direction() {
            at = follow_corridor(planes, stride, &mut trail, at, direction == Right, target);
        }
    }
}

/// Goes on sideways while there is no other way. A cell is open if either plane has it.
#[inline(always)]
fn follow_corridor(
    planes: [&[u64]; 2],
    stride: usize,
    trail: &mut Trail,
    mut at: Spot,
    rightwards: bool,
    target: Spot,
) -> Spot {
    while matches!(at.bit, 1..=62) && is_bare(planes, at, rightwards) && !passes(at.word, rightwards, target) {
        trail.make_room();
        at = trail.push(at.word, Hop::leap(at.bit, rightwards));
    }
    let open = |word| word_or_empty(planes[0], word) | word_or_empty(planes[1], word);
    let sides = |word: usize| {
        let above = open(word) >> 1 | open(word.wrapping_sub(stride)) << 63;
        above | open(word) << 1 | open(word + stride) >> 63
    };
    while sides(at.word) & at.mask() == 0 && at != target {
        trail.make_room();
        trail.push(at.word, Hop::step(at.bit, rightwards));
        at.word = if rightwards { at.word + 1 } else { at.word - 1 };
    }
    at
}

/// For each direction, the cells of `word` from which that move gets closer.
#[inline(always)]
fn closer_moves([one, other]: [&[u64]; 2], stride: usize, word: usize) -> [u64; 4] {
    let parities = |word| {
        let (one, other) = (word_or_empty(one, word), word_or_empty(other, word));
        [other & !one, one & !other]
    };
    let [even, odd] = parities(word);
    let (above, below) = (parities(word.wrapping_sub(stride)), parities(word + stride));
    let (left, right) = (parities(word - 1), parities(word + 1));
    [
        even & (odd >> 1 | above[1] << 63) | odd & (even >> 1 | above[0] << 63),
        even & right[0] | odd & right[1],
        even & (even << 1 | below[0] >> 63) | odd & (odd << 1 | below[1] >> 63),
        even & left[1] | odd & left[0],
    ]
}
