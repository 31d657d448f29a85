//! Files, processes and the terminal. Nothing here knows of mazes.

pub mod console;
pub mod files;
pub mod os;
