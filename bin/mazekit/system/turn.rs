//! Calls of the workbench that use the same files take turns.
//!
//! A call locks the deepest folder that holds all its files, and shares the lock of each folder above that.
//! So a few locks cover any number of files, and calls in different folders do not wait for each other.

use crate::system::{console, interrupt, os};
use mazekit::Result;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

const TRY_EVERY: Duration = Duration::from_millis(10);

/// It lasts until it is dropped, or until the process ends.
pub struct Turn {
    locked_folders: Vec<File>,
}

impl Turn {
    pub fn wait_for<'a>(files: impl Iterator<Item = &'a PathBuf>) -> Result<Turn> {
        let mut turn = Turn { locked_folders: Vec::new() };
        let folders = files.filter_map(|file| Some(file.canonicalize().ok()?.parent()?.to_path_buf()));
        let Some(deepest) = folders.reduce(common_start) else { return Ok(turn) };
        // From the top down, so that no two calls can wait for each other.
        for folder in deepest.ancestors().collect::<Vec<_>>().into_iter().rev() {
            turn.lock(folder, folder == deepest)?;
        }
        Ok(turn)
    }

    fn lock(&mut self, folder: &Path, is_exclusive: bool) -> Result<()> {
        let Ok(opened) = File::open(folder) else { return Ok(()) };
        if !os::try_lock(&opened, is_exclusive) {
            console::note(&format!("waiting for another run that uses {folder:?}"));
        }
        while !os::try_lock(&opened, is_exclusive) {
            interrupt::check()?;
            std::thread::sleep(TRY_EVERY);
        }
        self.locked_folders.push(opened);
        Ok(())
    }
}

fn common_start(one: PathBuf, other: PathBuf) -> PathBuf {
    one.iter().zip(&other).take_while(|(part, others_part)| part == others_part).map(|(part, _)| part).collect()
}
