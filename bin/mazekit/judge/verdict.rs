//! The ways in which a run can fail.

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
        }
    }
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    /// One line, and perhaps indented ones below it.
    pub reason: String,
}

/// Why a checker does not accept, in the order of testlib's exit statuses 1, 2 and 3.
pub enum Objection {
    Wrong(String),
    Malformed(String),
    /// The input or the expected answer is at fault.
    CannotJudge(String),
}

/// Testlib's status for a checker that has no verdict.
pub const CANNOT_JUDGE: u8 = 3;
