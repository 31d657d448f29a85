//! The shortest path between any two cells of a bit grid, as single moves.

use crate::bits::cpu::Cpu;
use crate::bits::grid::{BitGrid, Spot};
use crate::bits::shortest::shortest_trail;
use crate::bits::trail::{Hop, Trail, LEAP};
use crate::board::Cell;
use crate::direction::Direction::{self, Down, Left, Right, Up};
use crate::path::Path;

/// The levels are largest when the target lies down and right of the start, so the grid is mirrored to suit.
pub fn shortest_moves(grid: &BitGrid, from: Cell, to: Cell, order: [Direction; 4]) -> Option<Path> {
    let ends = [from, to].map(|end| grid.position(grid.spot_of(end)));
    let mirror = Mirror { rows: ends[0].0 > ends[1].0, cols: ends[0].1 > ends[1].1 };
    let cpu = Cpu::detect();
    let mut image = cpu.run(
        #[inline(always)]
        || mirror.grid(grid),
    );
    let ends = ends.map(|end| mirror.spot(&image, end));
    let (mut trail, _) = shortest_trail(&mut image, ends, order.map(|direction| mirror.direction(direction)), cpu)?;
    trail.reverse_from(0);
    trail.start = ends[0];
    Some(Path { start: from, cols: grid.stride - 1, moves: spell_out(&trail, ends[1], mirror) })
}

fn spell_out(trail: &Trail, end: Spot, mirror: Mirror) -> Vec<Direction> {
    let mut moves = Vec::new();
    let mut go = |direction, count| moves.resize(moves.len() + count, mirror.direction(direction));
    let mut entry = trail.start.cell;
    for hop in trail.hops().iter().copied().map(Some).chain([None]) {
        let exit = hop.map_or(end.cell, Hop::exit);
        go(if exit > entry { Up } else { Down }, exit.trailing_zeros().abs_diff(entry.trailing_zeros()) as usize);
        match hop {
            Some(Hop::UP) => go(Up, 1),
            Some(Hop::DOWN) => go(Down, 1),
            Some(hop) => go(if hop.is_rightwards() { Right } else { Left }, if hop.is_leap() { LEAP } else { 1 }),
            None => {}
        }
        entry = hop.map_or(exit, |hop| hop.landing(0, 0).cell);
    }
    moves
}

/// Which axes are flipped. Whole bands are, so the unused rows may come first.
#[derive(Clone, Copy)]
struct Mirror {
    rows: bool,
    cols: bool,
}

impl Mirror {
    #[inline(always)]
    fn grid(self, grid: &BitGrid) -> BitGrid {
        let (bands, stride) = ((grid.rows + 63) / 64, grid.stride);
        let mut words = Vec::with_capacity(grid.words.len());
        words.push(0);
        for band in 0..bands {
            let columns = &grid.words[1 + flip(band, bands, self.rows) * stride..][..stride - 1];
            let first = words.len();
            words.extend(columns.iter().map(|&word| if self.rows { word.reverse_bits() } else { word }));
            if self.cols {
                words[first..].reverse();
            }
            words.push(0);
        }
        BitGrid { rows: 64 * bands, stride, words }
    }

    fn spot(self, image: &BitGrid, (row, col): (usize, usize)) -> Spot {
        image.spot((flip(row, image.rows, self.rows), flip(col, image.stride - 1, self.cols)))
    }

    fn direction(self, direction: Direction) -> Direction {
        match direction {
            Up | Down if self.rows => direction.opposite(),
            Left | Right if self.cols => direction.opposite(),
            _ => direction,
        }
    }
}

fn flip(index: usize, count: usize, is_flipped: bool) -> usize {
    if is_flipped {
        count - 1 - index
    } else {
        index
    }
}
