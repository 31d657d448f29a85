//! Searches on a [`Grid`](crate::Grid). The caller says which values are passable.

pub mod breadth_first;
pub mod depth_first;
pub mod distances;
pub mod regions;
pub mod shortest;
pub mod simple_paths;
pub mod zero_one;
