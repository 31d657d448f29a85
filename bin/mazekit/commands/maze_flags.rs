//! The flags and operands that say which maze to generate.

use crate::commands::arguments::{number, Call};
use crate::problem::case::Position;
use crate::problem::Problem;
use mazekit::{Error, Family, Result};

pub const MOST_CELLS: usize = 250_000_000;

impl Call {
    pub fn seed(&self) -> Result<u64> {
        Ok(self.number("--seed", 0..=u64::MAX)?.unwrap_or(1))
    }

    pub fn size(&self, problem: &Problem) -> Result<Option<Position>> {
        let Some(sides) = self.args.value("--size") else { return Ok(None) };
        match sides.split_once(' ') {
            Some((rows, cols)) => size(problem, rows, cols).map(Some),
            None => Err(Error::usage("expected NAME [--size ROWS COLS]; try --help")),
        }
    }
}

pub fn family(name: &str) -> Result<Family> {
    Family::named(name).ok_or_else(|| {
        let known: Vec<&str> = Family::ALL.iter().map(|family| family.name()).collect();
        Error::usage(format!("unknown family {name:?}; the known ones are: {}", known.join(" ")))
    })
}

pub fn size(problem: &Problem, rows: &str, cols: &str) -> Result<Position> {
    let sides = 1..=problem.largest_side.min(MOST_CELLS);
    let rows = number("ROWS", rows, sides.clone())?;
    let cols = number("COLS", cols, sides)?;
    if rows > MOST_CELLS / problem.most_grids() / cols {
        let rounds = if problem.most_grids() > 1 { ", over all the rounds of a repeat" } else { "" };
        return Err(Error::usage(format!(
            "{rows}x{cols} is too large: the limit is {MOST_CELLS} cells{rounds}; give a smaller size"
        )));
    }
    Ok((rows, cols))
}
