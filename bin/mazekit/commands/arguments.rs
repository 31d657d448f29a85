//! What a subcommand is, and how it reads its command line.

use mazekit::{Args, Error, Result};
use std::ffi::OsStr;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

pub struct Subcommand {
    pub name: &'static str,
    pub about: &'static str,
    pub help: fn() -> String,
    pub flags: &'static [&'static str],
    /// Returns the exit status.
    pub run: fn(&Args) -> Result<u8>,
}

/// Exactly the operands that `names` lists.
pub fn operands<'a, const N: usize>(args: &'a Args, names: [&str; N]) -> Result<[&'a OsStr; N]> {
    let given: Vec<&OsStr> = args.operands().iter().map(AsRef::as_ref).collect();
    given.try_into().map_err(|_| Error::usage(format!("expected {}; try --help", names.join(" "))))
}

pub fn optional_operand<'a>(args: &'a Args, name: &str) -> Result<Option<&'a OsStr>> {
    (!args.operands().is_empty()).then(|| Ok(operands(args, [name])?[0])).transpose()
}

pub fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    let (least, most) = (range.start(), range.end());
    let refusal = || Error::usage(format!("{name} is a number from {least} to {most}, not {text:?}"));
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

pub fn number_flag<T>(args: &Args, flag: &str, range: RangeInclusive<T>, default: T) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    args.value(flag).map_or(Ok(default), |text| number(flag, text, range))
}

pub fn seed(args: &Args) -> Result<u64> {
    number_flag(args, "--seed", 0..=u64::MAX, 1)
}

pub fn time_limit(args: &Args, default_seconds: f64) -> Result<Duration> {
    number_flag(args, "-t", 0.001..=86_400.0, default_seconds).map(Duration::from_secs_f64)
}

pub fn edition(args: &Args) -> Result<&str> {
    match args.value("--edition").unwrap_or("2021") {
        year @ ("2015" | "2018" | "2021" | "2024") => Ok(year),
        other => Err(Error::usage(format!("--edition is 2015, 2018, 2021 or 2024, not {other:?}"))),
    }
}
