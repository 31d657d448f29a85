//! The breadth-first answer.

use crate::sets::shortest::plain::fifo_path;
use crate::sets::shortest::shortest_trail;
use crate::textbook::maze::{Maze, Store};

/// Marks the shortest path that sorts first in the problem's direction order, in O(cells) time.
/// Returns whether there is one.
///
/// ```
/// use mazekit::{mark_shortest_path, read_maze, Engine, Format};
///
/// let mut maze = read_maze("OOO\nOXO\nOOO\n".as_bytes(), Format::Ox, Engine::Tuned)?;
/// assert!(mark_shortest_path(&mut maze));
/// assert_eq!(maze.grid().row(1), b"OX ");
/// # Ok::<(), mazekit::Error>(())
/// ```
pub fn mark_shortest_path(maze: &mut Maze) -> bool {
    let (from, order, wall, cpu) = (maze.start(), maze.format.order(), maze.format.wall(), maze.cpu);
    match (&mut maze.store, maze.target) {
        (Store::Bits(bits, path), Some(target)) if maze.letters.len() <= 2 => {
            let (start, target) = (bits.spot(maze.start), bits.spot(target));
            *path =
                shortest_trail(bits, [start, target], order, cpu).map(|(trail, plane)| trail.draw(start, plane, cpu));
            path.is_some()
        }
        _ => maze.mark_plainly(|grid, is_target| fifo_path(grid, from, is_target, order, |glyph| glyph != wall)),
    }
}
