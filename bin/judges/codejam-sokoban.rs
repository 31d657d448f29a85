//! Code Jam 2009, EZ-Sokoban: push up to five boxes onto the goals, never apart for two pushes running.
//!
//! A state is the sorted places of the boxes. Few of all such states can be reached, so they are hashed.

use mazekit::{Board, Cell, Direction, Error, Grid, Hashed, Output, Result, Scanner, Search};
use std::io::Write;
use std::process::ExitCode;

/// The cells of the boxes. Any after the last box are only filling.
type Boxes = [Cell; 5];

fn main() -> ExitCode {
    mazekit::run(solve)
}

fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {
    let mut search = Search::new(Hashed::new())?;
    for case in 1..=input.number_in(0..=100_000)? {
        let (rows, cols) = input.size()?;
        let map = input.glyph_grid(rows, cols, b".#oxw")?;
        search.reset(Hashed::new())?;
        let pushes = fewest_pushes(&map, &mut search)?;
        writeln!(out, "Case #{case}: {}", pushes.map_or(-1, i128::from))?;
    }
    input.finish()
}

fn fewest_pushes(map: &Grid, search: &mut Search<Hashed<Boxes>>) -> Result<Option<u64>> {
    let board = map.board();
    let places = |glyph| board.cells().filter(|&cell| map[cell] == glyph || map[cell] == b'w').collect::<Vec<_>>();
    let start = places(b'o');
    let goals = places(b'x');
    let count = Some(start.len()).filter(|&count| count == goals.len() && (1..=5).contains(&count));
    let count = count.ok_or_else(|| Error::new("expected 1 to 5 boxes, and as many goals"))?;

    search.offer(std::array::from_fn(|index| start[index % count]), 0);
    while let Some((boxes, pushes)) = search.pop() {
        if boxes[..count] == goals {
            return Ok(Some(pushes));
        }
        let may_part = are_joined(board, &boxes[..count]);
        let is_free = |&cell: &Cell| map[cell] != b'#' && !boxes[..count].contains(&cell);
        for index in 0..count {
            for direction in [Direction::Up, Direction::Left] {
                // A push needs both sides free: one to stand on, and one for the box.
                let one = board.neighbour(boxes[index], direction).filter(is_free);
                let sides = one
                    .and_then(|one| Some([one, board.neighbour(boxes[index], direction.opposite()).filter(is_free)?]));
                for &side in sides.iter().flatten() {
                    let mut pushed = boxes;
                    pushed[index] = side;
                    if may_part || are_joined(board, &pushed[..count]) {
                        pushed[..count].sort_unstable();
                        search.offer(pushed, 1);
                    }
                }
            }
        }
    }
    Ok(None)
}

/// Up to five boxes are one group if none is alone, and they touch in enough places for a tree.
fn are_joined(board: Board, boxes: &[Cell]) -> bool {
    let mut places = [(0, 0); 5];
    places.iter_mut().zip(boxes).for_each(|(place, &cell)| *place = board.position(cell));
    let mut touches = 0;
    let mut touched = 0;
    for (one, &(row, col)) in places[..boxes.len()].iter().enumerate() {
        for (other, place) in places[..one].iter().enumerate() {
            let touch = usize::from(row.abs_diff(place.0) + col.abs_diff(place.1) == 1);
            touches += touch;
            touched |= touch << one | touch << other;
        }
    }
    boxes.len() == 1 || touches + 1 >= boxes.len() && touched + 1 == 1 << boxes.len()
}
