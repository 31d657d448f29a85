//! Checkers for the problems that accept any right walk. Places count from 1.
//!
//! Without an expected answer, a plain search says how many moves it takes.

use crate::judge::verdict::Objection::{self, CannotJudge, Malformed, Wrong};
use mazekit::{Cell, Direction, Distances, Grid, Scanner};

/// CSES 1193: any shortest way from `A` to `B`.
pub fn labyrinth(input: &[u8], actual: &[u8], expected: Option<&[u8]>) -> Result<(), Objection> {
    let (map, start) = read_map(input, b".#AB")?;
    let target = map.find_one(b'B').map_err(bad_input)?;
    let least = || Distances::new(&map, [start], |glyph| glyph != b'#').to(target);
    let lengths = judge_both(actual, expected, least, |moves| match walk(&map, start, moves, |_, _| None)? {
        end if end == target => Ok(()),
        end => Err(format!("the moves end at {}, not at B", place(&map, end))),
    })?;
    match lengths {
        Some((found, least)) if found > least => Err(Wrong(format!("{found} moves, but {least} are enough"))),
        Some((found, least)) if found < least => Err(CannotJudge(format!("{found} moves beat the expected {least}"))),
        _ => Ok(()),
    }
}

/// CSES 1194: any way from `A` to the edge that stays ahead of every `M`.
pub fn monsters(input: &[u8], actual: &[u8], expected: Option<&[u8]>) -> Result<(), Objection> {
    let (map, start) = read_map(input, b".#AM")?;
    let monsters = Distances::new(&map, map.find_all(b'M'), |glyph| glyph != b'#');
    let danger =
        |step: usize, cell| monsters.to(cell).filter(|&moves| moves as usize <= step).map(|_| "meets a monster");
    let escapes = |moves: &[Direction]| match walk(&map, start, moves, danger)? {
        _ if moves.len() > map.board().rows() * map.board().cols() => Err("more moves than cells".into()),
        end if map.board().around(end, Direction::ALL).count() < 4 => Ok(()),
        end => Err(format!("the moves end at {}, not on the edge", place(&map, end))),
    };
    let least = || {
        let own = Distances::new(&map, [start], |glyph| glyph != b'#');
        map.board().edge().filter_map(|exit| own.to(exit).filter(|&moves| danger(moves as usize, exit).is_none())).min()
    };
    judge_both(actual, expected, least, escapes).map(drop)
}

/// Holds both answers to `is_right`. Returns their lengths if both are walks.
fn judge_both(
    actual: &[u8],
    expected: Option<&[u8]>,
    least: impl Fn() -> Option<u32>,
    is_right: impl Fn(&[Direction]) -> Result<(), String>,
) -> Result<Option<(usize, usize)>, Objection> {
    let bad_expected = |why| CannotJudge(format!("in the expected answer, {why}"));
    let length = |text| {
        let moves = read_answer(text)?;
        moves.as_deref().map(&is_right).transpose().map(|_| moves.map(|moves| moves.len()))
    };
    let expected = expected.map_or_else(|| Ok(least().map(|moves| moves as usize)), length).map_err(bad_expected)?;
    let actual = read_answer(actual).map_err(Malformed)?;
    actual.as_deref().map(&is_right).transpose().map_err(Wrong)?;
    match (actual, expected) {
        (None, Some(_)) => Err(Wrong("the answer is NO, but there is a way".into())),
        (Some(_), None) => Err(CannotJudge("the way is right, but NO is expected".into())),
        (actual, expected) => Ok(actual.map(|m| m.len()).zip(expected)),
    }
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

/// The moves after `YES`, or `None` for `NO`.
fn read_answer(text: &[u8]) -> Result<Option<Vec<Direction>>, String> {
    let text = String::from_utf8_lossy(text);
    let (count, letters) = match text.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        ["NO"] => return Ok(None),
        ["YES", count] => (count, ""),
        ["YES", count, letters] => (count, letters),
        _ => return Err("expected NO, or YES, a number and the moves".into()),
    };
    let read = |(step, letter): (usize, char)| {
        let direction = Direction::ALL.into_iter().find(|direction| direction.letter() == letter);
        direction.ok_or_else(|| format!("move {step} is {letter:?}, not one of L R U D"))
    };
    let moves: Vec<Direction> = (1..).zip(letters.chars()).map(read).collect::<Result<_, _>>()?;
    if count.parse() != Ok(moves.len()) {
        return Err(format!("the number of moves is not {}, which is how many follow", moves.len()));
    }
    Ok(Some(moves))
}

/// Returns where the moves end.
fn walk(
    map: &Grid,
    start: Cell,
    moves: &[Direction],
    danger: impl Fn(usize, Cell) -> Option<&'static str>,
) -> Result<Cell, String> {
    (1..).zip(moves).try_fold(start, |at, (step, &direction)| {
        let next = map.board().neighbour(at, direction);
        let next = next.ok_or_else(|| format!("move {step} leaves the map at {}", place(map, at)))?;
        let fault = if map[next] == b'#' { Some("enters a wall") } else { danger(step, next) };
        fault.map_or(Ok(next), |fault| Err(format!("move {step} {fault} at {}", place(map, next))))
    })
}

fn place(map: &Grid, cell: Cell) -> String {
    let (row, col) = map.board().position(cell);
    format!("{},{}", row + 1, col + 1)
}
