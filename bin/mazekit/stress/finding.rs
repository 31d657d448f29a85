//! An input on which a program fails, and how it is shown.

use crate::judge::verdict::Failure;
use crate::system::console::{self, excerpt, shown_input, visible, REPORTED_LINES};
use mazekit::Error;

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
