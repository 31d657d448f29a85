//! Runs one program on one input, within limits.
//!
//! Input and output are files, so there is no pipe to fill, to block on or to leave open.

use crate::judge::program::Program;
use crate::judge::verdict::{Failure, Verdict};
use crate::system::files::{self, Scratch, MEGABYTE};
use crate::system::os::{self, Process};
use crate::system::text::is_blank;
use crate::system::{console, interrupt, Usage};
use mazekit::{Error, Result};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// The most that an input, an output or an expected output may hold.
pub const FILE_MEGABYTES: u64 = 256;
pub const USUAL_MEMORY_MEGABYTES: f64 = 4096.0;
/// Enough for any recursion through a judge's maze, and soon used up by one that never ends.
pub const USUAL_STACK_MEGABYTES: f64 = 512.0;
const SEGV: i32 = 11;
const SHOWN_LINES: usize = 5;
const LOOK_EVERY: Duration = Duration::from_millis(10);

pub struct Run {
    pub status: ExitStatus,
    pub failure: Option<Failure>,
    pub usage: Option<Usage>,
    wall: Duration,
    /// The start and the last line of its stderr, indented.
    pub said: String,
}

impl Run {
    /// CPU time where that is measured.
    pub fn time(&self) -> Duration {
        self.usage.map_or(self.wall, |usage| usage.cpu)
    }
}

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub scratch: &'a Scratch,
    pub time_limit: Duration,
    pub memory_megabytes: f64,
    pub stack_megabytes: f64,
    /// From when, and for how long, runs may go on at all. Then they end in an error, as at Ctrl-C.
    pub deadline: Option<(Instant, Duration)>,
}

impl Runner<'_> {
    /// For a program that is not on trial: a reference, a checker or a generator.
    pub fn patient(&self) -> Self {
        Runner {
            time_limit: self.time_limit.max(Duration::from_secs(60)),
            memory_megabytes: self.memory_megabytes.max(USUAL_MEMORY_MEGABYTES),
            stack_megabytes: self.stack_megabytes.max(USUAL_STACK_MEGABYTES),
            ..*self
        }
    }

    pub fn stack_bytes(&self) -> u64 {
        (self.stack_megabytes * MEGABYTE as f64) as u64
    }

    /// Runs `program` with further `arguments`. Without `output`, that is discarded.
    pub fn run(&self, program: &Program, arguments: &[&OsStr], input: &Path, output: Option<&Path>) -> Result<Run> {
        let run = self.attempt(program, arguments, input, output)?;
        // A program that a shell cannot find is a wrong call, not a verdict.
        if program.uses_shell && matches!(run.status.code(), Some(126 | 127)) {
            return Err(Error::usage(format!("cannot run {:?}: {}", program.name(), run.said.trim())));
        }
        Ok(run)
    }

    /// Like [`Self::run`], but no exit status is an error.
    pub fn attempt(&self, program: &Program, arguments: &[&OsStr], input: &Path, output: Option<&Path>) -> Result<Run> {
        let errors = self.scratch.file("stderr");
        let mut command = program.command(arguments);
        command.stdin(files::open(input, FILE_MEGABYTES)?);
        command.stderr(create(&errors)?);
        match output {
            Some(output) => command.stdout(create(output)?),
            None => command.stdout(Stdio::null()),
        };
        os::set_stack(&mut command, self.stack_bytes());
        let written_bytes = || files::length(&errors).max(output.map_or(0, files::length));

        let started = Instant::now();
        let mut process = Process::spawn(&mut command).map_err(files::fault("run", program.name()))?;
        let mut stopped_for = None;
        while !process.ends_within(LOOK_EVERY) {
            if stopped_for.is_none() {
                stopped_for = self.excess(started.elapsed(), process.resident_bytes(), written_bytes());
            }
            if stopped_for.is_some() || self.may_go_on().is_err() {
                process.kill();
            }
        }
        let wall = started.elapsed();
        let (status, usage) = process.finish().map_err(files::fault("wait for", program.name()))?;
        self.may_go_on()?;

        let said = start_and_last_line(&errors)?;
        let mut run = Run { status, failure: stopped_for, usage, wall, said };
        if run.failure.is_none() {
            run.failure = self.failure_of_ended(program, &run, written_bytes())?;
        }
        // The reason for a crash has that already.
        if let Some(failure) = run.failure.as_mut().filter(|failure| failure.verdict != Verdict::RuntimeError) {
            failure.reason += &console::section("stderr", &run.said);
        }
        Ok(run)
    }

    /// If there is a `validator` and it discards the input: how it ended and what it said, on one line.
    pub fn reason_to_discard(&self, validator: Option<&Program>, input: &Path) -> Result<Option<String>> {
        let Some(validator) = validator else { return Ok(None) };
        let printed = self.scratch.file("said");
        let mut failure = self.patient().run(validator, &[], input, Some(&printed))?.failure;
        // A solution may serve as one, and its long answer says nothing against the input.
        if files::length(&printed) > FILE_MEGABYTES * MEGABYTE {
            failure = self.patient().run(validator, &[], input, None)?.failure;
        }
        let Some(failure) = failure else { return Ok(None) };
        let said = format!("{}\n{}", failure.reason, start_and_last_line(&printed)?);
        Ok(Some(Vec::from_iter(said.lines().map(str::trim)).join(" / ")))
    }

    /// A program that ended by itself may still have passed a limit between two looks.
    fn failure_of_ended(&self, program: &Program, run: &Run, written_bytes: u64) -> Result<Option<Failure>> {
        let peak_bytes = run.usage.unwrap_or_default().peak_bytes;
        if let Some(failure) = self.excess(run.time(), peak_bytes, written_bytes) {
            return Ok(Some(failure));
        }
        self.scratch.check_room()?;
        if run.status.success() {
            return Ok(None);
        }
        Ok(Some(self.crash(program, run)))
    }

    fn may_go_on(&self) -> Result<()> {
        interrupt::check()?;
        match self.deadline {
            Some((since, limit)) if since.elapsed() > limit => Err(Error::new(format!("its {limit:?} are over"))),
            _ => Ok(()),
        }
    }

    fn excess(&self, time: Duration, memory_bytes: u64, written_bytes: u64) -> Option<Failure> {
        let (verdict, reason) = if written_bytes > FILE_MEGABYTES * MEGABYTE {
            (Verdict::OutputLimit, format!("wrote over {FILE_MEGABYTES} MB"))
        } else if memory_bytes as f64 > self.memory_megabytes * MEGABYTE as f64 {
            (Verdict::MemoryLimit, format!("used over {} MB", self.memory_megabytes))
        } else if time > self.time_limit {
            (Verdict::TimeLimit, format!("ran for over {:?}", self.time_limit))
        } else {
            return None;
        };
        Some(Failure { verdict, reason })
    }

    fn crash(&self, program: &Program, run: &Run) -> Failure {
        let signal = ending_signal(run.status, program.uses_shell);
        let mut ending = describe(run.status, signal);
        // Any bad address gives that signal, but only an overflow fills the stack first.
        let may_have_filled = run.usage.is_some_and(|usage| usage.peak_bytes >= self.stack_bytes() / 2);
        if (signal == Some(SEGV) && may_have_filled) || run.said.contains("overflowed its stack") {
            ending += &format!(", most likely a stack overflow, as --stack is {} MB", self.stack_megabytes);
        }
        Failure { verdict: Verdict::RuntimeError, reason: format!("{ending}\n{}", run.said).trim_end().into() }
    }
}

/// The first lines that a program has printed to `path`, fit to be shown.
pub fn first_lines(path: &Path) -> Result<String> {
    Ok(console::excerpt(&files::read_start(path)?, SHOWN_LINES, console::harmless))
}

/// The reason for a crash comes first in some languages, and last in others.
fn start_and_last_line(path: &Path) -> Result<String> {
    let start = files::read_start(path)?;
    let mut shown = console::excerpt(&start, SHOWN_LINES, console::harmless);
    if shown.lines().count() > SHOWN_LINES || files::length(path) > start.len() as u64 {
        let end = files::read_end(path)?;
        let last = end.rsplit(|&byte| byte == b'\n').find(|line| !is_blank(line));
        shown += &console::excerpt(last.unwrap_or_default(), 1, console::harmless);
    }
    Ok(shown)
}

/// Truncating an old file makes some file systems write the new one out at once.
fn create(path: &Path) -> Result<File> {
    let _ = fs::remove_file(path);
    File::create(path).map_err(files::fault("create", path))
}

/// A shell reports a signal as an exit status of 128 plus its number.
fn ending_signal(status: ExitStatus, through_shell: bool) -> Option<i32> {
    let relayed = status.code().filter(|_| through_shell).map(|code| code - 128);
    os::signal_of(status).or(relayed)
}

fn describe(status: ExitStatus, signal: Option<i32>) -> String {
    const SIGNALS: [&str; 15] = [
        "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV", "USR2", "PIPE", "ALRM",
        "TERM",
    ];
    match (signal, status.code()) {
        (Some(number @ 1..=15), _) => format!("killed by SIG{}", SIGNALS[number as usize - 1]),
        (_, Some(code)) => format!("exit status {code}"),
        _ => format!("killed by {status}"),
    }
}
