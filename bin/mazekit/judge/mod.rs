//! Running programs within limits, and judging their answers.

pub mod answer;
pub mod cases;
pub mod checker;
pub mod compare;
mod kattis;
pub mod not_run;
pub mod pairing;
pub mod program;
pub mod rule;
pub mod runner;
pub mod verdict;
pub mod walks;
