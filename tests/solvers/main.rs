//! The library and the solution binaries, against the contract and against plain oracles.

mod allocations;
mod flags;
mod generators;
mod golden;
mod mutations;
mod oracles;
mod paths;
mod pitfalls;
#[path = "../support/process.rs"]
mod process;
mod scanner;
mod searches;
mod spellings;
mod twins;
