//! Each rarely taken fast path reports here in tests. So a test shows that it ran, and not only that the answer is right.

#![cfg(test)]

use crate::{mark_first_path, mark_shortest_path, read_maze, CellSet, Direction, Engine, Family, Format, Maze};
use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RarePath {
    FloodsMeet,
    NearView,
    Leap,
    Doorway,
    BandUp,
    BandDown,
}

thread_local!(static TAKEN: RefCell<Vec<RarePath>> = const { RefCell::new(Vec::new()) });

pub fn took(path: RarePath) {
    TAKEN.with(|taken| taken.borrow_mut().push(path));
}

/// Runs `work`, which must take each of the `paths`. Without AVX2 only plain twins run, and none is taken.
#[track_caller]
fn taking<R>(paths: &[RarePath], work: impl FnOnce() -> R) -> R {
    TAKEN.with(RefCell::take);
    let result = work();
    let taken = TAKEN.with(RefCell::take);
    let has_tuned_build = crate::sets::cpu::Cpu::detect().tuned.is_some();
    for path in paths {
        assert_eq!(taken.contains(path), has_tuned_build, "{path:?}");
    }
    result
}

/// A maze of the family from corner to corner, in either textbook format.
fn input(format: Format, family: &str, side: usize) -> Vec<u8> {
    let road = format.rules().road();
    let mut grid =
        Family::named(family).unwrap().generate(side, side, 1).map(|open| if open { road } else { format.wall() });
    if format == Format::L {
        grid[(0, 0)] = b'S';
        grid[(side - 1, side - 1)] = b'T';
    }
    let mut text = format!("{side} {side}\n").into_bytes();
    crate::write_glyph_grid(&mut text, &grid).unwrap();
    text
}

#[track_caller]
fn assert_like_plain(paths: &[RarePath], search: fn(&mut Maze) -> bool, format: Format, family: &str, side: usize) {
    let input = input(format, family, side);
    let answer = |engine| {
        let mut maze = read_maze(&input[..], format, engine).unwrap();
        assert!(search(&mut maze));
        maze.grid().into_owned().values
    };
    let tuned = taking(paths, || answer(Engine::Tuned));
    assert!(tuned == answer(Engine::Plain), "{family} in {format:?}");
}

#[test]
fn two_floods_meet_halfway() {
    for family in ["braided", "dense"] {
        assert_like_plain(&[RarePath::FloodsMeet], mark_shortest_path, Format::Ox, family, 501);
    }
}

#[test]
fn the_dfs_crosses_bands_both_ways() {
    for format in [Format::L, Format::Ox] {
        assert_like_plain(&[RarePath::BandUp, RarePath::BandDown], mark_first_path, format, "random", 201);
    }
}

#[test]
fn both_searches_leap_along_a_bare_corridor() {
    for search in [mark_first_path, mark_shortest_path] {
        assert_like_plain(&[RarePath::Leap], search, Format::L, "snake-rows", 101);
    }
}

#[test]
fn the_dfs_passes_doorways() {
    for format in [Format::L, Format::Ox] {
        assert_like_plain(&[RarePath::Doorway], mark_first_path, format, "braided", 101);
    }
}

#[test]
fn ends_that_are_close_are_joined_in_a_near_view() {
    let grid = Family::named("braided").unwrap().generate(401, 401, 1);
    let open = CellSet::from_grid(&grid, |open| open);
    let ends = [(200, 210), (190, 196)].map(|(row, col)| grid.board().cell(row, col).unwrap());
    let tuned = taking(&[RarePath::NearView], || open.shortest_path(ends[0], ends[1], Direction::ALL));
    assert_eq!(tuned, crate::sets::shortest::path_by_queue(&open, ends, Direction::ALL));
}
