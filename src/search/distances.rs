//! Breadth-first distances.

use crate::direction::Direction;
use crate::grid::{Cell, Grid};

/// A cell holds `CLOSED`, `FREE`, or `SOURCE` plus its distance.
const CLOSED: u32 = 0;
const FREE: u32 = 1;
const SOURCE: u32 = 2;

/// The least number of moves from any source to each cell.
///
/// A search takes O(cells) time and eight bytes a cell.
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
    marks: Grid<u32>,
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
        sources.into_iter().for_each(|source| self.reach(source, SOURCE));
        let mut done = 0;
        while let Some(&cell) = self.reached.get(done) {
            let farther = self.marks[cell] + 1;
            for direction in Direction::ALL {
                self.reach(cell.step(direction, grid.cols()), farther);
            }
            done += 1;
        }
    }

    #[inline]
    fn reach(&mut self, cell: Cell, mark: u32) {
        if self.marks[cell] == FREE {
            self.marks[cell] = mark;
            self.reached.push(cell);
        }
    }

    /// The distance to `cell`, or `None` if it cannot be reached.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.marks[cell].checked_sub(SOURCE)
    }

    /// The cells that can be reached, nearest first, as a FIFO search that tries
    /// [`Direction::ALL`] meets them.
    pub fn reached(&self) -> &[Cell] {
        &self.reached
    }
}
