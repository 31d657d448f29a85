//! `mazekit run`: builds a solution and hands it the terminal.

use crate::commands::arguments::{Call, Subcommand};
use crate::system::files::{self, Scratch};
use crate::system::{interrupt, os};
use crate::workspace::Workspace;
use mazekit::{Error, Result};
use std::time::Duration;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "run",
    about: "Build a solution and run it on stdin",
    help: || HELP.into(),
    flags: &[&["--plain", "--debug", "--edition=", "--stack="]],
    run,
};

const HELP: &str = "\
Usage: mazekit run NAME|FILE.rs [--plain] [--debug] [--edition YEAR] [--stack MB] [-- ARGUMENT...]

Builds a solution as a judge would, and runs it. The build is reused until something changes.
The output and the exit status are the program's own.

  --plain          run the plain version of lmaze, oxdfs or oxbfs
  --debug          build quickly, check for overflow, and name your line in a panic of the library
  --edition YEAR   the Rust edition to build with, 2021 by default
  --stack MB       the size of the stack, 512 by default

Example: mazekit run lmaze < samples/1.in
";

fn run(call: &Call) -> Result<u8> {
    let workspace = Workspace::find()?;
    workspace.mend_project();
    let scratch = Scratch::new()?;
    let operands = call.all_operands();
    let (name, arguments) = operands.split_first().ok_or_else(|| Error::usage("expected NAME|FILE.rs; try --help"))?;
    if call.args.has("--plain") && !arguments.is_empty() {
        return Err(Error::usage("a plain version takes no arguments, and reads stdin"));
    }
    let stack = call.runner(&scratch, 1.0)?.stack_bytes();
    let program = workspace.program(&call.solution(&workspace, name)?, &call.compiler()?, &scratch)?;

    let mut command = program.command(arguments);
    os::set_stack(&mut command, stack);
    os::end_with_us(&mut command);
    let mut child = command.spawn().map_err(files::fault("run", program.name()))?;
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if interrupt::has_come() => drop(child.kill()),
            None => {}
        }
        std::thread::sleep(Duration::from_millis(1));
    };
    // As a shell reports it.
    Ok(match os::signal_of(status) {
        Some(signal) => 128 + signal as u8,
        None => status.code().unwrap_or(1) as u8,
    })
}
