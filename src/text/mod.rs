//! Text in and out.

pub mod args;
pub mod digits;
pub mod grids;
pub mod output;
pub mod print;
pub mod rows;
pub mod scanner;
pub mod sets;
pub mod source;
