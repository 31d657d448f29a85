//! `mazekit test`: a program against a folder of cases.

use crate::commands::arguments::{number_flag, optional_operand, time_limit, Subcommand};
use crate::commands::check::wrong_answer;
use crate::judge::problems::Problem;
use crate::judge::program::Program;
use crate::judge::runner::{Failure, Run, Runner, Verdict, DEFAULT_MEMORY_MEGABYTES, FILE_MEGABYTES};
use crate::system::console;
use crate::system::files::{self, Scratch, MEGABYTE};
use crate::workspace::{Solution, Workspace};
use mazekit::{Args, Error, Result};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "test",
    about: "Run a solution on a folder of cases",
    help: || HELP.into(),
    flags: &["-c=", "-d=", "-t=", "--mle=", "--judge-command="],
    run,
};

const HELP: &str = "\
Usage: mazekit test [NAME|FILE.rs] [-c CMD] [-d DIR] [-t SECONDS] [--mle MB] [--judge-command CMD]

Runs each X.in and holds the output against X.out or X.ans. Line-end style is ignored; other
white space counts. With no arguments, every solution runs on its samples.

  -c CMD                run this command line; NAME then only chooses samples and checker
  -d DIR                the cases; by default NAME's samples, or without NAME test/ or samples/
  -t SECONDS            the time limit, 10 by default
  --mle MB              the memory limit, 4096 by default
  --judge-command CMD   a checker, called as CMD INPUT ACTUAL EXPECTED

Example: mazekit test lmaze -c 'python3 maze.py'
";

const CHECKER_TIME: Duration = Duration::from_secs(60);

fn run(args: &Args) -> Result<u8> {
    let (workspace, scratch) = (Workspace::find(), Scratch::new()?);
    let memory_megabytes = number_flag(args, "--mle", 0.001..=1e9, DEFAULT_MEMORY_MEGABYTES)?;
    let runner = Runner { scratch: &scratch, time_limit: time_limit(args, 10.0)?, memory_megabytes };
    let checker = args.value("--judge-command").map(Program::parse);
    let mut suite = Suite { runner, checker, passed: 0, total: 0 };
    let folder = |default: PathBuf| args.value("-d").map_or(default, PathBuf::from);

    let solutions = match (optional_operand(args, "one NAME")?, args.value("-c")) {
        (Some(name), _) => vec![workspace.solution(name.as_ref())?],
        (None, Some(line)) => {
            let default = if Path::new("test").is_dir() { "test" } else { "samples" };
            suite.run("", &Program::parse(line), &inputs(&folder(default.into()))?)?;
            Vec::new()
        }
        _ if args.has("-d") => return Err(Error::usage("-d needs a NAME or -c CMD to run")),
        _ => workspace.names().into_iter().map(Solution::Ours).collect(),
    };
    for solution in solutions {
        let inputs = inputs(&folder(workspace.samples(&solution.name())))?;
        let given = args.value("-c").map(|line| Ok(Program::parse(line)));
        let program = given.unwrap_or_else(|| workspace.program(&solution, &scratch))?;
        suite.run(&solution.name(), &program, &inputs)?;
    }

    let Suite { passed, total, .. } = suite;
    let summary = console::verdict(&format!("{passed} of {total} cases passed"), passed == total);
    writeln!(io::stdout(), "{summary}")?;
    Ok(u8::from(passed != total))
}

struct Suite<'a> {
    runner: Runner<'a>,
    checker: Option<Program>,
    passed: usize,
    total: usize,
}

impl Suite<'_> {
    fn run(&mut self, problem: &str, program: &Program, inputs: &[PathBuf]) -> Result<()> {
        for input in inputs {
            let name = console::harmless(&input.to_string_lossy());
            let answers = ["out", "ans"].map(|extension| input.with_extension(extension));
            self.total += 1;
            let Some(expected) = answers.iter().find(|answer| answer.exists()) else {
                let label = console::verdict("?? ", false);
                writeln!(io::stdout(), "{label} {:22}{name}: no .out or .ans beside it", "")?;
                continue;
            };
            files::open(expected, FILE_MEGABYTES)?;

            let actual = self.runner.scratch.file("actual");
            let run = self.runner.run(program, &[], input, Some(&actual))?;
            let failure = match (&run.failure, &self.checker) {
                (Some(_), _) => run.failure.clone(),
                (None, Some(checker)) => self.ask(checker, [input, &actual, expected])?,
                (None, None) => wrong_answer(Problem::checker_for(problem), [input, &actual, expected])?,
            };
            self.passed += usize::from(failure.is_none());
            let label = failure.as_ref().map_or("AC", |failure| failure.verdict.label());
            let label = console::verdict(&format!("{label:3}"), failure.is_none());
            let reason = failure.map_or(String::new(), |failure| format!(": {}", failure.reason));
            writeln!(io::stdout(), "{label} {}  {name}{reason}", cost(&run))?;
        }
        Ok(())
    }

    fn ask(&self, checker: &Program, paths: [&Path; 3]) -> Result<Option<Failure>> {
        let scratch = self.runner.scratch;
        let runner = Runner { scratch, time_limit: CHECKER_TIME, memory_megabytes: DEFAULT_MEMORY_MEGABYTES };
        let said = scratch.file("said");
        let run = runner.run(checker, &paths, paths[0], Some(&said))?;
        let Some(failure) = run.failure else { return Ok(None) };
        let said = console::excerpt(&files::read_start(&said)?, 5, console::harmless);
        let reason = format!("{}\n{said}", failure.reason).trim_end().to_string();
        match run.status.code() {
            Some(1 | 2) => {
                Ok(Some(Failure { verdict: Verdict::WrongAnswer, reason: format!("the checker ends with {reason}") }))
            }
            _ => Err(Error::new(format!("the checker failed on {:?}: {reason}", paths[0]))),
        }
    }
}

fn cost(run: &Run) -> String {
    let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
    match run.usage {
        Some(usage) => {
            let megabytes = usage.peak_bytes as f64 / MEGABYTE as f64;
            format!("{:7.1} ms {megabytes:6.1} MB", milliseconds(usage.cpu))
        }
        None => format!("{:7.1} ms wall (CPU time and memory are not measured here)", milliseconds(run.wall)),
    }
}

/// The `.in` files of `folder` in natural order: 2 before 10.
fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder).map_err(files::fault("read the folder", folder))?;
    let is_input = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "in");
    let mut inputs: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_input).collect();
    if inputs.is_empty() {
        return Err(Error::usage(format!("{folder:?} holds no .in file")));
    }
    inputs.sort_by_cached_key(|path| (natural_key(&path.with_extension("").to_string_lossy()), path.clone()));
    Ok(inputs)
}

/// Pads each run of digits to one width.
fn natural_key(name: &str) -> String {
    let pad = |piece: &str| {
        let digits = piece.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        let width = if digits.is_empty() { 0 } else { 40 };
        format!("{digits:0>width$}{}", &piece[digits.len()..])
    };
    name.split_inclusive(|symbol: char| !symbol.is_ascii_digit()).map(pad).collect()
}
