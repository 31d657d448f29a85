//! `rustc`, as the user would get it by typing that here.

use crate::system::files::fingerprint;
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

pub const USUAL_EDITION: &str = "2021";

pub struct Compiler {
    program: OsString,
    flags: Vec<String>,
    pub is_debug: bool,
}

impl Compiler {
    /// The one that `RUSTC` names, with a judge's flags and then those of `RUSTFLAGS`.
    pub fn new(edition: Option<&str>, is_debug: bool) -> Compiler {
        let program = env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into());
        let users_flags = env::var("RUSTFLAGS").unwrap_or_default();
        // Debug assertions bring the checks for overflow with them.
        let mode = if is_debug { "-Cdebug-assertions=on" } else { "-O" };
        let judges_flags = ["--edition", edition.unwrap_or(USUAL_EDITION), mode, "--crate-name=solution"];
        let flags = judges_flags.into_iter().chain(users_flags.split_whitespace()).map(String::from).collect();
        Compiler { program, flags, is_debug }
    }

    /// It runs in the current folder, whose toolchain file or override then counts.
    pub fn command(&self) -> Command {
        let mut rustc = Command::new(&self.program);
        rustc.args(&self.flags).stdin(Stdio::null());
        // A judge has none of cargo's variables, which `env!` could read.
        for (variable, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARGO_")) {
            rustc.env_remove(variable);
        }
        rustc
    }

    /// A fingerprint of how it is called. A script that stands in for it counts with its last change.
    pub fn call(&self) -> String {
        let changed = Path::new(&self.program).metadata().and_then(|found| found.modified()).ok();
        fingerprint((&self.program, &self.flags, changed))
    }

    /// A fingerprint of the release that answers that call, if any does.
    pub fn release(&self) -> Option<String> {
        let answer = Command::new(&self.program).arg("-vV").stdin(Stdio::null()).output().ok()?;
        Some(fingerprint(answer.stdout))
    }
}
