//! `mazekit check`: a checker for other judges' tools.

use crate::commands::arguments::{Call, Subcommand};
use crate::judge::verdict::Objection;
use crate::system::console;
use crate::workspace::{problem_name, Workspace};
use mazekit::Result;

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

fn run(call: &Call) -> Result<u8> {
    let [name, input, actual, expected] = call.operands(["NAME", "INPUT", "ACTUAL", "EXPECTED"])?;
    let (workspace, problem) = (Workspace::find(), problem_name(name));
    if !workspace.problem_file(&problem).is_file() && workspace.ours(name).is_none() {
        workspace.solution(name)?;
    }
    let (status, line) =
        match workspace.problem(&problem)?.rule.check(input.as_ref(), actual.as_ref(), Some(expected.as_ref())) {
            Ok(()) => (0, "ok".into()),
            Err(Objection::Wrong(why)) => (1, format!("wrong answer: {why}")),
            Err(Objection::Malformed(why)) => (2, format!("malformed answer: {why}")),
            Err(Objection::CannotJudge(why)) => (3, format!("cannot judge: {why}")),
        };
    console::report(&line);
    Ok(status)
}
