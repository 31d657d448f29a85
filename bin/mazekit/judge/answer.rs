//! The expected answers, kept safe from a program that writes to files.

use crate::judge::cases::TestCase;
use crate::judge::compare::{has_telling_blanks, Comparison};
use crate::judge::runner::FILE_MEGABYTES;
use crate::system::console;
use crate::system::files::{self, Scratch};
use crate::system::text::{is_blank, without_bom};
use crate::system::turn::Turn;
use crate::system::writing::{replace, Target};
use mazekit::{Error, Result};
use std::path::PathBuf;

pub struct Answer {
    pub path: PathBuf,
    pub has_telling_blanks: bool,
    pub is_empty: bool,
    copy: PathBuf,
}

/// Does the `work` with each case's answer, and then undoes what a program has done to any of them.
pub fn with_answers(
    cases: &[TestCase],
    scratch: &Scratch,
    work: impl FnOnce(&[Option<Answer>]) -> Result<()>,
) -> Result<()> {
    // A run beside this one could otherwise take our program's output for the answer, and put that back.
    let users_answers = cases.iter().flat_map(|case| &case.answers).filter(|path| !scratch.holds(path));
    let _turn = Turn::wait_for(users_answers)?;
    let answers: Vec<Option<Answer>> = cases.iter().map(|case| Answer::of(case, scratch)).collect::<Result<_>>()?;
    let outcome = work(&answers);
    // Each is restored, even if another cannot be.
    let restored: Vec<Result<()>> = answers.iter().flatten().map(Answer::restore).collect();
    restored.into_iter().collect::<Result<()>>()?;
    outcome
}

impl Answer {
    /// Copies the answer that counts, if there is one.
    fn of(case: &TestCase, scratch: &Scratch) -> Result<Option<Answer>> {
        let Some((path, others)) = case.answers.split_first() else { return Ok(None) };
        let text = files::read(path, FILE_MEGABYTES)?;
        // Some editors keep the answer in `X.ans` and the last run's output in `X.out`.
        for other in others {
            if Comparison::Lines.difference(&text, &files::read(other, FILE_MEGABYTES)?, false).is_some() {
                console::note(&format!("{other:?} differs from {path:?}, which is taken as the answer"));
            }
        }
        let copy = scratch.write(format!("answer-{}", files::fingerprint(path)), &text)?;
        let is_empty = is_blank(without_bom(&text));
        Ok(Some(Answer { path: path.clone(), has_telling_blanks: has_telling_blanks(&text), is_empty, copy }))
    }

    /// Undoes what a program has done to the file. A quick one may leave its length and its time as they were.
    pub fn restore(&self) -> Result<()> {
        let path = &self.path;
        let original = files::read(&self.copy, FILE_MEGABYTES)?;
        if files::read(path, FILE_MEGABYTES).is_ok_and(|now| now == original) {
            return Ok(());
        }
        console::note(&format!("the program wrote to {path:?}; the answer is what that held before"));
        let restored = Target::new("test", path, &[]).and_then(|target| target.restore(&original));
        restored.or_else(|error| {
            // Our own copy goes with the scratch folder.
            let rescued = files::cache().join("answers").join(files::fingerprint(&original));
            replace(&rescued, &original)?;
            Err(Error::new(format!("{error}; copy the answer back from {rescued:?}")))
        })
    }
}
