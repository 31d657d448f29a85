//! The breadth-first answer.

use crate::sets::shortest::plain::fifo_path;
use crate::sets::shortest::{shortest_trail, Found};
use crate::textbook::maze::Maze;
use std::borrow::Cow;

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
    let format = maze.format;
    if let Some((packed, ends)) = maze.for_tuned_search() {
        let tuned = packed.tuned;
        // The search borrows the plane, which spares a copy.
        let mut open = Cow::Owned(std::mem::take(&mut packed.open));
        let found = shortest_trail(&mut open, ends, format.order(), tuned);
        packed.path = found.map(|Found { trail, spare: mut plane }| {
            plane.resize(open.words.len(), 0);
            trail.draw(&mut plane, tuned);
            plane
        });
        packed.open = open.into_owned();
        return packed.path.is_some();
    }
    let from = maze.start;
    maze.mark_plainly(|grid, is_target| {
        fifo_path(grid, from, is_target, format.order(), |glyph| glyph != format.wall())
    })
}
