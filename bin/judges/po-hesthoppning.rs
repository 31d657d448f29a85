//! Programmeringsolympiaden 2015, Hesthoppning: can two knights `H` meet, without landing on a `#`?
//!
//! They can if one can jump to the other. O(cells).

use mazekit::{Output, Result, Scanner, Search, KNIGHT};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let (rows, cols) = input.size()?;
    let (field, marks) = input.cell_set(rows, cols, b".#H", |glyph| glyph != b'#')?;
    input.finish()?;

    let [one, other] = marks.find_exactly(b'H')?;
    let mut search = Search::new(&field)?;
    search.offer(one, 0);
    while let Some((cell, _)) = search.pop() {
        if cell == other {
            return Ok(writeln!(out, "JA")?);
        }
        search.offer_around(cell, KNIGHT, 1);
    }
    Ok(writeln!(out, "NEJ")?)
}
