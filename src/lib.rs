//! Grid mazes for online judges: read with a [`Scanner`], search a [`Grid`], print.
//!
//! ```
//! use mazekit::{shortest_path, Direction, Scanner};
//!
//! let mut input = Scanner::new("2 4\nA.#B\n#...\n".as_bytes());
//! let (rows, cols) = input.size()?;
//! let grid = input.glyph_grid(rows, cols, b".#AB")?;
//! let (from, to) = (grid.find_one(b'A')?, grid.find_one(b'B')?);
//! let path = shortest_path(&grid, from, to, Direction::ALL, |glyph| glyph != b'#');
//! assert_eq!(path.unwrap().letters(), "RDRRU");
//! # Ok::<(), mazekit::Error>(())
//! ```
//!
//! | to find | use |
//! |---|---|
//! | anything with keys, headings, costs or other moves | [`Search`] on a [`Board`] |
//! | floods, groups and paths at the greatest speed | [`CellSet`] |
//! | one shortest path | [`shortest_path`] |
//! | distances from one or many cells | [`Distances`] |
//! | what can be reached | [`flood_fill`], [`Components`] |
//! | the fewest turns or broken walls | [`zero_one_costs`] |
//! | the first path, every path, their number | [`DepthFirst`], [`SimplePaths`], [`count_paths`] |
//!
//! `mazekit bundle` turns a program that uses this library into one file to submit.

#![warn(missing_docs)]

mod error;
mod generate;
mod grid;
mod memory;
mod older;
mod paths;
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
pub use crate::grid::offsets::{KING, KNIGHT, SIDES};
pub use crate::grid::path::Path;
pub use crate::grid::values::Grid;
pub use crate::paths::count::frontier::count_paths;
pub use crate::paths::depth_first::{DepthFirst, Visit};
pub use crate::paths::simple_paths::SimplePaths;
pub use crate::search::cheapest_first::Search;
pub use crate::search::distances::Distances;
pub use crate::search::groups::Groups;
pub use crate::search::hashed::Hashed;
pub use crate::sets::cell_set::CellSet;
pub use crate::sets::marks::Marks;
pub use crate::text::args::{run_with_flags, Args};
pub use crate::text::output::Output;
pub use crate::text::print::{write_glyph_grid, write_number_grid, write_numbers};
pub use crate::text::scanner::{run, Scanner};
pub use crate::textbook::first_path::mark_first_path;
pub use crate::textbook::format::Format;
pub use crate::textbook::maze::{Engine, Maze};
pub use crate::textbook::ox::{read_ox_maze, OX_HEADER};
pub use crate::textbook::read::read_maze;
pub use crate::textbook::shortest_path::mark_shortest_path;

#[doc(hidden)]
pub use crate::older::{flood_fill, shortest_path, zero_one_costs, Components, Move};
