//! An input back into a maze, by its template.

use super::case::{Tile, COL, ROW, START, TARGET};
use super::template::{holds, Field, Piece, Slot};
use super::Problem;
use mazekit::{Cell, Error, Grid, Result, Scanner};
use std::collections::BTreeMap;

/// What [`Problem::read`] puts in the cells. Any other is a road.
const WALL: u8 = 1;

/// The open cells, the start and the targets.
pub type Layout = (Grid<bool>, Cell, Vec<Cell>);

/// What has been read of the first maze.
#[derive(Default)]
struct Reading {
    size: [usize; 2],
    ends: [[Option<usize>; 2]; 2],
    walls: Option<usize>,
    glyphs: Option<Grid>,
    numbers: BTreeMap<Slot, usize>,
}

impl Problem {
    /// Reads the first maze of `text`, of at most `most_cells`. Ends that it does not state are the corners.
    pub fn read(&self, text: &[u8], most_cells: usize) -> Result<Layout> {
        let mut reading = Reading::default();
        self.read_pieces(&self.template.pieces, &mut Scanner::new(text), &mut reading, most_cells)?;
        let glyphs = reading.glyphs.ok_or_else(|| Error::new("the input has no maze to show"))?;
        let starts = self.cells_of_end(START, &glyphs, reading.ends[START])?;
        let mut targets = self.cells_of_end(TARGET, &glyphs, reading.ends[TARGET])?;
        // If one glyph marks both ends, the first that has it is the start.
        let is_shared = self.marks[START].is_some() && self.marks[START] == self.marks[TARGET];
        let expected_starts = if is_shared { 2 } else { 1 };
        if starts.len() != expected_starts {
            return Err(Error::new(format!("the maze has {} of the start's glyph", starts.len())));
        }
        if is_shared {
            targets.remove(0);
        }
        Ok((glyphs.map(|glyph| glyph != WALL), starts[0], targets))
    }

    /// The cells that have the end's glyph, or else the one at its `position`, or else a corner.
    fn cells_of_end(&self, end: usize, glyphs: &Grid, position: [Option<usize>; 2]) -> Result<Vec<Cell>> {
        if let Some(mark) = self.marks[end] {
            return Ok(glyphs.find_all(mark as u8).collect());
        }
        let board = glyphs.board();
        let (row, col) = match position {
            [Some(row), Some(col)] => (row, col),
            _ => self.corners((board.rows(), board.cols()))[end],
        };
        let cell = board.cell(row, col).ok_or_else(|| Error::new("an end lies outside the maze"))?;
        Ok(vec![cell])
    }

    /// Returns whether what follows them can be read too.
    fn read_pieces(
        &self,
        pieces: &[Piece],
        input: &mut Scanner<'_>,
        so_far: &mut Reading,
        most_cells: usize,
    ) -> Result<bool> {
        for piece in pieces {
            match piece {
                Piece::Text(literal) => skip_literal(literal, input)?,
                Piece::Field(field) => self.read_field(*field, input, so_far, most_cells)?,
                Piece::Draw(..) => {}
                Piece::Number(slot) => {
                    let number: i64 = input.number()?;
                    so_far.numbers.insert(*slot, number.clamp(0, most_cells as i64) as usize);
                }
                Piece::Word(..) => skip_literal("word", input)?,
                Piece::Cell { .. } => skip_literal("1 1", input)?,
                Piece::NumberGrid(..) => {
                    let numbers = input.number_grid::<i64>(so_far.size[ROW], so_far.size[COL])?;
                    so_far.glyphs.get_or_insert_with(|| numbers.map(|_| 0));
                }
                Piece::Repeat { count, body, .. } => {
                    // Of several mazes only the first is shown.
                    if holds(body, &|piece| matches!(piece, Piece::Field(_))) {
                        self.read_pieces(body, input, so_far, most_cells)?;
                        return Ok(false);
                    }
                    // A count that is not printed is not known.
                    let Some(&rounds) = so_far.numbers.get(count) else { return Ok(false) };
                    for _ in 0..rounds {
                        if !self.read_pieces(body, input, so_far, most_cells)? {
                            return Ok(false);
                        }
                    }
                }
            }
        }
        Ok(true)
    }

    fn read_field(&self, field: Field, input: &mut Scanner<'_>, so_far: &mut Reading, most_cells: usize) -> Result<()> {
        let Reading { size, ends, walls, glyphs, .. } = so_far;
        match field {
            Field::Rows => size[ROW] = input.number_in(1..=most_cells / size[COL].max(1))?,
            Field::Cols => size[COL] = input.number_in(1..=most_cells / size[ROW].max(1))?,
            Field::Side => {
                let longest = (most_cells as f64).sqrt() as usize;
                size.fill(input.number_in(1..=longest)?);
            }
            Field::End(end, axis) => ends[end][axis] = Some(input.number_in(self.origin..=most_cells)? - self.origin),
            Field::WallCount => *walls = Some(input.number()?),
            Field::Grid => *glyphs = Some(self.read_glyphs(input, *size)?),
            _ if size.contains(&0) => return Err(Error::new("the template gives no size before the maze")),
            Field::Spaced => *glyphs = Some(self.read_words(input, *size)?),
            Field::Walls => *glyphs = Some(self.read_walls(input, *size, *walls)?),
        }
        Ok(())
    }

    fn read_glyphs(&self, input: &mut Scanner<'_>, [rows, cols]: [usize; 2]) -> Result<Grid> {
        let rare = self.marks.iter().flatten().chain(&self.scatter).map(|&glyph| glyph as u8);
        let border = self.border.iter().flat_map(|border| border.bytes());
        let glyphs: Vec<u8> = self.road.bytes().chain(self.wall.bytes()).chain(rare).chain(border).collect();
        let grid = match rows * cols {
            0 => input.glyph_grid_to_end(&glyphs),
            _ if glyphs.contains(&b' ') => input.drawing(rows, cols, &glyphs),
            _ => input.glyph_grid(rows, cols, &glyphs),
        };
        Ok(grid?.map(|glyph| if self.spells_wall(&[glyph]) { WALL } else { glyph }))
    }

    fn spells_wall(&self, word: &[u8]) -> bool {
        let is_border = self.border.as_ref().is_some_and(|border| word == border.as_bytes());
        word == self.wall.as_bytes() || (is_border && self.is_wall(Tile::Border))
    }

    fn read_words(&self, input: &mut Scanner<'_>, [rows, cols]: [usize; 2]) -> Result<Grid> {
        let mut grid = Grid::filled(rows, cols, 0);
        for cell in grid.board().cells() {
            grid[cell] = match input.word()?.trim_end_matches([',', ';']) {
                word if self.spells_wall(word.as_bytes()) => WALL,
                word => word.parse::<char>().ok().filter(char::is_ascii_graphic).map_or(0, |glyph| glyph as u8),
            };
        }
        Ok(grid)
    }

    /// Without a count, they run to the end of the input.
    fn read_walls(&self, input: &mut Scanner<'_>, [rows, cols]: [usize; 2], count: Option<usize>) -> Result<Grid> {
        let mut grid = Grid::filled(rows, cols, 0);
        let mut done = 0;
        loop {
            let is_complete = match count {
                Some(count) => done == count,
                None => input.is_at_end()?,
            };
            if is_complete {
                return Ok(grid);
            }
            let wall = input.cell(&grid, self.origin)?;
            grid[wall] = WALL;
            done += 1;
        }
    }
}

/// A real input has its own number where the template has a fixed one, so any will do.
fn skip_literal(literal: &str, input: &mut Scanner<'_>) -> Result<()> {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;".contains(symbol);
    for word in literal.split(is_gap).filter(|word| !word.is_empty()) {
        if word.parse::<i64>().is_ok() {
            input.number::<i128>()?;
        } else {
            input.word()?;
        }
    }
    Ok(())
}
