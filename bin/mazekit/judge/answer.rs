//! A case's expected answer, kept safe from a program that writes to files.

use crate::judge::cases::TestCase;
use crate::judge::compare::{has_telling_blanks, Comparison};
use crate::judge::runner::FILE_MEGABYTES;
use crate::system::files::{self, Scratch};
use crate::system::{console, writing::Target};
use mazekit::Result;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct Answer {
    pub path: PathBuf,
    pub has_telling_blanks: bool,
    copy: PathBuf,
    stamp: Stamp,
}

/// A file's length, and when it was last written.
type Stamp = Option<(u64, SystemTime)>;

fn stamp(path: &Path) -> Stamp {
    let found = path.metadata().ok()?;
    Some((found.len(), found.modified().ok()?))
}

impl Answer {
    /// Copies the answer that counts, if there is one. Call it before any program runs.
    pub fn of(case: &TestCase, scratch: &Scratch) -> Result<Option<Answer>> {
        let Some(path) = case.answers.first() else { return Ok(None) };
        let text = files::read(path, FILE_MEGABYTES)?;
        // Some editors keep the answer in `X.ans` and the last run's output in `X.out`.
        for other in &case.answers[1..] {
            if Comparison::Lines.difference(&text, &files::read(other, FILE_MEGABYTES)?, false).is_some() {
                console::note(&format!("{other:?} differs from {path:?}, which is taken as the answer"));
            }
        }
        let copy = scratch.write(format!("answer-{}", files::fingerprint(path)), &text)?;
        Ok(Some(Answer { path: path.clone(), has_telling_blanks: has_telling_blanks(&text), copy, stamp: stamp(path) }))
    }

    /// Undoes what a program has done to the file.
    pub fn restore(&mut self) -> Result<()> {
        if stamp(&self.path) == self.stamp {
            return Ok(());
        }
        let path = &self.path;
        console::note(&format!("the program wrote to {path:?}; the answer is what that held before"));
        let original = files::read(&self.copy, FILE_MEGABYTES)?;
        Target::new("test", path, &[])?.write(&original)?;
        self.stamp = stamp(path);
        Ok(())
    }
}
