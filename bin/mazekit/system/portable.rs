//! The twin of `linux.rs` on std alone: no CPU time, memory, stack size or locks, and only the child itself is stopped.

use crate::system::Usage;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

pub const HAS_LIMITS: bool = false;

pub fn allow_waiting() {}

pub fn catch_interrupts() {}

pub fn is_interrupted() -> bool {
    false
}

pub fn try_lock(_: &std::fs::File, _is_exclusive: bool) -> bool {
    true
}

pub fn terminal_size() -> Option<(usize, usize)> {
    None
}

/// The clock stands in for their CPU time. Only the difference of two calls means anything.
pub fn time_of_children() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn signal_of(_: ExitStatus) -> Option<i32> {
    None
}

pub fn set_stack(_: &mut Command, _bytes: u64) {}

pub fn end_with_us(_: &mut Command) {}

pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> std::io::Result<Process> {
        command.spawn().map(Process)
    }

    pub fn ends_within(&mut self, _patience: Duration) -> bool {
        std::thread::sleep(Duration::from_millis(1));
        !matches!(self.0.try_wait(), Ok(None))
    }

    pub fn resident_bytes(&mut self) -> u64 {
        0
    }

    pub fn kill(&mut self) {
        let _ = self.0.kill();
    }

    pub fn finish(mut self) -> std::io::Result<(ExitStatus, Option<Usage>)> {
        Ok((self.0.wait()?, None))
    }
}
