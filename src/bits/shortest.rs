//! The shortest path that sorts first by direction: a flood from the target, then a walk from
//! the start that always takes the first move which gets closer.
//!
//! A move right or down gets closer if it stays in its level, and a move left or up if it enters
//! the level before. A neighbour's level has only two possible values, so parity tells which.

use crate::bits::corridor::{is_bare, reach};
use crate::bits::cpu::Cpu;
use crate::bits::flood::flood;
use crate::bits::grid::{run_down, run_up, word_or_empty, BitGrid, Spot};
use crate::bits::trail::{Hop, Trail};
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
            let trail =
                if found { walk([open, &spare], stride, start, target, order) } else { None };
            open.iter_mut().zip(&spare).for_each(|(open, spare)| *open |= spare);
            Some((trail?, spare))
        },
    )
}

#[inline(always)]
fn walk(
    planes: [&[u64]; 2],
    stride: usize,
    mut at: Spot,
    target: Spot,
    order: [Direction; 4],
) -> Option<Trail> {
    let mut trail = Trail::new(at, stride);
    // For each set of closer moves, a bit a direction, the one that sorts first.
    let choices: [Option<Direction>; 16] =
        std::array::from_fn(|set| order.iter().copied().find(|&d| set >> d as usize & 1 == 1));
    let mut last_moves: u32 = 1;
    while at != target {
        let direction = choices[closer_moves(planes, stride, at)]?;
        at = match direction {
            Up if at.bit == 63 => trail.push(at.word, Hop::UP),
            Down if at.bit == 0 => trail.push(at.word, Hop::DOWN),
            Up => Spot { bit: at.bit + 1, ..at },
            Down => Spot { bit: at.bit - 1, ..at },
            _ => trail.push(at.word, Hop::step(at.bit, direction == Right)),
        };
        // Four equal moves in a row suggest a corridor.
        last_moves = last_moves << 8 | direction as u32;
        if last_moves == last_moves.rotate_left(8) {
            at = follow_corridor(planes, &mut trail, at, direction, target);
        }
    }
    Some(trail)
}

#[inline(always)]
fn closer_moves([even, odd]: [&[u64]; 2], stride: usize, at: Spot) -> usize {
    // A cell of this parity looks like `at` in both planes; one of the other looks like its inverse.
    let flip = (even[at.word] >> at.bit & 1).wrapping_neg();
    let same = |word| !(word_or_empty(even, word) ^ flip) & (word_or_empty(odd, word) ^ flip);
    let before = |word| (word_or_empty(even, word) ^ flip) & !(word_or_empty(odd, word) ^ flip);
    let up = if at.bit == 63 {
        before(at.word.wrapping_sub(stride)) << 63
    } else {
        before(at.word) >> 1
    };
    let down = if at.bit == 0 { same(at.word + stride) >> 63 } else { same(at.word) << 1 };
    let has =
        |cells: u64, direction: Direction| ((cells >> at.bit & 1) as usize) << direction as usize;
    has(up, Up) | has(same(at.word + 1), Right) | has(down, Down) | has(before(at.word - 1), Left)
}

/// Goes on in `direction` while there is no other way.
#[inline(always)]
fn follow_corridor(
    [even, odd]: [&[u64]; 2],
    trail: &mut Trail,
    mut at: Spot,
    direction: Direction,
    target: Spot,
) -> Spot {
    let open = |word: usize| even[word] | odd[word];
    let bare = open(at.word) & !open(at.word - 1) & !open(at.word + 1);
    if bare & at.mask() != 0 && at.word != target.word {
        let up = 63 - run_up(bare, at.mask()).leading_zeros();
        at.bit = if direction == Up { up } else { run_down(bare, at.bit).trailing_zeros() };
    } else if matches!(direction, Left | Right) {
        while let Some(words) = reach(at, direction == Right, even.len()) {
            let both = even[words.clone()].iter().zip(&odd[words.clone()]);
            if words.contains(&target.word) || !is_bare(both.map(|(a, b)| a | b), at.bit) {
                break;
            }
            at = trail.push(at.word, Hop::leap(at.bit, direction == Right));
        }
    }
    at
}
