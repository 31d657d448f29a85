//! Whether an answer is right: by comparison, by one of our checkers, or by the user's.

use crate::judge::compare::Comparison;
use crate::judge::program::Program;
use crate::judge::runner::{Run, Runner, FILE_MEGABYTES};
use crate::judge::verdict::{Failure, Objection, Verdict};
use crate::judge::walks;
use crate::system::{console, files};
use mazekit::{Error, Result};
use std::path::Path;

/// Takes the input, the actual output and, if there is one, the expected output.
type Replay = fn(&[u8], &[u8], Option<&[u8]>) -> std::result::Result<(), Objection>;

/// A way to judge that needs no other program.
#[derive(Clone, Copy)]
pub enum Rule {
    Compare(Comparison),
    /// For problems with many right answers.
    Replay(Replay),
}

impl Rule {
    pub const STRICT: Rule = Rule::Compare(Comparison::Lines);

    pub fn named(name: &str) -> Option<Rule> {
        match name {
            "labyrinth" => Some(Rule::Replay(walks::labyrinth)),
            "monsters" => Some(Rule::Replay(walks::monsters)),
            _ => Comparison::named(name).map(Rule::Compare),
        }
    }

    pub fn check(self, input: &Path, actual: &Path, expected: Option<&Path>) -> std::result::Result<(), Objection> {
        let read = |path| files::read(path, FILE_MEGABYTES).map_err(|error| Objection::CannotJudge(error.to_string()));
        let (input, actual, answer) = (read(input)?, read(actual)?, expected.map(read).transpose()?);
        if let (Some(path), Some([0xff, 0xfe, ..] | [0xfe, 0xff, ..])) = (expected, answer.as_deref()) {
            return Err(Objection::CannotJudge(format!("{path:?} is UTF-16; save it as UTF-8")));
        }
        // An editor may have put a BOM before an expected answer.
        let answer = answer.as_deref().map(|text| text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text));
        match self {
            Rule::Replay(replay) => replay(&input, &actual, answer),
            Rule::Compare(way) => {
                way.objection(&actual, answer.unwrap_or_default()).map_or(Ok(()), |why| Err(Objection::Wrong(why)))
            }
        }
    }
}

pub enum Checker {
    Rule(Rule),
    /// Called as testlib's are: `INPUT ACTUAL EXPECTED`.
    Command(Program),
}

impl Checker {
    pub fn needs_answer(&self) -> bool {
        matches!(self, Checker::Rule(Rule::Compare(_)))
    }

    /// Runs `program` on `input`, and judges what it prints. That is left in the scratch file `actual`.
    pub fn judge(&self, runner: &Runner<'_>, program: &Program, input: &Path, expected: Option<&Path>) -> Result<Run> {
        let run = runner.run(program, &[], input, Some(&runner.scratch.file("actual")))?;
        self.assess(run, runner, input, expected)
    }

    /// The second half of that.
    pub fn assess(&self, mut run: Run, runner: &Runner<'_>, input: &Path, expected: Option<&Path>) -> Result<Run> {
        let actual = runner.scratch.file("actual");
        if run.failure.is_none() {
            let said =
                if run.said.is_empty() { String::new() } else { format!("\n  stderr:\n{}", run.said.trim_end()) };
            let objection = self.objection(runner, input, &actual, expected)?;
            run.failure = objection.map(|why| Failure { verdict: Verdict::WrongAnswer, reason: why + &said });
        }
        Ok(run)
    }

    fn objection(
        &self,
        runner: &Runner<'_>,
        input: &Path,
        actual: &Path,
        expected: Option<&Path>,
    ) -> Result<Option<String>> {
        match self {
            Checker::Command(checker) => {
                let expected = expected.map_or_else(|| runner.scratch.write("nothing", b""), |path| Ok(path.into()))?;
                ask(checker, &runner.patient(), [input, actual, &expected])
            }
            Checker::Rule(rule) => match rule.check(input, actual, expected) {
                Ok(()) => Ok(None),
                Err(Objection::Wrong(why) | Objection::Malformed(why)) => Ok(Some(why)),
                Err(Objection::CannotJudge(why)) => Err(Error::new(format!("cannot judge: {why}"))),
            },
        }
    }
}

fn ask(checker: &Program, runner: &Runner<'_>, paths: [&Path; 3]) -> Result<Option<String>> {
    let said = runner.scratch.file("said");
    let run = runner.run(checker, &paths.map(Path::as_os_str), paths[0], Some(&said))?;
    let Some(failure) = run.failure else { return Ok(None) };
    let reason = format!("{}\n{}", failure.reason, console::excerpt(&files::read_start(&said)?, 5, console::harmless));
    // A wrong call of the workbench ends with 2, which for a checker means a malformed answer.
    let is_our_error = |line: &str| {
        line.trim()
            .strip_prefix("mazekit: ")
            .is_some_and(|rest| !rest.starts_with("note") && !rest.starts_with("warning"))
    };
    match run.status.code() {
        Some(1 | 2) if !run.said.lines().any(is_our_error) => {
            Ok(Some(format!("the checker ends with {}", reason.trim_end())))
        }
        _ => Err(Error::new(format!("the checker failed on {:?}: {}", paths[0], reason.trim_end()))),
    }
}
