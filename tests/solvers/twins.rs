//! Tuned against plain on large mazes, and plain against the textbook's search on small ones.

use crate::oracles::*;
use mazekit::{mark_first_path, mark_shortest_path, read_maze, Engine, Format, Maze, Random};

pub type Search = fn(&mut Maze) -> bool;

pub fn solve(
    input: impl std::io::Read,
    format: Format,
    engine: Engine,
    search: Search,
) -> Result<(bool, String), String> {
    let mut maze = read_maze(input, format, engine).map_err(|error| error.to_string())?;
    let found = search(&mut maze);
    let mut out = Vec::new();
    maze.write(&mut out).unwrap();
    Ok((found, String::from_utf8(out).unwrap()))
}

/// Returns whether there is a path.
fn engines_agree(input: &str, format: Format) -> bool {
    let mut has_path = false;
    for search in [mark_first_path, mark_shortest_path] {
        let plain = solve(input.as_bytes(), format, Engine::Plain, search).unwrap();
        let tuned = solve(input.as_bytes(), format, Engine::Tuned, search).unwrap();
        assert!(tuned == plain, "they differ on\n{input}\n{}\n{}", tuned.1, plain.1);
        has_path = plain.0;
    }
    has_path
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_twins_are_two_wherever_there_is_avx2() {
    use std::io::Write;
    let maze = |engine| format!("{:?}", read_maze("OO\n".repeat(8).as_bytes(), Format::Ox, engine).unwrap());
    let are_two = maze(Engine::Tuned) != maze(Engine::Plain);
    assert_eq!(are_two, is_x86_feature_detected!("avx2"));
    if !are_two {
        // Cargo would hide an `eprintln!`.
        writeln!(std::io::stderr(), "note: this processor has no AVX2, so the tuned searches are NOT tested").unwrap();
    }
}

#[test]
#[ignore = "slow"]
fn tuned_matches_plain_on_l_mazes() {
    let mut random = Random::new(1);
    let solved = (0..3000).filter(|round| {
        let open = edge_sized_maze(&mut random);
        let ends: Vec<_> = match round % 10 {
            0 | 1 => vec![(open.len() - 1, open[0].len() - 1), (0, 0)],
            2 => vec![(0, 0), (open.len() - 1, open[0].len() - 1)],
            3 => (0..1 + random.below(4)).map(|_| any_position(&open, &mut random)).collect(),
            _ => (0..2).map(|_| any_position(&open, &mut random)).collect(),
        };
        engines_agree(&l_maze(&open, &ends), Format::L)
    });
    assert!((1500..2950).contains(&solved.count()));
}

#[test]
#[ignore = "slow"]
fn tuned_matches_plain_on_ox_mazes() {
    let mut random = Random::new(2);
    let mut input = || text(&glyphs(&edge_sized_maze(&mut random), b'O', b'X'));
    let solved = (0..3000).filter(|_| engines_agree(&input(), Format::Ox));
    assert!((1000..2950).contains(&solved.count()));
}

#[test]
fn tuned_matches_plain_where_wide_mazes_change_layer() {
    let mut random = Random::new(5);
    for (rows, cols) in (3..=9).flat_map(|rows| [(rows, 4095), (rows, 4096)]) {
        let row = |row| (0..cols).map(|col| col == 0 || row == rows - 1 || random.below(5) > 0).collect();
        let open: Vec<Vec<bool>> = (0..rows).map(row).collect();
        assert!(engines_agree(&text(&glyphs(&open, b'O', b'X')), Format::Ox));
    }
}

#[test]
fn plain_matches_the_unmarking_search() {
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let mut open = small_maze(&mut random, 4);
        let ends: Vec<_> = (0..1 + random.below(3)).map(|_| any_position(&open, &mut random)).collect();
        for &(row, col) in &ends {
            open[row][col] = true;
        }
        let input = l_maze(&open, &ends);
        let start = ends[ends.len() - 1];
        let targets: Vec<_> = ends.iter().copied().filter(|&end| end != start).collect();
        let paths = every_path(&open, start, &targets, "ULDR");
        let shortest = paths.iter().min_by_key(|path| path.len());
        for (search, path) in [(mark_first_path as Search, paths.first()), (mark_shortest_path, shortest)] {
            let mut rows: Vec<_> = input.lines().skip(1).map(|row| row.as_bytes().to_vec()).collect();
            let mut at = start;
            for letter in path.map_or("", |path| &path[..path.len() - 1]).chars() {
                at = step(&open, at, letter).unwrap();
                rows[at.0][at.1] = b'L';
            }
            let solved = solve(input.as_bytes(), Format::L, Engine::Plain, search);
            assert_eq!(solved, Ok((path.is_some(), text(&rows))), "{input}");
        }
    }
}

#[test]
fn a_maze_can_be_searched_again() {
    let mut random = Random::new(4);
    for _ in 0..200 {
        let input = text(&glyphs(&edge_sized_maze(&mut random), b'O', b'X'));
        let again: Search = |maze| mark_shortest_path(maze) & mark_first_path(maze) & mark_shortest_path(maze);
        let once = solve(input.as_bytes(), Format::Ox, Engine::Plain, mark_shortest_path);
        for engine in [Engine::Tuned, Engine::Plain] {
            assert_eq!(solve(input.as_bytes(), Format::Ox, engine, again), once);
        }
    }
}
