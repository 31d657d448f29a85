//! Checkers for the problems that accept any right walk. Places count from 1.
//!
//! Without an expected answer, a plain search says how many moves it takes.

use crate::judge::verdict::Objection::{self, CannotJudge, Malformed, Wrong};
use mazekit::{Cell, Direction, Distances, Grid, Scanner};

/// The moves of an answer, or `None` for `NO`.
type Route = Option<Vec<Direction>>;

/// CSES 1193: any shortest way from `A` to `B`.
pub fn labyrinth(input: &[u8], actual: &[u8], expected: Option<&[u8]>) -> Result<(), Objection> {
    let (map, start) = read_map(input, b".#AB")?;
    let target = map.find_one(b'B').map_err(bad_input)?;
    let fewest_moves = || Distances::new(&map, [start], is_floor).to(target);
    let check_moves = |moves: &[Direction]| {
        let end = walk(&map, start, moves, |_, _| false)?;
        if end != target {
            return Err(format!("the moves end at {}, not at B", place(&map, end)));
        }
        Ok(())
    };
    match judge_both(actual, expected, fewest_moves, check_moves)? {
        Some((found, least)) if found > least => Err(Wrong(format!("{found} moves, but {least} are enough"))),
        Some((found, least)) if found < least => Err(CannotJudge(format!("{found} moves beat the expected {least}"))),
        _ => Ok(()),
    }
}

/// CSES 1194: any way from `A` to the edge that stays ahead of every `M`.
pub fn monsters(input: &[u8], actual: &[u8], expected: Option<&[u8]>) -> Result<(), Objection> {
    let (map, start) = read_map(input, b".#AM")?;
    let board = map.board();
    let monsters = Distances::new(&map, map.find_all(b'M'), is_floor);
    let is_caught = |step: usize, cell: Cell| monsters.to(cell).is_some_and(|moves| moves as usize <= step);
    let fewest_moves = || {
        let own = Distances::new(&map, [start], is_floor);
        let moves_if_safe = |exit: Cell| own.to(exit).filter(|&moves| !is_caught(moves as usize, exit));
        board.edge().filter_map(moves_if_safe).min()
    };
    let check_moves = |moves: &[Direction]| {
        let end = walk(&map, start, moves, is_caught)?;
        let is_on_edge = board.around(end, Direction::ALL).count() < 4;
        if moves.len() > board.rows() * board.cols() {
            return Err("more moves than cells".into());
        } else if !is_on_edge {
            return Err(format!("the moves end at {}, not on the edge", place(&map, end)));
        }
        Ok(())
    };
    judge_both(actual, expected, fewest_moves, check_moves)?;
    Ok(())
}

/// Holds both answers to `check_moves`. If both are walks, it returns the actual length and the expected one.
fn judge_both(
    actual: &[u8],
    expected: Option<&[u8]>,
    fewest_moves: impl Fn() -> Option<u32>,
    check_moves: impl Fn(&[Direction]) -> Result<(), String>,
) -> Result<Option<(usize, usize)>, Objection> {
    let checked_length = |answer: Route| match answer {
        Some(moves) => check_moves(&moves).map(|()| Some(moves.len())),
        None => Ok(None),
    };
    let expected_length = match expected {
        Some(text) => read_answer(text).and_then(checked_length),
        None => Ok(fewest_moves().map(|moves| moves as usize)),
    };
    let expected_length = expected_length.map_err(|why| CannotJudge(format!("in the expected answer, {why}")))?;
    let actual = read_answer(actual).map_err(Malformed)?;
    let actual_length = checked_length(actual).map_err(Wrong)?;
    match (actual_length, expected_length) {
        (None, Some(_)) => Err(Wrong("the answer is NO, but there is a way".into())),
        (Some(_), None) => Err(CannotJudge("the way is right, but NO is expected".into())),
        _ => Ok(actual_length.zip(expected_length)),
    }
}

fn is_floor(glyph: u8) -> bool {
    glyph != b'#'
}

fn read_map(input: &[u8], glyphs: &[u8]) -> Result<(Grid, Cell), Objection> {
    let mut input = Scanner::new(input);
    let (rows, cols) = input.size().map_err(bad_input)?;
    let map = input.glyph_grid(rows, cols, glyphs).map_err(bad_input)?;
    let start = map.find_one(b'A').map_err(bad_input)?;
    Ok((map, start))
}

fn bad_input(error: mazekit::Error) -> Objection {
    CannotJudge(format!("in the input, {error}"))
}

fn read_answer(text: &[u8]) -> Result<Route, String> {
    let text = String::from_utf8_lossy(text);
    let (count, letters) = match text.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        ["NO"] => return Ok(None),
        ["YES", count] => (count, ""),
        ["YES", count, letters] => (count, letters),
        _ => return Err("expected NO, or YES, a number and the moves".into()),
    };
    let mut moves = Vec::new();
    for (step, letter) in (1..).zip(letters.chars()) {
        let direction = Direction::ALL.into_iter().find(|direction| direction.letter() == letter);
        moves.push(direction.ok_or_else(|| format!("move {step} is {letter:?}, not one of L R U D"))?);
    }
    if count.parse() != Ok(moves.len()) {
        return Err(format!("the number of moves is not {}, which is how many follow", moves.len()));
    }
    Ok(Some(moves))
}

/// Returns where the moves end.
fn walk(map: &Grid, start: Cell, moves: &[Direction], is_caught: impl Fn(usize, Cell) -> bool) -> Result<Cell, String> {
    let mut at = start;
    for (step, &direction) in (1..).zip(moves) {
        let next = map.board().neighbour(at, direction);
        at = next.ok_or_else(|| format!("move {step} leaves the map at {}", place(map, at)))?;
        if !is_floor(map[at]) {
            return Err(format!("move {step} enters a wall at {}", place(map, at)));
        } else if is_caught(step, at) {
            return Err(format!("move {step} meets a monster at {}", place(map, at)));
        }
    }
    Ok(at)
}

fn place(map: &Grid, cell: Cell) -> String {
    let (row, col) = map.board().position(cell);
    format!("{},{}", row + 1, col + 1)
}
