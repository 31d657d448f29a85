//! An input on which a program fails: how it is shown, and how it is saved as a case.

use crate::judge::pairing::pair_up;
use crate::judge::rule::SILENCE_HINT;
use crate::judge::verdict::Failure;
use crate::system::console::{self, excerpt, shown_input, visible, REPORTED_LINES};
use crate::system::writing::Target;
use mazekit::{Error, Result};
use std::path::{Path, PathBuf};

pub struct Finding {
    pub failure: Failure,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    /// Only the start of the wrong output is kept: a child would be charged for memory that we hold.
    pub shown: String,
    /// Where it came from, and why it is no smaller if the search was cut short.
    pub origin: String,
    pub gave_up: Option<Error>,
}

impl Finding {
    pub fn report(&self) -> String {
        let label = console::verdict(self.failure.verdict.label(), false);
        let mut text = format!("{label} on {}: {}\n", self.origin, self.failure.reason);
        text += &format!("input:\n{}", shown_input(&self.input));
        text += &format!("expected:\n{}", excerpt(&self.expected, REPORTED_LINES, visible));
        text += &format!("found:\n{}", self.shown);
        if let Some(why) = &self.gave_up {
            text += &format!("shrinking gave up: {why}");
        }
        text.trim_end_matches('\n').into()
    }
}

/// Where a finding is saved.
pub struct CaseFiles {
    input: Target,
    answer: Target,
    /// An `X.ans`, which `test` would take in place of the `X.out`.
    rival_answer: Target,
}

impl CaseFiles {
    /// The input goes to `path`. None of the files may be one of the call's `inputs`.
    pub fn new(path: &Path, inputs: &[PathBuf]) -> Result<CaseFiles> {
        if path.is_dir() || path == path.with_extension("out") || path == path.with_extension("ans") {
            return Err(Error::usage("-o names the input file, such as bug.in"));
        }
        Ok(CaseFiles {
            input: Target::new("stress", path, inputs)?,
            answer: Target::new("stress", &path.with_extension("out"), inputs)?,
            rival_answer: Target::new("stress", &path.with_extension("ans"), inputs)?,
        })
    }

    /// No earlier answer stays beside the new input. Without `has_answer`, it gets none.
    ///
    /// Returns a line that says so, which calls the answer by its `description`.
    pub fn save(&self, finding: &Finding, has_answer: bool, description: &str) -> Result<String> {
        self.rival_answer.remove()?;
        self.answer.remove()?;
        self.input.write(&finding.input)?;
        let name = self.input.path.display();
        if !has_answer {
            return Ok(format!("saved as {name} with no answer, as the reference printed nothing; {SILENCE_HINT}"));
        }
        self.answer.write(&finding.expected)?;
        let (pairs, _) = pair_up(&[self.input.path.clone(), self.answer.path.clone()]);
        if pairs.is_empty() {
            console::note("test will find this case only if its name ends in .in");
        }
        Ok(format!("saved as {name} with {description}"))
    }
}
