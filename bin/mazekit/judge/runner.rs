//! Runs one program on one input, within limits.
//!
//! Input and output are files, so there is no pipe to fill, to block on or to leave open.

use crate::judge::program::Program;
use crate::judge::verdict::{Failure, Verdict};
use crate::system::files::{self, Scratch, MEGABYTE};
use crate::system::os::{self, Process};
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
const LOOK_EVERY: Duration = Duration::from_millis(10);

pub struct Run {
    pub status: ExitStatus,
    pub failure: Option<Failure>,
    pub usage: Option<Usage>,
    wall: Duration,
    /// The start of its stderr, indented.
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
    pub stack_megabytes: Option<f64>,
    /// From when, and for how long, runs may go on at all. Then they end in an error, as at Ctrl-C.
    pub deadline: Option<(Instant, Duration)>,
}

impl Runner<'_> {
    /// For a program that is not on trial: a reference, a checker or a generator.
    pub fn patient(&self) -> Self {
        let (time_limit, memory_megabytes) =
            (self.time_limit.max(Duration::from_secs(60)), self.memory_megabytes.max(USUAL_MEMORY_MEGABYTES));
        Runner { time_limit, memory_megabytes, stack_megabytes: None, ..*self }
    }

    /// Most judges bound the stack by the memory limit alone. Below 8 MB, that limit is met first anyway.
    pub fn stack_bytes(&self) -> u64 {
        (self.stack_megabytes.unwrap_or(self.memory_megabytes.max(8.0)) * MEGABYTE as f64) as u64
    }

    /// Runs `program` with further `arguments`. Without `output`, that is discarded.
    pub fn run(&self, program: &Program, arguments: &[&OsStr], input: &Path, output: Option<&Path>) -> Result<Run> {
        let errors = self.scratch.file("stderr");
        let mut command = program.command(arguments);
        command.stdin(files::open(input, FILE_MEGABYTES)?).stderr(create(&errors)?);
        command.stdout(output.map(create).transpose()?.map_or(Stdio::null(), Stdio::from));
        os::set_stack(&mut command, self.stack_bytes());
        let written = || {
            output.into_iter().chain([&*errors]).filter_map(|path| Some(path.metadata().ok()?.len())).max().unwrap_or(0)
        };

        let started = Instant::now();
        let mut process = Process::spawn(&mut command).map_err(files::fault("run", program.name()))?;
        let mut stopped_for = None;
        let status = loop {
            if let Some(status) = process.wait(LOOK_EVERY) {
                break status;
            }
            stopped_for = stopped_for.or_else(|| self.excess(started.elapsed(), process.resident_bytes(), written()));
            if stopped_for.is_some() || self.may_go_on().is_err() {
                process.kill();
            }
        };
        let (wall, usage) = (started.elapsed(), process.finish());
        self.may_go_on()?;

        let said = console::excerpt(&files::read_start(&errors)?, 5, console::harmless);
        let mut run = Run { status, failure: stopped_for, usage, wall, said };
        run.failure =
            run.failure.take().or_else(|| self.excess(run.time(), usage.unwrap_or_default().peak_bytes, written()));
        if run.failure.is_none() && !status.success() {
            run.failure = Some(self.crash(program, &run)?);
        }
        Ok(run)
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
        } else {
            (time > self.time_limit).then(|| (Verdict::TimeLimit, format!("ran for over {:?}", self.time_limit)))?
        };
        Some(Failure { verdict, reason })
    }

    /// A program that a shell cannot find is a wrong call, not a verdict.
    fn crash(&self, program: &Program, run: &Run) -> Result<Failure> {
        if program.uses_shell && matches!(run.status.code(), Some(126 | 127)) {
            return Err(Error::usage(format!("cannot run {:?}: {}", program.name(), run.said.trim())));
        }
        let mut ending = describe(run.status, program.uses_shell);
        let may_overflow = ending.ends_with("SEGV") || run.said.contains("overflowed its stack");
        if let Some(megabytes) = self.stack_megabytes.filter(|_| may_overflow) {
            ending += &format!(", most likely a stack overflow, as --stack is {megabytes} MB");
        }
        Ok(Failure { verdict: Verdict::RuntimeError, reason: format!("{ending}\n{}", run.said).trim_end().into() })
    }
}

/// Truncating an old file makes some file systems write the new one out at once.
fn create(path: &Path) -> Result<File> {
    let _ = fs::remove_file(path);
    File::create(path).map_err(files::fault("create", path))
}

/// A shell reports a signal as an exit status of 128 plus its number.
fn describe(status: ExitStatus, through_shell: bool) -> String {
    const SIGNALS: [&str; 15] = [
        "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV", "USR2", "PIPE", "ALRM",
        "TERM",
    ];
    let relayed = status.code().filter(|_| through_shell).map(|code| code - 128);
    match (os::signal_of(status).or(relayed), status.code()) {
        (Some(number @ 1..=15), _) => format!("killed by SIG{}", SIGNALS[number as usize - 1]),
        (_, Some(code)) => format!("exit status {code}"),
        _ => format!("killed by {status}"),
    }
}
