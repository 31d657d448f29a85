//! The shortest path between any two cells of a bit grid, as single moves.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction::{self, Down, Left, Right, Up};
use crate::grid::offsets::SIDES;
use crate::grid::path::Path;
use crate::sets::bit_grid::{BitGrid, Spot};
use crate::sets::cpu::Cpu;
use crate::sets::shortest::shortest_trail;
use crate::sets::trail::{Hop, Trail, LEAP};
use std::ops::Range;

/// How far round the ends the first, small search looks.
const MARGIN: usize = 48;

/// Copying the grid is most of what an easy search costs, so two cheaper answers are tried first.
pub fn shortest_moves(grid: &BitGrid, from: Cell, to: Cell, order: [Direction; 4]) -> Option<Path> {
    let ends = [from, to].map(|end| grid.position(grid.spot_of(end)));
    let (whole, near) = (View::around(grid, ends, usize::MAX), View::around(grid, ends, MARGIN));
    let found = |moves| Path { start: from, moves };
    if whole.words() > MARGIN * MARGIN && (is_shut_in(grid, from, to) || is_shut_in(grid, to, from)) {
        return None;
    } else if 3 * near.words() < whole.words() {
        // A path that leaves the view is longer than this.
        let longest = ends[0].0.abs_diff(ends[1].0) + ends[0].1.abs_diff(ends[1].1) + 2 * MARGIN;
        if let Some(moves) = near.search(grid, ends, order).filter(|moves| moves.len() <= longest) {
            return Some(found(moves));
        }
    }
    whole.search(grid, ends, order).map(found)
}

/// Whether `end` lies in a small room without the `other`.
fn is_shut_in(grid: &BitGrid, end: Cell, other: Cell) -> bool {
    let (mut room, mut done) = (vec![end], 0);
    while done < room.len() && room.len() < MARGIN {
        for next in grid.board().around(room[done], SIDES) {
            if grid.spot_of(next).is_in(&grid.words) && !room.contains(&next) {
                room.push(next);
            }
        }
        done += 1;
    }
    done == room.len() && !room.contains(&other)
}

fn spell_out(trail: &Trail, end: Spot, view: &View) -> Vec<Direction> {
    let mut moves = Vec::new();
    let mut go = |direction, count| moves.resize(moves.len() + count, view.mirror(direction));
    let mut entry = trail.start.mask;
    for hop in trail.hops().iter().copied().map(Some).chain([None]) {
        let exit = hop.map_or(end.mask, Hop::exit);
        go(if exit > entry { Up } else { Down }, exit.trailing_zeros().abs_diff(entry.trailing_zeros()) as usize);
        match hop {
            Some(Hop::UP) => go(Up, 1),
            Some(Hop::DOWN) => go(Down, 1),
            Some(hop) => go(if hop.is_rightwards() { Right } else { Left }, if hop.is_step() { 1 } else { LEAP }),
            None => {}
        }
        entry = hop.map_or(exit, |hop| hop.landing(0, 0).mask);
    }
    moves
}

/// Whole bands and some columns of a grid. The levels are largest when the target lies down and
/// right of the start, so an axis along which it does not is mirrored.
struct View {
    rows: Axis,
    cols: Axis,
}

struct Axis {
    range: Range<usize>,
    is_mirrored: bool,
}

impl Axis {
    fn around(start: usize, target: usize, margin: usize, length: usize, unit: usize) -> Axis {
        let (first, last) = (start.min(target).saturating_sub(margin), start.max(target).saturating_add(margin));
        Axis { range: first / unit * unit..(last.min(length - 1) / unit + 1) * unit, is_mirrored: start > target }
    }

    fn place(&self, index: usize) -> usize {
        if self.is_mirrored {
            self.range.end - 1 - index
        } else {
            index - self.range.start
        }
    }
}

impl View {
    fn around(grid: &BitGrid, [start, target]: [(usize, usize); 2], margin: usize) -> View {
        let rows = Axis::around(start.0, target.0, margin, grid.rows, 64);
        View { rows, cols: Axis::around(start.1, target.1, margin, grid.stride - 1, 1) }
    }

    fn words(&self) -> usize {
        self.rows.range.len() / 64 * (self.cols.range.len() + 1)
    }

    fn search(&self, grid: &BitGrid, ends: [(usize, usize); 2], order: [Direction; 4]) -> Option<Vec<Direction>> {
        let cpu = Cpu::detect();
        let mut image = cpu.run(
            #[inline(always)]
            || self.image(grid),
        );
        let ends = ends.map(|(row, col)| image.spot((self.rows.place(row), self.cols.place(col))));
        let (mut trail, _) = shortest_trail(&mut image, ends, order.map(|direction| self.mirror(direction)), cpu)?;
        drop(image);
        trail.reverse_from(0);
        trail.start = ends[0];
        Some(spell_out(&trail, ends[1], self))
    }

    #[inline(always)]
    fn image(&self, grid: &BitGrid) -> BitGrid {
        let mut image = BitGrid::empty(self.rows.range.len(), self.cols.range.len());
        for top in self.rows.range.clone().step_by(64) {
            let columns = &grid.words[1 + top / 64 * grid.stride..][self.cols.range.clone()];
            let band = &mut image.words[1 + self.rows.place(top) / 64 * image.stride..][..columns.len()];
            band.copy_from_slice(columns);
            if self.rows.is_mirrored {
                band.iter_mut().for_each(|word| *word = word.reverse_bits());
            }
            if self.cols.is_mirrored {
                band.reverse();
            }
        }
        image
    }

    fn mirror(&self, direction: Direction) -> Direction {
        let axis = if matches!(direction, Up | Down) { &self.rows } else { &self.cols };
        if axis.is_mirrored {
            direction.opposite()
        } else {
            direction
        }
    }
}
