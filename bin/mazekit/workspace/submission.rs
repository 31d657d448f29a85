//! Bundles a source and puts it before `rustc`, as a judge would.

use crate::bundler::{bundle, Bundle, Library};
use crate::system::console;
use crate::system::files::{self, Scratch};
use mazekit::{Error, Result};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Submission {
    path: PathBuf,
    pub bundle: Bundle,
}

impl Submission {
    /// Bundles the `source` that lies at `path`, and prints the bundler's warnings.
    pub fn new(path: &Path, source: &[u8], library: Library) -> Result<Submission> {
        let bundle = bundle(source, library).map_err(|fault| Error::new(fault.in_file(path)))?;
        bundle.warnings.iter().for_each(|fault| console::warn(&fault.in_file(path)));
        Ok(Submission { path: path.into(), bundle })
    }

    /// With the source's own name and line numbers, the compiler's messages apply to it.
    fn rustc(&self, edition: &str, scratch: &Scratch) -> Result<Command> {
        let (folder, name) = (scratch.file("source"), self.path.file_name().unwrap_or_default());
        scratch.write(folder.join(name), self.bundle.text_on_source_lines.as_bytes())?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(folder).stdin(Stdio::null());
        rustc
            .args(["--edition", edition, "-O", "--crate-name=solution"])
            .arg(Path::new(if name.to_string_lossy().starts_with('-') { "." } else { "" }).join(name));
        // A judge has none of cargo's variables, which `env!` could read.
        for (variable, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARGO_")) {
            rustc.env_remove(variable);
        }
        Ok(rustc)
    }

    pub fn build(&self, edition: &str, binary: &Path, scratch: &Scratch) -> Result<()> {
        compile(self.rustc(edition, scratch)?.arg("-o").arg(binary))
    }

    /// Warns with the compiler's first error, if there is a compiler. A missing file is an error.
    pub fn check(&self, edition: &str, scratch: &Scratch) -> Result<()> {
        let Ok(output) = self.rustc(edition, scratch)?.args(["--emit=metadata", "--error-format=short"]).output()
        else {
            return Ok(());
        };
        let said = String::from_utf8_lossy(&output.stderr);
        let Some(error) = said.lines().find(|line| line.starts_with("error") || line.contains(": error")) else {
            return Ok(());
        };
        let (place, message) = error.split_at(error.find(": error").map_or(0, |end| end + 2));
        let line = place.rsplit(':').nth(2).and_then(|line| line.parse::<usize>().ok());
        let line = line.filter(|&line| line <= self.bundle.source_lines);
        let place = format!("{}{}", self.path.display(), line.map_or(String::new(), |line| format!(":{line}")));
        if message.contains("E0583") || message.contains("couldn't read") {
            return Err(Error::new(format!("{place}: this needs another file; paste it in: {message}")));
        }
        console::warn(&format!("{place}: the bundle does not build here: {message}"));
        Ok(())
    }
}

/// Runs `rustc` or `cargo`, whose messages go to stderr.
pub fn compile(compiler: &mut Command) -> Result<()> {
    let name = PathBuf::from(compiler.get_program());
    let status = compiler.stdin(Stdio::null()).status().map_err(files::fault("run", &name))?;
    status.success().then_some(()).ok_or_else(|| Error::new("the solution does not build"))
}
