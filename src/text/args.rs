//! Command lines.

use crate::error::{Error, Result};
use crate::text::output::{report, Output};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

/// The package's version, spelled out because a bundle is built without cargo.
const VERSION: &str = "1.3.0";

/// Runs a program that takes `flags`, as [`Args::parse`] reads them, and answers `--help` and
/// `--version` for it. An error becomes one line on stderr and an exit status.
pub fn run_with_flags(
    name: &str,
    help: &str,
    flags: &[&str],
    solve: impl FnOnce(&Args, &mut Output) -> Result<()>,
) -> ExitCode {
    report(name, |out| {
        let mut known = vec!["--help", "-h", "--version", "-V"];
        known.extend_from_slice(flags);
        let mut words = std::env::args_os();
        let _program = words.next();
        let args = Args::parse(words, &known)?;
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
    ///
    /// # Errors
    /// If a flag is not known, or lacks its value.
    #[inline(never)]
    pub fn parse(mut words: impl Iterator<Item = OsString>, known: &[&str]) -> Result<Args> {
        let mut args = Args::default();
        let mut may_be_flag = true;
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if !may_be_flag || text.len() < 2 || text.as_bytes()[0] != b'-' {
                args.operands.push(word);
            } else if text == "--" {
                may_be_flag = false;
            } else {
                args.flags.push(flag_and_value(&text, &mut words, known)?);
            }
        }
        Ok(args)
    }

    /// Whether `flag` was given.
    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    /// The last value given for `flag`.
    #[inline(never)]
    pub fn value(&self, flag: &str) -> Option<&str> {
        let mut last = None;
        for (name, value) in &self.flags {
            if name == flag {
                last = Some(value.as_str());
            }
        }
        last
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
    ///
    /// # Errors
    /// If there are several operands, or the file cannot be opened.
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

/// The flag that `word` gives, and its value, which may be the next of the `later` words. A switch has an empty one.
fn flag_and_value(word: &str, later: &mut dyn Iterator<Item = OsString>, known: &[&str]) -> Result<(String, String)> {
    let name = &word[..word.bytes().position(|byte| byte == b'=').unwrap_or(word.len())];
    let with_value = format!("{name}=");
    let value = if known.contains(&with_value.as_str()) {
        match word.strip_prefix(with_value.as_str()) {
            Some(value) => value.to_string(),
            None => match later.next().map(OsString::into_string) {
                Some(Ok(value)) => value,
                _ => return Err(Error::usage(format!("{name} needs a value"))),
            },
        }
    } else if known.contains(&word) {
        String::new()
    } else {
        return Err(Error::usage(format!("unknown flag {word:?}; try --help")));
    };
    Ok((name.to_string(), value))
}
