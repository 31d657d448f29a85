//! The types that everything shares: cells, boards, grids, moves and paths.

pub mod board;
pub mod direction;
pub mod find;
pub mod path;
pub mod values;
