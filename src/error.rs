//! The one error type: a line of text for the user, and the exit status that goes with it.

use std::fmt;
use std::io::{self, ErrorKind};

/// The result of anything that reads input or writes output.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a program cannot go on. It displays as one line.
///
/// An [`io::Error`] converts into one, so `writeln!(out, …)?` and `File::open(…)?` need no mapping.
#[derive(Debug)]
pub struct Error {
    message: String,
    status: u8,
}

impl Error {
    /// Input that cannot be answered: exit status 1.
    pub fn new(message: impl Into<String>) -> Error {
        Error { message: message.into(), status: 1 }
    }

    /// A wrong command line: exit status 2.
    pub fn usage(message: impl Into<String>) -> Error {
        Error { message: message.into(), status: 2 }
    }

    /// The exit status that reports this error. It is 0 for a closed pipe, whose reader has
    /// all that it wanted.
    pub fn status(&self) -> u8 {
        self.status
    }

    /// A failure to do the `action`.
    #[cold]
    #[inline(never)]
    pub(crate) fn cannot(action: &str, error: io::Error) -> Error {
        let status = if error.kind() == ErrorKind::BrokenPipe { 0 } else { 1 };
        Error { message: format!("cannot {action}: {error}"), status }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::cannot("read or write", error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
