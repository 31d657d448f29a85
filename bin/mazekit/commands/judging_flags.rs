//! The flags that say which program to run, and how to build, limit and judge it.

use crate::commands::arguments::Call;
use crate::judge::checker::Checker;
use crate::judge::compare::{self, Comparison};
use crate::judge::program::Program;
use crate::judge::rule::{Method, Rule};
use crate::judge::runner::{Runner, USUAL_MEMORY_MEGABYTES, USUAL_STACK_MEGABYTES};
use crate::problem::Problem;
use crate::system::files::Scratch;
use crate::system::{console, os};
use crate::workspace::compiler::Compiler;
use crate::workspace::{Solution, Workspace};
use mazekit::{Error, Result};
use std::ffi::OsStr;
use std::time::Duration;

/// The flags of every subcommand that judges, and their help.
pub const JUDGING_FLAGS: &[&str] =
    &["-t=", "--mle=", "--stack=", "--compare=", "-e=", "--error=", "--ignore-case", "--judge-command=", "--edition="];
pub const JUDGING_HELP: &str = "  --mle MB              the memory limit, 4096 by default
  --stack MB            the size of the stack; by default the --mle that you give, or else 512
  --compare WAY         how strictly to compare: lines (the default), trimmed or tokens
  -e, --error ERROR     accept numbers within this absolute or relative error, such as 1e-6
  --ignore-case         take upper and lower case as the same
  --judge-command CMD   a checker, called as CMD INPUT ACTUAL EXPECTED; status 1 is a wrong answer
  --edition YEAR        the Rust edition to build with, 2021 by default
";

impl Call {
    /// Each command line given for `flag`.
    pub fn programs(&self, flag: &str) -> Vec<Program> {
        self.args.os_values(flag).into_iter().map(Program::parse).collect()
    }

    /// The command line given for a `flag` that takes one.
    pub fn program(&self, flag: &str) -> Option<Program> {
        self.programs(flag).pop()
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
        if self.args.has("-e") && self.args.has("--error") {
            return Err(Error::usage("-e and --error are one flag, which takes one value; leave one out"));
        }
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
        Ok(self.program("--judge-command").map_or(Checker::Rule(rule), Checker::command))
    }
}
