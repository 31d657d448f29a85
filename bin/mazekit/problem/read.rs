//! An input back into a maze, by its template.

use super::template::{Field, Piece};
use super::Problem;
use mazekit::{Cell, Error, Grid, Result, Scanner};

/// What [`Problem::read`] puts in the cells. Any other is a road.
const WALL: u8 = 1;

/// The open cells, the start and the targets.
pub type Layout = (Grid<bool>, Cell, Vec<Cell>);

impl Problem {
    /// Reads the first maze of `text`, of at most `most_cells`. Ends that it does not state are the corners.
    pub fn read(&self, text: &[u8], most_cells: usize) -> Result<Layout> {
        let (input, origin) = (&mut Scanner::new(text), self.origin);
        let (mut size, mut ends, mut walls, mut glyphs) = ([0; 2], [[None; 2]; 2], None, Grid::default());
        for piece in &self.template {
            match piece {
                Piece::Text(literal) => skip_literal(literal, input)?,
                Piece::Field(Field::Rows) => size[0] = input.number_in(1..=most_cells / size[1].max(1))?,
                Piece::Field(Field::Cols) => size[1] = input.number_in(1..=most_cells / size[0].max(1))?,
                Piece::Field(Field::Side) => size = [input.number_in(1..=(most_cells as f64).sqrt() as usize)?; 2],
                &Piece::Field(Field::End(end, axis)) => {
                    ends[end][axis] = Some(input.number_in(origin..=most_cells)? - origin)
                }
                Piece::Field(Field::WallCount) => walls = Some(input.number()?),
                Piece::Field(Field::Grid) => glyphs = self.read_glyphs(input, size)?,
                _ if size.contains(&0) => return Err(Error::new("the template gives no size before the maze")),
                Piece::Field(Field::Spaced) => glyphs = self.read_words(input, size)?,
                Piece::Field(Field::Walls) => glyphs = self.read_walls(input, size, walls)?,
            }
        }
        let corners = [glyphs.corners().0, glyphs.corners().1];
        let place = |end: usize| match (self.marks[end], ends[end]) {
            (Some(mark), _) => Ok(glyphs.find_all(mark as u8).collect()),
            (_, [Some(row), Some(col)]) => {
                glyphs.cell(row, col).map(|cell| vec![cell]).ok_or_else(|| Error::new("an end lies outside the maze"))
            }
            _ => Ok(vec![corners[end]]),
        };
        let (starts, mut targets) = (place(0)?, place(1)?);
        let is_shared = self.marks[0].is_some() && self.marks[0] == self.marks[1];
        if starts.len() != 1 + usize::from(is_shared) {
            return Err(Error::new(format!("the maze has {} of the start's glyph", starts.len())));
        }
        targets.drain(..usize::from(is_shared));
        Ok((glyphs.map(|glyph| glyph != WALL), starts[0], targets))
    }

    fn read_glyphs(&self, input: &mut Scanner<'_>, [rows, cols]: [usize; 2]) -> Result<Grid> {
        let rare = self.marks.iter().flatten().chain(&self.scatter).map(|&glyph| glyph as u8);
        let glyphs: Vec<u8> = self.road.bytes().chain(self.wall.bytes()).chain(rare).collect();
        let grid = match rows * cols {
            0 => input.glyph_grid_to_end(&glyphs),
            _ if glyphs.contains(&b' ') => input.drawing(rows, cols, &glyphs),
            _ => input.glyph_grid(rows, cols, &glyphs),
        };
        Ok(grid?.map(|glyph| if glyph == glyphs[1] { WALL } else { glyph }))
    }

    fn read_words(&self, input: &mut Scanner<'_>, [rows, cols]: [usize; 2]) -> Result<Grid> {
        let mut grid = Grid::filled(rows, cols, 0);
        for cell in grid.cells() {
            grid[cell] = match input.word()?.trim_end_matches([',', ';']) {
                word if word == self.wall => WALL,
                word => word.parse::<char>().ok().filter(char::is_ascii_graphic).map_or(0, |glyph| glyph as u8),
            };
        }
        Ok(grid)
    }

    /// Without a count, they run to the end of the input.
    fn read_walls(&self, input: &mut Scanner<'_>, [rows, cols]: [usize; 2], count: Option<usize>) -> Result<Grid> {
        let (mut grid, mut done) = (Grid::filled(rows, cols, 0), 0);
        while count.map_or_else(|| input.is_at_end().map(|end| !end), |count| Ok(done < count))? {
            let wall = input.cell(&grid, self.origin)?;
            (grid[wall], done) = (WALL, done + 1);
        }
        Ok(grid)
    }
}

/// A real input has its own number where the template has a fixed one, so any will do.
fn skip_literal(literal: &str, input: &mut Scanner<'_>) -> Result<()> {
    let mut words =
        literal.split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol)).filter(|word| !word.is_empty());
    words.try_for_each(|word| {
        if word.parse::<i64>().is_ok() {
            input.number::<i128>().map(drop)
        } else {
            input.word().map(drop)
        }
    })
}
