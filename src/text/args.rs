//! Command lines.

use crate::error::{Error, Result};
use crate::text::output::{report, Output};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

/// The package's version, spelled out because a bundle is built without cargo.
const VERSION: &str = "2.3.0";

/// Runs a program that takes `flags`, as [`Args::parse`] reads them, and answers `--help` and
/// `--version` for it. An error becomes one line on stderr, and ends the process with its status.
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
    flags: Vec<Flag>,
    operands: Vec<OsString>,
}

#[derive(Debug)]
struct Flag {
    name: String,
    /// A switch has an empty one.
    value: OsString,
    text: String,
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
                args.flags.push(read_flag(&word, &mut words, known)?);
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
        for given in &self.flags {
            if given.name == flag {
                last = Some(given.text.as_str());
            }
        }
        last
    }

    /// Every value given for `flag`, in order.
    pub fn values(&self, flag: &str) -> Vec<&str> {
        self.flags.iter().filter(|given| given.name == flag).map(|given| given.text.as_str()).collect()
    }

    /// Every value given for a `flag` that names files. A file's name need not be UTF-8.
    pub fn os_values(&self, flag: &str) -> Vec<&OsStr> {
        self.flags.iter().filter(|given| given.name == flag).map(|given| given.value.as_os_str()).collect()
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

/// The flag that `word` gives. Its value may be the next of the `later` words.
fn read_flag(word: &OsStr, later: &mut dyn Iterator<Item = OsString>, known: &[&str]) -> Result<Flag> {
    let unknown = || Error::usage(format!("unknown flag {word:?}; try --help"));
    let word = word.to_str().ok_or_else(unknown)?;
    let name = &word[..word.bytes().position(|byte| byte == b'=').unwrap_or(word.len())];
    let with_value = format!("{name}=");
    let value = if known.contains(&with_value.as_str()) {
        let value = word.strip_prefix(with_value.as_str()).map(OsString::from).or_else(|| later.next());
        value.ok_or_else(|| Error::usage(format!("{name} needs a value")))?
    } else if known.contains(&word) {
        OsString::new()
    } else {
        return Err(unknown());
    };
    Ok(Flag { name: name.to_string(), text: value.to_string_lossy().into_owned(), value })
}
