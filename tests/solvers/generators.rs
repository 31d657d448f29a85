//! The generators keep their promises, and their bytes.

use crate::oracles::set_of;
use mazekit::{Family, Grid, Random, SIDES};

fn picture(grid: &Grid<bool>) -> String {
    let row = |row| grid.row(row).iter().map(|&open| if open { '.' } else { '#' }).collect::<String>() + "\n";
    (0..grid.board().rows()).map(row).collect()
}

#[test]
fn the_stream_is_splitmix64() {
    let mut random = Random::new(0);
    assert_eq!([random.word(), random.word()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}

#[test]
fn corners_are_joined_at_every_size() {
    let sides = [1, 2, 3, 4, 5, 6, 7, 20, 21, 22, 43, 100];
    for family in Family::ALL {
        for (rows, cols) in sides.iter().flat_map(|&rows| sides.map(|cols| (rows, cols))) {
            let grid = family.generate(rows, cols, (rows * cols) as u64);
            let (first, last) = grid.board().corners();
            let expected = family.name() != "sealed" || rows + cols <= 3;
            assert!(grid[first]);
            assert!(grid[last]);
            assert_eq!((grid.board().rows(), grid.board().cols()), (rows, cols));
            assert_eq!(set_of(&grid).flood([first]).contains(last), expected, "{}", picture(&grid));
        }
    }
}

#[test]
fn a_perfect_maze_is_a_tree() {
    let grid = Family::named("perfect").unwrap().generate(41, 61, 3);
    let open = || grid.board().cells().filter(|&cell| grid[cell]);
    let edges = open().flat_map(|cell| grid.board().around(cell, SIDES)).filter(|&cell| grid[cell]).count() / 2;
    assert_eq!(open().count(), 2 * 21 * 31 - 1);
    assert_eq!(edges, open().count() - 1);
}

/// Users store seeds, so this file is a record of the release and is never regenerated.
#[test]
fn a_seed_keeps_its_maze() {
    let stored = include_str!("seeded-mazes.txt");
    assert_eq!(stored.split("\n\n").count(), 13);
    for record in stored.split("\n\n") {
        let (name, maze) = record.split_once('\n').unwrap();
        let grid = Family::named(name).unwrap().generate(24, 45, 7);
        assert_eq!(picture(&grid).trim_end(), maze.trim_end(), "{name}");
    }
}
