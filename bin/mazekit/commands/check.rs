//! `mazekit check`: a checker for other judges' tools.

use crate::commands::arguments::{operands, Subcommand};
use crate::judge::compare::{Checker, Objection};
use crate::judge::problems::Problem;
use crate::judge::runner::{Failure, Verdict, FILE_MEGABYTES};
use crate::system::{console, files};
use crate::workspace::Workspace;
use mazekit::{Args, Error, Result};
use std::path::Path;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "check",
    about: "Say whether an answer is right, and if not, why",
    help: || HELP.into(),
    flags: &[],
    run,
};

const HELP: &str = "\
Usage: mazekit check NAME INPUT ACTUAL EXPECTED

The verdict goes to stderr, and the exit status is testlib's:
0 accepted, 1 wrong answer, 2 malformed answer, 3 the answer cannot be judged.

Example: oj test -c ./a.out --judge-command 'mazekit check cses1193'
";

fn run(args: &Args) -> Result<u8> {
    let [name, input, actual, expected] = operands(args, ["NAME", "INPUT", "ACTUAL", "EXPECTED"])?;
    let checker = Problem::checker_for(&Workspace::find().solution(name.as_ref())?.name());
    let (status, line) = match check_files(checker, [input, actual, expected].map(Path::new)) {
        Ok(()) => (0, "ok".into()),
        Err(Objection::Wrong(why)) => (1, format!("wrong answer: {why}")),
        Err(Objection::Malformed(why)) => (2, format!("malformed answer: {why}")),
        Err(Objection::CannotJudge(why)) => (3, format!("cannot judge: {why}")),
    };
    console::note(&line);
    Ok(status)
}

fn check_files(checker: Checker, paths: [&Path; 3]) -> std::result::Result<(), Objection> {
    let read = |path| files::read(path, FILE_MEGABYTES).map_err(|e| Objection::CannotJudge(e.to_string()));
    checker(&read(paths[0])?, &read(paths[1])?, &read(paths[2])?)
}

/// The failure, if any, that the input, actual and expected output at `paths` amount to.
pub fn wrong_answer(checker: Checker, paths: [&Path; 3]) -> Result<Option<Failure>> {
    match check_files(checker, paths) {
        Ok(()) => Ok(None),
        Err(Objection::CannotJudge(why)) => Err(Error::new(format!("cannot judge: {why}"))),
        Err(Objection::Wrong(reason) | Objection::Malformed(reason)) => {
            Ok(Some(Failure { verdict: Verdict::WrongAnswer, reason }))
        }
    }
}
