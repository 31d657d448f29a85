//! Grid mazes for online judges: read with a [`Scanner`], search, print.
//!
//! The fewest moves from `S` to `T`, where `#` is a wall:
//!
//! ```
//! use mazekit::{Scanner, Search, SIDES};
//!
//! let mut input = Scanner::new("2 4\nS.#T\n#...\n".as_bytes());
//! let (rows, cols) = input.size()?;
//! let grid = input.glyph_grid(rows, cols, b".#ST")?;
//!
//! let mut search = Search::new(grid.board())?;
//! search.restrict_to(|cell| grid[cell] != b'#');
//! search.offer(grid.find_one(b'S')?, 0);
//! let target = grid.find_one(b'T')?;
//! while let Some((cell, moves)) = search.pop() {
//!     if cell == target {
//!         assert_eq!(moves, 5);
//!         break;
//!     }
//!     search.offer_around(cell, SIDES, 1);
//! }
//! # assert!(search.is_reached(target));
//! # Ok::<(), mazekit::Error>(())
//! ```
//!
//! | for | use |
//! |---|---|
//! | any states, moves and costs | [`Search`] |
//! | floods, rooms and shortest paths, at the greatest speed | [`CellSet`] |
//! | the distance to every cell | [`Distances`] |
//! | each cell's group, under any rule | [`Groups`] |
//! | groups that merge as the search goes | [`UnionFind`] |
//! | the first path, every path, their number | [`DepthFirst`], [`SimplePaths`], [`count_paths`] |
//!
//! `mazekit bundle` turns a program that uses this library into one file to submit.

#![warn(missing_docs, clippy::missing_errors_doc)]

mod error;
mod forest;
mod generate;
mod grid;
mod memory;
mod paths;
mod private;
mod search;
mod sets;
mod text;
mod textbook;
mod vectors;

pub use crate::error::{Error, Result};
pub use crate::generate::family::Family;
pub use crate::generate::random::Random;
pub use crate::grid::board::{Board, MAX_CELLS};
pub use crate::grid::cell::{Cell, Cells};
pub use crate::grid::direction::Direction;
pub use crate::grid::offsets::{Offset, KING, KNIGHT, SIDES};
pub use crate::grid::path::Path;
pub use crate::grid::values::Grid;
pub use crate::paths::count::frontier::count_paths;
pub use crate::paths::depth_first::{DepthFirst, Visit};
pub use crate::paths::simple_paths::SimplePaths;
pub use crate::search::cheapest_first::Search;
pub use crate::search::distances::Distances;
pub use crate::search::groups::Groups;
pub use crate::search::hashed::Hashed;
pub use crate::search::space::Space;
pub use crate::search::union_find::UnionFind;
pub use crate::sets::cell_set::CellSet;
pub use crate::sets::marks::Marks;
pub use crate::text::args::{run_with_flags, Args};
pub use crate::text::output::Output;
pub use crate::text::print::{write_glyph_grid, write_number_grid, write_numbers};
pub use crate::text::run::run;
pub use crate::text::scanner::Scanner;
pub use crate::textbook::first_path::mark_first_path;
pub use crate::textbook::format::Format;
pub use crate::textbook::maze::{Engine, Maze};
pub use crate::textbook::ox::{read_ox_maze, OX_HEADER};
pub use crate::textbook::read::read_maze;
pub use crate::textbook::shortest_path::mark_shortest_path;
