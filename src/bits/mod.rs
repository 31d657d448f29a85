//! The tuned layer: one bit a cell, and searches that take a run of cells at a time.
//!
//! The plain searches are its oracle. `docs/performance.md` explains it with pictures.

pub mod corridor;
pub mod cpu;
pub mod dead_ends;
pub mod depth_first;
pub mod flood;
pub mod grid;
pub mod level;
pub mod lone_seed;
pub mod pack;
pub mod shortest;
pub mod spread;
pub mod trail;
pub mod unpack;
