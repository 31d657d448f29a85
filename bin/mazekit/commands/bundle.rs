//! `mazekit bundle`: a solution and the modules that it uses, as one file.

use crate::bundler::{bundle, sent_bytes, HEADING, USUAL_LIMIT};
use crate::commands::arguments::{Call, Subcommand};
use crate::system::console;
use crate::system::files::Scratch;
use crate::system::writing::{is_same_file, Target};
use crate::workspace::submission::Submission;
use crate::workspace::{Solution, Workspace};
use mazekit::Result;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "bundle",
    about: "Write a solution as one file to submit",
    help: || HELP.into(),
    flags: &[&["-o=", "--plain", "--edition=", "--limit="]],
    run,
};

const HELP: &str = "\
Usage: mazekit bundle NAME|FILE.rs [--plain] [--limit BYTES] [--edition YEAR] [-o FILE]

Writes the solution, and below it the parts of the library that it uses. The file builds with
rustc 1.63 or later. If rustc is installed and rejects the file, you get a warning.

  --plain          write the short program that uses no library; for lmaze, oxdfs and oxbfs
  --limit BYTES    the judge's limit, 65535 by default; the library's part is shrunk to fit it
  --edition YEAR   the Rust edition to check the file in, 2021 by default
  -o FILE          write to FILE, not to stdout

Example: mazekit bundle oxbfs -o submit.rs
";

fn run(call: &Call) -> Result<u8> {
    let workspace = Workspace::find()?;
    let [name] = call.operands(["NAME|FILE.rs"])?;
    let limit = call.number("--limit", 1..=usize::MAX)?.unwrap_or(USUAL_LIMIT);
    let compiler = call.compiler()?;
    let output = call.path("-o");
    let is_plain = call.args.has("--plain");
    let solution = if is_plain { workspace.plain(name)? } else { solution(&workspace, name, output)? };
    let (path, source) = workspace.source(&solution)?;
    let target = output.map(|output| Target::new("bundle", output, std::slice::from_ref(&path))).transpose()?;

    let submission = Submission::new(&path, bundle(&source, workspace.library()?, limit))?;
    submission.check(&compiler, &Scratch::new()?)?;
    // A plain program is there to be read, so it keeps its doc comments.
    let text = if is_plain { source } else { submission.bundle.text.into() };
    let bytes = sent_bytes(&text);
    if bytes > limit {
        let usual = if limit == USUAL_LIMIT { ", the 64 KiB that some judges take" } else { "" };
        console::warn(&format!("{bytes} bytes is over the limit of {limit}{usual}"));
    } else if let Some(how) = submission.bundle.shrunk {
        console::note(&format!("to fit in {limit} bytes, the library's part is written {how}"));
    }
    match target {
        Some(target) => target.write(&text)?,
        None => io::stdout().write_all(&text)?,
    }
    Ok(0)
}

/// In `bundle lmaze -o lmaze.rs`, that file may be the result of an earlier call. It is then not the source.
fn solution(workspace: &Workspace, name: &OsStr, output: Option<&Path>) -> Result<Solution> {
    let is_earlier_result = |file: &Path| {
        let text = std::fs::read_to_string(file).unwrap_or_default();
        let plain_source = workspace.plain_version(name).and_then(|plain| workspace.source(&plain).ok());
        let is_plain_program = plain_source.is_some_and(|(_, plain)| plain == text.as_bytes());
        let is_output = output.is_some_and(|output| is_same_file(file, output));
        is_output && (text.contains(HEADING) || is_plain_program)
    };
    match (workspace.users(name), workspace.ours(name)) {
        (Some(file), Some(ours)) if is_earlier_result(&file) => Ok(ours),
        _ => workspace.solution(name),
    }
}
