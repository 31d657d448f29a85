//! Files, processes and the terminal. Nothing here knows of mazes.

pub mod console;
pub mod files;
pub mod interrupt;
#[cfg_attr(all(target_os = "linux", target_pointer_width = "64"), path = "linux.rs")]
#[cfg_attr(not(all(target_os = "linux", target_pointer_width = "64")), path = "portable.rs")]
pub mod os;
pub mod text;
pub mod turn;
pub mod writing;

use std::time::Duration;

/// What a program and all that it started have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Usage {
    /// Rounded up to a tenth, so that a peak just over a limit is not shown as the limit itself.
    pub fn peak_megabytes(&self) -> f64 {
        let megabytes: f64 = self.peak_bytes as f64 / files::MEGABYTE as f64;
        (megabytes * 10.0).ceil() / 10.0
    }
}
