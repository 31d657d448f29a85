//! Text in and out.

pub mod args;
pub mod cell_sets;
pub mod digits;
pub mod grids;
pub mod output;
pub mod print;
pub mod rows;
pub mod scanner;
pub mod source;
