//! Every path and the number of paths.

use crate::oracles::*;
use crate::process::{answer, command, run};
use mazekit::{count_paths, Family, Random, SimplePaths, SIDES};
use std::io::Read;
use std::process::Stdio;

fn open_maze(rows: usize, cols: usize) -> String {
    ("O".repeat(cols) + "\n").repeat(rows)
}

#[test]
#[ignore = "slow"]
fn enumeration_matches_backtracking_and_the_count_matches_enumeration() {
    let mut random = Random::new(8);
    let mut total = 0;
    for round in 0..3000 {
        let open = small_maze(&mut random, if round % 4 == 0 { 6 } else { 4 });
        let from = any_position(&open, &mut random);
        let to = any_position(&open, &mut random);
        let grid = to_grid(&open);
        let order = any_order(&mut random);
        let cell = |(row, col)| grid.board().cell(row, col).unwrap();
        let paths = || SimplePaths::new(&grid, cell(from), cell(to), order, |open| open);
        if open.len() * open[0].len() <= 20 {
            let listed: Vec<_> = paths().map(|path| path.letters()).collect();
            assert_eq!(listed, every_path(&open, from, &[to], &letters(order)), "{open:?}");
        }
        let listed = paths().count();
        let counted = count_paths(&grid, cell(from), cell(to), |open| open).unwrap();
        assert_eq!(counted, listed.to_string(), "{open:?} {from:?} {to:?}");
        total += listed;
    }
    assert!(total > 100_000);
}

#[test]
#[ignore = "slow"]
fn open_squares_give_oeis_a007764() {
    let known = "1 2 12 184 8512 1262816 575780564 789360053252 3266598486981642 \
        41044208702632496804 1568758030464750013214100 182413291514248049241470885236";
    for (side, count) in (1..).zip(known.split(' ')) {
        assert_eq!(answer("oxdfs --count", open_maze(side, side)), format!("{count}\n"));
    }
}

#[test]
fn a_ladder_doubles_with_each_rung() {
    let two_to_the_299 =
        "1018517988167243043134222844204689080525734196832968125318070224677190649881668353091698688\n";
    assert_eq!(answer("oxdfs --count", open_maze(2, 300)), two_to_the_299);
    assert_eq!(answer("oxdfs --count", open_maze(300, 2)), two_to_the_299);
}

#[test]
#[ignore = "slow"]
fn cells_on_no_path_and_long_corridors_cost_nothing() {
    let count = |grid: &mazekit::Grid<bool>| {
        count_paths(grid, grid.board().corners().0, grid.board().corners().1, |open| open).unwrap()
    };
    let mut grid = Family::named("perfect").unwrap().generate(1001, 1001, 1);
    assert_eq!(count(&grid), "1");
    // Only the edge stays open.
    for cell in grid.board().cells() {
        grid[cell] = grid.board().around(cell, SIDES).count() < 4;
    }
    assert_eq!(count(&grid), "2");
}

#[test]
fn a_maze_past_the_limits_is_refused() {
    for side in [20, 60] {
        let ran = run("oxdfs --count", open_maze(side, side));
        ran.is_refusal(1).says("too open to count");
    }
}

#[test]
fn a_dead_end_room_is_not_enumerated() {
    let mut maze = format!("{}\nO{}O\n", "O".repeat(32), "X".repeat(30));
    maze += &format!("{}XO\n", "O".repeat(30)).repeat(28);
    assert_eq!(answer("oxdfs --all", &maze), answer("oxbfs", &maze));
    let flags = "--from 1,0 --to 29,31";
    assert_eq!(answer(&format!("oxdfs --all {flags}"), &maze), answer(&format!("oxbfs {flags}"), &maze));
}

#[test]
fn endless_output_streams_and_ends_quietly_with_its_reader() {
    let sealed = format!("9 9\nS........\n{}........*\n.......*T\n", ".........\n".repeat(6));
    for (line, input) in [("oxdfs --all", open_maze(30, 30)), ("lmaze --trace", sealed)] {
        let file = crate::process::scratch("endless").join("in");
        std::fs::write(&file, input).unwrap();
        let mut child = command(line).arg(file).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut vec![0; 1 << 20]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(0));
        assert_eq!(output.stderr, b"");
    }
}
