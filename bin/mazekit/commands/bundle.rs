//! `mazekit bundle`: a solution and the modules that it uses, as one file.

use crate::commands::arguments::{Call, Subcommand};
use crate::system::console;
use crate::system::files::Scratch;
use crate::system::writing::{is_same_file, Target};
use crate::workspace::build::USUAL_EDITION;
use crate::workspace::submission::Submission;
use crate::workspace::{Solution, Workspace};
use mazekit::Result;
use std::io::{self, Write};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "bundle",
    about: "Write a solution as one file to submit",
    help: || HELP.into(),
    flags: &[&["-o=", "--plain", "--edition="]],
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

fn run(call: &Call) -> Result<u8> {
    let (workspace, [name], output) = (Workspace::find(), call.operands(["NAME|FILE.rs"])?, call.path("-o"));
    // In `bundle lmaze -o lmaze.rs`, that file is the result of an earlier call and not the source.
    let is_result = workspace.users(name).zip(output).is_some_and(|(users, output)| is_same_file(&users, output));
    let solution =
        || workspace.ours(name).filter(|_| is_result).map_or_else(|| workspace.solution(name), Ok::<Solution, _>);
    let (path, source) =
        if call.args.has("--plain") { workspace.plain_source(name)? } else { workspace.source(&solution()?)? };
    let target = output.map(|output| Target::new("bundle", output, std::slice::from_ref(&path))).transpose()?;

    let submission = Submission::new(&path, &source, workspace.library()?)?;
    submission.check(call.edition()?.unwrap_or(USUAL_EDITION), &Scratch::new()?)?;
    // A plain program is there to be read, so it keeps its doc comments.
    let text = if call.args.has("--plain") { source } else { submission.bundle.text.into() };
    if text.len() > COMMON_LIMIT {
        console::warn(&format!("{} bytes is over the 64 KiB that some judges take", text.len()));
    }
    target.map_or_else(|| Ok(io::stdout().write_all(&text)?), |target| target.write(&text))?;
    Ok(0)
}
