//! What `test`, `time`, `stress`, `gen` and `check` share: problems, programs and verdicts.

pub mod case;
pub mod compare;
pub mod problems;
pub mod program;
pub mod runner;
pub mod shrink;
pub mod walks;
