//! `mazekit run`: builds a solution and hands it the terminal.

use crate::commands::arguments::{Call, Subcommand};
use crate::system::files::{self, Scratch};
use crate::system::os;
use crate::workspace::Workspace;
use mazekit::{Error, Result};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "run",
    about: "Build a solution and run it on stdin",
    help: || HELP.into(),
    flags: &[&["--edition=", "--stack="]],
    run,
};

const HELP: &str = "\
Usage: mazekit run NAME|FILE.rs [--edition YEAR] [--stack MB] [-- ARGUMENT...]

Builds as a judge would, unless nothing has changed. Stdout and the exit status are the program's.

  --edition YEAR   2021 by default
  --stack MB       4096 by default

Example: mazekit run lmaze < samples/1.in
";

fn run(call: &Call) -> Result<u8> {
    let (workspace, scratch, operands) = (Workspace::find(), Scratch::new()?, call.all_operands());
    let (name, arguments) = operands.split_first().ok_or_else(|| Error::usage("expected NAME|FILE.rs; try --help"))?;
    let stack = call.runner(&scratch, 1.0)?.stack_bytes();
    let program = workspace.program(&workspace.solution(name)?, call.edition()?, &scratch)?;
    drop(scratch);

    let mut command = program.command(arguments);
    os::set_stack(&mut command, stack);
    let status = command.status().map_err(files::fault("run", program.name()))?;
    // As a shell reports it.
    Ok(os::signal_of(status).map_or(status.code().unwrap_or(1), |signal| 128 + signal) as u8)
}
