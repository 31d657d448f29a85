//! Small solutions, each with a classic bug that the usual inputs of `stress` must bring out.
//!
//! They run in this process, as ten seeds of each would take a minute to start as programs.

use super::{Plan, USUAL_RUNS};
use crate::problem::Problem;
use mazekit::Random;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

type Position = (isize, isize);
type Maze = BTreeMap<Position, char>;

const SIDES: &[Position] = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
const KING: &[Position] = &[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const QUEUE_LENGTH: usize = 400;

fn find(maze: &Maze, wanted: char) -> Vec<Position> {
    maze.iter().filter(|(_, &glyph)| glyph == wanted).map(|(&position, _)| position).collect()
}

fn around((row, col): Position, moves: &[Position]) -> Vec<Position> {
    moves.iter().map(|(down, right)| (row + down, col + right)).collect()
}

fn open_around(maze: &Maze, from: Position, moves: &[Position]) -> Vec<Position> {
    around(from, moves).into_iter().filter(|next| maze.get(next).is_some_and(|&glyph| glyph != '#')).collect()
}

/// The states and their distances, in the order in which they are met. Those with one `key` count as one.
fn bfs<S: Copy, K: Ord>(sources: &[S], key: impl Fn(S) -> K, onwards: impl Fn(S) -> Vec<S>) -> Vec<(S, usize)> {
    let mut seen = BTreeSet::new();
    let mut queue: VecDeque<(S, usize)> = sources.iter().map(|&source| (source, 0)).collect();
    let mut met = Vec::new();
    while let Some((state, distance)) = queue.pop_front() {
        if seen.insert(key(state)) {
            met.push((state, distance));
            queue.extend(onwards(state).into_iter().map(|next| (next, distance + 1)));
        }
    }
    met
}

fn flood(maze: &Maze, sources: &[Position], moves: &[Position]) -> Vec<(Position, usize)> {
    bfs(sources, |at| at, |at| open_around(maze, at, moves))
}

/// Can any `X` reach the border? The bug is diagonal moves.
fn escape(maze: &Maze, has_bug: bool) -> bool {
    flood(maze, &find(maze, 'X'), if has_bug { KING } else { SIDES }).iter().any(|&(at, _)| at == (0, 0))
}

/// Can any `F` reach `T`? The bug is to try only the first.
fn fire(maze: &Maze, has_bug: bool) -> bool {
    let mut sources = find(maze, 'F');
    if has_bug {
        sources.truncate(1);
    }
    flood(maze, &sources, SIDES).iter().any(|(at, _)| maze[at] == 'T')
}

/// Can `S` reach `T`, where a door `A` needs a key `a`? The bug is a visited set without the key.
fn doors(maze: &Maze, has_bug: bool) -> bool {
    let onwards = |(at, has_key): (Position, bool)| {
        let open = open_around(maze, at, SIDES).into_iter().filter(|next| has_key || maze[next] != 'A');
        open.map(|next| (next, has_key || maze[&next] == 'a')).collect()
    };
    let met = bfs(&[(find(maze, 'S')[0], false)], |(at, has_key)| (at, has_key && !has_bug), onwards);
    met.iter().any(|((at, _), _)| maze[at] == 'T')
}

/// Can `S` reach `T`? The bug is a move that wraps at a row's end.
fn reach(maze: &Maze, has_bug: bool) -> bool {
    let cols = maze.keys().last().unwrap().1 + 1;
    let wrapped = |(row, col): Position| (row + col.div_euclid(cols), col.rem_euclid(cols));
    let onwards = |at| {
        let next = around(at, SIDES).into_iter().map(|next| if has_bug { wrapped(next) } else { next });
        next.filter(|next| maze.get(next).is_some_and(|&glyph| glyph != '#')).collect()
    };
    bfs(&find(maze, 'S'), |at| at, onwards).iter().any(|(at, _)| maze[at] == 'T')
}

/// The nearest `X`, and of several the first in reading order. The bug is to take the first that is met.
fn nearest(maze: &Maze, has_bug: bool) -> Option<Position> {
    let mut met = flood(maze, &find(maze, 'S'), SIDES);
    if !has_bug {
        met.sort_by_key(|&(at, distance)| (distance, at));
    }
    met.into_iter().map(|(at, _)| at).find(|at| maze[at] == 'X')
}

/// The size of the largest patch of one value among the `counted`. The bug is a queue that is too short.
fn patch(maze: &Maze, counted: &str, has_bug: bool) -> usize {
    let mut left = maze.clone();
    left.retain(|_, glyph| counted.contains(*glyph));
    let mut largest = 0;
    while let Some((&first, value)) = left.iter().next() {
        let alike = |at| around(at, SIDES).into_iter().filter(|next| left.get(next) == Some(value)).collect();
        let patch = bfs(&[first], |at| at, alike);
        largest = largest.max(patch.len());
        for (at, _) in patch {
            left.remove(&at);
        }
    }
    if has_bug {
        largest.min(QUEUE_LENGTH)
    } else {
        largest
    }
}

/// The fewest moves from `S` to `T`. The bug is to keep them in a byte.
fn distance(maze: &Maze, has_bug: bool) -> Option<usize> {
    let (_, moves) = flood(maze, &find(maze, 'S'), SIDES).into_iter().find(|(at, _)| maze[at] == 'T')?;
    Some(if has_bug { usize::from(moves as u8) } else { moves })
}

/// The number of shortest paths from `S` to `T`. The bug is to count them in 32 bits.
fn shortest_paths(maze: &Maze, has_bug: bool) -> u128 {
    let mut known: BTreeMap<Position, (usize, u128)> = BTreeMap::new();
    for (at, moves) in flood(maze, &find(maze, 'S'), SIDES) {
        let before = around(at, SIDES).into_iter().filter_map(|next| known.get(&next));
        let paths: u128 = before.filter(|(earlier, _)| earlier + 1 == moves).map(|(_, paths)| paths).sum();
        known.insert(at, (moves, paths.max(1)));
    }
    let paths = known.get(&find(maze, 'T')[0]).map_or(0, |&(_, paths)| paths);
    if has_bug {
        u128::from(paths as u32)
    } else {
        paths
    }
}

fn maze_in(input: &[u8]) -> Maze {
    let mut maze = Maze::new();
    for (row, line) in (0..).zip(String::from_utf8_lossy(input).lines()) {
        maze.extend((0..).zip(line.replace(' ', "").chars()).map(|(col, glyph)| ((row, col), glyph)));
    }
    maze
}

/// The problem's file has these `keys`, besides the road and the wall.
#[track_caller]
fn assert_found<T: PartialEq>(keys: &str, answer: impl Fn(&Maze, bool) -> T) {
    let file = format!("road .\nwall #\n{keys}\n");
    let problem = Problem::parse("planted", "problem.txt".as_ref(), file.as_bytes()).unwrap();
    let is_found = |&seed: &u64| {
        let plan = Plan { seed, runs: USUAL_RUNS, size: None };
        let random = &mut Random::new(seed);
        (1..=plan.runs).any(|run| {
            let maze = maze_in(&plan.draw(run, &problem, random).unwrap().text);
            answer(&maze, true) != answer(&maze, false)
        })
    };
    let found = (1..=10).filter(is_found).count();
    assert!(found >= 9, "found on {found} seeds of 10");
}

#[test]
#[ignore = "slow"]
fn each_is_found_on_nine_seeds_of_ten() {
    assert_found("border .\nscatter X\ninput\n{grid}", escape);
    assert_found("target T\nscatter F\ninput\n{grid}", fire);
    assert_found("start S\ntarget T\nscatter aA\ninput\n{grid}", doors);
    assert_found("start S\ntarget T\ninput\n{grid}", reach);
    assert_found("start S\ntarget T\ninput\n{grid}", distance);
    assert_found("start S\ntarget T\ninput\n{grid}", shortest_paths);
    assert_found("start S\nscatter X\ninput\n{grid}", nearest);
    assert_found("input\n{spaced 0..2}", |maze, has_bug| patch(maze, "012", has_bug));
    assert_found("input\n{grid}", |maze, has_bug| patch(maze, "#", has_bug));
    assert_found("scatter ~^\ninput\n{grid}", |maze, has_bug| patch(maze, "~", has_bug));
}
