//! Buffered output, and the end of a program.

use crate::error::{Error, Result};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::{self, ExitCode};

/// Buffered stdout. Write to it with `writeln!` and [`std::io::Write`].
pub type Output = BufWriter<StdoutLock<'static>>;

/// `println!` would overtake what waits in the buffer, and `process::exit` would lose it. The bundler sets this
/// for each program, by what that calls. Without the buffer, every line goes out at once.
const IS_BUFFERED: bool = !cfg!(feature = "unbuffered");

/// Runs `program` and flushes its output. A failure ends the process here, so no `main` can lose its status.
pub fn report(name: &str, program: impl FnOnce(&mut Output) -> Result<()>) -> ExitCode {
    let mut out = BufWriter::with_capacity(if IS_BUFFERED { 1 << 16 } else { 0 }, io::stdout().lock());
    let result = program(&mut out);
    let flushed = out.flush().map_err(|error| Error::cannot("write the output", error));
    match result.and(flushed) {
        Err(error) if error.status() != 0 => {
            // With stderr gone too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "{name}: {error}");
            process::exit(error.status().into())
        }
        _ => ExitCode::SUCCESS,
    }
}
