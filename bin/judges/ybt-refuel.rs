//! Car Refuelling (LibreOJ 6223): drive from corner to corner for the least money, on a small tank.
//!
//! A state is a point and the fuel left. Going up or left, filling up and building a station each
//! have a price. O(points × tank).

use mazekit::{Output, Result, Scanner, Search, SIDES};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let side = input.number()?;
    let tank = input.number_in(1..=1000)?;
    let [fill, back, build] = input.numbers::<u32, 3>()?.map(u64::from);
    let stations = input.glyph_grid(side, side, b"01")?;
    input.finish()?;

    let board = stations.board();
    let (start, end) = board.corners();
    let mut search = Search::new((board, tank + 1))?;
    search.offer((start, tank), 0);
    while let Some(((point, fuel), paid)) = search.pop() {
        if point == end {
            return Ok(writeln!(out, "{paid}")?);
        }
        search.offer((point, tank), build + fill);
        for next in board.around(point, SIDES).filter(|_| fuel > 0) {
            // Cells sort in reading order, so those up and left come first.
            let toll = if next < point { back } else { 0 };
            match stations[next] {
                b'1' => search.offer((next, tank), toll + fill),
                _ => search.offer((next, fuel - 1), toll),
            }
        }
    }
    unreachable!("a station can be built anywhere")
}
