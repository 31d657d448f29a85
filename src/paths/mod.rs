//! Depth-first order: the first path, every path, and their number.

pub mod count;
pub mod depth_first;
pub mod simple_paths;
