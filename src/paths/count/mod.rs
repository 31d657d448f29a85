//! Counting simple paths without listing them: prune the grid, shrink it to a graph, sweep that.

pub mod frontier;
pub mod graph;
pub mod prune;
pub mod tally;
