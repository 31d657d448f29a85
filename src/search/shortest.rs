//! The shortest path on any grid, by way of the bit grid.

use crate::bits::cpu::Cpu;
use crate::bits::pack::{fewest_rows, Packer};
use crate::bits::shortest::shortest_trail;
use crate::direction::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Cell, Grid};
use crate::path::Path;
use crate::search::breadth_first::fifo_path;

/// The shortest path from `from` to `to` that sorts first by `order`, or `None` if there is no
/// path or an end is not passable. A FIFO search that tries `order` finds the same one.
///
/// It takes O(cells) time, mostly 64 cells at once, and two bits a cell.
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
    assert!(Direction::ALL.iter().all(|d| order.contains(d)), "the order lacks a direction");
    let (rows, cols) = (grid.rows(), grid.cols());
    if rows < fewest_rows(cols) {
        return fifo_path(grid, from, |cell| cell == to, order, passable);
    }

    // The bit search is fastest towards the bottom right, so the grid is mirrored to suit it.
    let (start, target) = (grid.position(from), grid.position(to));
    let (flip_rows, flip_cols) = (start.0 > target.0, start.1 > target.1);
    let flip = |index: usize, count: usize, flipped| if flipped { count - 1 - index } else { index };
    let place = |(row, col)| (flip(row, rows, flip_rows), flip(col, cols, flip_cols));
    let mirror = |direction: Direction| match direction {
        Up | Down if flip_rows => direction.opposite(),
        Left | Right if flip_cols => direction.opposite(),
        _ => direction,
    };

    let (mut packer, mut open) = (Packer::new(cols), Vec::new());
    for row in 0..rows {
        open.clear();
        open.extend(grid.row(flip(row, rows, flip_rows)).iter().map(|&v| u8::from(passable(v))));
        if flip_cols {
            open.reverse();
        }
        packer.push(&open, 0);
    }
    let mut bits = packer.finish();
    let (start, target) = (bits.spot(place(start)), bits.spot(place(target)));
    let (trail, _) = shortest_trail(&mut bits, start, target, order.map(mirror), Cpu::detect())?;

    let mut moves = Vec::new();
    let mut go = |direction, count| moves.resize(moves.len() + count, mirror(direction));
    trail.replay(target, |_, entry, exit, hop| {
        go(if exit > entry { Up } else { Down }, entry.abs_diff(exit) as usize);
        if let Some(hop) = hop {
            go(hop.direction(), hop.cells());
        }
    });
    Some(Path { start: from, cols, moves })
}
