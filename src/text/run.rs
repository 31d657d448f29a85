//! A solution on stdin and stdout.

use crate::error::Result;
use crate::text::output::{report, Output};
use crate::text::scanner::Scanner;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

/// Runs a solution on stdin and stdout. An error becomes one line on stderr, and ends the process with its status.
///
/// ```no_run
/// use std::io::Write;
///
/// fn main() -> std::process::ExitCode {
///     mazekit::run(|input, out| {
///         let (rows, cols) = input.size()?;
///         Ok(writeln!(out, "{}", rows * cols)?)
///     })
/// }
/// ```
pub fn run(solve: impl FnOnce(&mut Scanner<'_>, &mut Output) -> Result<()>) -> ExitCode {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    report(&name, |out| solve(&mut Scanner::new(io::stdin()), out))
}
