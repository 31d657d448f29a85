//! Files, processes and the terminal. Nothing here knows of mazes.

pub mod console;
pub mod files;
pub mod interrupt;
#[cfg_attr(all(target_os = "linux", target_pointer_width = "64"), path = "linux.rs")]
#[cfg_attr(not(all(target_os = "linux", target_pointer_width = "64")), path = "portable.rs")]
pub mod os;
pub mod text;
pub mod writing;

use std::time::Duration;

/// What a program and all that it started have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}
