//! What a subcommand is, and how it reads its command line.

use crate::judge::checker::Checker;
use crate::judge::compare::{self, Comparison};
use crate::judge::program::Program;
use crate::judge::rule::{Method, Rule};
use crate::judge::runner::{Runner, USUAL_MEMORY_MEGABYTES, USUAL_STACK_MEGABYTES};
use crate::problem::case::Position;
use crate::problem::Problem;
use crate::system::files::Scratch;
use crate::system::{console, os};
use crate::workspace::compiler::Compiler;
use crate::workspace::{Solution, Workspace};
use mazekit::{Args, Error, Family, Result};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

pub struct Subcommand {
    pub name: &'static str,
    pub about: &'static str,
    pub help: fn() -> String,
    pub flags: &'static [&'static [&'static str]],
    /// Returns the exit status.
    pub run: fn(&Call) -> Result<u8>,
}

/// The flags of every subcommand that judges, and their help.
pub const JUDGING_FLAGS: &[&str] =
    &["-t=", "--mle=", "--stack=", "--compare=", "-e=", "--error=", "--ignore-case", "--judge-command=", "--edition="];
pub const JUDGING_HELP: &str = "  --mle MB              the memory limit, 4096 by default
  --stack MB            the size of the stack; by default the --mle that you give, or else 512
  --compare WAY         how strictly to compare: lines (the default), trimmed or tokens
  -e, --error ERROR     accept numbers within this absolute or relative error, such as 1e-6
  --ignore-case         take upper and lower case as the same
  --judge-command CMD   a checker, called as CMD INPUT ACTUAL EXPECTED
  --edition YEAR        the Rust edition to build with, 2021 by default
";

pub const MOST_CELLS: usize = 250_000_000;

/// A command line.
pub struct Call {
    pub args: Args,
}

impl Call {
    pub fn parse(mut words: Vec<OsString>, flags: &[&str]) -> Result<Call> {
        if flags.contains(&"--size=") {
            join_sides(&mut words);
        }
        Ok(Call { args: Args::parse(words.into_iter(), flags)? })
    }

    pub fn all_operands(&self) -> Vec<&OsStr> {
        self.args.operands().iter().map(OsString::as_os_str).collect()
    }

    /// Exactly the operands that `names` lists.
    pub fn operands<const N: usize>(&self, names: [&str; N]) -> Result<[&OsStr; N]> {
        self.all_operands().try_into().map_err(|_| Error::usage(format!("expected {}; try --help", names.join(" "))))
    }

    pub fn optional_operand(&self, name: &str) -> Result<Option<&OsStr>> {
        if self.args.operands().is_empty() {
            return Ok(None);
        }
        let [operand] = self.operands([name])?;
        Ok(Some(operand))
    }

    pub fn path(&self, flag: &str) -> Option<&Path> {
        self.args.os_values(flag).pop().map(Path::new)
    }

    /// Each command line given for `flag`.
    pub fn programs(&self, flag: &str) -> Vec<Program> {
        self.args.os_values(flag).into_iter().map(Program::parse).collect()
    }

    /// The last of them.
    pub fn program(&self, flag: &str) -> Option<Program> {
        self.programs(flag).pop()
    }

    pub fn number<T: FromStr + PartialOrd + Display>(&self, flag: &str, range: RangeInclusive<T>) -> Result<Option<T>> {
        self.args.value(flag).map(|text| number(flag, text, range)).transpose()
    }

    pub fn seed(&self) -> Result<u64> {
        Ok(self.number("--seed", 0..=u64::MAX)?.unwrap_or(1))
    }

    /// The value of `flag`, which must be one of `choices`.
    pub fn choice(&self, flag: &str, choices: &[&str]) -> Result<Option<&str>> {
        let (last, others) = choices.split_last().unwrap_or((&"", &[]));
        match self.args.value(flag) {
            Some(other) if !choices.contains(&other) => {
                Err(Error::usage(format!("{flag} is {} or {last}, not {other:?}", others.join(", "))))
            }
            chosen => Ok(chosen),
        }
    }

    /// The solution that NAME or FILE.rs means, or with `--plain` its plain version.
    pub fn solution(&self, workspace: &Workspace, word: &OsStr) -> Result<Solution> {
        if self.args.has("--plain") {
            workspace.plain(word)
        } else {
            workspace.solution(word)
        }
    }

    pub fn compiler(&self) -> Result<Compiler> {
        let edition = self.choice("--edition", &["2015", "2018", "2021", "2024"])?;
        Ok(Compiler::new(edition, self.args.has("--debug")))
    }

    pub fn size(&self, problem: &Problem) -> Result<Option<Position>> {
        let Some(sides) = self.args.value("--size") else { return Ok(None) };
        match sides.split_once(' ') {
            Some((rows, cols)) => size(problem, rows, cols).map(Some),
            None => Err(Error::usage("expected NAME [--size ROWS COLS]; try --help")),
        }
    }

    pub fn runner<'a>(&self, scratch: &'a Scratch, usual_seconds: f64) -> Result<Runner<'a>> {
        let memory = self.number("--mle", 0.001..=1e9)?;
        let stack = self.number("--stack", 0.1..=1e9)?;
        if !os::HAS_LIMITS && memory.or(stack).is_some() {
            console::note("--mle and --stack have no effect on this platform");
        }
        // Most judges bound the stack by the memory limit alone. Below 8 MB, that limit is met first anyway.
        let judges_stack = memory.map(|megabytes: f64| megabytes.max(8.0));
        let seconds = self.number("-t", 0.001..=86_400.0)?.unwrap_or(usual_seconds);
        Ok(Runner {
            scratch,
            time_limit: Duration::from_secs_f64(seconds),
            memory_megabytes: memory.unwrap_or(USUAL_MEMORY_MEGABYTES),
            stack_megabytes: stack.or(judges_stack).unwrap_or(USUAL_STACK_MEGABYTES),
            deadline: None,
        })
    }

    /// The flags come before what the problem says.
    pub fn rule(&self, problem: &Problem) -> Result<Rule> {
        let named_way = self.choice("--compare", &compare::NAMES.map(|(name, _)| name))?.and_then(Comparison::named);
        let error = self.number("-e", 0.0..=1e9)?.or(self.number("--error", 0.0..=1e9)?);
        let mut rule = problem.rule;
        if let Some(way) = error.map(Comparison::Within).or(named_way) {
            rule.compare_by(way);
        }
        rule.ignores_case |= self.args.has("--ignore-case");
        // Not when the file is read: one with such a slip still serves `gen` and `show`.
        if matches!(rule.method, Method::Compare(Comparison::Within(error)) if error >= 1.0) {
            let source = if error.is_some() { "-e" } else { "`error` in problem.txt" };
            return Err(Error::usage(format!(
                "{source} is 1 or more, which would accept nearly anything; write it as 1e-6"
            )));
        }
        Ok(rule)
    }

    pub fn checker(&self, problem: &Problem) -> Result<Checker> {
        let rule = self.rule(problem)?;
        Ok(self.program("--judge-command").map_or(Checker::Rule(rule), Checker::Command))
    }
}

/// Makes one word of `--size ROWS COLS`, the only flag that takes two.
fn join_sides(words: &mut Vec<OsString>) {
    while let Some(at) = words.iter().position(|word| word == "--size") {
        let end = words.len().min(at + 3);
        let sides: Vec<OsString> = words.drain(at + 1..end).collect();
        words[at] = "--size=".into();
        words[at].push(sides.join(OsStr::new(" ")));
    }
}

fn number<T: FromStr + PartialOrd + Display>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T> {
    let (least, most) = (range.start(), range.end());
    let refusal = || Error::usage(format!("{name} is a number from {least} to {most}, not {text:?}"));
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

pub fn family(name: &str) -> Result<Family> {
    Family::named(name).ok_or_else(|| {
        let known: Vec<&str> = Family::ALL.iter().map(|family| family.name()).collect();
        Error::usage(format!("unknown family {name:?}; the known ones are: {}", known.join(" ")))
    })
}

pub fn size(problem: &Problem, rows: &str, cols: &str) -> Result<Position> {
    let sides = 1..=problem.largest_side.min(MOST_CELLS);
    let rows = number("ROWS", rows, sides.clone())?;
    let cols = number("COLS", cols, sides)?;
    if rows > MOST_CELLS / problem.most_grids() / cols {
        let rounds = if problem.most_grids() > 1 { ", over all the rounds of a repeat" } else { "" };
        return Err(Error::usage(format!("{rows}x{cols} is too large: the limit is {MOST_CELLS} cells{rounds}")));
    }
    Ok((rows, cols))
}
