//! `mazekit bundle`: a solution and the modules that it uses, as one file.

mod imports;
mod lexer;
mod library;
mod refusals;
mod strip;

use crate::call::{operands, Subcommand};
use crate::workspace::Workspace;
use crate::{files, paint};
use lexer::{lex, Fault, Kind};
use mazekit::{Args, Error, Result};
use std::io::{self, Write};
use std::path::Path;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "bundle",
    about: "Write a solution as one file to submit",
    help: || HELP.into(),
    flags: &["-o="],
    run,
};

const HELP: &str = "\
Usage: mazekit bundle NAME|FILE.rs [-o FILE]

Writes the solution, then the parts of the library that it uses, without tests and doc comments.
The result needs only rustc 1.63 or later. FILE.rs may be your own, with `use mazekit::...`.

  -o FILE   write there, not to stdout

Example: mazekit bundle cses1193 -o submit.rs
";

const SOURCE_MEGABYTES: u64 = 1;
const COMMON_LIMIT: usize = 64 << 10;

fn run(args: &Args) -> Result<u8> {
    let workspace = Workspace::find();
    let solution = workspace.solution(operands(args, ["NAME|FILE.rs"])?[0].as_ref())?;
    let (path, built_in) = workspace.source(&solution);
    let text = bundle_file(&path, built_in, false)?;
    if text.len() > COMMON_LIMIT {
        paint::note(&format!("mazekit: warning: {} bytes is over the 64 KiB that some judges take", text.len()));
    }
    match args.value("-o").map(Path::new) {
        Some(output) => files::keep_apart(&path, output).and_then(|()| files::write(output, text))?,
        None => io::stdout().write_all(text.as_bytes())?,
    }
    Ok(0)
}

/// Bundles the file at `path`, or `built_in` in its place. With `keep_lines`, what is dropped
/// from the solution leaves its line ends, so that line numbers stay true.
pub fn bundle_file(path: &Path, built_in: Option<&str>, keep_lines: bool) -> Result<String> {
    let bytes = built_in.map_or_else(|| files::read(path, SOURCE_MEGABYTES), |text| Ok(text.into()))?;
    bundle(&bytes, keep_lines)
        .map_err(|Fault { line, message }| Error::new(format!("{}:{line}: {message}", path.display())))
}

fn bundle(bytes: &[u8], keep_lines: bool) -> std::result::Result<String, Fault> {
    let source = std::str::from_utf8(bytes).map_err(|error| Fault {
        line: bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count(),
        message: "not UTF-8; save the file as UTF-8".into(),
    })?;
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut tokens = lex(&source)?;
    strip::keep_heading(&mut tokens);
    strip::drop_tests_and_docs(&mut tokens);
    refusals::check(&tokens)?;
    let names = imports::redirect(&mut tokens)?;
    let words = tokens.iter().filter(|token| token.kind == Kind::Word).map(|token| &*token.text).collect();
    let modules = names.map_or(String::new(), |names| library::module_for(&names, &words));
    refusals::check_unsafe(&tokens, &modules)?;
    Ok(format!("{}\n{modules}", strip::print(&tokens, keep_lines).trim_end()))
}
