//! `mazekit gen`: one generated input.

use crate::commands::arguments::{number, operands, seed, Subcommand};
use crate::judge::case::Position;
use crate::judge::problems::Problem;
use mazekit::{Args, Error, Family, Result};
use std::io::{self, Write};

pub const SUBCOMMAND: Subcommand =
    Subcommand { name: "gen", about: "Write a generated input to stdout", help, flags: &["--seed="], run };

const MOST_CELLS: usize = 250_000_000;

fn help() -> String {
    let line = |family: &Family| format!("  {:12}{}\n", family.name(), family.about());
    format!(
        "Usage: mazekit gen NAME FAMILY ROWS COLS [--seed N]\n\n\
         The same words give the same bytes on every platform. The seed is 1 by default.\n\
         The limit is {MOST_CELLS} cells.\n\nFamilies:\n{}\n\
         Example: mazekit gen lmaze perfect 21 41 --seed 7\n",
        Family::ALL.iter().map(line).collect::<String>()
    )
}

fn run(args: &Args) -> Result<u8> {
    let [name, kind, rows, cols] = operands(args, ["NAME", "FAMILY", "ROWS", "COLS"])?;
    let (problem, family) = (Problem::named(name)?, family(&kind.to_string_lossy())?);
    let size = size(problem, &rows.to_string_lossy(), &cols.to_string_lossy())?;
    let input = problem.generate(family, size, seed(args)?).ok_or_else(|| invalid(problem))?;
    io::stdout().write_all(&input)?;
    Ok(0)
}

pub fn family(name: &str) -> Result<Family> {
    Family::named(name).ok_or_else(|| {
        let known: Vec<&str> = Family::ALL.iter().map(|family| family.name()).collect();
        Error::usage(format!("unknown family {name:?}; the known ones are: {}", known.join(" ")))
    })
}

pub fn size(problem: &Problem, rows: &str, cols: &str) -> Result<Position> {
    let sides = 1..=problem.most_side.min(MOST_CELLS);
    let (rows, cols) = (number("ROWS", rows, sides.clone())?, number("COLS", cols, sides)?);
    if rows > MOST_CELLS / cols {
        return Err(Error::usage(format!("{rows}x{cols} is too large: the limit is {MOST_CELLS} cells")));
    }
    Ok((rows, cols))
}

pub fn invalid(problem: &Problem) -> Error {
    let need = if problem.has_free_ends() { "two cells or more" } else { "a path, so not this family" };
    Error::usage(format!("an input of {} needs {need}", problem.name))
}
