//! The two textbook problems: their input, their searches and their output.

pub mod first_path;
pub mod format;
pub mod maze;
pub mod ox;
pub mod print;
pub mod read;
pub mod shortest_path;
pub mod speller;
