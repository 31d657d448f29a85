//! How large an input can get, with every count at its largest. It is known before any is made.

use super::case::Position;
use super::template::{Field, Piece};
use super::Problem;

/// What a number or a `row col` can take.
const LONGEST_FIELD: usize = 20;

/// A template within its limits cannot overflow these.
#[derive(Default)]
pub struct Extent {
    /// The most mazes that one field stands for. It is 0 if the input has none, and so no size.
    pub mazes: u128,
    pub bytes: u128,
}

impl Problem {
    pub fn extent(&self, size: Position) -> Extent {
        let mut extent = Extent::default();
        self.add_extent(&self.template.pieces, 1, size, &mut extent);
        extent
    }

    fn add_extent(&self, pieces: &[Piece], rounds: u128, size: Position, extent: &mut Extent) {
        for piece in pieces {
            if let Piece::Repeat { most_times, body, .. } = piece {
                self.add_extent(body, rounds * u128::from(*most_times), size, extent);
            }
            let mazes = match piece {
                Piece::Field(Field::End(..) | Field::WallCount) | Piece::Cell { .. } => rounds.min(1),
                Piece::Field(_) | Piece::NumberGrid(..) => rounds,
                _ => 0,
            };
            extent.mazes = extent.mazes.max(mazes);
            extent.bytes += rounds * self.most_bytes(piece, size) as u128;
        }
    }

    /// Without the body of a repeat.
    fn most_bytes(&self, piece: &Piece, (rows, cols): Position) -> usize {
        let glyph = self.road.len().max(self.wall.len()).max(self.border.as_ref().map_or(1, String::len));
        let width = |number: i64| number.to_string().len();
        let each_cell = |bytes: usize| bytes.saturating_mul(rows * cols);
        match piece {
            Piece::Draw(..) | Piece::Repeat { .. } => 0,
            Piece::Text(text) => text.len(),
            Piece::Word(_, words) => words.iter().map(String::len).max().unwrap_or(0),
            Piece::Field(Field::Grid) => rows * (cols + 1),
            Piece::Field(Field::Spaced) => each_cell(glyph + 1),
            Piece::Field(Field::Walls) => each_cell(width(rows as i64) + width(cols as i64) + 2),
            Piece::NumberGrid(_, range) => each_cell(width(*range.start()).max(width(*range.end())) + 1),
            Piece::Field(_) | Piece::Number(_) | Piece::Cell { .. } => LONGEST_FIELD,
        }
    }
}
