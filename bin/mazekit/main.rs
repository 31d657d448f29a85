//! The workbench: bundle, test, generate, time, stress, check, start and draw solutions.

mod bundler;
mod commands;
mod compiler;
mod judge;
mod picture;
mod system;
mod workspace;

use commands::{arguments::Subcommand, SUBCOMMANDS};
use mazekit::{Args, Error, Result};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use system::{console, os};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let result = dispatch(std::env::args_os().skip(1));
    ExitCode::from(match result {
        _ if os::was_interrupted() => INTERRUPTED,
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
            let args = Args::parse(words, &[subcommand.flags, &["--help", "-h"]].concat())?;
            if !args.has("--help") && !args.has("-h") {
                return (subcommand.run)(&args);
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
         Exit status: 0 all is well, 1 a failed case or a difference, 2 a wrong call.\n\n\
         Example: mazekit bundle cses1193 -o submit.rs\n",
        lines.concat()
    )
}
