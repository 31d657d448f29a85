//! Command lines.

use crate::error::{Error, Result};
use crate::text::output::{report, Output};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

/// The package's version, spelled out because a bundle is built without cargo.
const VERSION: &str = "1.2.0";

/// Runs a program that takes `flags`, as [`Args::parse`] reads them, and answers `--help` and
/// `--version` for it. An error becomes one line on stderr and an exit status.
pub fn run_with_flags(
    name: &str,
    help: &str,
    flags: &[&str],
    solve: impl FnOnce(&Args, &mut Output) -> Result<()>,
) -> ExitCode {
    report(name, |out| {
        let flags = [flags, &["--help", "-h", "--version", "-V"]].concat();
        let args = Args::parse(std::env::args_os().skip(1), &flags)?;
        if args.has("--help") || args.has("-h") {
            Ok(out.write_all(help.as_bytes())?)
        } else if args.has("--version") || args.has("-V") {
            Ok(writeln!(out, "{name} {VERSION}")?)
        } else {
            solve(&args, out)
        }
    })
}

/// A command line, split into flags and operands.
#[derive(Debug, Default)]
pub struct Args {
    flags: Vec<(String, String)>,
    operands: Vec<OsString>,
}

impl Args {
    /// Splits `words`. In `known`, `"--all"` is a switch and `"--to="` takes a value, given as
    /// `--to 1,2` or `--to=1,2`. After `--` all words are operands.
    pub fn parse(mut words: impl Iterator<Item = OsString>, known: &[&str]) -> Result<Args> {
        let mut args = Args::default();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy().into_owned();
            let name = text.split('=').next().unwrap_or_default();
            if text == "--" {
                args.operands.extend(&mut words);
            } else if text == "-" || !text.starts_with('-') {
                args.operands.push(word);
            } else if known.contains(&format!("{name}=").as_str()) {
                let value = text.get(name.len() + 1..).map(String::from).or_else(|| words.next()?.into_string().ok());
                let value = value.ok_or_else(|| Error::usage(format!("{name} needs a value")))?;
                args.flags.push((name.into(), value));
            } else if known.contains(&text.as_str()) {
                args.flags.push((text, String::new()));
            } else {
                return Err(Error::usage(format!("unknown flag {text:?}; try --help")));
            }
        }
        Ok(args)
    }

    /// Whether `flag` was given.
    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    /// The last value given for `flag`.
    pub fn value(&self, flag: &str) -> Option<&str> {
        self.values(flag).pop()
    }

    /// Every value given for `flag`, in order.
    pub fn values(&self, flag: &str) -> Vec<&str> {
        self.flags.iter().filter(|(name, _)| name == flag).map(|(_, value)| &**value).collect()
    }

    /// The words that are not flags.
    pub fn operands(&self) -> &[OsString] {
        &self.operands
    }

    /// Opens the file that the one operand names. Without one, or for `-`, this is stdin.
    pub fn input(&self) -> Result<Box<dyn Read>> {
        match self.operands() {
            [_, extra, ..] => Err(Error::usage(format!("more than one file: {extra:?}"))),
            [name] if name != "-" => match File::open(name) {
                Ok(file) => Ok(Box::new(file)),
                Err(error) => Err(Error::new(format!("cannot open {name:?}: {error}"))),
            },
            _ => Ok(Box::new(io::stdin())),
        }
    }
}
