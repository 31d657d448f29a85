//! Runs one program on one input, within limits.
//!
//! Input and output are files, so there is no pipe to fill, to block on or to leave open.

use crate::judge::program::Program;
use crate::system::console;
use crate::system::files::{self, Scratch, MEGABYTE};
use crate::system::os::{self, Process, Usage};
use mazekit::{Error, Result};
use std::fs::{self, File};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// The most that an input, an output or an expected output may hold.
pub const FILE_MEGABYTES: u64 = 256;
pub const DEFAULT_MEMORY_MEGABYTES: f64 = 4096.0;
const LOOK_EVERY: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        ["WA", "RE", "TLE", "MLE", "OLE"][self as usize]
    }
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    /// One line, and perhaps indented ones below it.
    pub reason: String,
}

pub struct Run {
    pub status: ExitStatus,
    pub failure: Option<Failure>,
    pub usage: Option<Usage>,
    pub wall: Duration,
}

pub struct Runner<'a> {
    pub scratch: &'a Scratch,
    pub time_limit: Duration,
    pub memory_megabytes: f64,
}

impl Runner<'_> {
    /// Runs `program` with `paths` as further arguments. Without `output`, that is discarded.
    pub fn run(&self, program: &Program, paths: &[&Path], input: &Path, output: Option<&Path>) -> Result<Run> {
        let errors = self.scratch.file("stderr");
        // Truncating an old file makes some file systems write the new one out at once.
        let create = |path: &Path| {
            let _ = fs::remove_file(path);
            File::create(path).map_err(files::fault("create", path))
        };
        let mut command = program.command(paths);
        command.stdin(files::open(input, FILE_MEGABYTES)?).stderr(create(&errors)?);
        command.stdout(output.map(create).transpose()?.map_or(Stdio::null(), Stdio::from));

        let size = |path: &Path| fs::metadata(path).map_or(0, |found| found.len());
        let excess = |time: Duration, memory: Option<u64>| {
            if output.map_or(0, size).max(size(&errors)) > FILE_MEGABYTES * MEGABYTE {
                Some((Verdict::OutputLimit, format!("wrote over {FILE_MEGABYTES} MB")))
            } else if memory.unwrap_or(0) as f64 > self.memory_megabytes * MEGABYTE as f64 {
                Some((Verdict::MemoryLimit, format!("used over {} MB", self.memory_megabytes)))
            } else {
                (time > self.time_limit).then(|| (Verdict::TimeLimit, format!("ran for over {:?}", self.time_limit)))
            }
        };

        let started = Instant::now();
        let mut process = Process::spawn(&mut command).map_err(files::fault("run", program.name()))?;
        let mut stopped_for = None;
        let (status, usage) = loop {
            if let Some(ended) = process.wait(LOOK_EVERY) {
                break ended;
            }
            stopped_for = stopped_for.or_else(|| excess(started.elapsed(), process.resident_bytes()));
            if stopped_for.is_some() || os::was_interrupted() {
                process.kill();
            }
        };
        let wall = started.elapsed();
        drop(process);
        if os::was_interrupted() {
            return Err(Error::new("interrupted"));
        }

        let cpu = usage.map_or(wall, |usage| usage.cpu);
        let mut failure = stopped_for.or_else(|| excess(cpu, usage.map(|usage| usage.peak_bytes)));
        if failure.is_none() && !status.success() {
            let said = console::excerpt(&files::read_start(&errors)?, 5, console::harmless);
            if program.uses_shell() && matches!(status.code(), Some(126 | 127)) {
                return Err(Error::usage(format!("cannot run {:?}: {}", program.name(), said.trim())));
            }
            let reason = format!("{}\n{said}", describe(status, program.uses_shell()));
            failure = Some((Verdict::RuntimeError, reason.trim_end().into()));
        }
        let failure = failure.map(|(verdict, reason)| Failure { verdict, reason });
        Ok(Run { status, failure, usage, wall })
    }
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
