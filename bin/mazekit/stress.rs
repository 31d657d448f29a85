//! The hunt for an input on which two programs differ, and then for a smaller one.

use crate::judge::checker::Checker;
use crate::judge::program::Program;
use crate::judge::runner::{Runner, FILE_MEGABYTES};
use crate::judge::verdict::Failure;
use crate::problem::case::{Case, Position};
use crate::problem::shrink::{random_case, shrink};
use crate::problem::Problem;
use crate::system::console::{self, excerpt, harmless, visible};
use crate::system::files;
use mazekit::{Error, Random, Result};
use std::time::{Duration, Instant};

/// The search for a smaller input stops after this long, even in the middle of a run.
const PATIENCE: Duration = Duration::from_secs(30);
/// How many more inputs a generator makes after one has failed.
const FURTHER_TRIES: u64 = 200;
const USUAL_SIDE: usize = 40;
const SHOWN_LINES: usize = 50;

pub struct Plan {
    pub seed: u64,
    pub runs: usize,
    pub size: Option<Position>,
}

impl Plan {
    fn largest(&self, problem: &Problem) -> Position {
        let side = USUAL_SIDE.min(problem.largest_side);
        self.size.unwrap_or((side, side))
    }

    /// Small mazes come first: a side grows by one in twelve runs, or faster if a size is to be reached.
    fn largest_at(&self, run: usize, problem: &Problem) -> Position {
        let needed = |side: usize| self.size.map_or(0, |_| 2 * run * side / self.runs);
        let grown = |side: usize| (2 + run / 12).max(needed(side)).min(side);
        (grown(self.largest(problem).0), grown(self.largest(problem).1))
    }
}

pub struct Finding {
    failure: Failure,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    /// Only the start of the wrong output is kept: a child would be charged for memory that we hold.
    shown: String,
    /// Where it came from, and why it is no smaller if the search was cut short.
    origin: String,
    gave_up: Option<Error>,
}

impl Finding {
    pub fn report(&self) -> String {
        let Finding { failure, origin, shown, .. } = self;
        let (input, expected) =
            (excerpt(&self.input, SHOWN_LINES, harmless), excerpt(&self.expected, SHOWN_LINES, visible));
        let gave_up = self.gave_up.as_ref().map_or(String::new(), |why| format!("shrinking gave up: {why}"));
        let label = console::verdict(failure.verdict.label(), false);
        format!("{label} on {origin}: {}\ninput:\n{input}expected:\n{expected}found:\n{shown}{gave_up}", failure.reason)
            .trim_end_matches('\n')
            .into()
    }
}

/// Two programs, of which one is taken to be right.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub runner: Runner<'a>,
    pub checker: &'a Checker,
    pub tested: &'a Program,
    pub reference: &'a Program,
    pub reference_name: &'a str,
}

impl Trial<'_> {
    fn compare_on(&self, input: Vec<u8>) -> Result<Option<Finding>> {
        let scratch = self.runner.scratch;
        let (input_file, answer_file) = (scratch.write("input", &input)?, scratch.file("expected"));
        if let Some(failure) = self.runner.patient().run(self.reference, &[], &input_file, Some(&answer_file))?.failure
        {
            let (input, who) = (excerpt(&input, SHOWN_LINES, harmless), self.reference_name);
            return Err(Error::new(format!("{who} fails: {}\ninput:\n{input}", failure.reason)));
        }
        let run = self.checker.judge(&self.runner, self.tested, &input_file, Some(&answer_file))?;
        let Some(failure) = run.failure else { return Ok(None) };
        let shown = excerpt(&files::read_start(&scratch.file("actual"))?, SHOWN_LINES, visible);
        let expected = files::read(&answer_file, FILE_MEGABYTES)?;
        Ok(Some(Finding { failure, input, expected, shown, origin: String::new(), gave_up: None }))
    }

    /// Replaces `best` if `input` fails in the same way. Returns whether it does.
    fn improve(&self, best: &mut Finding, input: Vec<u8>) -> Result<bool> {
        let again = self.compare_on(input)?.filter(|again| again.failure.verdict == best.failure.verdict);
        Ok(again.map(|again| *best = again).is_some())
    }

    fn with_patience(self) -> Self {
        Trial { runner: Runner { deadline: Some((Instant::now(), PATIENCE)), ..self.runner }, ..self }
    }
}

pub fn hunt_mazes(trial: Trial<'_>, problem: &Problem, plan: &Plan) -> Result<Option<Finding>> {
    let size = |case: &Case| format!("{}x{}", case.size().0, case.size().1);
    let mut random = Random::new(plan.seed);
    for run in 1..=plan.runs {
        console::progress(&format!("maze {run} of {}", plan.runs));
        let first = random_case(problem, plan.largest_at(run, problem), &mut random)?;
        let Some(mut best) = trial.compare_on(problem.input(&first))? else { continue };

        let (trial, before, mut after) = (trial.with_patience(), size(&first), size(&first));
        let outcome = shrink(problem, first, plan.largest(problem), &mut random, |case| {
            console::progress(&format!("shrinking: {}", size(case)));
            let fails = trial.improve(&mut best, problem.input(case))?;
            Ok(fails.then(|| after = size(case)).is_some())
        });
        let origin = format!("maze {run} of seed {}, shrunk from {before} to {after}", plan.seed);
        return Ok(Some(Finding { origin, gave_up: outcome.err(), ..best }));
    }
    Ok(None)
}

/// A generator's input cannot be taken apart, so the shortest that fails is kept.
pub fn hunt_generated(trial: Trial<'_>, generator: &Program, plan: &Plan) -> Result<Option<Finding>> {
    for mut best_seed in (0..plan.runs as u64).map(|run| plan.seed.wrapping_add(run)) {
        console::progress(&format!("seed {best_seed}"));
        let Some(mut best) = trial.compare_on(generate(&trial.runner, generator, best_seed)?)? else { continue };

        let (trial, first) = (trial.with_patience(), best_seed);
        let outcome = (1..=FURTHER_TRIES).map(|step| first.wrapping_add(step)).try_for_each(|seed| {
            let input = generate(&trial.runner, generator, seed)?;
            if input.len() < best.input.len() && trial.improve(&mut best, input)? {
                best_seed = seed;
            }
            Ok(())
        });
        let origin = format!("seed {best_seed}, the shortest failing input from seed {first} on");
        return Ok(Some(Finding { origin, gave_up: outcome.err(), ..best }));
    }
    Ok(None)
}

fn generate(runner: &Runner<'_>, generator: &Program, seed: u64) -> Result<Vec<u8>> {
    let (nothing, output) = (runner.scratch.write("nothing", b"")?, runner.scratch.file("generated"));
    match runner.patient().run(generator, &[seed.to_string().as_ref()], &nothing, Some(&output))?.failure {
        Some(failure) => Err(Error::new(format!("the generator fails on seed {seed}: {}", failure.reason))),
        None => files::read(&output, FILE_MEGABYTES),
    }
}
