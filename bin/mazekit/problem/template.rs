//! The template of an input, and filling it in.

use super::case::{Case, Position, Tile};
use super::Problem;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Rows,
    Cols,
    /// Both, of a square.
    Side,
    /// Of the start (0) or the target (1), the row (0) or the column (1).
    End(usize, usize),
    WallCount,
    /// These three are whole lines.
    Grid,
    Spaced,
    Walls,
}

const FIELDS: [(&str, &[Field]); 13] = [
    ("rows", &[Field::Rows]),
    ("cols", &[Field::Cols]),
    ("side", &[Field::Side]),
    ("start", &[Field::End(0, 0), Field::End(0, 1)]),
    ("start-row", &[Field::End(0, 0)]),
    ("start-col", &[Field::End(0, 1)]),
    ("target", &[Field::End(1, 0), Field::End(1, 1)]),
    ("target-row", &[Field::End(1, 0)]),
    ("target-col", &[Field::End(1, 1)]),
    ("wall-count", &[Field::WallCount]),
    ("grid", &[Field::Grid]),
    ("spaced", &[Field::Spaced]),
    ("walls", &[Field::Walls]),
];

#[derive(Clone, PartialEq)]
pub enum Piece {
    Text(String),
    Field(Field),
}

impl Piece {
    pub fn is_blank(&self) -> bool {
        matches!(self, Piece::Text(text) if text.trim().is_empty())
    }
}

/// Adds one line of a template to `pieces`.
pub fn parse_line(line: &str, pieces: &mut Vec<Piece>) -> Result<(), String> {
    let mut rest = line;
    while let Some((text, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').ok_or("a { is not closed")?;
        let known = || FIELDS.map(|field| format!("{{{}}}", field.0)).join(" ");
        let found = FIELDS.iter().find(|field| field.0 == name);
        let fields = found.ok_or_else(|| format!("unknown field {name:?}; the known ones are: {}", known()))?.1;
        if let [block @ (Field::Grid | Field::Spaced | Field::Walls)] = fields {
            pieces.push(Piece::Field(*block));
            return (line.trim().len() == name.len() + 2)
                .then_some(())
                .ok_or(format!("{{{name}}} needs a line of its own"));
        }
        for (gap, &field) in [text, " "].into_iter().zip(fields) {
            pieces.extend([Piece::Text(gap.into()), Piece::Field(field)]);
        }
        rest = after;
    }
    pieces.push(Piece::Text(format!("{rest}\n")));
    Ok(())
}

impl Problem {
    pub fn input(&self, case: &Case) -> Vec<u8> {
        let mut text = String::new();
        let walls =
            || case.tiles.cells().filter(|&cell| case.tiles[cell] == Tile::Wall).map(|cell| case.tiles.position(cell));
        let place = |(row, col): Position| [row, col].map(|index| (index + self.origin).to_string());
        for piece in &self.template {
            match piece {
                Piece::Text(literal) => text += literal,
                Piece::Field(Field::Rows | Field::Side) => text += &case.tiles.rows().to_string(),
                Piece::Field(Field::Cols) => text += &case.tiles.cols().to_string(),
                &Piece::Field(Field::End(end, axis)) => text += &place(case.ends[end])[axis],
                Piece::Field(Field::WallCount) => text += &walls().count().to_string(),
                Piece::Field(Field::Walls) => text.extend(walls().map(|wall| place(wall).join(" ") + "\n")),
                Piece::Field(Field::Grid) => self.draw(case, None, &mut text),
                Piece::Field(Field::Spaced) => self.draw(case, Some(' '), &mut text),
            }
        }
        text.into_bytes()
    }

    fn draw(&self, case: &Case, gap: Option<char>, text: &mut String) {
        for row in 0..case.tiles.rows() {
            for (col, &tile) in case.tiles.row(row).iter().enumerate() {
                text.extend(gap.filter(|_| col > 0));
                match ((0..2).find_map(|end| self.marks[end].filter(|_| case.ends[end] == (row, col))), tile) {
                    (Some(mark), _) => text.push(mark),
                    (None, Tile::Scattered(kind)) => text.push(self.scatter[usize::from(kind)]),
                    (None, _) => text.push_str(if tile == Tile::Wall { &self.wall } else { &self.road }),
                }
            }
            text.push('\n');
        }
    }
}
