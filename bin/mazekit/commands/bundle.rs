//! `mazekit bundle`: a solution and the modules that it uses, as one file.

use crate::commands::arguments::{edition, operands, Subcommand};
use crate::compiler::Submission;
use crate::system::console;
use crate::system::files::{self, Scratch};
use crate::workspace::Workspace;
use mazekit::{Args, Result};
use std::io::{self, Write};
use std::path::Path;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "bundle",
    about: "Write a solution as one file to submit",
    help: || HELP.into(),
    flags: &["-o=", "--plain", "--edition="],
    run,
};

const HELP: &str = "\
Usage: mazekit bundle NAME|FILE.rs [--plain] [--edition YEAR] [-o FILE]

Writes the solution, then the parts of the library that it uses, without tests and doc comments.
The result needs only rustc 1.63 or later. If rustc is here and rejects it, you get a warning.

  --plain          a short program without the library; for lmaze, oxdfs and oxbfs
  --edition YEAR   the edition to check it in, 2021 by default
  -o FILE          write there, not to stdout

Example: mazekit bundle cses1193 -o submit.rs
";

const COMMON_LIMIT: usize = 64 << 10;

fn run(args: &Args) -> Result<u8> {
    let (workspace, [name], edition) = (Workspace::find(), operands(args, ["NAME|FILE.rs"])?, edition(args)?);
    let (path, source) = match args.has("--plain") {
        true => Workspace::plain_source(name)?,
        false => workspace.source(&workspace.solution(name.as_ref())?)?,
    };
    let submission = Submission::new(&path, &source)?;
    submission.check(edition, &Scratch::new()?)?;
    // A plain program is there to be read, so it keeps its doc comments.
    let text = if args.has("--plain") { source } else { submission.bundle.text.into() };
    if text.len() > COMMON_LIMIT {
        console::warn(&format!("{} bytes is over the 64 KiB that some judges take", text.len()));
    }
    match args.value("-o").map(Path::new) {
        Some(output) => files::keep_apart(&path, output).and_then(|()| files::write(output, text))?,
        None => io::stdout().write_all(&text)?,
    }
    Ok(0)
}
