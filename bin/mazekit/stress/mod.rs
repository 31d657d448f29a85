//! The hunt for an input on which two programs differ, and then for a smaller one.

use crate::judge::checker::Checker;
use crate::judge::program::Program;
use crate::judge::runner::{Runner, FILE_MEGABYTES};
use crate::judge::verdict::Failure;
use crate::problem::case::Position;
use crate::problem::draw::{Drawer, Mazes};
use crate::problem::input::{Choices, Input};
use crate::problem::shrink::shrink;
use crate::problem::Problem;
use crate::system::console::{self, excerpt, harmless, visible};
use crate::system::files::{self, fingerprint};
use mazekit::{Error, Random, Result};
use std::collections::HashSet;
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
    /// `None` if the reference printed nothing.
    pub expected: Option<Vec<u8>>,
    /// Only the start of the wrong output is kept: a child would be charged for memory that we hold.
    shown: String,
    /// Where it came from, and why it is no smaller if the search was cut short.
    origin: String,
    gave_up: Option<Error>,
}

impl Finding {
    pub fn report(&self) -> String {
        let Finding { failure, origin, shown, .. } = self;
        let input = excerpt(&self.input, SHOWN_LINES, harmless);
        let expected = excerpt(self.expected.as_deref().unwrap_or_default(), SHOWN_LINES, visible);
        let gave_up = self.gave_up.as_ref().map_or(String::new(), |why| format!("shrinking gave up: {why}"));
        let label = console::verdict(failure.verdict.label(), false);
        format!("{label} on {origin}: {}\ninput:\n{input}expected:\n{expected}found:\n{shown}{gave_up}", failure.reason)
            .trim_end_matches('\n')
            .into()
    }
}

/// How much the inputs so far have put to the test.
#[derive(Default)]
pub struct Coverage {
    /// The fingerprints of those that were run, and of the reference's answers.
    pub inputs: HashSet<String>,
    pub answers: HashSet<String>,
    pub discarded: usize,
    /// Whether either program has printed more than white space.
    pub has_output: bool,
}

/// Two programs, of which one is taken to be right.
pub struct Trial<'a> {
    pub runner: Runner<'a>,
    pub checker: &'a Checker,
    pub tested: &'a Program,
    pub reference: &'a Program,
    pub reference_name: &'a str,
    pub validator: Option<&'a Program>,
    pub coverage: Coverage,
}

impl Trial<'_> {
    fn compare_on(&mut self, input: Vec<u8>) -> Result<Option<Finding>> {
        let scratch = self.runner.scratch;
        let input_file = scratch.write("input", &input)?;
        let answer_file = scratch.file("expected");
        let patient = self.runner.patient();
        if let Some(validator) = self.validator {
            if patient.run(validator, &[], &input_file, None)?.failure.is_some() {
                self.coverage.discarded += 1;
                return Ok(None);
            }
        }
        if let Some(failure) = patient.run(self.reference, &[], &input_file, Some(&answer_file))?.failure {
            let input = excerpt(&input, SHOWN_LINES, harmless);
            return Err(Error::new(format!("{} fails: {}\ninput:\n{input}", self.reference_name, failure.reason)));
        }
        let run = self.checker.judge(&self.runner, self.tested, &input_file, Some(&answer_file))?;
        let actual = files::read_start(&scratch.file("actual"))?;
        let expected = files::read(&answer_file, FILE_MEGABYTES)?;

        self.coverage.inputs.insert(fingerprint(&input));
        self.coverage.answers.insert(fingerprint(&expected));
        self.coverage.has_output |= !is_blank(&expected) || !is_blank(&actual);
        let Some(failure) = run.failure else { return Ok(None) };
        let shown = excerpt(&actual, SHOWN_LINES, visible);
        let expected = Some(expected).filter(|expected| !is_blank(expected));
        Ok(Some(Finding { failure, input, expected, shown, origin: String::new(), gave_up: None }))
    }

    /// Replaces `best` if `input` fails in the same way, and does not lose the answer. Returns whether it does.
    fn improve(&mut self, best: &mut Finding, input: Vec<u8>) -> Result<bool> {
        let is_alike = |again: &Finding| {
            again.failure.verdict == best.failure.verdict && (again.expected.is_some() || best.expected.is_none())
        };
        let again = self.compare_on(input)?.filter(is_alike);
        Ok(again.map(|again| *best = again).is_some())
    }

    fn start_shrinking(&mut self) {
        self.runner.deadline = Some((Instant::now(), PATIENCE));
    }

    pub fn hunt_mazes(&mut self, problem: &Problem, plan: &Plan) -> Result<Option<Finding>> {
        let random = &mut Random::new(plan.seed);
        for run in 1..=plan.runs {
            console::progress(&format!("maze {run} of {}", plan.runs));
            let mazes = Mazes::Varied { largest: plan.largest_at(run, problem) };
            let first = Input::new(problem, Choices::new(), Drawer { mazes, random })?;
            let Some(mut best) = self.compare_on(first.text.clone())? else { continue };

            self.start_shrinking();
            let before = first.shape();
            let mut after = first.shape();
            let outcome = shrink(problem, first, plan.largest(problem), random, |input| {
                console::progress(&format!("shrinking: {}", input.shape()));
                let fails = self.improve(&mut best, input.text.clone())?;
                if fails {
                    after = input.shape();
                }
                Ok(fails)
            });
            let origin = format!("maze {run} of seed {}, shrunk from {before} to {after}", plan.seed);
            return Ok(Some(Finding { origin, gave_up: outcome.err(), ..best }));
        }
        Ok(None)
    }

    /// A generator's input cannot be taken apart, so the shortest that fails is kept.
    pub fn hunt_generated(&mut self, generator: &Program, plan: &Plan) -> Result<Option<Finding>> {
        for first in (0..plan.runs as u64).map(|run| plan.seed.wrapping_add(run)) {
            console::progress(&format!("seed {first}"));
            let Some(mut best) = self.compare_on(generate(&self.runner, generator, first)?)? else { continue };

            self.start_shrinking();
            let mut best_seed = first;
            let outcome = (1..=FURTHER_TRIES).map(|step| first.wrapping_add(step)).try_for_each(|seed| {
                let input = generate(&self.runner, generator, seed)?;
                if input.len() < best.input.len() && self.improve(&mut best, input)? {
                    best_seed = seed;
                }
                Ok(())
            });
            let origin = format!("seed {best_seed}, the shortest failing input from seed {first} on");
            return Ok(Some(Finding { origin, gave_up: outcome.err(), ..best }));
        }
        Ok(None)
    }
}

fn is_blank(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_whitespace)
}

fn generate(runner: &Runner<'_>, generator: &Program, seed: u64) -> Result<Vec<u8>> {
    let nothing = runner.scratch.write("nothing", b"")?;
    let output = runner.scratch.file("generated");
    match runner.patient().run(generator, &[seed.to_string().as_ref()], &nothing, Some(&output))?.failure {
        Some(failure) => Err(Error::new(format!("the generator fails on seed {seed}: {}", failure.reason))),
        None => files::read(&output, FILE_MEGABYTES),
    }
}
