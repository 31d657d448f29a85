//! What a subcommand is, and how it reads its command line.

use crate::judge::program::Program;
use mazekit::{Args, Error, Result};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

const REPEATABLE_FLAGS: [&str; 2] = ["--family", "--vs"];
/// The flags whose commands get arguments from us.
const FLAGS_WITH_CALLS: [&str; 2] = ["--judge-command", "--gen"];

pub struct Subcommand {
    pub name: &'static str,
    pub about: &'static str,
    pub help: fn() -> String,
    pub flags: &'static [&'static [&'static str]],
    /// Returns the exit status.
    pub run: fn(&Call) -> Result<u8>,
}

/// A command line.
pub struct Call {
    pub args: Args,
}

impl Call {
    pub fn parse(mut words: Vec<OsString>, flags: &[&str]) -> Result<Call> {
        if flags.contains(&"--size=") {
            join_sides(&mut words);
        }
        let args = Args::parse(words.into_iter(), flags)?;
        for flag in flags.iter().filter_map(|flag| flag.strip_suffix('=')) {
            if args.values(flag).len() > 1 && !REPEATABLE_FLAGS.contains(&flag) {
                return Err(Error::usage(format!("{flag} is given twice, and takes one value; leave one out")));
            }
        }
        for flag in FLAGS_WITH_CALLS {
            let program = args.os_values(flag).pop().map(Program::parse);
            if let Some(obstacle) = program.and_then(|program| program.obstacle_to_arguments()) {
                return Err(Error::usage(format!(
                    "{flag} has {obstacle}, so its arguments may not reach its program; put the line in a script, \
                     and give that"
                )));
            }
        }
        Ok(Call { args })
    }

    pub fn all_operands(&self) -> Vec<&OsStr> {
        self.args.operands().iter().map(OsString::as_os_str).collect()
    }

    /// Exactly the operands that `names` lists.
    pub fn operands<const N: usize>(&self, names: [&str; N]) -> Result<[&OsStr; N]> {
        self.all_operands().try_into().map_err(|_| Error::usage(format!("expected {}; try --help", names.join(" "))))
    }

    pub fn optional_operand(&self, name: &str) -> Result<Option<&OsStr>> {
        if self.args.operands().is_empty() {
            return Ok(None);
        }
        let [operand] = self.operands([name])?;
        Ok(Some(operand))
    }

    pub fn path(&self, flag: &str) -> Option<&Path> {
        self.args.os_values(flag).pop().map(Path::new)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(&self, flag: &str, range: RangeInclusive<T>) -> Result<Option<T>> {
        self.args.value(flag).map(|text| number(flag, text, range)).transpose()
    }

    /// The value of `flag`, which must be one of `choices`.
    pub fn choice(&self, flag: &str, choices: &[&str]) -> Result<Option<&str>> {
        let (last, others) = choices.split_last().unwrap_or((&"", &[]));
        match self.args.value(flag) {
            Some(other) if !choices.contains(&other) => {
                Err(Error::usage(format!("{flag} is {} or {last}, not {other:?}", others.join(", "))))
            }
            chosen => Ok(chosen),
        }
    }
}

/// Makes one word of `--size ROWS COLS`, the only flag that takes two.
fn join_sides(words: &mut Vec<OsString>) {
    while let Some(at) = words.iter().position(|word| word == "--size") {
        let end = words.len().min(at + 3);
        let sides: Vec<OsString> = words.drain(at + 1..end).collect();
        words[at] = "--size=".into();
        words[at].push(sides.join(OsStr::new(" ")));
    }
}

pub fn number<T: FromStr + PartialOrd + Display>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T> {
    let (least, most) = (range.start(), range.end());
    let refusal = || Error::usage(format!("{name} is a number from {least} to {most}, not {text:?}"));
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}
