//! `mazekit time`: a solution beside other programs, on generated inputs or a folder of tests.

use crate::commands::arguments::{Call, Subcommand};
use crate::commands::judging_flags::{JUDGING_FLAGS, JUDGING_HELP};
use crate::commands::maze_flags::{family, MOST_CELLS};
use crate::judge::answer::with_answers;
use crate::judge::cases::{cases_in, Scope};
use crate::judge::checker::Checker;
use crate::judge::not_run::NotRun;
use crate::judge::program::Program;
use crate::judge::runner::{Run, Runner, FILE_MEGABYTES};
use crate::judge::verdict::Failure;
use crate::problem::case::Position;
use crate::problem::draw::Counts;
use crate::problem::Problem;
use crate::system::console;
use crate::system::files::{self, Scratch, MEGABYTE};
use crate::workspace::{problem_name, Workspace};
use mazekit::{Error, Family, Result};
use std::path::Path;
use std::time::Duration;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "time",
    about: "Time a solution beside other programs on large inputs",
    help: || HELP.replace("{judging}\n", JUDGING_HELP),
    flags: &[
        &["--plain"],
        &["--size=", "--family=", "--seed=", "--validator=", "-d=", "-r", "--least=", "--vs=", "--runs="],
        JUDGING_FLAGS,
    ],
    run,
};

const HELP: &str = "\
Usage: mazekit time NAME|FILE.rs [--size ROWS COLS | -d DIR] [--vs CMD]... [OPTION]...

Times a solution on generated mazes, with every count of a repeat at its largest, or on a folder of
tests. Each time is the median CPU time of the whole process. Programs given with --vs must give the
same answers, and take turns with NAME. A ratio above 1 means that NAME is faster.

  --plain               time the plain version of lmaze, oxdfs or oxbfs
  --size ROWS COLS      the size of the mazes, by default 4001 4001, or less if the problem or a limit needs it
  --family F            only this kind of maze (see `mazekit gen --help`); it may be repeated
  --seed N              1 by default
  --validator CMD       a program that reads a generated input; a status other than 0 leaves that input out
  -d DIR                time the tests in DIR, not generated mazes
  -r                    with -d, take the examples in a package's statements too
  --least KB            with -d, leave out smaller inputs
  --vs CMD              another program to time; it may be repeated
  --runs N              how often each program runs, 5 by default
  -t SECONDS            the time limit, 60 by default
{judging}

Example: mazekit time oxbfs --size 1001 1001 --vs ./a.out
";

const USUAL_SIDE: usize = 4001;
const MAY_BE_THE_INPUT: &str = "\nThe input may be the cause, as it is generated. If it is too large, give a smaller \
                                --size. If it breaks a rule of the problem, --validator leaves it out.";

/// What a program takes on one input: its median time, and its peak memory where that is measured.
struct Cost {
    milliseconds: f64,
    megabytes: Option<f64>,
}

impl Cost {
    fn of(runs: &[Run]) -> Cost {
        let mut times: Vec<Duration> = runs.iter().map(Run::time).collect();
        times.sort();
        let median = (times[times.len() / 2] + times[(times.len() - 1) / 2]) / 2;
        let peaks = runs.iter().filter_map(|run| run.usage).map(|usage| usage.peak_megabytes());
        Cost { milliseconds: median.as_secs_f64() * 1e3, megabytes: peaks.reduce(f64::max) }
    }

    fn memory(&self) -> String {
        self.megabytes.map_or("-".into(), |megabytes| format!("{megabytes:.1}"))
    }
}

fn run(call: &Call) -> Result<u8> {
    let workspace = Workspace::find()?;
    let scratch = Scratch::new()?;
    let [word] = call.operands(["NAME [--size ROWS COLS]"])?;
    let problem =
        if call.args.has("-d") { workspace.problem(&problem_name(word))? } else { workspace.maze_problem(word)? };
    let rounds = call.number("--runs", 1..=10_000)?.unwrap_or(5);
    let runner = call.runner(&scratch, 60.0)?;
    let checker = call.checker(&problem)?;
    let size = fitting_size(&problem, call.size(&problem)?)?;
    let solution = call.solution(&workspace, word)?;
    let mut programs = vec![workspace.program(&solution, &call.compiler()?, &scratch)?];
    programs.extend(call.programs("--vs"));

    let mut race = Race { runner, checker, programs, rounds, advice: "", table: Vec::new() };
    match call.path("-d") {
        Some(folder) => {
            let scope = workspace.scope(Some(&problem.name), call.args.has("-r"));
            race.on_folder(call, &problem.name, folder, &scope)?;
        }
        None => race.on_families(call, &problem, size)?,
    }
    race.checker.check_trust()?;
    race.print_means();
    Ok(0)
}

/// The size that was `asked` for, or else the usual one. Its largest input is within the limits.
fn fitting_size(problem: &Problem, asked: Option<Position>) -> Result<Position> {
    let fits = |&(rows, cols): &Position| {
        let extent = problem.extent((rows, cols));
        let cells = extent.mazes * (rows * cols) as u128;
        cells <= MOST_CELLS as u128 && extent.bytes <= u128::from(FILE_MEGABYTES * MEGABYTE)
    };
    let squares = (1..=problem.largest_side.min(USUAL_SIDE)).map(|side| (side, side));
    let usual = squares.rev().find(fits);
    asked.or(usual).filter(fits).ok_or_else(|| {
        let cure =
            usual.map_or("lower a count in problem.txt".into(), |(side, _)| format!("give --size {side} {side}"));
        Error::usage(format!(
            "the input is too large: it may pass {MOST_CELLS} cells or {FILE_MEGABYTES} MB, with every count at its \
             largest; {cure}"
        ))
    })
}

/// The first program against the others. The table has a row of costs for each input.
struct Race<'a> {
    runner: Runner<'a>,
    checker: Checker,
    programs: Vec<Program>,
    rounds: usize,
    /// What follows the reason for a failure.
    advice: &'static str,
    table: Vec<Vec<Cost>>,
}

impl Race<'_> {
    fn on_families(&mut self, call: &Call, problem: &Problem, (rows, cols): Position) -> Result<()> {
        let chosen: Vec<Family> = call.args.values("--family").into_iter().map(family).collect::<Result<_>>()?;
        let seed = call.seed()?;
        problem.check_size((rows, cols))?;
        let has_maze = problem.extent((rows, cols)).mazes > 0;
        if has_maze {
            self.print_heading(
                call,
                &format!("{} at {rows}x{cols}, seed {seed}", problem.name),
                ["family", "Mcells/s"],
            );
        } else {
            self.print_heading(call, &format!("{}, seed {seed}", problem.name), ["input", "MB/s"]);
        }
        let families = match &chosen[..] {
            [_, ..] if has_maze => &chosen,
            [] if problem.shows_walls() => Family::ALL,
            // With no walls to show, every family would give the same input.
            _ => &Family::ALL[..1],
        };
        let validator = call.program("--validator");
        if validator.is_none() {
            self.advice = MAY_BE_THE_INPUT;
        }
        for &family in families {
            console::progress(&format!("{}: generating", family.name()));
            let input = match problem.generate(family, (rows, cols), seed, Counts::Largest) {
                Ok(input) => input,
                Err(error) if chosen.is_empty() => {
                    console::progress("");
                    console::note(&format!("{} is left out: {error}", family.name()));
                    continue;
                }
                Err(error) => return Err(error),
            };
            let file = self.runner.scratch.write("input", &input.text)?;
            let (name, amount) = if has_maze { (family.name(), input.cells()) } else { ("largest", input.text.len()) };
            // A child would be charged for memory that we hold.
            drop(input);
            if let Some(reason) = self.runner.reason_to_discard(validator.as_ref(), &file)? {
                console::progress("");
                console::note(&format!("the validator discarded the input of {name}: {reason}"));
            } else {
                self.add_row(name, &file, amount)?;
            }
        }
        if self.table.is_empty() {
            return Err(Error::new("the validator discarded every input; try another --seed, or -d DIR"));
        }
        Ok(())
    }

    fn on_folder(&mut self, call: &Call, name: &str, folder: &Path, scope: &Scope) -> Result<()> {
        let least = 1000 * call.number("--least", 0..=1 << 30)?.unwrap_or(0);
        self.print_heading(call, &format!("{name} on {folder:?}"), ["test", "MB/s"]);
        let mut not_run = NotRun::default();
        let cases = cases_in(folder, "".as_ref(), scope, &mut not_run)?;
        not_run.lines().iter().for_each(|line| console::note(line));
        with_answers(&cases, self.runner.scratch, |_| {
            for case in &cases {
                let bytes = files::length(&case.input) as usize;
                if bytes >= least {
                    self.add_row(&case.name, &case.input, bytes)?;
                }
            }
            Ok(())
        })?;
        if self.table.is_empty() {
            return Err(Error::usage(format!("{folder:?} holds no .in file to time")));
        }
        Ok(())
    }

    fn print_heading(&self, call: &Call, subject: &str, [inputs, speed]: [&str; 2]) {
        let version = if call.args.has("--plain") { "plain " } else { "" };
        console::say(&format!("{version}{subject}, median of {} runs", self.rounds));
        let mut heading = format!("{inputs:11}{:>9}{speed:>10}{:>7}", "ms", "MB");
        for (number, line) in (1..).zip(call.args.values("--vs")) {
            console::say(&format!("vs{number}: {}", console::harmless_text(line)));
            heading += &format!("{:>10}{:>7}{:>8}", format!("vs{number} ms"), "MB", "ratio");
        }
        console::say(&heading);
    }

    /// `amount` is the input's cells or bytes.
    fn add_row(&mut self, name: &str, input: &Path, amount: usize) -> Result<()> {
        let costs = self.costs(name, input);
        console::progress("");
        let costs = costs?;
        let own = &costs[0];
        let millions_a_second = amount as f64 / own.milliseconds / 1e3;
        let mut row = format!("{name:11}{:9.1}{millions_a_second:10.0}{:>7}", own.milliseconds, own.memory());
        for rival in &costs[1..] {
            let ratio = rival.milliseconds / own.milliseconds;
            row += &format!("{:10.1}{:>7}{ratio:8.2}", rival.milliseconds, rival.memory());
        }
        console::say(&row);
        self.table.push(costs);
        Ok(())
    }

    fn print_means(&self) {
        for rival in 1..self.programs.len() {
            let ratios = self.table.iter().map(|costs| costs[rival].milliseconds / costs[0].milliseconds);
            let mean_logarithm = ratios.clone().map(f64::ln).sum::<f64>() / self.table.len() as f64;
            let worst = ratios.fold(f64::MAX, f64::min);
            console::say(&format!("vs{rival}: geometric mean {:.2}, worst {worst:.2}", mean_logarithm.exp()));
        }
        if self.table.iter().any(|costs| costs[0].megabytes.is_none()) {
            console::say("These are wall times: CPU time and memory are not measured on this platform.");
        }
    }

    fn costs(&self, name: &str, input: &Path) -> Result<Vec<Cost>> {
        self.check_answers(name, input)?;
        let mut runs: Vec<Vec<Run>> = self.programs.iter().map(|_| Vec::new()).collect();
        let mut order: Vec<_> = self.programs.iter().enumerate().collect();
        for round in 1..=self.rounds {
            console::progress(&format!("{name}: round {round} of {}", self.rounds));
            for &(index, program) in &order {
                let run = self.runner.run(program, &[], input, None)?;
                self.check_passed(program, &run, name)?;
                runs[index].push(run);
            }
            // A run is affected by the one before it.
            order.reverse();
        }
        Ok(runs.iter().map(|runs| Cost::of(runs)).collect())
    }

    /// The others must answer as the first program does.
    fn check_answers(&self, name: &str, input: &Path) -> Result<()> {
        let [own, rivals @ ..] = &self.programs[..] else { return Ok(()) };
        if rivals.is_empty() {
            return Ok(());
        }
        let expected = self.runner.scratch.file("expected");
        let run = self.runner.run(own, &[], input, Some(&expected))?;
        self.check_passed(own, &run, name)?;
        for rival in rivals {
            let run = self.checker.judge(&self.runner, rival, input, Some(&expected))?;
            self.check_passed(rival, &run, name)?;
        }
        Ok(())
    }

    fn check_passed(&self, program: &Program, run: &Run, name: &str) -> Result<()> {
        let Some(Failure { verdict, reason }) = &run.failure else { return Ok(()) };
        Err(Error::new(format!("{:?} gets {} on {name}: {reason}{}", program.name(), verdict.label(), self.advice)))
    }
}
