//! The part of a grid that a search runs on, turned so that the target lies down and right of the start.
//!
//! Levels are largest that way round. So an axis along which the target comes first is mirrored.

use crate::grid::cell::Cell;
use crate::grid::direction::Direction::{self, Down, Up};
use crate::sets::bit_grid::{mirror_rows, BitGrid, Spot};
use crate::sets::cpu::Tuned;
use crate::sets::trail::Trail;
use std::ops::Range;

/// Whole bands and some columns of a grid.
pub struct View {
    rows: Axis,
    cols: Axis,
}

struct Axis {
    range: Range<usize>,
    start: usize,
    target: usize,
}

impl Axis {
    /// So many rows or columns beyond the two ends, out of `length`, rounded out to whole `unit`s.
    fn around(start: usize, target: usize, margin: usize, length: usize, unit: usize) -> Axis {
        let first = start.min(target).saturating_sub(margin);
        let last = start.max(target).saturating_add(margin).min(length - 1);
        Axis { range: first / unit * unit..(last / unit + 1) * unit, start, target }
    }

    fn is_mirrored(&self) -> bool {
        self.start > self.target
    }

    /// Where a row or a column of the grid lies in the view.
    fn place(&self, index: usize) -> usize {
        if self.is_mirrored() {
            self.range.end - 1 - index
        } else {
            index - self.range.start
        }
    }
}

impl View {
    pub fn around(grid: &BitGrid, ends: [Cell; 2], margin: usize) -> View {
        let start = ends[0].row_and_col();
        let target = ends[1].row_and_col();
        let rows = Axis::around(start.0, target.0, margin, grid.rows, 64);
        let cols = Axis::around(start.1, target.1, margin, grid.cols(), 1);
        View { rows, cols }
    }

    pub fn words(&self) -> usize {
        1 + self.rows.range.len() / 64 * (self.cols.range.len() + 1)
    }

    /// The moves from one end to the other if there were no walls.
    pub fn straight_distance(&self) -> usize {
        self.rows.start.abs_diff(self.rows.target) + self.cols.start.abs_diff(self.cols.target)
    }

    /// What the view shows of `grid`, or `None` if that is the grid as it stands.
    pub fn copy_of(&self, grid: &BitGrid, tuned: Tuned) -> Option<BitGrid> {
        if self.words() == grid.words.len() && !self.rows.is_mirrored() && !self.cols.is_mirrored() {
            return None;
        }
        let mut image = BitGrid::empty(self.rows.range.len(), self.cols.range.len());
        for band in self.rows.range.start / 64..self.rows.range.end / 64 {
            let top = 64 * band;
            let columns = &grid.words[grid.spot((top, 0)).word..][self.cols.range.clone()];
            let first = image.spot((self.rows.place(top), 0)).word;
            let band = &mut image.words[first..][..columns.len()];
            band.copy_from_slice(columns);
            if self.rows.is_mirrored() {
                mirror_rows(band, tuned);
            }
            if self.cols.is_mirrored() {
                band.reverse();
            }
        }
        Some(image)
    }

    /// The start and the target in such an `image`.
    pub fn ends_in(&self, image: &BitGrid) -> [Spot; 2] {
        let spot = |row, col| image.spot((self.rows.place(row), self.cols.place(col)));
        [spot(self.rows.start, self.cols.start), spot(self.rows.target, self.cols.target)]
    }

    pub fn mirror(&self, direction: Direction) -> Direction {
        let axis = if matches!(direction, Up | Down) { &self.rows } else { &self.cols };
        if axis.is_mirrored() {
            direction.opposite()
        } else {
            direction
        }
    }

    /// Turns a trail from the target to the start in the image into the same one in `grid`.
    pub fn bring_back(&self, trail: &mut Trail, grid: &BitGrid) {
        if self.rows.is_mirrored() || self.cols.is_mirrored() {
            trail.mirror(self.rows.is_mirrored(), self.cols.is_mirrored());
        }
        trail.start = grid.spot((self.rows.target, self.cols.target));
        trail.end = grid.spot((self.rows.start, self.cols.start));
        trail.stride = grid.stride;
    }
}
