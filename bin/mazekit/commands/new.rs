//! `mazekit new`: a starter solution with a sample.

use crate::commands::arguments::{Call, Subcommand};
use crate::system::console;
use crate::system::writing::Target;
use crate::workspace::project::{PROJECT_FILES, RESERVED_NAMES};
use crate::workspace::surroundings::Surroundings;
use crate::workspace::{is_built_in, Workspace};
use mazekit::{Error, Result};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub const SUBCOMMAND: Subcommand =
    Subcommand { name: "new", about: "Start a solution, with a sample folder", help: || HELP.into(), flags: &[], run };

const HELP: &str = "\
Usage: mazekit new NAME

Writes a solution to start from, NAME.rs. The folder samples/NAME/ gets a sample, its answer, and a
problem.txt that describes the input format. Nothing is overwritten.

The folder also becomes a cargo project, so that your editor and `cargo doc -p mazekit` know the
library. Its source goes to .mazekit/. Each later `new`, `test` or `run` lists the solutions that are
there by then. If you have a Cargo.toml of your own, you are told what to add.

In a checkout of mazekit the solution goes to bin/NAME.rs, and is added to Cargo.toml.

Example: mazekit new turns
";

const STARTER: &str = r#"//! The problem: the least number of moves from `S` to `T`, or `-1`. `#` is a wall.
//!
//! The idea and its cost: breadth-first search, O(cells).

use mazekit::{Output, Result, Scanner, Search, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let grid = input.glyph_grid(rows, cols, b".#ST")?;
    input.finish()?;

    let mut search = Search::new(grid.board())?;
    search.restrict_to(|cell| grid[cell] != b'#');
    search.offer(grid.find_one(b'S')?, 0);
    let target = grid.find_one(b'T')?;
    while let Some((cell, moves)) = search.pop() {
        if cell == target {
            return Ok(writeln!(out, "{moves}")?);
        }
        search.offer_around(cell, SIDES, 1);
    }
    Ok(writeln!(out, "-1")?)
}
"#;
const PROBLEM: &str = "\
# The input format, for gen, stress, time and show. Add `scatter aA~` for glyphs that may be anywhere.
road .
wall #
start S
target T
input
{rows} {cols}
{grid}
";
const SAMPLES: [(&str, &str); 3] = [("1.in", "3 4\nS..#\n.#..\n...T\n"), ("1.out", "5\n"), ("problem.txt", PROBLEM)];

fn run(call: &Call) -> Result<u8> {
    let [name] = call.operands(["NAME"])?;
    let name = name.to_string_lossy().into_owned();
    let is_allowed = |symbol: char| symbol.is_ascii_alphanumeric() || "-_".contains(symbol);
    if !name.starts_with(|symbol: char| symbol.is_ascii_alphanumeric()) || !name.chars().all(is_allowed) {
        return Err(Error::usage(format!("a name has letters, digits, - and _ only, not {name:?}")));
    }
    let workspace = Workspace::find()?;
    workspace.mend_project();
    if RESERVED_NAMES.contains(&name.as_str()) {
        return Err(Error::usage(format!("the name {name} is taken by cargo or the library; choose another")));
    } else if workspace.names().contains(&name) {
        let owner = if is_built_in(&name) { "a built-in solution" } else { "a solution in this checkout" };
        return Err(Error::usage(format!("the name {name} is taken by {owner}; choose another")));
    }
    let folder = workspace.checkout.as_ref().map_or(PathBuf::new(), |root| root.join("bin"));
    let source = folder.join(format!("{name}.rs"));
    let samples = workspace.samples(&name);
    if let Some(path) = [&source, &samples].into_iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::usage(format!("{path:?} exists already")));
    }

    let mut absent: Vec<&Path> = vec![&source, &samples];
    absent.extend(samples.parent());
    absent.extend(PROJECT_FILES.map(Path::new));
    absent.retain(|path| path.symlink_metadata().is_err());
    match write_all(&workspace, &name, &source, &samples) {
        Ok(advice) => advice.iter().for_each(|advice| console::note(advice)),
        Err(error) => {
            // None of these was there before.
            for path in absent {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
            }
            workspace.mend_project();
            return Err(error);
        }
    }
    writeln!(io::stdout(), "wrote {} and {}; next: mazekit test {name}", source.display(), samples.display())?;
    Ok(0)
}

/// Returns any advice for the user.
fn write_all(workspace: &Workspace, name: &str, source: &Path, samples: &Path) -> Result<Option<String>> {
    let surroundings = workspace.checkout.is_none().then(Surroundings::look);
    let target = |path: &Path| Target::new("new", path, &[]);
    target(source)?.write(STARTER.as_bytes())?;
    for (file, text) in SAMPLES {
        target(&samples.join(file))?.write(text.as_bytes())?;
    }
    let advice = workspace.register(name)?;
    surroundings.iter().try_for_each(Surroundings::check_unharmed)?;
    Ok(advice)
}
