//! `mazekit test`: a program against a folder of cases.

use crate::bundler::LIBRARY_FILE;
use crate::commands::arguments::{Call, Subcommand};
use crate::commands::judging_flags::{JUDGING_FLAGS, JUDGING_HELP};
use crate::judge::answer::{with_answers, Answer};
use crate::judge::cases::{cases_in, TestCase};
use crate::judge::checker::Checker;
use crate::judge::not_run::{NotRun, Reason};
use crate::judge::program::{Program, BUILT_IN_RAN};
use crate::judge::runner::{first_lines, Run, Runner};
use crate::judge::verdict::{Failure, Verdict};
use crate::problem::Problem;
use crate::system::console;
use crate::system::files::Scratch;
use crate::workspace::{problem_name, Solution, Workspace};
use mazekit::{Error, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "test",
    about: "Run a solution on a folder of cases",
    help: || HELP.replace("{judging}\n", JUDGING_HELP),
    flags: &[&["-c=", "-d=", "-r", "--debug"], JUDGING_FLAGS],
    run,
};

const HELP: &str = "\
Usage: mazekit test [NAME|FILE.rs] [-c CMD] [-d DIR] [OPTION]...

Runs a program on each X.in, and compares its output with X.ans or X.out. With no arguments, it
tests each .rs file in this folder on its samples, and in a checkout each built-in solution.
Of lmaze, oxdfs and oxbfs it tests both the tuned and the plain version. Subfolders count, and
the summary names whatever did not run.

  -c CMD                test this command; NAME then only chooses the samples and the checker
  -d DIR                the folder of cases; by default NAME's samples, or else test/ or samples/
  -r                    run the examples in a package's statements too
  --debug               build quickly, check for overflow, and name your line in a panic of the library
  -t SECONDS            the time limit, 10 by default
{judging}

Example: mazekit test lmaze -c 'python3 maze.py'
";

const NO_ANSWER: &str = "no .out or .ans beside it";
const NO_EVIDENCE: &str = "every answer is empty; add a case that has one, or give --judge-command";

fn run(call: &Call) -> Result<u8> {
    let workspace = Workspace::find()?;
    workspace.mend_project();
    let scratch = Scratch::new()?;
    let compiler = call.compiler()?;
    let mut score = Score { runner: call.runner(&scratch, 10.0)?, passed: 0, total: 0, of_built_in: 0 };
    let word = call.optional_operand("one NAME")?;
    let mut not_run = NotRun::default();
    note_other_folders(call, &workspace, word, &mut not_run);

    if let Some(program) = call.program("-c") {
        let checker = call.checker(&problem_for_command(&workspace, word)?)?;
        let name = word.map(problem_name);
        let cases = cases(call, &workspace, name.as_deref(), &scratch, &mut not_run)?;
        if cases.is_empty() {
            return Err(lack_of_cases(&folder(call, &workspace, name.as_deref()), &not_run));
        }
        score.run(&program, "", checker, &cases)?;
    } else {
        let solutions = solutions(call, &workspace, word)?;
        for solution in &solutions {
            let name = solution.name();
            let checker = call.checker(&workspace.problem(&name)?)?;
            let cases = cases(call, &workspace, Some(&name), &scratch, &mut not_run)?;
            if cases.is_empty() {
                not_run.add(Reason::NoSamples, format!("{name}.rs").into());
                continue;
            }
            for (version, label) in versions(&workspace, solution.clone()) {
                let program = workspace.program(&version, &compiler, &scratch)?;
                score.run(&program, label, checker.clone(), &cases)?;
            }
        }
        if score.total == 0 {
            let name = solutions.first().map(Solution::name);
            return Err(lack_of_cases(&folder(call, &workspace, name.as_deref()), &not_run));
        }
        solutions.iter().for_each(|solution| not_run.forget(&workspace.samples(&solution.name())));
    }
    Ok(summarise(&score, &not_run))
}

/// The user may have meant the cases in one of the usual folders.
fn note_other_folders(call: &Call, workspace: &Workspace, word: Option<&OsStr>, not_run: &mut NotRun) {
    if call.args.has("-d") {
        return;
    }
    let is_by_name = word.is_some() || !call.args.has("-c");
    let used = if is_by_name { "samples".into() } else { folder(call, workspace, None) };
    let scope = workspace.scope(None, false);
    for other in ["test", "tests", "samples"].map(Path::new) {
        if other == used || !other.is_dir() {
            continue;
        }
        let mut left_out = NotRun::default();
        let has_cases = cases_in(other, other, &scope, &mut left_out).is_ok_and(|cases| !cases.is_empty());
        if has_cases || left_out.has(Reason::OtherProblem) {
            not_run.add(Reason::OtherFolder, other.into());
        }
    }
}

/// Returns the exit status.
fn summarise(&Score { passed, total, of_built_in, .. }: &Score<'_>, not_run: &NotRun) -> u8 {
    for line in not_run.lines() {
        console::say(&line);
    }
    let mut summary = format!("{passed} of {total} cases passed");
    let doubtful = not_run.count_doubtful();
    if doubtful > 0 {
        summary += &format!("; {} not run", console::counted(doubtful, "file"));
    }
    if of_built_in == total {
        summary += BUILT_IN_RAN;
    } else if of_built_in > 0 {
        summary += &format!("{BUILT_IN_RAN} on {of_built_in} of them");
    }
    console::say(&console::verdict(&summary, passed == total));
    u8::from(passed != total)
}

fn lack_of_cases(folder: &Path, not_run: &NotRun) -> Error {
    let state = if folder.is_dir() { "holds no .in file to run" } else { "does not exist" };
    let mut parts = vec![format!("{folder:?} {state}")];
    parts.extend(not_run.lines());
    parts.push("name the folder of the cases with -d DIR".into());
    Error::usage(parts.join("; "))
}

/// Beside `-c`, a NAME only chooses the samples and the checker. It must have samples, or be a solution.
fn problem_for_command(workspace: &Workspace, word: Option<&OsStr>) -> Result<Problem> {
    let Some(word) = word else { return Ok(Problem::blank("")) };
    let name = problem_name(word);
    if !workspace.samples(&name).is_dir() && workspace.ours(word).is_none() {
        workspace.solution(word)?;
    }
    workspace.problem(&name)
}

/// With no NAME, the solutions to test are the user's files here, and in a checkout its own solutions too.
fn solutions(call: &Call, workspace: &Workspace, word: Option<&OsStr>) -> Result<Vec<Solution>> {
    if let Some(word) = word {
        return Ok(vec![workspace.solution(word)?]);
    } else if call.args.has("-d") {
        return Err(Error::usage("-d needs a NAME or -c CMD to run"));
    }
    let mut solutions: Vec<Solution> = workspace.users_files().into_iter().map(Solution::File).collect();
    if workspace.checkout.is_some() {
        solutions.extend(workspace.names().into_iter().map(Solution::Ours));
    }
    if solutions.is_empty() {
        return Err(Error::usage(
            "there is no .rs file in this folder; type `mazekit test NAME`, `mazekit test FILE.rs -d DIR` or \
             `mazekit test -c CMD`",
        ));
    }
    Ok(solutions)
}

/// A built-in solution is tested together with its plain version. The label follows the name of each case.
fn versions(workspace: &Workspace, solution: Solution) -> Vec<(Solution, &'static str)> {
    match (&solution, workspace.plain_version(solution.name().as_ref())) {
        (Solution::Ours(_), Some(plain)) => vec![(solution, " (tuned)"), (plain, " (plain)")],
        _ => vec![(solution, "")],
    }
}

/// The folder of `-d`, or else NAME's samples, or else the usual one.
fn folder(call: &Call, workspace: &Workspace, name: Option<&str>) -> PathBuf {
    match (call.path("-d"), name) {
        (Some(folder), _) => folder.into(),
        (None, Some(name)) => workspace.samples(name),
        (None, None) if Path::new("test").is_dir() => "test".into(),
        (None, None) => "samples".into(),
    }
}

fn cases(
    call: &Call,
    workspace: &Workspace,
    name: Option<&str>,
    scratch: &Scratch,
    not_run: &mut NotRun,
) -> Result<Vec<TestCase>> {
    let folder = folder(call, workspace, name);
    let scope = workspace.scope(name, call.args.has("-r"));
    match name {
        Some(name) if !call.args.has("-d") => workspace.sample_cases(name, &scope, scratch, not_run),
        _ if call.args.has("-d") || folder.is_dir() => cases_in(&folder, &folder, &scope, not_run),
        _ => Ok(Vec::new()),
    }
}

struct Score<'a> {
    runner: Runner<'a>,
    passed: usize,
    total: usize,
    /// How many of all the cases a built-in solution has run.
    of_built_in: usize,
}

impl Score<'_> {
    fn run(&mut self, program: &Program, label: &str, mut checker: Checker, cases: &[TestCase]) -> Result<()> {
        with_answers(cases, self.runner.scratch, |answers| {
            if let Checker::Rule(rule) = &mut checker {
                rule.needs_blanks |= answers.iter().flatten().any(|answer| answer.has_telling_blanks);
            }
            self.run_each(program, label, &checker, cases, answers)?;
            checker.check_trust()
        })
    }

    fn run_each(
        &mut self,
        program: &Program,
        label: &str,
        checker: &Checker,
        cases: &[TestCase],
        answers: &[Option<Answer>],
    ) -> Result<()> {
        // A program that does nothing would pass these.
        let has_no_evidence = checker.needs_answer() && answers.iter().flatten().all(|answer| answer.is_empty);
        for (case, answer) in cases.iter().zip(answers) {
            self.total += 1;
            self.of_built_in += usize::from(program.is_built_in);
            let name = format!("{}{label}", case.name);
            let can_be_judged = answer.is_some() || !checker.needs_answer();
            let run = can_be_judged.then(|| self.judge(program, checker, case, answer)).transpose()?;
            let line = match run {
                None => line_without_verdict(&name, NO_ANSWER),
                Some(run) if run.failure.is_none() && has_no_evidence => line_without_verdict(&name, NO_EVIDENCE),
                Some(run) => {
                    self.passed += usize::from(run.failure.is_none());
                    verdict_line(&run, &name)
                }
            };
            let is_heard = console::say(&line);
            // With nobody reading, only the exit status is left, and one failure settles that.
            if !is_heard && self.passed < self.total {
                break;
            }
        }
        Ok(())
    }

    fn judge(&self, program: &Program, checker: &Checker, case: &TestCase, answer: &Option<Answer>) -> Result<Run> {
        let actual = self.runner.scratch.file("actual");
        let run = self.runner.run(program, &[], &case.input, Some(&actual))?;
        if let Some(answer) = answer {
            answer.restore()?;
        }
        let expected = answer.as_ref().map(|answer| answer.path.as_path());
        let mut run = checker.assess(run, &self.runner, &case.input, expected)?;
        let has_ended_well = run.status.success();
        let is_output_a_clue = |failure: &Failure| match failure.verdict {
            // A comparison has shown the part that matters.
            Verdict::WrongAnswer => !checker.needs_answer(),
            Verdict::MemoryLimit => !has_ended_well,
            _ => true,
        };
        if let Some(failure) = run.failure.as_mut().filter(|failure| is_output_a_clue(failure)) {
            failure.reason += &console::section("stdout", &first_lines(&actual)?);
        }
        if let Some(failure) = run.failure.as_mut().filter(|_| run.said.contains(LIBRARY_FILE)) {
            failure.reason += "\n  --debug would name the line of yours that caused this";
        }
        Ok(run)
    }
}

fn line_without_verdict(name: &str, reason: &str) -> String {
    format!("{} {:22}{name}: {reason}", console::verdict("?? ", false), "")
}

fn verdict_line(run: &Run, name: &str) -> String {
    let (label, reason) = match &run.failure {
        Some(failure) => (failure.verdict.label(), format!(": {}", failure.reason)),
        None => ("AC", String::new()),
    };
    let verdict = console::verdict(&format!("{label:3}"), run.failure.is_none());
    format!("{verdict} {}  {name}{reason}", cost(run))
}

fn cost(run: &Run) -> String {
    let milliseconds = run.time().as_secs_f64() * 1e3;
    match run.usage {
        Some(usage) => format!("{milliseconds:7.1} ms {:6.1} MB", usage.peak_megabytes()),
        None => format!("{milliseconds:7.1} ms wall (CPU time and memory are not measured here)"),
    }
}
