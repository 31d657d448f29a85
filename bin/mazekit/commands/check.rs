//! `mazekit check`: a checker for other judges' tools.

use crate::commands::arguments::{Call, Subcommand};
use crate::judge::verdict::{Objection, CANNOT_JUDGE};
use crate::system::console;
use crate::workspace::{problem_name, Workspace};
use mazekit::{Error, Result};
use std::path::Path;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "check",
    about: "Say whether an answer is right, and if not, why",
    help: || HELP.into(),
    flags: &[&["--ignore-case"]],
    run,
};

const HELP: &str = "\
Usage: mazekit check NAME INPUT ACTUAL [EXPECTED] [--ignore-case]

The verdict goes to stderr, and the exit status is testlib's:
0 accepted, 1 wrong answer, 2 malformed answer, 3 any error, a wrong call included.
A problem with a built-in checker needs no EXPECTED.

  --ignore-case   take upper and lower case as the same

Example: oj test -c ./a.out --judge-command 'mazekit check cses1193'
";

fn run(call: &Call) -> Result<u8> {
    let (word, input, actual, expected) = match call.all_operands()[..] {
        [word, input, actual] => (word, input, actual, None),
        [word, input, actual, expected] => (word, input, actual, Some(Path::new(expected))),
        _ => return Err(Error::usage("expected NAME INPUT ACTUAL EXPECTED; try --help")),
    };

    let workspace = Workspace::find()?;
    let name = problem_name(word);
    // A misspelt NAME must not be judged as a problem with one right answer.
    if !workspace.problem_file(&name).is_file() && workspace.ours(word).is_none() {
        workspace.solution(word)?;
    }
    let rule = call.rule(&workspace.problem(&name)?)?;
    let (status, line) = match rule.check(input.as_ref(), actual.as_ref(), expected) {
        Ok(()) => (0, "ok".into()),
        Err(Objection::Wrong(why)) => (1, format!("wrong answer: {why}")),
        Err(Objection::Malformed(why)) => (2, format!("malformed answer: {why}")),
        Err(Objection::CannotJudge(why)) => (CANNOT_JUDGE, format!("cannot judge: {why}")),
    };
    console::report(&line);
    Ok(status)
}
