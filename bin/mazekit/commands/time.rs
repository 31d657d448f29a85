//! `mazekit time`: ours beside other programs, on large generated inputs.

use crate::commands::arguments::{number_flag, seed, Subcommand};
use crate::commands::check::wrong_answer;
use crate::commands::generate;
use crate::judge::case::Position;
use crate::judge::problems::Problem;
use crate::judge::program::Program;
use crate::judge::runner::{Failure, Run, Runner};
use crate::system::console;
use crate::system::files::{self, Scratch, MEGABYTE};
use crate::workspace::{Solution, Workspace};
use mazekit::{Args, Error, Family, Result};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "time",
    about: "Time a solution beside other programs on large inputs",
    help: || HELP.into(),
    flags: &["--size", "--family=", "--runs=", "--seed=", "--vs="],
    run,
};

const HELP: &str = "\
Usage: mazekit time NAME [--size ROWS COLS] [--family F]... [--runs N] [--seed N] [--vs CMD]...

Checks that the programs agree, then runs them in alternation with the output discarded. Times are
median CPU times of the whole process. A ratio above 1 means that ours is faster.

  --size ROWS COLS   4001 4001 by default
  --family F         one of `mazekit gen --help`; all by default
  --runs N           5 by default; each may take 60 s
  --seed N           1 by default
  --vs CMD           a command line to compare with

Example: mazekit time oxbfs --size 1001 1001 --vs ./a.out
";

/// Median milliseconds, and peak megabytes where they are known.
type Cost = (f64, Option<f64>);

fn run(args: &Args) -> Result<u8> {
    let (problem, size) = problem_and_size(args)?;
    let chosen: Vec<Family> = args.values("--family").into_iter().map(generate::family).collect::<Result<_>>()?;
    let (runs, seed) = (number_flag(args, "--runs", 1..=10_000, 5)?, seed(args)?);
    let scratch = Scratch::new()?;
    let runner = Runner { scratch: &scratch, time_limit: Duration::from_secs(60), memory_megabytes: f64::MAX };
    let mut programs = vec![Workspace::find().program(&Solution::Ours(problem.name.into()), &scratch)?];
    programs.extend(args.values("--vs").into_iter().map(Program::parse));

    let mut out = io::stdout();
    writeln!(out, "{} at {}x{}, seed {seed}, median of {runs} runs", problem.name, size.0, size.1)?;
    let mut heading = format!("{:11}{:>9}{:>10}{:>7}", "family", "ms", "Mcells/s", "MB");
    for (number, line) in (1..).zip(args.values("--vs")) {
        writeln!(out, "vs{number}: {}", console::harmless(line))?;
        heading += &format!("{:>10}{:>7}{:>8}", format!("vs{number} ms"), "MB", "ratio");
    }
    writeln!(out, "{heading}")?;

    let (input, mut table) = (scratch.file("input"), Vec::new());
    for &family in if chosen.is_empty() { Family::ALL } else { &chosen } {
        console::progress(&format!("{}: generating", family.name()));
        match problem.generate(family, size, seed) {
            Some(text) => files::write(&input, text)?,
            None if chosen.is_empty() && !problem.has_free_ends() => continue,
            None => return Err(generate::invalid(problem)),
        }
        let costs = Race { runner: &runner, programs: &programs, input: &input, family }.costs(problem, runs);
        console::progress("");
        let costs = costs?;
        writeln!(out, "{}", row(family, size, &costs))?;
        table.push(costs);
    }
    for rival in 1..programs.len() {
        let ratios = || table.iter().map(|costs| costs[rival].0 / costs[0].0);
        let mean = (ratios().map(f64::ln).sum::<f64>() / table.len() as f64).exp();
        writeln!(out, "vs{rival}: geometric mean {mean:.2}, worst {:.2}", ratios().fold(f64::MAX, f64::min))?;
    }
    if table.iter().any(|costs| costs[0].1.is_none()) {
        writeln!(out, "These are wall times: CPU time and memory are not measured on this platform.")?;
    }
    Ok(0)
}

/// The two words after `--size` arrive as operands, before or after NAME.
fn problem_and_size(args: &Args) -> Result<(&'static Problem, Position)> {
    let words: Vec<_> = args.operands().iter().map(|word| word.to_string_lossy()).collect();
    let (name, size) = match (&words[..], args.has("--size")) {
        ([name], false) => (name, None),
        ([rows, cols, name], true) if rows.parse::<usize>().is_ok() => (name, Some((rows, cols))),
        ([name, rows, cols], true) => (name, Some((rows, cols))),
        _ => return Err(Error::usage("expected NAME [--size ROWS COLS]; try --help")),
    };
    let problem = Problem::named(name.as_ref().as_ref())?;
    let side = problem.most_side.min(4001);
    Ok((problem, size.map_or(Ok((side, side)), |(rows, cols)| generate::size(problem, rows, cols))?))
}

fn row(family: Family, (rows, cols): Position, costs: &[Cost]) -> String {
    let memory = |cost: &Cost| cost.1.map_or("-".into(), |megabytes| format!("{megabytes:.1}"));
    let (ours, speed) = (costs[0].0, (rows * cols) as f64 / costs[0].0 / 1e3);
    let rivals = costs[1..].iter().map(|cost| format!("{:10.1}{:>7}{:8.2}", cost.0, memory(cost), cost.0 / ours));
    format!("{:11}{ours:9.1}{speed:10.0}{:>7}{}", family.name(), memory(&costs[0]), rivals.collect::<String>())
}

/// All the programs on one input. Ours is the first.
struct Race<'a> {
    runner: &'a Runner<'a>,
    programs: &'a [Program],
    input: &'a Path,
    family: Family,
}

impl Race<'_> {
    fn costs(&self, problem: &Problem, rounds: usize) -> Result<Vec<Cost>> {
        let [expected, actual] = ["expected", "actual"].map(|name| self.runner.scratch.file(name));
        for rival in 1..self.programs.len() {
            if rival == 1 {
                self.run(0, Some(&expected))?;
            }
            self.run(rival, Some(&actual))?;
            self.stop_at(rival, wrong_answer(problem.checker, [self.input, &actual, &expected])?)?;
        }

        let mut runs: Vec<Vec<Run>> = self.programs.iter().map(|_| Vec::new()).collect();
        let mut order: Vec<usize> = (0..self.programs.len()).collect();
        for round in 1..=rounds {
            console::progress(&format!("{}: round {round} of {rounds}", self.family.name()));
            for &index in &order {
                runs[index].push(self.run(index, None)?);
            }
            // A run is affected by the one before it.
            order.reverse();
        }
        Ok(runs.iter().map(|runs| cost(runs)).collect())
    }

    fn run(&self, index: usize, output: Option<&Path>) -> Result<Run> {
        let run = self.runner.run(&self.programs[index], &[], self.input, output)?;
        self.stop_at(index, run.failure.clone()).map(|()| run)
    }

    fn stop_at(&self, index: usize, failure: Option<Failure>) -> Result<()> {
        let Some(Failure { verdict, reason }) = failure else { return Ok(()) };
        let (name, family) = (self.programs[index].name(), self.family.name());
        Err(Error::new(format!("{name:?} gets {} on {family}: {reason}", verdict.label())))
    }
}

fn cost(runs: &[Run]) -> Cost {
    let mut times: Vec<Duration> = runs.iter().map(|run| run.usage.map_or(run.wall, |u| u.cpu)).collect();
    times.sort();
    let median = (times[times.len() / 2] + times[(times.len() - 1) / 2]) / 2;
    let peak = runs.iter().filter_map(|run| Some(run.usage?.peak_bytes)).max();
    (median.as_secs_f64() * 1e3, peak.map(|bytes| bytes as f64 / MEGABYTE as f64))
}
