//! The ways to judge an answer that need no other program.

use crate::judge::compare::{has_telling_blanks, Comparison};
use crate::judge::runner::FILE_MEGABYTES;
use crate::judge::verdict::Objection::{self, CannotJudge, Malformed, Wrong};
use crate::judge::walks;
use crate::system::files;
use crate::system::text::{is_blank, without_bom};
use std::path::Path;

/// The name of the empty file that a checker gets where a case has no answer.
pub const NO_ANSWER: &str = "mazekit-no-answer";
pub const SILENCE_HINT: &str = "a program must use stdin and stdout here, so take out any freopen";

/// Takes the input, the actual output and, if there is one, the expected output.
type Replay = fn(&[u8], &[u8], Option<&[u8]>) -> Result<(), Objection>;

#[derive(Clone, Copy)]
pub enum Method {
    Compare(Comparison),
    /// For problems with many right answers.
    Replay(Replay),
}

impl Method {
    pub fn named(name: &str) -> Option<Method> {
        match name {
            "labyrinth" => Some(Method::Replay(walks::labyrinth)),
            "monsters" => Some(Method::Replay(walks::monsters)),
            _ => Comparison::named(name).map(Method::Compare),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub method: Method,
    pub ignores_case: bool,
    /// Whether blanks are known to be part of the problem's answers. A looser comparison is then never suggested.
    /// `compare lines` in a problem file says so.
    pub needs_blanks: bool,
}

impl Rule {
    pub const STRICT: Rule =
        Rule { method: Method::Compare(Comparison::Lines), ignores_case: false, needs_blanks: false };

    /// A problem with many right answers keeps its checker.
    pub fn compare_by(&mut self, way: Comparison) {
        if self.needs_answer() {
            self.method = Method::Compare(way);
        }
    }

    pub fn needs_answer(self) -> bool {
        matches!(self.method, Method::Compare(_))
    }

    pub fn check(self, input: &Path, actual: &Path, expected: Option<&Path>) -> Result<(), Objection> {
        let input = read(input)?;
        let actual = read(actual)?;
        let answer = self.answer_in(expected)?;
        let answer = answer.as_deref().map(without_bom);
        let verdict = match (self.method, answer) {
            (Method::Replay(replay), _) => self.replay(replay, &input, &actual, answer),
            (Method::Compare(way), Some(answer)) => self.compare(way, &actual, answer),
            (Method::Compare(_), None) => Err(CannotJudge("this problem needs a file with the right answer".into())),
        };
        verdict.map_err(|objection| with_likely_cause(objection, &actual, expected.zip(answer)))
    }

    /// Where a case has no answer, tools give a checker an empty name or an empty file. No walk is empty.
    /// An answer that is compared may be, so there only our own name for that file tells.
    fn answer_in(self, expected: Option<&Path>) -> Result<Option<Vec<u8>>, Objection> {
        let path = expected.filter(|path| !path.as_os_str().is_empty() && !path.ends_with(NO_ANSWER));
        let answer = path.map(read).transpose()?;
        Ok(answer.filter(|answer| !without_bom(answer).is_empty() || self.needs_answer()))
    }

    fn replay(self, replay: Replay, input: &[u8], actual: &[u8], answer: Option<&[u8]>) -> Result<(), Objection> {
        if !self.ignores_case {
            return replay(input, actual, answer);
        }
        let answer = answer.map(<[u8]>::to_ascii_uppercase);
        replay(input, &actual.to_ascii_uppercase(), answer.as_deref())
    }

    fn compare(self, way: Comparison, actual: &[u8], answer: &[u8]) -> Result<(), Objection> {
        let Some(difference) = way.difference(actual, answer, self.ignores_case) else { return Ok(()) };
        let mut why = difference.describe();
        if !self.needs_blanks && !has_telling_blanks(answer) {
            if let Some(looser) = way.looser_that_accepts(actual, answer, self.ignores_case) {
                why += &format!("\n    --compare {looser} would accept this");
            }
        }
        Err(Wrong(why))
    }
}

/// Text that differs from an answer file in another encoding may well be right, so that gets no verdict.
pub fn with_likely_cause(objection: Objection, actual: &[u8], answer: Option<(&Path, &[u8])>) -> Objection {
    let is_text = |bytes: &[u8]| std::str::from_utf8(bytes).is_ok();
    let cause = if !is_text(actual) {
        "the output is not UTF-8; save the program's source as UTF-8".into()
    } else if let Some((path, _)) = answer.filter(|(_, answer)| !is_text(answer)) {
        return CannotJudge(format!("the answer file {path:?} is not UTF-8; save it as UTF-8"));
    } else if is_blank(actual) && !answer.is_some_and(|(_, answer)| is_blank(answer)) {
        format!("the output is empty; {SILENCE_HINT}")
    } else {
        return objection;
    };
    match objection {
        Wrong(why) => Wrong(format!("{why}\n    {cause}")),
        Malformed(why) => Malformed(format!("{why}\n    {cause}")),
        CannotJudge(why) => CannotJudge(why),
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Objection> {
    files::read(path, FILE_MEGABYTES).map_err(|error| CannotJudge(error.to_string()))
}
