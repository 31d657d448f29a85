//! `mazekit gen`: one generated input.

use crate::commands::arguments::{Call, Subcommand};
use crate::commands::maze_flags::{family, size, MOST_CELLS};
use crate::problem::draw::Counts;
use crate::workspace::Workspace;
use mazekit::{Family, Result};
use std::io::{self, Write};

pub const SUBCOMMAND: Subcommand =
    Subcommand { name: "gen", about: "Write a generated input to stdout", help, flags: &[&["--seed="]], run };

fn help() -> String {
    let line = |family: &Family| format!("  {:12}{}\n", family.name(), family.about());
    format!(
        "Usage: mazekit gen NAME FAMILY ROWS COLS [--seed N]\n\n\
         Writes an input for the problem NAME. The same arguments give the same maze on every platform.\n\
         The seed is 1 by default. The limit is {MOST_CELLS} cells.\n\nFamilies:\n{}\n\
         Example: mazekit gen lmaze perfect 21 41 --seed 7\n",
        Family::ALL.iter().map(line).collect::<String>()
    )
}

fn run(call: &Call) -> Result<u8> {
    let [name, kind, rows, cols] = call.operands(["NAME", "FAMILY", "ROWS", "COLS"])?;
    let problem = Workspace::find()?.maze_problem(name)?;
    let family = family(&kind.to_string_lossy())?;
    let size = size(&problem, &rows.to_string_lossy(), &cols.to_string_lossy())?;
    let input = problem.generate(family, size, call.seed()?, Counts::Drawn)?;
    io::stdout().write_all(&input.text)?;
    Ok(0)
}
