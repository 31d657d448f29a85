//! Flood fill and connected components.

use crate::direction::Direction;
use crate::grid::{Cell, Grid};

/// Takes from `free` every cell that is joined to one on the `stack`, and passes it to `visit`.
fn drain(free: &mut Grid<bool>, stack: &mut Vec<Cell>, mut visit: impl FnMut(Cell)) {
    while let Some(cell) = stack.pop() {
        visit(cell);
        for direction in Direction::ALL {
            let next = cell.step(direction, free.cols());
            if std::mem::take(&mut free[next]) {
                stack.push(next);
            }
        }
    }
}

/// Which cells can be reached from a passable source, in O(cells) time.
///
/// ```
/// use mazekit::{flood_fill, Scanner};
///
/// let grid = Scanner::new("S.*.\n..*T\n".as_bytes()).glyph_grid_to_end(b".*ST")?;
/// let reached = flood_fill(&grid, grid.find_all(b'S'), |glyph| glyph != b'*');
/// assert_eq!(reached.row(1), [true, true, false, false]);
/// # Ok::<(), mazekit::Error>(())
/// ```
pub fn flood_fill<T: Copy + Default>(
    grid: &Grid<T>,
    sources: impl IntoIterator<Item = Cell>,
    passable: impl Fn(T) -> bool,
) -> Grid<bool> {
    let (mut free, mut reached) = (grid.map(passable), grid.map(|_| false));
    let mut stack = sources.into_iter().filter(|&cell| std::mem::take(&mut free[cell])).collect();
    drain(&mut free, &mut stack, |cell| reached[cell] = true);
    reached
}

/// The connected groups of passable cells, numbered from 0 in reading order.
///
/// Finding them takes O(cells) time.
///
/// ```
/// use mazekit::{Components, Scanner};
///
/// let grid = Scanner::new("..#.\n.##.\n".as_bytes()).glyph_grid_to_end(b".#")?;
/// let rooms = Components::new(&grid, |glyph| glyph == b'.');
/// assert_eq!(rooms.sizes(), [3, 2]);
/// assert_eq!(rooms.of(grid.corners().1), Some(1));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Components {
    /// A component's number plus one; 0 where a cell is not passable.
    labels: Grid<u32>,
    sizes: Vec<usize>,
}

impl Components {
    /// Finds the components of `grid`.
    pub fn new<T: Copy + Default>(grid: &Grid<T>, passable: impl Fn(T) -> bool) -> Self {
        let (mut free, mut labels) = (grid.map(passable), grid.map(|_| 0));
        let (mut stack, mut sizes) = (Vec::new(), Vec::new());
        for first in grid.cells() {
            if std::mem::take(&mut free[first]) {
                let (label, mut size) = (sizes.len() as u32 + 1, 0);
                stack.push(first);
                drain(&mut free, &mut stack, |cell| (labels[cell], size) = (label, size + 1));
                sizes.push(size);
            }
        }
        Components { labels, sizes }
    }

    /// The number of cells in each component. Its length is the number of components.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The number of the component that holds `cell`, or `None` if that is not passable.
    pub fn of(&self, cell: Cell) -> Option<usize> {
        (self.labels[cell] as usize).checked_sub(1)
    }
}
