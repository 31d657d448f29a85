//! Distances from some sources, in one call. The list of the cells reached serves as the queue.

use crate::grid::cell::Cell;
use crate::grid::offsets::SIDES;
use crate::grid::values::Grid;
use crate::memory::hint_capacity;

/// A cell's label is `CLOSED`, `FREE`, or `SOURCE` plus its distance.
const CLOSED: u32 = 0;
const FREE: u32 = 1;
const SOURCE: u32 = 2;

/// The least number of moves up, right, down and left from any source to each cell.
///
/// A search takes O(cells) time, four bytes a cell and eight more for each that it reaches.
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
    labels: Grid<u32>,
    reached: Vec<Cell>,
}

impl Distances {
    /// Searches from `sources`. Those that are not passable are left out.
    pub fn new<T: Clone>(
        grid: &Grid<T>,
        sources: impl IntoIterator<Item = Cell>,
        passable: impl Fn(T) -> bool,
    ) -> Self {
        let mut distances = Distances::default();
        distances.search(grid, sources, passable);
        distances
    }

    /// Like [`Self::new`], in the memory of an earlier search, which is forgotten.
    pub fn search<T: Clone>(
        &mut self,
        grid: &Grid<T>,
        sources: impl IntoIterator<Item = Cell>,
        passable: impl Fn(T) -> bool,
    ) {
        let earlier_labels = std::mem::take(&mut self.labels.values);
        self.labels = grid.map_into(earlier_labels, |value| if passable(value) { FREE } else { CLOSED });
        self.reached.clear();
        hint_capacity(&mut self.reached, grid.values.len());
        for source in sources {
            if self.labels[source] == FREE {
                self.labels[source] = SOURCE;
                self.reached.push(source);
            }
        }
        self.spread();
    }

    fn spread(&mut self) {
        let board = self.labels.board();
        let labels = &mut self.labels.values[..];
        let reached = &mut self.reached;
        let mut done = 0;
        while let Some(&cell) = reached.get(done) {
            let farther = labels[cell.index_among(board.cols())] + 1;
            board.visit_around(
                cell,
                SIDES,
                #[inline(always)]
                |_, next| {
                    let label = &mut labels[next.index_among(board.cols())];
                    if *label == FREE {
                        *label = farther;
                        reached.push(next);
                    }
                },
            );
            done += 1;
        }
    }

    /// The distance to `cell`, or `None` if it cannot be reached.
    #[inline]
    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.labels[cell].checked_sub(SOURCE)
    }

    /// The cells that can be reached, nearest first, as a FIFO search that tries
    /// [`Direction::ALL`](crate::Direction::ALL) meets them.
    pub fn reached(&self) -> &[Cell] {
        &self.reached
    }
}
