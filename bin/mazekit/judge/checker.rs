//! Whether a run has passed, by a rule or by the user's checker, and what to show if it has not.

use crate::judge::program::Program;
use crate::judge::rule::{with_likely_cause, Rule, NO_ANSWER};
use crate::judge::runner::{first_lines, Run, Runner, FILE_MEGABYTES};
use crate::judge::verdict::{Failure, Objection, Verdict};
use crate::system::{console, files};
use mazekit::{Error, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Checker {
    Rule(Rule),
    /// Called as testlib's are: `INPUT ACTUAL EXPECTED`.
    Command(Program),
}

impl Checker {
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
            Checker::Command(checker) => ask(checker, &runner.patient(), input, actual, expected)?,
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
    let answer_file = match expected {
        Some(path) => path.into(),
        None => runner.scratch.write(NO_ANSWER, b"")?,
    };
    let printed = runner.scratch.file("said");
    let [input_copy, actual_copy, answer_copy] = &copies(runner, input, actual, &answer_file)?;
    let arguments = [input_copy, actual_copy, answer_copy].map(|copy| copy.as_os_str());
    let run = runner.run(checker, &arguments, input_copy, Some(&printed))?;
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

/// A checker gets these, so it can cost no file, and finds them from any folder.
fn copies(runner: &Runner<'_>, input: &Path, actual: &Path, expected: &Path) -> Result<[PathBuf; 3]> {
    let copy = |original: &Path, folder: &str| runner.scratch.copy(original, folder, FILE_MEGABYTES);
    Ok([copy(input, "checker-input")?, copy(actual, "checker-actual")?, copy(expected, "checker-expected")?])
}

/// An input in the scratch folder is gone by the time that anyone reads this, so it is shown and not named.
fn error_on(input: &Path, runner: &Runner<'_>, message: &str) -> Error {
    if !runner.scratch.holds(input) {
        return Error::new(format!("on {input:?}, {message}"));
    }
    let start = files::read_start(input).unwrap_or_default();
    Error::new(format!("{message}\ninput:\n{}", console::shown_input(&start).trim_end()))
}
