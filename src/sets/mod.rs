//! [`CellSet`](crate::CellSet), and the routines behind it: one bit a cell, and many cells at a time.
//!
//! Start at `cell_set.rs`, and then at `flood.rs`, `shortest/mod.rs` or `first_path.rs`.
//!
//! | word | meaning |
//! |---|---|
//! | word | 64 rows of one column, the top row in the highest bit |
//! | band | 64 rows of the grid: a word for each column |
//! | strip | 8 rows of the grid: a byte for each column |
//! | plane | a bit for every cell, as a slice of words |
//! | spot | one cell: a word's index, and a mask with one bit set |
//! | open, free | not a wall; open and not yet taken by the search |
//! | run | free cells straight above each other in one word |
//! | seeds | the cells of one word from which a flood goes on |
//! | hop | a move out of a word, stored in one byte |
//! | leap | a hop across 32 words of bare corridor |
//! | trail | a path, as its hops; between two of them it runs straight up or down |
//!
//! A gain in a comment is the whole program's time without that trick over its time with it. Mazes are
//! named by their family, and have 4001×4001 cells.
//!
//! Larger functions are `#[inline(always)]` so that they are built for AVX2: see `cpu.rs`.

pub mod bit_grid;
pub mod cell_set;
pub mod chase;
pub mod corridor;
pub mod count_groups;
pub mod cpu;
pub mod dead_ends;
pub mod first_path;
pub mod flood;
pub mod marks;
pub mod pack;
pub mod rare_paths;
pub mod rooms;
pub mod runs;
pub mod shortest;
pub mod trail;
pub mod unpack;
