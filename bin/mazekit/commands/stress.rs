//! `mazekit stress`: the smallest maze on which a program differs from ours.

use crate::commands::arguments::{number_flag, operands, seed, time_limit, Subcommand};
use crate::commands::check::wrong_answer;
use crate::judge::case::Case;
use crate::judge::problems::Problem;
use crate::judge::program::Program;
use crate::judge::runner::{Failure, Runner, DEFAULT_MEMORY_MEGABYTES, FILE_MEGABYTES};
use crate::judge::shrink::{random_case, shrink};
use crate::system::console;
use crate::system::files::{self, Scratch};
use crate::workspace::{Solution, Workspace};
use mazekit::{Args, Error, Random, Result};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "stress",
    about: "Find the smallest maze on which a program is wrong",
    help: || HELP.into(),
    flags: &["-c=", "--seed=", "--runs=", "-t=", "-o="],
    run,
};

const HELP: &str = "\
Usage: mazekit stress NAME -c CMD [--seed N] [--runs N] [-t SECONDS] [-o FILE]

Holds CMD against our solution on random mazes that grow to 40x40. The first that fails is shrunk
while it fails in the same way, then shown, and saved with its right answer.

  -c CMD       the command line to test
  --seed N     1 by default
  --runs N     the number of mazes, 500 by default
  -t SECONDS   the time limit, 2 by default
  -o FILE      where the maze goes, with a .out beside it; a new sample of NAME by default

Example: mazekit stress lmaze -c ./a.out
";

const MOST_SIDE: usize = 40;
/// The mazes tried before the sides may grow by one.
const RUNS_A_SIDE: usize = 12;

fn run(args: &Args) -> Result<u8> {
    let problem = Problem::named(operands(args, ["NAME"])?[0])?;
    let line = args.value("-c").ok_or_else(|| Error::usage("expected -c CMD; try --help"))?;
    let (seed, runs) = (seed(args)?, number_flag(args, "--runs", 1..=1_000_000_000, 500)?);
    let (workspace, scratch) = (Workspace::find(), Scratch::new()?);
    let saved = destination(args, &workspace.samples(problem.name))?;
    let runner =
        Runner { scratch: &scratch, time_limit: time_limit(args, 2.0)?, memory_megabytes: DEFAULT_MEMORY_MEGABYTES };
    let ours = workspace.program(&Solution::Ours(problem.name.into()), &scratch)?;
    let duel = Duel { problem, runner, ours, theirs: Program::parse(line) };

    let mut random = Random::new(seed);
    for number in 1..=runs {
        console::progress(&format!("maze {number} of {runs}"));
        let side = (2 + number / RUNS_A_SIDE).min(problem.most_side).min(MOST_SIDE);
        let first = random_case(problem, side, &mut random);
        let Some(mut found) = duel.fight(&first)? else { continue };

        let (verdict, first_size) = (found.failure.verdict, size(&first));
        let smallest = shrink(problem, first, &mut random, |case| {
            console::progress(&format!("shrinking: {}", size(case)));
            let again = duel.fight(case)?.filter(|again| again.failure.verdict == verdict);
            Ok(again.map(|again| found = again).is_some())
        })?;
        console::progress("");
        let (label, input) = (console::verdict(verdict.label(), false), problem.input(&smallest));
        files::write(&saved, &input)?;
        files::write(&saved.with_extension("out"), &found.expected)?;
        write!(
            io::stdout(),
            "{label} on maze {number} of seed {seed}, shrunk from {first_size} to {}: {}\n\
             input:\n{}expected:\n{}found:\n{}saved as {} with its answer\n",
            size(&smallest),
            found.failure.reason,
            console::excerpt(&input, 50, console::harmless),
            console::excerpt(&found.expected, 50, console::visible),
            found.shown,
            saved.display(),
        )?;
        return Ok(1);
    }
    console::progress("");
    let summary = format!("no difference in {runs} mazes of seed {seed}");
    writeln!(io::stdout(), "{}", console::verdict(&summary, true))?;
    Ok(0)
}

fn size(case: &Case) -> String {
    format!("{}x{}", case.rows(), case.cols)
}

fn destination(args: &Args, samples: &Path) -> Result<PathBuf> {
    let Some(path) = args.value("-o").map(PathBuf::from) else {
        let mut paths = (1..).map(|number: u64| samples.join(format!("stress-{number}.in")));
        return Ok(paths.find(|path| !path.exists() && !path.with_extension("out").exists()).unwrap_or_default());
    };
    if path.is_dir() || path == path.with_extension("out") {
        return Err(Error::usage("-o names the input file, such as bug.in"));
    }
    Ok(path)
}

struct Finding {
    failure: Failure,
    expected: Vec<u8>,
    /// Only the start of their output is kept: a child would be charged for memory that we hold.
    shown: String,
}

struct Duel<'a> {
    problem: &'a Problem,
    runner: Runner<'a>,
    ours: Program,
    theirs: Program,
}

impl Duel<'_> {
    fn fight(&self, case: &Case) -> Result<Option<Finding>> {
        let [input, actual, expected] = ["input", "actual", "expected"].map(|name| self.runner.scratch.file(name));
        let text = self.problem.input(case);
        let _ = std::fs::remove_file(&input);
        files::write(&input, &text)?;
        let patient = Runner { time_limit: Duration::from_secs(60), ..self.runner };
        if let Some(failure) = patient.run(&self.ours, &[], &input, Some(&expected))?.failure {
            let maze = console::excerpt(&text, 50, console::harmless);
            return Err(Error::new(format!("our own solution fails: {}\ninput:\n{maze}", failure.reason)));
        }
        let failure = match self.runner.run(&self.theirs, &[], &input, Some(&actual))?.failure {
            None => wrong_answer(self.problem.checker, [&input, &actual, &expected])?,
            crashed => crashed,
        };
        let Some(failure) = failure else { return Ok(None) };
        let shown = console::excerpt(&files::read_start(&actual)?, 50, console::visible);
        Ok(Some(Finding { failure, expected: files::read(&expected, FILE_MEGABYTES)?, shown }))
    }
}
