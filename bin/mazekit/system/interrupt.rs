//! Ctrl-C. It sets a flag, so that programs are stopped, findings printed and temporary files
//! removed. Work that cannot look at the flag, such as a blocked read, is cut short a second later.

use crate::system::os;
use mazekit::{Error, Result};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

pub use os::is_interrupted as has_come;

/// What a shell reports for a program that Ctrl-C ended.
pub const STATUS: u8 = 130;
const GRACE: Duration = Duration::from_secs(1);

/// An error once Ctrl-C has come.
pub fn check() -> Result<()> {
    if has_come() {
        return Err(Error::new("interrupted"));
    }
    Ok(())
}

/// From now on Ctrl-C only sets the flag. If that is not heeded, `litter` is removed all the same.
pub fn defer(litter: Option<PathBuf>) {
    os::catch_interrupts();
    std::thread::spawn(move || {
        while !has_come() {
            sleep(GRACE / 10);
        }
        sleep(GRACE);
        if let Some(litter) = litter {
            let _ = std::fs::remove_dir_all(litter);
        }
        std::process::exit(STATUS.into());
    });
}
