//! A problem as data: the format of its input, and how its answers are judged.

pub mod case;
pub mod draw;
mod extent;
mod file;
pub mod input;
mod read;
pub mod shrink;
mod template;

use crate::judge::rule::Rule;
use case::{Case, Position, Tile, COL, ROW, START, TARGET};
use draw::{Counts, Drawer, Mazes};
use input::{Choices, Input};
use mazekit::{Direction, Error, Family, Random, Result};
use template::{holds, Field, Piece, Template};

/// What a problem promises of its two ends. Each level holds all that the one before does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Promise {
    Nothing,
    /// They are plain roads.
    Ends,
    Path,
}

/// What `problem.txt` says. `docs/problems.md` explains each key.
#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub rule: Rule,
    pub smallest_side: usize,
    pub largest_side: usize,
    pub order: [Direction; 4],
    road: String,
    wall: String,
    /// What the ring round the maze is made of, if there is one.
    border: Option<String>,
    /// The glyphs of the start and of the target.
    marks: [Option<char>; 2],
    scatter: Vec<char>,
    /// The percentage of roads that `gen` scatters glyphs on.
    density: usize,
    /// The number of the first row and column.
    origin: usize,
    promise: Promise,
    starts_in_middle: bool,
    /// Empty if the file only says how to judge.
    template: Template,
    /// What is wrong with the template, with its place.
    pub template_fault: Option<String>,
}

impl Problem {
    pub fn has_template(&self) -> bool {
        !self.template.pieces.is_empty() && self.template_fault.is_none()
    }

    /// Whether the input says where this end is: the `START` or the `TARGET`.
    fn states(&self, end: usize) -> bool {
        self.marks[end].is_some() || self.has(Field::End(end, ROW)) || self.has(Field::End(end, COL))
    }

    /// How thick the border is: 1, or 0 if there is none.
    pub fn ring(&self) -> usize {
        usize::from(self.border.is_some())
    }

    /// What is left of a maze's size inside its ring.
    fn inner_size(&self, (rows, cols): Position) -> Position {
        (rows.saturating_sub(2 * self.ring()), cols.saturating_sub(2 * self.ring()))
    }

    /// The top left and the bottom right, inside the ring.
    fn corners(&self, (rows, cols): Position) -> [Position; 2] {
        let ring = self.ring();
        [(ring, ring), (rows.saturating_sub(1 + ring), cols.saturating_sub(1 + ring))]
    }

    /// Whether `{walls}` lists this tile.
    fn is_wall(&self, tile: Tile) -> bool {
        tile == Tile::Wall || (tile == Tile::Border && self.border.as_ref() != Some(&self.road))
    }

    pub fn is_square(&self) -> bool {
        self.has(Field::Side)
    }

    fn has(&self, field: Field) -> bool {
        holds(&self.template.pieces, &|piece| *piece == Piece::Field(field))
    }

    pub fn shows_walls(&self) -> bool {
        [Field::Grid, Field::Spaced, Field::Walls].into_iter().any(|field| self.has(field))
    }

    /// How many grids of the maze's size an input can have, for each that stands in the template.
    pub fn most_grids(&self) -> usize {
        self.template.most_grids.max(1) as usize
    }

    /// The start and the target, or for one that is not stated its corner.
    fn ends_of(&self, case: &Case) -> [Position; 2] {
        let corners = self.corners(case.size());
        [START, TARGET].map(|end| if self.states(end) { case.ends[end] } else { corners[end] })
    }

    /// Those of the [`Self::ends_of`] that must be plain roads.
    fn road_ends(&self, case: &Case) -> Vec<Position> {
        let ends = self.ends_of(case);
        let is_road = |&end: &usize| self.states(end) || self.promise >= Promise::Ends;
        [START, TARGET].into_iter().filter(is_road).map(|end| ends[end]).collect()
    }

    /// Whether `stress` may use the maze. `gen` asks less, as what it gives never changes.
    fn allows(&self, case: &Case) -> bool {
        let (rows, cols) = case.size();
        let are_ends_roads = self.road_ends(case).into_iter().all(|end| case.tiles[end] == Tile::Road);
        rows.min(cols) >= self.smallest_side && are_ends_roads && self.accepts(case)
    }

    /// The stated ends lie on different roads, and a promised path exists.
    fn accepts(&self, case: &Case) -> bool {
        let ends = self.ends_of(case);
        let is_off_road = |end: usize| self.states(end) && case.tiles[ends[end]] != Tile::Road;
        let share_a_cell = self.states(START) && self.states(TARGET) && ends[START] == ends[TARGET];
        let (rows, cols) = case.size();
        if is_off_road(START) || is_off_road(TARGET) || share_a_cell || (self.is_square() && rows != cols) {
            return false;
        }
        let draws_open_cell = holds(&self.template.pieces, &|piece| matches!(piece, Piece::Cell { is_open: true, .. }));
        if draws_open_cell && case.first_open().is_none() {
            return false;
        }
        self.promise < Promise::Path || case.joins(ends)
    }

    /// The input that a family, size and seed stand for. It is an error if it would be invalid.
    pub fn generate(&self, family: Family, size: Position, seed: u64, counts: Counts) -> Result<Input> {
        // The numbers have a stream of their own, which owes nothing to the mazes'.
        let random = &mut Random::new(Random::new(seed).word());
        Input::new(self, Choices::new(), Drawer { mazes: Mazes::Fixed { family, size, seed, counts }, random })
    }

    /// Refuses a size that no input can have.
    pub fn check_size(&self, size: Position) -> Result<()> {
        let (rows, cols) = self.inner_size(size);
        if rows * cols == 0 {
            Err(self.needs("three rows and three columns or more, with its border"))
        } else if self.states(START) && self.states(TARGET) && rows * cols < 2 {
            Err(self.needs(["two cells or more", "two cells or more inside its border"][self.ring()]))
        } else if self.is_square() && rows != cols {
            Err(self.needs("as many rows as columns"))
        } else {
            Ok(())
        }
    }

    /// Why no input was found: the size, or else the family.
    fn refusal(&self, size: Position) -> Error {
        self.check_size(size).err().unwrap_or_else(|| self.needs("a path, so not this family"))
    }

    fn needs(&self, what: &str) -> Error {
        Error::usage(format!("an input of {} needs {what}", self.name))
    }

    /// Lets the target's glyph occur any number of times, none included.
    pub fn allow_any_targets(&mut self) -> Result<()> {
        let target = self.marks[TARGET]
            .take()
            .ok_or_else(|| Error::usage(format!("{} has no target glyph to vary", self.name)))?;
        self.scatter.push(target);
        Ok(())
    }

    /// Has the input begin with its size, with `gap` between rows and columns.
    pub fn begin_with_size(&mut self, gap: &str) {
        let is_size = |piece: &&Piece| match piece {
            Piece::Text(text) => text.trim().is_empty(),
            _ => matches!(piece, Piece::Field(Field::Rows | Field::Cols)),
        };
        let size =
            [Piece::Field(Field::Rows), Piece::Text(gap.into()), Piece::Field(Field::Cols), Piece::Text("\n".into())];
        let old_size = self.template.pieces.iter().take_while(is_size).count();
        self.template.pieces.splice(..old_size, size);
    }
}
