//! Puts a bundle before `rustc`, as a judge would.

use super::compiler::Compiler;
use crate::bundler::{refusal_for_missing_file, Bundle, LIBRARY_FILE};
use crate::system::files::{self, Scratch};
use crate::system::text::Fault;
use crate::system::{console, interrupt, os};
use mazekit::{Error, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Half of the smallest limit that judges are known to give the compiler.
const SLOW_BUILD: Duration = Duration::from_secs(5);

pub struct Submission {
    path: PathBuf,
    pub bundle: Bundle,
}

impl Submission {
    /// Takes what the bundler made of the source at `path`, and prints its warning.
    pub fn new(path: &Path, bundled: std::result::Result<Bundle, Fault>) -> Result<Submission> {
        let bundle = bundled.map_err(|fault| Error::new(fault.in_file(path)))?;
        if let Some(warning) = &bundle.warning {
            console::warn(&warning.in_file(path));
        }
        Ok(Submission { path: path.into(), bundle })
    }

    fn file_name(&self) -> &Path {
        self.path.file_name().unwrap_or_default().as_ref()
    }

    /// With the source's own name and line numbers, the compiler's messages apply to it.
    fn rustc(&self, compiler: &Compiler, scratch: &Scratch) -> Result<Command> {
        let folder = scratch.file("source");
        let file = scratch.write(folder.join(self.file_name()), self.bundle.solution_file.as_bytes())?;
        scratch.write(folder.join(LIBRARY_FILE), self.bundle.library_file.as_bytes())?;
        let mut without_folder = OsString::from(folder);
        without_folder.push("=");
        let mut rustc = compiler.command();
        rustc.arg("--remap-path-prefix").arg(without_folder).arg(file);
        Ok(rustc)
    }

    /// The compiler's messages go to stderr.
    pub fn build(&self, compiler: &Compiler, binary: &Path, scratch: &Scratch) -> Result<()> {
        let mut rustc = self.rustc(compiler, scratch)?;
        let name = PathBuf::from(rustc.get_program());
        let time_before = os::time_of_children();
        let status = rustc.arg("-o").arg(binary).status().map_err(files::fault("run", &name))?;
        if !status.success() {
            return Err(Error::new("the solution does not build"));
        }
        let time = os::time_of_children().saturating_sub(time_before);
        if time > SLOW_BUILD {
            let seconds = time.as_secs_f64();
            console::note(&format!("the build took {seconds:.1} s of CPU, and some judges allow only 10 s"));
        }
        Ok(())
    }

    /// Warns with the compiler's first error, if there is a compiler. A missing file is an error.
    pub fn check(&self, compiler: &Compiler, scratch: &Scratch) -> Result<()> {
        let mut rustc = self.rustc(compiler, scratch)?;
        rustc.args(["--emit=metadata", "--error-format=short", "-o"]).arg(scratch.file("checked"));
        let Ok(output) = rustc.output() else { return Ok(()) };
        interrupt::check()?;
        let said = String::from_utf8_lossy(&output.stderr);
        // A compiler that a signal has ended says nothing about the file.
        let has_refused = output.status.code().is_some_and(|code| code != 0);
        let first_error = said.lines().find_map(|line| self.error_in(line));
        let Some((line, message)) = first_error.filter(|_| has_refused) else { return Ok(()) };
        let place = match line {
            Some(line) => format!("{}:{line}", self.path.display()),
            None => self.path.display().to_string(),
        };
        if let Some(refusal) = refusal_for_missing_file(message) {
            return Err(Error::new(format!("{place}: {refusal}")));
        }
        console::warn(&format!("{place}: the bundle does not build here: {message}"));
        Ok(())
    }

    /// The message of `FILE:LINE:COLUMN: error…`, or of an error that has no place. Only the solution's has a line.
    fn error_in<'a>(&self, said: &'a str) -> Option<(Option<usize>, &'a str)> {
        let in_solution = said.strip_prefix(&format!("{}:", self.file_name().display()));
        let in_library = said.strip_prefix(LIBRARY_FILE);
        let message = match in_solution.or(in_library) {
            Some(place_and_message) => place_and_message.split_once(": ")?.1,
            None => said,
        };
        let line = in_solution.and_then(|place| place.split(':').next()?.parse().ok());
        message.starts_with("error").then_some((line, message))
    }
}
