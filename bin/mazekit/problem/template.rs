//! The template of an input: text, fields, and parts that repeat.

use super::case::{COL, ROW, START, TARGET};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// How deep repeats may nest.
const DEEPEST: usize = 8;
/// What a template's lines may come to, with every count at its largest.
const MOST_BYTES: u64 = 10_000_000;

/// What a maze itself says.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Rows,
    Cols,
    /// Both, of a square.
    Side,
    /// Of the `START` or the `TARGET`, the `ROW` or the `COL`.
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
    ("start", &[Field::End(START, ROW), Field::End(START, COL)]),
    ("start-row", &[Field::End(START, ROW)]),
    ("start-col", &[Field::End(START, COL)]),
    ("target", &[Field::End(TARGET, ROW), Field::End(TARGET, COL)]),
    ("target-row", &[Field::End(TARGET, ROW)]),
    ("target-col", &[Field::End(TARGET, COL)]),
    ("wall-count", &[Field::WallCount]),
    ("grid", &[Field::Grid]),
    ("spaced", &[Field::Spaced]),
    ("walls", &[Field::Walls]),
];
const OTHER_FIELDS: &str = "{cell} {road-cell} {1..9} {name=1..9} {x|y} {spaced 1..9} {repeat name} {end}";

/// Names a piece that has a value of its own: how many repeats are around it, and its number from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub depth: usize,
    pub id: usize,
}

#[derive(Clone, PartialEq)]
pub enum Piece {
    Text(String),
    Field(Field),
    /// Draws a number, and prints nothing.
    Draw(Slot, RangeInclusive<i64>),
    /// Prints a number that was drawn.
    Number(Slot),
    Word(Slot, Vec<String>),
    /// Any cell, or one that is no wall.
    Cell {
        slot: Slot,
        is_open: bool,
    },
    NumberGrid(Slot, RangeInclusive<i64>),
    Repeat {
        slot: Slot,
        count: Slot,
        most_times: u64,
        body: Vec<Piece>,
    },
}

#[derive(Clone, Default)]
pub struct Template {
    pub pieces: Vec<Piece>,
    /// The numbers that say how often something repeats.
    pub counts: BTreeSet<Slot>,
    /// How often a grid is printed at most, for each time that it stands in the template.
    pub most_grids: u64,
}

/// Whether `pieces` state a size, and so have a maze of their own.
pub fn holds_size(pieces: &[Piece]) -> bool {
    pieces.iter().any(|piece| matches!(piece, Piece::Field(Field::Rows | Field::Cols | Field::Side)))
}

/// Whether one of the `pieces`, at any depth, `is_wanted`.
pub fn holds(pieces: &[Piece], is_wanted: &impl Fn(&Piece) -> bool) -> bool {
    let holds_within = |piece: &Piece| matches!(piece, Piece::Repeat { body, .. } if holds(body, is_wanted));
    pieces.iter().any(|piece| is_wanted(piece) || holds_within(piece))
}

/// A number that the template draws.
#[derive(Clone)]
struct Number {
    slot: Slot,
    range: RangeInclusive<i64>,
}

/// A repeat whose `{end}` is still to come.
struct OpenRepeat {
    line: usize,
    slot: Slot,
    count: Slot,
    most_times: u64,
    /// What stands before it, and how many names were known there.
    earlier: Vec<Piece>,
    names: usize,
    most_rounds: u64,
}

#[derive(Default)]
pub struct Parser {
    template: Template,
    open: Vec<OpenRepeat>,
    names: Vec<(String, Number)>,
    slots: usize,
    most_bytes: u64,
}

impl Parser {
    pub fn add_line(&mut self, number: usize, line: &str) -> Result<(), String> {
        let line_bytes = self.most_rounds().saturating_mul(line.len() as u64 + 1);
        self.most_bytes = self.most_bytes.saturating_add(line_bytes);
        if self.most_bytes > MOST_BYTES {
            return Err("the repeats are too many: the lines may come to 10 MB, with each count at its largest".into());
        }
        let mut rest = line;
        while let Some((text, after)) = rest.split_once('{') {
            let (field, after) = after.split_once('}').ok_or("a { is not closed")?;
            if field.contains('{') {
                return Err("a { is not closed before the next: a field cannot hold another".into());
            } else if self.add_whole_line(number, field)? {
                let is_alone = line.trim().len() == field.len() + 2;
                return is_alone.then_some(()).ok_or(format!("{{{field}}} needs a line of its own"));
            }
            self.template.pieces.push(Piece::Text(text.into()));
            self.add_field(field)?;
            rest = after;
        }
        self.template.pieces.push(Piece::Text(format!("{rest}\n")));
        Ok(())
    }

    /// An error has the line of the repeat that is left open.
    pub fn finish(self) -> Result<Template, usize> {
        match self.open.last() {
            Some(repeat) => Err(repeat.line),
            None => Ok(self.template),
        }
    }

    fn most_rounds(&self) -> u64 {
        self.open.last().map_or(1, |repeat| repeat.most_rounds)
    }

    fn new_slot(&mut self) -> Slot {
        self.slots += 1;
        Slot { depth: self.open.len(), id: self.slots }
    }

    /// Adds a `field` that stands for whole lines. Returns whether it is one.
    fn add_whole_line(&mut self, line: usize, field: &str) -> Result<bool, String> {
        let grid = match (field.split_once(' '), built_in(field)) {
            _ if field.contains('|') => return Ok(false),
            (Some(("repeat", count)), _) => return self.open_repeat(line, count.trim()).map(|()| true),
            _ if field == "end" => return self.close_repeat().map(|()| true),
            (Some(("spaced", numbers)), _) => Piece::NumberGrid(self.new_slot(), range(numbers)?),
            (_, Some(&[grid @ (Field::Grid | Field::Spaced | Field::Walls)])) => Piece::Field(grid),
            _ => return Ok(false),
        };
        self.template.most_grids = self.template.most_grids.max(self.most_rounds());
        self.template.pieces.push(grid);
        Ok(true)
    }

    fn add_field(&mut self, field: &str) -> Result<(), String> {
        let piece = if let Some((&last, earlier)) = built_in(field).and_then(<[_]>::split_last) {
            for &part in earlier {
                self.template.pieces.extend([Piece::Field(part), Piece::Text(" ".into())]);
            }
            Piece::Field(last)
        } else if field == "cell" {
            Piece::Cell { slot: self.new_slot(), is_open: false }
        } else if field == "road-cell" && self.named(field).is_none() {
            // Stored templates may use that name for a number.
            Piece::Cell { slot: self.new_slot(), is_open: true }
        } else if field.contains('|') {
            Piece::Word(self.new_slot(), field.split('|').map(String::from).collect())
        } else {
            Piece::Number(self.number(field)?.slot)
        };
        self.template.pieces.push(piece);
        Ok(())
    }

    /// The number that `a..b` or `name=a..b` draws, or that `name` has drawn.
    fn number(&mut self, field: &str) -> Result<Number, String> {
        if !field.contains("..") {
            return self.named(field).ok_or_else(|| unknown_field(field));
        }
        let (name, numbers) = match field.split_once('=') {
            Some((name, numbers)) => (Some(name.trim()), numbers),
            None => (None, field),
        };
        let number = Number { range: range(numbers)?, slot: self.new_slot() };
        if let Some(name) = name {
            let is_word = name.starts_with(char::is_alphabetic) && !name.contains([' ', '.']);
            if !is_word || built_in(name).is_some() || ["cell", "repeat", "end"].contains(&name) {
                return Err(format!("{name:?} cannot name a number: take a word that no field has"));
            }
            self.names.push((name.into(), number.clone()));
        }
        self.template.pieces.push(Piece::Draw(number.slot, number.range.clone()));
        Ok(number)
    }

    /// The number that got this name last.
    fn named(&self, name: &str) -> Option<Number> {
        let (_, number) = self.names.iter().rfind(|(known, _)| known == name)?;
        Some(number.clone())
    }

    fn open_repeat(&mut self, line: usize, count: &str) -> Result<(), String> {
        let Number { slot: count, range: numbers } = match count.parse::<i64>() {
            Ok(fixed) => self.number(&format!("{fixed}..{fixed}"))?,
            Err(_) => self.number(count)?,
        };
        if *numbers.start() < 0 {
            return Err("a count cannot be negative".into());
        } else if self.open.len() == DEEPEST {
            return Err(format!("the repeats are too deep: the limit is {DEEPEST} inside each other"));
        }
        self.template.counts.insert(count);
        let most_times = *numbers.end() as u64;
        let repeat = OpenRepeat {
            line,
            slot: self.new_slot(),
            count,
            most_times,
            earlier: std::mem::take(&mut self.template.pieces),
            names: self.names.len(),
            most_rounds: self.most_rounds().saturating_mul(most_times),
        };
        self.open.push(repeat);
        Ok(())
    }

    fn close_repeat(&mut self) -> Result<(), String> {
        let OpenRepeat { slot, count, most_times, earlier, names, .. } =
            self.open.pop().ok_or("this {end} closes no {repeat}")?;
        let body = std::mem::replace(&mut self.template.pieces, earlier);
        self.template.pieces.push(Piece::Repeat { slot, count, most_times, body });
        self.names.truncate(names);
        Ok(())
    }
}

fn built_in(name: &str) -> Option<&'static [Field]> {
    FIELDS.iter().find(|(known, _)| *known == name).map(|&(_, parts)| parts)
}

fn unknown_field(field: &str) -> String {
    let known = FIELDS.map(|(name, _)| format!("{{{name}}}")).join(" ");
    format!("unknown field {field:?}; the known ones are: {known} {OTHER_FIELDS}")
}

fn range(text: &str) -> Result<RangeInclusive<i64>, String> {
    let (least, most) = text.split_once("..").unwrap_or_default();
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err(format!("expected two whole numbers, the lower first, as in 1..9, not {text:?}")),
    }
}
