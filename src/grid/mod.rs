//! The types that everything shares: cells, boards, grids, moves and paths.

pub mod board;
pub mod cell;
pub mod direction;
pub mod find;
pub mod offsets;
pub mod path;
pub mod values;
