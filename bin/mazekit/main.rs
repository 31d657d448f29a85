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
use mazekit::{Error, Result};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use system::{console, interrupt, os};

fn main() -> ExitCode {
    os::allow_waiting();
    let result = dispatch(std::env::args_os().skip(1));
    ExitCode::from(match result {
        _ if interrupt::has_come() => interrupt::STATUS,
        Ok(status) => status,
        Err(error) => {
            if error.status() != 0 {
                console::note(&format!("mazekit: {error}"));
            }
            error.status()
        }
    })
}

fn dispatch(mut words: impl Iterator<Item = OsString>) -> Result<u8> {
    let first = words.next().unwrap_or_default().to_string_lossy().into_owned();
    let text = match (SUBCOMMANDS.iter().find(|known| known.name == first), first.as_str()) {
        (Some(subcommand), _) => {
            let call = Call::parse(words.collect(), &[subcommand.flags, &[&["--help", "-h"]]].concat().concat())?;
            if !call.args.has("--help") && !call.args.has("-h") {
                return (subcommand.run)(&call);
            }
            format!("{}.\n\n{}", subcommand.about, (subcommand.help)())
        }
        (None, "--help" | "-h" | "help") => overview(),
        (None, "--version" | "-V") => format!("mazekit {}\n", env!("CARGO_PKG_VERSION")),
        (None, "") => return Err(Error::usage(overview().trim_end())),
        (None, _) => return Err(Error::usage(format!("unknown subcommand {first:?}; try --help"))),
    };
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
