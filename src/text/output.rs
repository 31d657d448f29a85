//! A program's output, and its end.

use crate::error::{Error, Result};
use std::cell::RefCell;
use std::io::{self, BufWriter, Stdout, Write};
use std::process::{self, ExitCode};
use std::rc::Rc;

/// Stdout. Write to it with `writeln!` and [`std::io::Write`].
///
/// It goes out a line at a time, in step with `println!`. A bundle gives it a large buffer, if the program cannot
/// tell the difference.
pub struct Output {
    /// A scanner that reads ahead has a share in it.
    pub(crate) buffer: Rc<RefCell<BufWriter<Stdout>>>,
    /// Kept for the end, as a program may drop the result of a write.
    failure: Option<Error>,
}

impl Output {
    fn shared_with_std() -> Output {
        Output::with_buffer_of(0)
    }

    /// The bundler calls this in place of `shared_with_std`, in a program that has no other way to stdout.
    #[allow(dead_code)]
    fn holding_back() -> Output {
        Output::with_buffer_of(1 << 16)
    }

    fn with_buffer_of(bytes: usize) -> Output {
        let buffer = BufWriter::with_capacity(bytes, io::stdout());
        Output { buffer: Rc::new(RefCell::new(buffer)), failure: None }
    }

    #[cold]
    fn fail(&mut self, error: io::Error) -> io::Error {
        let kind = error.kind();
        self.failure = Some(Error::cannot("write the output", error));
        kind.into()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = self.buffer.borrow_mut().write_all(bytes);
        written.map_err(|error| self.fail(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.buffer.borrow_mut().flush();
        flushed.map_err(|error| self.fail(error))
    }
}

/// Runs `program` and flushes its output. A failure ends the process here, so no `main` can lose its status.
pub fn report(name: &str, program: impl FnOnce(&mut Output) -> Result<()>) -> ExitCode {
    let mut out = Output::shared_with_std();
    let result = program(&mut out);
    let _ = out.flush();
    match out.failure.or(result.err()) {
        Some(error) if error.status() != 0 => {
            // With stderr gone too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "{name}: {error}");
            process::exit(error.status().into())
        }
        _ => ExitCode::SUCCESS,
    }
}
