//! Text in and out.

pub mod args;
pub mod output;
pub mod rows;
pub mod scanner;
pub mod source;
