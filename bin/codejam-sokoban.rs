//! Code Jam 2009, EZ-Sokoban: push up to five boxes onto the goals, never apart for two pushes running.
//!
//! A state is the sorted places of the boxes. Few of all such states can be reached, so they are hashed.

use mazekit::{Cell, Error, Grid, Hashed, Output, Result, Scanner, Search};
use std::io::Write;
use std::process::ExitCode;

/// Those after the last box are only filling.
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
    let places = |glyph| map.cells().filter(|&cell| map[cell] == glyph || map[cell] == b'w').collect::<Vec<_>>();
    let (board, start, goals) = (map.board(), places(b'o'), places(b'x'));
    let count = Some(start.len()).filter(|&count| count == goals.len() && (1..=5).contains(&count));
    let count = count.ok_or_else(|| Error::new("expected 1 to 5 boxes, and as many goals"))?;

    search.offer(std::array::from_fn(|index| start[index % count]), 0);
    while let Some((boxes, pushes)) = search.pop() {
        if boxes[..count] == goals {
            return Ok(Some(pushes));
        }
        let may_part = are_joined(map, &boxes[..count]);
        let is_free = |&cell: &Cell| map[cell] != b'#' && !boxes[..count].contains(&cell);
        for index in 0..count {
            for axis in [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]] {
                let has_room = board.around(boxes[index], axis).filter(is_free).count() == 2;
                for side in board.around(boxes[index], axis).filter(|_| has_room) {
                    let mut pushed = boxes;
                    pushed[index] = side;
                    if may_part || are_joined(map, &pushed[..count]) {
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
fn are_joined(map: &Grid, boxes: &[Cell]) -> bool {
    let (mut touches, mut touched, mut places) = (0, 0, [(0, 0); 5]);
    places.iter_mut().zip(boxes).for_each(|(place, &cell)| *place = map.position(cell));
    for (one, &(row, col)) in places[..boxes.len()].iter().enumerate() {
        for (other, place) in places[..one].iter().enumerate() {
            let touch = usize::from(row.abs_diff(place.0) + col.abs_diff(place.1) == 1);
            (touches, touched) = (touches + touch, touched | touch << one | touch << other);
        }
    }
    boxes.len() == 1 || touches + 1 >= boxes.len() && touched + 1 == 1 << boxes.len()
}
