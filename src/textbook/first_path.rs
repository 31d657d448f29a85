//! The depth-first answer.

use crate::paths::depth_first::DepthFirst;
use crate::sets::first_path::{first_path, has_tuned_search};
use crate::textbook::maze::Maze;

/// Marks the first path that depth-first search finds in the problem's direction order, in
/// O(cells) time. Returns whether there is one. [`read_maze`](crate::read_maze) has an example.
pub fn mark_first_path(maze: &mut Maze) -> bool {
    let format = maze.format;
    if let Some((packed, ends)) = maze.for_tuned_search().filter(|_| has_tuned_search(format.order())) {
        packed.path = first_path(&packed.open, ends, format.order(), packed.tuned);
        return packed.path.is_some();
    }
    let from = maze.start;
    maze.mark_plainly(|grid, is_target| {
        DepthFirst::new(grid, from, format.order(), |glyph| glyph != format.wall()).first_path(is_target)
    })
}
