//! Two programs on one input after another, and what that has shown.

use super::finding::Finding;
use crate::judge::checker::Checker;
use crate::judge::program::Program;
use crate::judge::runner::{Runner, FILE_MEGABYTES};
use crate::system::console::{excerpt, shown_input, visible, REPORTED_LINES};
use crate::system::files::{self, fingerprint};
use crate::system::text::is_blank;
use mazekit::{Error, Result};
use std::collections::HashSet;
use std::path::PathBuf;

/// How much the inputs so far have put to the test.
#[derive(Default)]
pub struct Coverage {
    /// The fingerprints of those that were run, and of the reference's answers.
    pub inputs: HashSet<String>,
    pub answers: HashSet<String>,
    /// Those of the outputs that passed, until an answer or an output is seen to vary.
    pub outputs: HashSet<String>,
    pub discarded: usize,
    /// How the validator ended the last time that it discarded one.
    pub last_discard: String,
    /// Whether it has printed more than white space.
    pub has_reference_printed: bool,
}

/// Two programs, of which one is taken to be right.
pub struct Trial<'a> {
    pub runner: Runner<'a>,
    pub checker: &'a Checker,
    pub tested: &'a Program,
    pub reference: &'a Program,
    pub reference_name: &'a str,
    pub validator: Option<&'a Program>,
    pub coverage: Coverage,
}

impl Trial<'_> {
    fn input_file(&self) -> PathBuf {
        self.runner.scratch.file("input")
    }

    fn answer_file(&self) -> PathBuf {
        self.runner.scratch.file("expected")
    }

    /// What the reference prints, unless the validator discards the input.
    pub fn ask_reference(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        let input_file = self.runner.scratch.write(self.input_file(), input)?;
        if let Some(reason) = self.runner.reason_to_discard(self.validator, &input_file)? {
            self.coverage.last_discard = reason;
            self.coverage.discarded += 1;
            return Ok(None);
        }
        let run = self.runner.patient().run(self.reference, &[], &input_file, Some(&self.answer_file()))?;
        if let Some(failure) = run.failure {
            return Err(self.failure_of_reference(&failure.reason, input));
        }
        let expected = files::read(&self.answer_file(), FILE_MEGABYTES)?;
        self.coverage.has_reference_printed |= !is_blank(&expected);
        Ok(Some(expected))
    }

    pub fn compare_on(&mut self, input: Vec<u8>) -> Result<Option<Finding>> {
        let Some(expected) = self.ask_reference(&input)? else { return Ok(None) };
        let input_file = self.input_file();
        let answer_file = self.answer_file();
        let run = self.checker.judge(&self.runner, self.tested, &input_file, Some(&answer_file))?;
        let actual = self.runner.scratch.file("actual");
        self.coverage.inputs.insert(fingerprint(&input));
        self.coverage.answers.insert(fingerprint(&expected));
        let Some(failure) = run.failure else {
            if self.coverage.answers.len() == 1 && self.coverage.outputs.len() < 2 {
                self.coverage.outputs.insert(fingerprint(files::read(&actual, FILE_MEGABYTES)?));
            }
            return Ok(None);
        };

        // A case that the reference itself would fail is no finding.
        if let Some(why) = self.checker.objection(&self.runner, &input_file, &answer_file, Some(&answer_file))? {
            return Err(self.failure_of_reference(&why, &input));
        }
        let shown = excerpt(&files::read_start(&actual)?, REPORTED_LINES, visible);
        Ok(Some(Finding { failure, input, expected, shown, origin: String::new(), gave_up: None }))
    }

    /// Replaces `best` if `input` fails in the same way, and does not lose the answer. Returns whether it does.
    pub fn improve(&mut self, best: &mut Finding, input: Vec<u8>) -> Result<bool> {
        let Some(again) = self.compare_on(input)? else { return Ok(false) };
        let loses_answer = is_blank(&again.expected) && !is_blank(&best.expected);
        if again.failure.verdict != best.failure.verdict || loses_answer {
            return Ok(false);
        }
        *best = again;
        Ok(true)
    }

    fn failure_of_reference(&self, reason: &str, input: &[u8]) -> Error {
        let input = shown_input(input);
        Error::new(format!("{} fails: {reason}\ninput:\n{input}", self.reference_name))
    }
}
