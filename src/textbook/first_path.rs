//! The depth-first answer.

use crate::paths::depth_first::DepthFirst;
use crate::paths::first_path::first_path;
use crate::textbook::format::Format;
use crate::textbook::maze::{Maze, Store};

/// Marks the first path that depth-first search finds in the problem's direction order, in
/// O(cells) time. Returns whether there is one. [`read_maze`](crate::read_maze) has an example.
pub fn mark_first_path(maze: &mut Maze) -> bool {
    let (format, from) = (maze.format, maze.start());
    match (&mut maze.store, maze.target) {
        (_, None) => false,
        (Store::Bits(bits, path), Some(target)) if maze.letters.len() <= 2 => {
            let search = if format == Format::Ox { first_path::<true> } else { first_path::<false> };
            *path = search(bits, bits.spot(maze.start), bits.spot(target), maze.cpu);
            path.is_some()
        }
        _ => maze.mark_plainly(|grid, is_target| {
            DepthFirst::new(grid, from, format.order(), |glyph| glyph != format.wall()).first_path(is_target)
        }),
    }
}
