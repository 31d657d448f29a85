//! The hunt for an input on which two programs differ, and then for a smaller one.

pub mod case_files;
pub mod finding;
#[cfg(test)]
mod planted_bugs;
pub mod trial;

use crate::judge::program::Program;
use crate::judge::runner::{Runner, FILE_MEGABYTES};
use crate::problem::case::Position;
use crate::problem::draw::{Drawer, Mazes};
use crate::problem::input::{Choices, Input};
use crate::problem::shrink::shrink;
use crate::problem::Problem;
use crate::system::{console, files};
use finding::Finding;
use mazekit::{Error, Random, Result};
use std::time::{Duration, Instant};
use trial::Trial;

/// The search for a smaller input stops after this long, even in the middle of a run.
const PATIENCE: Duration = Duration::from_secs(30);
/// How many more inputs are made after one has failed: to find a shorter one, or to hear the reference speak.
const FURTHER_TRIES: usize = 200;
/// How many inputs a validator may discard in the long run.
const DISCARDS_FOR_EACH_KEPT: usize = 20;
pub const USUAL_RUNS: usize = 500;
const USUAL_SIDE: usize = 40;
const RUNS_FOR_EACH_SIDE: usize = 12;

pub struct Plan {
    pub seed: u64,
    pub runs: usize,
    pub size: Option<Position>,
}

impl Plan {
    fn largest(&self, problem: &Problem) -> Position {
        let side = USUAL_SIDE.max(problem.smallest_side).min(problem.largest_side);
        self.size.unwrap_or((side, side))
    }

    /// Small mazes come first. They grow slowly, or so that a size that was asked for is reached half way.
    fn largest_at(&self, run: usize, problem: &Problem) -> Position {
        let grown = |side: usize| {
            let slowly = 2 + 2 * problem.ring() + run / RUNS_FOR_EACH_SIDE;
            let in_time = if self.size.is_some() { 2 * run * side / self.runs } else { 0 };
            slowly.max(in_time).max(problem.smallest_side).min(side)
        };
        let (rows, cols) = self.largest(problem);
        (grown(rows), grown(cols))
    }

    fn draw(&self, run: usize, problem: &Problem, random: &mut Random) -> Result<Input> {
        let mazes = Mazes::Varied { largest: self.largest_at(run, problem) };
        Input::new(problem, Choices::new(), Drawer { mazes, random })
    }

    /// What a generator gets. Runs count from 1.
    fn seed_of(&self, run: usize) -> u64 {
        self.seed.wrapping_add(run as u64 - 1)
    }
}

impl Trial<'_> {
    pub fn hunt_mazes(&mut self, problem: &Problem, plan: &Plan) -> Result<Option<Finding>> {
        let random = &mut Random::new(plan.seed);
        let mut run = 0;
        while self.needs_more(run, plan)? {
            run += 1;
            console::progress(&format!("maze {} of {}", run - self.coverage.discarded, plan.runs));
            let first = plan.draw(run, problem, random)?;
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
            best.origin = format!("maze {run} of seed {}, shrunk from {before} to {after}", plan.seed);
            best.gave_up = outcome.err();
            self.hear_reference(run, |run| Ok(plan.draw(run, problem, random)?.text));
            return Ok(Some(best));
        }
        Ok(None)
    }

    /// A generator's input cannot be taken apart, so the shortest that fails is kept.
    pub fn hunt_generated(&mut self, generator: &Program, plan: &Plan) -> Result<Option<Finding>> {
        let mut run = 0;
        while self.needs_more(run, plan)? {
            run += 1;
            let first_seed = plan.seed_of(run);
            console::progress(&format!("seed {first_seed}"));
            let input = generate(&self.runner, generator, first_seed)?;
            let Some(mut best) = self.compare_on(input)? else { continue };

            self.start_shrinking();
            let runner = self.runner;
            let mut best_seed = first_seed;
            let outcome = (run + 1..=run + FURTHER_TRIES).try_for_each(|run| {
                let input = generate(&runner, generator, plan.seed_of(run))?;
                if input.len() < best.input.len() && self.improve(&mut best, input)? {
                    best_seed = plan.seed_of(run);
                }
                Ok(())
            });
            best.origin = format!("seed {best_seed}, the shortest failing input from seed {first_seed} on");
            best.gave_up = outcome.err();
            self.hear_reference(run, |run| generate(&runner, generator, plan.seed_of(run)));
            return Ok(Some(best));
        }
        Ok(None)
    }

    /// Whether too few of the inputs `made` so far were kept. It is an error if nearly all were discarded.
    fn needs_more(&self, made: usize, plan: &Plan) -> Result<bool> {
        let discarded = self.coverage.discarded;
        let kept = made - discarded;
        if discarded >= plan.runs.max(DISCARDS_FOR_EACH_KEPT) + kept * DISCARDS_FOR_EACH_KEPT {
            return Err(Error::new(format!(
                "the validator discarded {discarded} of {made} inputs, so too few were tried; it must end with status 0 \
                 for a valid input, and its last run gave: {}",
                self.coverage.last_discard
            )));
        }
        Ok(kept < plan.runs)
    }

    fn start_shrinking(&mut self) {
        self.runner.deadline = Some((Instant::now(), PATIENCE));
    }

    /// An empty answer may be right, or the reference may write to a file. The inputs after `last_run` tell which.
    fn hear_reference(&mut self, last_run: usize, mut input_of: impl FnMut(usize) -> Result<Vec<u8>>) {
        for run in last_run + 1..=last_run + FURTHER_TRIES {
            if self.coverage.has_reference_printed {
                return;
            }
            // The finding stands, whatever goes wrong here.
            if input_of(run).and_then(|input| self.ask_reference(&input)).is_err() {
                return;
            }
        }
    }
}

fn generate(runner: &Runner<'_>, generator: &Program, seed: u64) -> Result<Vec<u8>> {
    let nothing = runner.scratch.write("nothing", b"")?;
    let output = runner.scratch.file("generated");
    let run = runner.patient().run(generator, &[seed.to_string().as_ref()], &nothing, Some(&output))?;
    match run.failure {
        Some(failure) => Err(Error::new(format!("the generator fails on seed {seed}: {}", failure.reason))),
        None => files::read(&output, FILE_MEGABYTES),
    }
}
