//! Whether a run has passed, by a rule or by the user's checker, and what to show if it has not.

use crate::judge::program::Program;
use crate::judge::rule::{with_likely_cause, Rule, NO_ANSWER};
use crate::judge::runner::{first_lines, Run, Runner, FILE_MEGABYTES};
use crate::judge::verdict::{Failure, Objection, Verdict};
use crate::system::{console, files};
use mazekit::{Error, Result};
use std::cell::Cell;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A number: on a word, one checker would crash and seem to reject, and another would read for ever.
const WRONG_OUTPUT: &str = "-987654321";

#[derive(Clone)]
pub enum Checker {
    Rule(Rule),
    /// Called as testlib's are: `INPUT ACTUAL EXPECTED`.
    Command(Program, Rc<Cell<Trust>>),
}

/// What a checker has shown of itself so far.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Untried,
    AcceptsAnything,
    Earned,
}

impl Checker {
    pub fn command(program: Program) -> Checker {
        // That command says that no check is wanted.
        let trust = if program.name() == Path::new("true") { Trust::Earned } else { Trust::Untried };
        Checker::Command(program, Rc::new(Cell::new(trust)))
    }

    /// An error if it has accepted outputs, and has rejected none, not even a wrong one.
    pub fn check_trust(&self) -> Result<()> {
        match self {
            Checker::Command(_, trust) if trust.get() == Trust::AcceptsAnything => Err(Error::new(format!(
                "the checker accepts even the output {WRONG_OUTPUT}, so nothing has passed; it must end with status 1 \
                 for a wrong answer, and a pipe has the status of its last command"
            ))),
            _ => Ok(()),
        }
    }

    pub fn needs_answer(&self) -> bool {
        matches!(self, Checker::Rule(rule) if rule.needs_answer())
    }

    /// Runs `program` on `input`, and judges what it prints. That is left in the scratch file `actual`.
    pub fn judge(&self, runner: &Runner<'_>, program: &Program, input: &Path, expected: Option<&Path>) -> Result<Run> {
        let run = runner.run(program, &[], input, Some(&runner.scratch.file("actual")))?;
        self.assess(run, runner, input, expected)
    }

    /// Judges what a finished `run` has left in the scratch file `actual`.
    pub fn assess(&self, mut run: Run, runner: &Runner<'_>, input: &Path, expected: Option<&Path>) -> Result<Run> {
        if run.failure.is_some() {
            return Ok(run);
        }
        let actual = runner.scratch.file("actual");
        if let Some(why) = self.objection(runner, input, &actual, expected)? {
            let reason = why + &console::section("stderr", &run.said);
            run.failure = Some(Failure { verdict: Verdict::WrongAnswer, reason });
        }
        Ok(run)
    }

    /// Why the answer in `actual` is wrong, if it is.
    pub fn objection(
        &self,
        runner: &Runner<'_>,
        input: &Path,
        actual: &Path,
        expected: Option<&Path>,
    ) -> Result<Option<String>> {
        let objection = match self {
            Checker::Command(checker, trust) => {
                let objection = ask(checker, &runner.patient(), input, actual, expected)?;
                if trust.get() != Trust::Earned {
                    let has_rejected =
                        objection.is_some() || rejects_wrong_output(checker, &runner.patient(), input, expected)?;
                    trust.set(if has_rejected { Trust::Earned } else { Trust::AcceptsAnything });
                }
                objection
            }
            Checker::Rule(rule) => rule.check(input, actual, expected).err(),
        };
        match objection {
            None => Ok(None),
            Some(Objection::Wrong(why) | Objection::Malformed(why)) => Ok(Some(why)),
            Some(Objection::CannotJudge(why)) => Err(error_on(input, runner, &format!("cannot judge: {why}"))),
        }
    }
}

fn ask(
    checker: &Program,
    runner: &Runner<'_>,
    input: &Path,
    actual: &Path,
    expected: Option<&Path>,
) -> Result<Option<Objection>> {
    let printed = runner.scratch.file("said");
    let copies = copies(runner, input, actual, expected)?;
    let run = runner.run(checker, &arguments(&copies), &copies[0], Some(&printed))?;
    let Some(failure) = run.failure else { return Ok(None) };

    let reason = format!("{}\n{}", failure.reason, first_lines(&printed)?);
    let reason = reason.trim_end();
    let is_verdict = matches!(run.status.code(), Some(1 | 2));
    if !is_verdict {
        return Err(error_on(input, runner, &format!("the checker failed: {reason}")));
    }
    let answer = expected.map(|path| files::read(path, FILE_MEGABYTES)).transpose()?;
    let actual = files::read(actual, FILE_MEGABYTES)?;
    let objection = Objection::Wrong(format!("the checker ends with {reason}"));
    Ok(Some(with_likely_cause(objection, &actual, expected.zip(answer.as_deref()))))
}

/// Any ending but 0 counts: many a sound checker crashes on an output that is so far off.
fn rejects_wrong_output(checker: &Program, runner: &Runner<'_>, input: &Path, expected: Option<&Path>) -> Result<bool> {
    let wrong = runner.scratch.write("wrong/actual", format!("{WRONG_OUTPUT}\n").as_bytes())?;
    let copies = copies(runner, input, &wrong, expected)?;
    let run = runner.attempt(checker, &arguments(&copies), &copies[0], None)?;
    Ok(!run.status.success())
}

/// A checker gets these, so it can cost no file, and finds them from any folder.
fn copies(runner: &Runner<'_>, input: &Path, actual: &Path, expected: Option<&Path>) -> Result<[PathBuf; 3]> {
    let answer = match expected {
        Some(path) => path.into(),
        None => runner.scratch.write(NO_ANSWER, b"")?,
    };
    let copy = |original: &Path, folder: &str| runner.scratch.copy(original, folder, FILE_MEGABYTES);
    Ok([copy(input, "checker-input")?, copy(actual, "checker-actual")?, copy(&answer, "checker-expected")?])
}

fn arguments(files: &[PathBuf]) -> Vec<&OsStr> {
    files.iter().map(|file| file.as_os_str()).collect()
}

/// An input in the scratch folder is gone by the time that anyone reads this, so it is shown and not named.
fn error_on(input: &Path, runner: &Runner<'_>, message: &str) -> Error {
    if !runner.scratch.holds(input) {
        return Error::new(format!("on {input:?}, {message}"));
    }
    let start = files::read_start(input).unwrap_or_default();
    Error::new(format!("{message}\ninput:\n{}", console::shown_input(&start).trim_end()))
}
