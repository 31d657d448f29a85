//! An input: a template filled in, with the choices that were made for it.
//!
//! One walk of the template both draws and prints. It takes each choice from an earlier input where that has
//! one, so a smaller input is made by changing a choice and walking again.

use super::case::{Case, Position, Tile, START, TARGET};
use super::draw::Drawer;
use super::template::{holds_size, Field, Piece, Slot};
use super::Problem;
use mazekit::{write_number_grid, Grid, Result};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The round of each repeat that is around a choice, and its slot's id. A maze has that of its repeat, or 0.
pub type Address = (Vec<usize>, usize);
pub type Choices = BTreeMap<Address, Choice>;

#[derive(Clone)]
pub enum Choice {
    Maze(Rc<Case>),
    /// A number, or which of some words.
    Number {
        value: i64,
        least: i64,
    },
    Cell {
        position: Position,
        maze: Address,
    },
    NumberGrid {
        values: Rc<Grid<i64>>,
        least: i64,
        maze: Address,
    },
    /// The rounds that are left, of which as many are printed as the number at `count` says.
    Rounds {
        left: Vec<usize>,
        count: Address,
    },
}

#[derive(Default)]
pub struct Input {
    pub text: Vec<u8>,
    pub choices: Choices,
}

impl Input {
    pub fn new(problem: &Problem, earlier: Choices, drawer: Drawer<'_>) -> Result<Input> {
        let mut walk = Walk { problem, earlier, drawer, rounds: Vec::new(), input: Input::default() };
        walk.add(&problem.template.pieces, &(Vec::new(), 0))?;
        Ok(walk.input)
    }

    fn sizes(&self) -> impl Iterator<Item = Position> + '_ {
        self.choices.values().filter_map(|choice| match choice {
            Choice::Maze(case) => Some(case.size()),
            _ => None,
        })
    }

    pub fn cells(&self) -> usize {
        self.sizes().map(|(rows, cols)| rows * cols).sum()
    }

    /// Such as `3x2`, or `4 mazes`.
    pub fn shape(&self) -> String {
        match self.sizes().collect::<Vec<_>>()[..] {
            [] => format!("{} bytes", self.text.len()),
            [(rows, cols)] => format!("{rows}x{cols}"),
            ref sizes => format!("{} mazes of {} cells", sizes.len(), self.cells()),
        }
    }
}

struct Walk<'a> {
    problem: &'a Problem,
    earlier: Choices,
    drawer: Drawer<'a>,
    rounds: Vec<usize>,
    input: Input,
}

impl Walk<'_> {
    fn add(&mut self, pieces: &[Piece], maze: &Address) -> Result<()> {
        for piece in pieces {
            match piece {
                Piece::Text(text) => self.print(text),
                Piece::Field(field) => {
                    let case = self.maze(maze)?;
                    print_field(self.problem, &case, *field, &mut self.input.text);
                }
                Piece::Draw(slot, range) => self.draw_number(*slot, range),
                Piece::Number(slot) => self.print(&self.number(*slot).to_string()),
                Piece::Word(slot, words) => {
                    let which = 0..=words.len() as i64 - 1;
                    self.choose(*slot, |drawer| Choice::Number { value: drawer.number(&which), least: 0 });
                    self.print(&words[self.number(*slot) as usize]);
                }
                Piece::Cell { slot, is_open } => self.add_cell(*slot, *is_open, maze)?,
                Piece::NumberGrid(slot, range) => self.add_number_grid(*slot, range, maze)?,
                Piece::Repeat { slot, count, body, .. } => self.add_rounds(*slot, *count, body, maze)?,
            }
        }
        Ok(())
    }

    fn draw_number(&mut self, slot: Slot, range: &RangeInclusive<i64>) {
        let is_count = self.problem.template.counts.contains(&slot);
        let range_now = self.drawer.part_of(range, is_count);
        self.choose(slot, |drawer| Choice::Number { value: drawer.number(&range_now), least: *range.start() });
    }

    fn add_cell(&mut self, slot: Slot, must_be_open: bool, maze: &Address) -> Result<()> {
        let case = self.maze(maze)?;
        let choice = self
            .choose(slot, |drawer| Choice::Cell { position: drawer.position(&case, must_be_open), maze: maze.clone() });
        let Choice::Cell { mut position, .. } = choice else { return Ok(()) };
        // Shrinking may have moved it onto a wall.
        if must_be_open && !case.tiles[position].is_open() {
            position = case.first_open().unwrap_or(position);
            self.input.choices.insert(self.address(slot), Choice::Cell { position, maze: maze.clone() });
        }
        self.print(&place(self.problem, position).join(" "));
        Ok(())
    }

    fn add_number_grid(&mut self, slot: Slot, range: &RangeInclusive<i64>, maze: &Address) -> Result<()> {
        let case = self.maze(maze)?;
        let choice = self.choose(slot, |drawer| {
            let values = drawer.number_grid(case.size(), range);
            Choice::NumberGrid { values: values.into(), least: *range.start(), maze: maze.clone() }
        });
        if let Choice::NumberGrid { values, .. } = choice {
            write_number_grid(&mut self.input.text, &values)?;
        }
        Ok(())
    }

    fn add_rounds(&mut self, slot: Slot, count: Slot, body: &[Piece], maze: &Address) -> Result<()> {
        let times = self.number(count) as usize;
        let count = self.address(count);
        let choice = self.choose(slot, |_| Choice::Rounds { left: (0..times).collect(), count });
        let Choice::Rounds { left, .. } = choice else { return Ok(()) };
        for round in left.into_iter().take(times) {
            self.rounds.push(round);
            let own_maze = (self.rounds.clone(), slot.id);
            self.add(body, if holds_size(body) { &own_maze } else { maze })?;
            self.rounds.pop();
        }
        Ok(())
    }

    fn print(&mut self, text: &str) {
        self.input.text.extend_from_slice(text.as_bytes());
    }

    fn address(&self, slot: Slot) -> Address {
        (self.rounds[..slot.depth].to_vec(), slot.id)
    }

    /// Takes the choice that the earlier input made here, or else makes one by `draw`.
    fn choose(&mut self, slot: Slot, draw: impl FnOnce(&mut Drawer<'_>) -> Choice) -> Choice {
        let address = self.address(slot);
        let choice = self.earlier.remove(&address).unwrap_or_else(|| draw(&mut self.drawer));
        self.input.choices.insert(address, choice.clone());
        choice
    }

    fn number(&self, slot: Slot) -> i64 {
        match self.input.choices.get(&self.address(slot)) {
            Some(Choice::Number { value, .. }) => *value,
            _ => unreachable!("a name is drawn before it is used"),
        }
    }

    /// A maze is drawn where it is first needed.
    fn maze(&mut self, address: &Address) -> Result<Rc<Case>> {
        let case = match self.input.choices.get(address).or(self.earlier.get(address)) {
            Some(Choice::Maze(case)) => case.clone(),
            _ => self.drawer.maze(self.problem)?.into(),
        };
        self.input.choices.insert(address.clone(), Choice::Maze(case.clone()));
        Ok(case)
    }
}

fn place(problem: &Problem, (row, col): Position) -> [String; 2] {
    [row, col].map(|index| (index + problem.origin).to_string())
}

fn print_field(problem: &Problem, case: &Case, field: Field, text: &mut Vec<u8>) {
    let board = case.tiles.board();
    let walls = || board.cells().filter(|&cell| problem.is_wall(case.tiles[cell])).map(|cell| board.position(cell));
    let printed = match field {
        Field::Rows | Field::Side => board.rows().to_string(),
        Field::Cols => board.cols().to_string(),
        Field::End(end, axis) => place(problem, case.ends[end])[axis].clone(),
        Field::WallCount => walls().count().to_string(),
        Field::Walls => walls().map(|wall| place(problem, wall).join(" ") + "\n").collect(),
        Field::Grid => return print_rows(problem, case, None, text),
        Field::Spaced => return print_rows(problem, case, Some(b' '), text),
    };
    text.extend_from_slice(printed.as_bytes());
}

fn print_rows(problem: &Problem, case: &Case, gap: Option<u8>, text: &mut Vec<u8>) {
    for row in 0..case.size().0 {
        for (col, &tile) in case.tiles.row(row).iter().enumerate() {
            if col > 0 {
                text.extend(gap);
            }
            let mut ends_here = [START, TARGET].into_iter().filter(|&end| case.ends[end] == (row, col));
            let mark = ends_here.find_map(|end| problem.marks[end]);
            match (mark, tile) {
                (Some(mark), _) => text.push(mark as u8),
                (None, Tile::Scattered(kind)) => text.push(problem.scatter[usize::from(kind)] as u8),
                (None, Tile::Wall) => text.extend(problem.wall.bytes()),
                (None, Tile::Border) => text.extend(problem.border.iter().flat_map(|border| border.bytes())),
                (None, Tile::Road) => text.extend(problem.road.bytes()),
            }
        }
        text.push(b'\n');
    }
}
