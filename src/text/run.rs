//! A solution on stdin and stdout.

use crate::error::{Error, Result};
use crate::text::buffer::Buffer;
use crate::text::output::{report, Output};
use crate::text::scanner::Scanner;
use crate::text::stdin_lines::StdinLines;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

/// A second scanner would miss what the first has read ahead.
static HAS_RUN: AtomicBool = AtomicBool::new(false);

/// Runs a solution on stdin and stdout. An error becomes one line on stderr, and ends the process with its status.
///
/// Both streams are shared with std, so `read_line`, `println!` and `exit` work beside them. The scanner takes
/// whole lines: `read_line` goes on after the last line that the scanner has begun.
///
/// Call it once. A second call is an error.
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
    report(&name, |out| {
        if HAS_RUN.swap(true, Ordering::Relaxed) {
            return Err(Error::new("`run` is called a second time; call it once, and loop over the cases inside it"));
        }
        solve(&mut scanner_sharing_stdin(out), out)
    })
}

fn scanner_sharing_stdin(_: &Output) -> Scanner<'static> {
    let mut lines = StdinLines::default();
    Scanner::over(Buffer::filled_by(move |bytes, want| {
        // Std holds back a prompt that has no line end. A failure here comes again at the last flush.
        let _ = io::stdout().flush();
        lines.read(bytes, want)
    }))
}

/// The bundler calls this in place of `scanner_sharing_stdin`, in a program that has no other way to stdin.
#[allow(dead_code)]
fn scanner_reading_ahead(out: &Output) -> Scanner<'static> {
    let held_back = out.buffer.clone();
    Scanner::over(Buffer::reading_ahead(move |bytes| {
        // An interactive judge answers only what it has seen. A failure here comes again at the last flush.
        let _ = held_back.borrow_mut().flush();
        io::stdin().read(bytes)
    }))
}
