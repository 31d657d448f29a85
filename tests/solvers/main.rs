//! The library and the solution binaries, against the contract and against plain oracles.

mod allocations;
mod everyday;
mod flags;
mod generators;
mod golden;
mod groups;
#[cfg(target_os = "linux")]
mod limits;
mod look_ahead;
mod mutations;
mod numbers;
mod offers;
mod oracles;
mod paths;
mod pitfalls;
#[path = "../support/process.rs"]
#[allow(dead_code)]
mod process;
mod recipes;
mod scanner;
mod searches;
mod sets;
mod spellings;
mod states;
mod traps;
mod twins;
