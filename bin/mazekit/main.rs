//! The workbench: bundle, test, run, generate, time, stress, check, start and draw solutions.
//!
//! Each module uses only those below it:
//!
//! ```text
//! commands                 one file for each subcommand
//! stress      workspace    hunting a difference; finding and building a NAME
//! problem     bundler      problem.txt and its mazes; one file to submit
//! judge       picture      running and judging; drawing a search
//! system                   files, processes, the terminal
//! ```

mod bundler;
mod commands;
mod judge;
mod picture;
mod problem;
mod stress;
mod system;
mod workspace;

use commands::{
    arguments::{Call, Subcommand},
    SUBCOMMANDS,
};
use judge::verdict::CANNOT_JUDGE;
use mazekit::{Error, Result};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use system::{console, interrupt, os};

fn main() -> ExitCode {
    os::allow_waiting();
    let result = dispatch(std::env::args_os().skip(1));
    if interrupt::has_come() {
        return interrupt::STATUS.into();
    }
    match result {
        Ok(status) => status.into(),
        Err(error) => {
            // A closed pipe has status 0, and needs no word.
            if error.status() != 0 {
                console::report(&format!("mazekit: {error}"));
            }
            // Whoever calls `check` takes 1 and 2 for verdicts.
            let is_check = std::env::args_os().nth(1).is_some_and(|word| word == "check");
            ExitCode::from(if is_check { CANNOT_JUDGE } else { error.status() })
        }
    }
}

/// Returns the exit status.
fn dispatch(mut words: impl Iterator<Item = OsString>) -> Result<u8> {
    let first = words.next().unwrap_or_default().to_string_lossy().into_owned();
    if let Some(subcommand) = SUBCOMMANDS.iter().find(|known| known.name == first) {
        return run(subcommand, words.collect());
    }
    match first.as_str() {
        "--help" | "-h" | "help" => print(&overview()),
        "--version" | "-V" => print(&format!("mazekit {}\n", env!("CARGO_PKG_VERSION"))),
        "" => Err(Error::usage(overview().trim_end())),
        _ => Err(Error::usage(format!("unknown subcommand {first:?}; try --help"))),
    }
}

fn run(subcommand: &Subcommand, words: Vec<OsString>) -> Result<u8> {
    let mut flags = subcommand.flags.concat();
    flags.extend(["--help", "-h"]);
    let call = Call::parse(words, &flags)?;
    if call.args.has("--help") || call.args.has("-h") {
        return print(&format!("{}.\n\n{}", subcommand.about, (subcommand.help)()));
    }
    (subcommand.run)(&call)
}

fn print(text: &str) -> Result<u8> {
    io::stdout().write_all(text.as_bytes())?;
    Ok(0)
}

fn overview() -> String {
    let lines = SUBCOMMANDS.map(|Subcommand { name, about, .. }| format!("  {name:8}{about}\n"));
    format!(
        "A workbench for maze problems.\n\nUsage: mazekit SUBCOMMAND [--help]\n\n{}\n\
         Exit status: 0 all is well, 1 a failed case or a difference, 2 a wrong call, 130 Ctrl-C.\n\n\
         Example: mazekit bundle cses1193 -o submit.rs\n",
        lines.concat()
    )
}
