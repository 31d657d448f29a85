//! `mazekit test`: a program against a folder of cases.

use crate::commands::arguments::{Call, Subcommand, JUDGING_FLAGS, JUDGING_HELP};
use crate::judge::answer::Answer;
use crate::judge::cases::{cases_in, TestCase};
use crate::judge::checker::Checker;
use crate::judge::program::Program;
use crate::judge::runner::{Run, Runner};
use crate::problem::Problem;
use crate::system::console;
use crate::system::files::Scratch;
use crate::workspace::{problem_name, Solution, Workspace};
use mazekit::{Error, Result};
use std::path::Path;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "test",
    about: "Run a solution on a folder of cases",
    help: || HELP.replace("{judging}\n", JUDGING_HELP),
    flags: &[&["-c=", "-d=", "-r"], JUDGING_FLAGS],
    run,
};

const HELP: &str = "\
Usage: mazekit test [NAME|FILE.rs] [-c CMD] [-d DIR] [OPTION]...

Runs a program on each X.in, and compares its output with X.ans or X.out. With no arguments, it
tests each of your solutions in this folder on its samples, or else each built-in solution.

  -c CMD                test this command; NAME then only chooses the samples and the checker
  -d DIR                the folder of cases; by default NAME's samples, or else test/ or samples/
  -r                    take the cases in subfolders too
  -t SECONDS            the time limit, 10 by default
{judging}

Example: mazekit test lmaze -c 'python3 maze.py'
";

fn run(call: &Call) -> Result<u8> {
    let workspace = Workspace::find();
    let scratch = Scratch::new()?;
    let edition = call.edition()?;
    let mut tally = Tally { runner: call.runner(&scratch, 10.0)?, passed: 0, total: 0 };
    let cases = |name: Option<&str>| {
        let usual = Path::new(if Path::new("test").is_dir() { "test" } else { "samples" });
        let (folder, cases) = match (call.path("-d"), name) {
            (None, Some(name)) => (workspace.samples(name), workspace.sample_cases(name, call.reach(), &scratch)?),
            (folder, _) => {
                let folder = folder.unwrap_or(usual);
                (folder.into(), cases_in(folder, folder, call.reach())?)
            }
        };
        Some(cases)
            .filter(|cases| !cases.is_empty())
            .ok_or_else(|| Error::usage(format!("{folder:?} holds no .in file")))
    };

    let word = call.optional_operand("one NAME")?;
    if let Some(program) = call.programs("-c").pop() {
        let name = word.map(problem_name);
        if let Some(word) = word.filter(|word| !workspace.samples(&problem_name(word)).is_dir()) {
            workspace.ours(word).map_or_else(|| workspace.solution(word), Ok)?;
        }
        let problem = name.as_ref().map_or(Ok(Problem::blank("")), |name| workspace.problem(name))?;
        tally.run(&program, &call.checker(&problem)?, &cases(name.as_deref())?)?;
    } else {
        let solutions: Vec<Solution> = match word {
            Some(word) => vec![workspace.solution(word)?],
            None if call.args.has("-d") => return Err(Error::usage("-d needs a NAME or -c CMD to run")),
            None => workspace.solutions(),
        };
        for solution in solutions {
            let checker = call.checker(&workspace.problem(&solution.name())?)?;
            let cases = cases(Some(&solution.name()))?;
            tally.run(&workspace.program(&solution, edition, &scratch)?, &checker, &cases)?;
        }
    }

    let Tally { passed, total, .. } = tally;
    console::say(&console::verdict(&format!("{passed} of {total} cases passed"), passed == total));
    Ok(u8::from(passed != total))
}

struct Tally<'a> {
    runner: Runner<'a>,
    passed: usize,
    total: usize,
}

impl Tally<'_> {
    fn run(&mut self, program: &Program, checker: &Checker, cases: &[TestCase]) -> Result<()> {
        let mut answers: Vec<_> =
            cases.iter().map(|case| Answer::of(case, self.runner.scratch)).collect::<Result<_>>()?;
        let outcome = self.run_each(program, checker, cases, &mut answers);
        answers.iter_mut().flatten().try_for_each(Answer::restore).and(outcome)
    }

    fn run_each(
        &mut self,
        program: &Program,
        checker: &Checker,
        cases: &[TestCase],
        answers: &mut [Option<Answer>],
    ) -> Result<()> {
        for (case, answer) in cases.iter().zip(answers) {
            let name = &case.name;
            self.total += 1;
            let line = if answer.is_none() && checker.needs_answer() {
                format!("{} {:22}{name}: no .out or .ans beside it", console::verdict("?? ", false), "")
            } else {
                let run = self.runner.run(program, &[], &case.input, Some(&self.runner.scratch.file("actual")))?;
                answer.iter_mut().try_for_each(Answer::restore)?;
                let run =
                    checker.assess(run, &self.runner, &case.input, answer.as_ref().map(|answer| &*answer.path))?;
                self.passed += usize::from(run.failure.is_none());
                let (label, reason) = run.failure.as_ref().map_or(("AC", String::new()), |failure| {
                    (failure.verdict.label(), format!(": {}", failure.reason))
                });
                format!(
                    "{} {}  {name}{reason}",
                    console::verdict(&format!("{label:3}"), run.failure.is_none()),
                    cost(&run)
                )
            };
            // With nobody reading, only the exit status is left, and one failure settles that.
            if !console::say(&line) && self.passed < self.total {
                break;
            }
        }
        Ok(())
    }
}

fn cost(run: &Run) -> String {
    let milliseconds = run.time().as_secs_f64() * 1e3;
    match run.usage {
        Some(usage) => format!("{milliseconds:7.1} ms {:6.1} MB", usage.peak_megabytes()),
        None => format!("{milliseconds:7.1} ms wall (CPU time and memory are not measured here)"),
    }
}
