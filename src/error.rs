//! The one error type: a line of text for the user, and the exit status that goes with it.

use std::fmt;
use std::io::{self, ErrorKind};

/// The system's number for that error, which has no `ErrorKind` in Rust 1.63.
const DISK_FULL: i32 = if cfg!(windows) { 112 } else { 28 };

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
}

impl From<io::Error> for Error {
    #[cold]
    #[inline(never)]
    fn from(error: io::Error) -> Error {
        let failure = match error.kind() {
            ErrorKind::NotFound | ErrorKind::PermissionDenied => "open a file",
            ErrorKind::InvalidData | ErrorKind::UnexpectedEof => "read the input",
            ErrorKind::BrokenPipe | ErrorKind::WriteZero => "write the output",
            _ if error.raw_os_error() == Some(DISK_FULL) => "write the output",
            // The error does not say which it was.
            _ => "read or write",
        };
        let status = if error.kind() == ErrorKind::BrokenPipe { 0 } else { 1 };
        Error { message: format!("cannot {failure}: {error}"), status }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
