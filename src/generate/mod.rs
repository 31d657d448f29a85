//! Seeded mazes for the workbench, the tests and the benches.
//!
//! The maze that a family, size and seed give is a stored format: it never changes.

pub mod family;
pub mod patterns;
pub mod random;
pub mod seeded;
