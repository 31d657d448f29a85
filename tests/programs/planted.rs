//! Small solutions, each with a classic bug: `planted PROBLEM` is right, and `planted PROBLEM bug` is not.

use std::collections::{BTreeMap, VecDeque};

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
    let mut seen = std::collections::BTreeSet::new();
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

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let has_bug = words.len() > 2;
    let mut maze = Maze::new();
    for (row, line) in (0..).zip(std::io::stdin().lines()) {
        maze.extend((0..).zip(line.unwrap().replace(' ', "").chars()).map(|(col, glyph)| ((row, col), glyph)));
    }
    match words[1].as_str() {
        "escape" => println!("{}", escape(&maze, has_bug)),
        "fire" => println!("{}", fire(&maze, has_bug)),
        "doors" => println!("{}", doors(&maze, has_bug)),
        "reach" => println!("{}", reach(&maze, has_bug)),
        "nearest" => println!("{:?}", nearest(&maze, has_bug)),
        "heights" => println!("{}", patch(&maze, "012", has_bug)),
        "rock" => println!("{}", patch(&maze, "#", has_bug)),
        "lake" => println!("{}", patch(&maze, "~", has_bug)),
        other => panic!("unknown problem {other}"),
    }
}
