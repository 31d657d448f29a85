//! Breadth-first distances.

use crate::grid::board::Cell;
use crate::grid::direction::Direction;
use crate::grid::values::Grid;
use crate::memory::expect;

/// A cell's mark is `CLOSED`, `FREE`, `SOURCE` plus its distance, or `FAR` if that does not fit.
const CLOSED: u16 = 0;
const FREE: u16 = 1;
const SOURCE: u16 = 2;
const FAR: u16 = u16::MAX;

/// The least number of moves from any source to each cell.
///
/// A search takes O(cells) time, two bytes a cell and four more for each that it reaches.
/// Distances past 65,532 take another four.
///
/// ```
/// use mazekit::{Distances, Scanner};
///
/// let grid = Scanner::new("M...\n##.#\nA..M\n".as_bytes()).glyph_grid_to_end(b".#AM")?;
/// let monsters = Distances::new(&grid, grid.find_all(b'M'), |glyph| glyph != b'#');
/// assert_eq!(monsters.to(grid.find_one(b'A')?), Some(3));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Distances {
    marks: Grid<u16>,
    /// The distances of the cells marked `FAR`. It is empty until there is one.
    far: Grid<u32>,
    reached: Vec<Cell>,
}

impl Distances {
    /// Searches from `sources`. Those that are not passable are left out.
    pub fn new<T: Copy + Default>(
        grid: &Grid<T>,
        sources: impl IntoIterator<Item = Cell>,
        passable: impl Fn(T) -> bool,
    ) -> Self {
        let mut distances = Distances::default();
        distances.search(grid, sources, passable);
        distances
    }

    /// Like [`Self::new`], in the memory of an earlier search, which is forgotten.
    pub fn search<T: Copy + Default>(
        &mut self,
        grid: &Grid<T>,
        sources: impl IntoIterator<Item = Cell>,
        passable: impl Fn(T) -> bool,
    ) {
        grid.map_into(&mut self.marks, |value| if passable(value) { FREE } else { CLOSED });
        self.reached.clear();
        expect(&mut self.reached, grid.rows() * grid.cols());
        sources.into_iter().for_each(|source| self.reach(source, SOURCE));
        let (mut done, mut distance) = (0, 0);
        while done < self.reached.len() {
            let (front, mark) = (done..self.reached.len(), (distance + 1 + u32::from(SOURCE)).min(FAR.into()) as u16);
            (done, distance) = (front.end, distance + 1);
            for index in front {
                let cell = self.reached[index];
                for direction in Direction::ALL {
                    self.reach(cell.step(direction, grid.cols()), mark);
                }
            }
            if mark == FAR {
                self.note_far(done, distance);
            }
        }
    }

    #[inline]
    fn reach(&mut self, cell: Cell, mark: u16) {
        if self.marks[cell] == FREE {
            self.marks[cell] = mark;
            self.reached.push(cell);
        }
    }

    /// Records the `distance` of the cells reached from `first` on.
    #[inline]
    fn note_far(&mut self, first: usize, distance: u32) {
        if self.far.board() != self.marks.board() {
            self.far = Grid::blank(self.marks.board());
        }
        for &cell in &self.reached[first..] {
            self.far[cell] = distance;
        }
    }

    /// The distance to `cell`, or `None` if it cannot be reached.
    #[inline]
    pub fn to(&self, cell: Cell) -> Option<u32> {
        match self.marks[cell] {
            FAR => Some(self.far[cell]),
            mark => mark.checked_sub(SOURCE).map(u32::from),
        }
    }

    /// The cells that can be reached, nearest first, as a FIFO search that tries
    /// [`Direction::ALL`] meets them.
    pub fn reached(&self) -> &[Cell] {
        &self.reached
    }
}
