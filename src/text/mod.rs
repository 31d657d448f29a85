//! Text in and out.

pub mod args;
pub mod buffer;
pub mod cell_sets;
pub mod digits;
pub mod grids;
pub mod integers;
pub mod output;
pub mod place;
pub mod print;
pub mod rows;
pub mod run;
pub mod scanner;
pub mod source;
pub mod stdin_lines;
