//! The shortest path on any grid, by way of the bit grid.

use crate::grid::board::Cell;
use crate::grid::direction::{check_order, Direction};
use crate::grid::path::Path;
use crate::grid::values::Grid;
use crate::sets::pack::{fewest_rows, pack};
use crate::sets::shortest::plain::fifo_path;
use crate::sets::shortest::view::shortest_moves;

/// The shortest path from `from` to `to` that sorts first by `order`, or `None` if there is no
/// path or an end is not passable. A FIFO search that tries `order` finds the same one.
///
/// It takes O(cells) time, mostly 64 cells at once, and four bits a cell.
///
/// # Panics
/// If `order` leaves a direction out.
///
/// ```
/// use mazekit::Direction::{Down, Left, Right, Up};
/// use mazekit::{shortest_path, Scanner};
///
/// let grid = Scanner::new("000\n000\n100\n".as_bytes()).glyph_grid_to_end(b"01")?;
/// let (from, to) = grid.corners();
/// let path = shortest_path(&grid, from, to, [Down, Left, Right, Up], |glyph| glyph == b'0');
/// assert_eq!(path.unwrap().letters(), "DRDR");
/// # Ok::<(), mazekit::Error>(())
/// ```
pub fn shortest_path<T: Copy + Default>(
    grid: &Grid<T>,
    from: Cell,
    to: Cell,
    order: [Direction; 4],
    passable: impl Fn(T) -> bool,
) -> Option<Path> {
    check_order(order);
    if grid.rows() < fewest_rows(grid.cols()) {
        return fifo_path(grid, from, |cell| cell == to, order, passable);
    }
    shortest_moves(&pack(grid, passable), from, to, order)
}
