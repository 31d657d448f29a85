//! The template of an input: text, fields, and parts that repeat.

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
const OTHER_FIELDS: &str = "{cell} {1..9} {name=1..9} {x|y} {spaced 1..9} {repeat name} {end}";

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
    Cell(Slot),
    NumberGrid(Slot, RangeInclusive<i64>),
    Repeat {
        slot: Slot,
        count: Slot,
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
    pieces.iter().any(|piece| is_wanted(piece) || matches!(piece, Piece::Repeat { body, .. } if holds(body, is_wanted)))
}

/// A repeat whose `{end}` is still to come.
struct OpenRepeat {
    line: usize,
    slot: Slot,
    count: Slot,
    /// What stands before it, and how many names were known there.
    earlier: Vec<Piece>,
    names: usize,
    most_rounds: u64,
}

#[derive(Default)]
pub struct Parser {
    template: Template,
    open: Vec<OpenRepeat>,
    names: Vec<(String, Slot, RangeInclusive<i64>)>,
    slots: usize,
    most_bytes: u64,
}

impl Parser {
    pub fn add_line(&mut self, number: usize, line: &str) -> Result<(), String> {
        self.most_bytes = self.most_rounds().saturating_mul(line.len() as u64 + 1).saturating_add(self.most_bytes);
        if self.most_bytes > MOST_BYTES {
            return Err("the repeats are too many: the lines may come to 10 MB, with each count at its largest".into());
        }
        let mut rest = line;
        while let Some((text, after)) = rest.split_once('{') {
            let (field, after) = after.split_once('}').ok_or("a { is not closed")?;
            if self.add_whole_line(number, field)? {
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
        self.open.last().map_or(Ok(self.template), |repeat| Err(repeat.line))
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
            self.template.pieces.extend(earlier.iter().flat_map(|&part| [Piece::Field(part), Piece::Text(" ".into())]));
            Piece::Field(last)
        } else if field == "cell" {
            Piece::Cell(self.new_slot())
        } else if field.contains('|') {
            Piece::Word(self.new_slot(), field.split('|').map(String::from).collect())
        } else {
            Piece::Number(self.number(field)?.0)
        };
        self.template.pieces.push(piece);
        Ok(())
    }

    /// The number that `a..b` or `name=a..b` draws, or that `name` has drawn.
    fn number(&mut self, field: &str) -> Result<(Slot, RangeInclusive<i64>), String> {
        if !field.contains("..") {
            let known = self.names.iter().rfind(|known| known.0 == field);
            let fields = || FIELDS.map(|field| format!("{{{}}}", field.0)).join(" ");
            let refusal = || format!("unknown field {field:?}; the known ones are: {} {OTHER_FIELDS}", fields());
            return known.map(|known| (known.1, known.2.clone())).ok_or_else(refusal);
        }
        let (name, numbers) = field.split_once('=').map_or((None, field), |(name, rest)| (Some(name.trim()), rest));
        let numbers = range(numbers)?;
        let slot = self.new_slot();
        if let Some(name) = name {
            let is_word = name.starts_with(char::is_alphabetic) && !name.contains([' ', '.']);
            if !is_word || built_in(name).is_some() || ["cell", "repeat", "end"].contains(&name) {
                return Err(format!("{name:?} cannot name a number: take a word that no field has"));
            }
            self.names.push((name.into(), slot, numbers.clone()));
        }
        self.template.pieces.push(Piece::Draw(slot, numbers.clone()));
        Ok((slot, numbers))
    }

    fn open_repeat(&mut self, line: usize, count: &str) -> Result<(), String> {
        let fixed = count.parse::<i64>().map(|count| format!("{count}..{count}"));
        let (count, numbers) = self.number(fixed.as_deref().unwrap_or(count))?;
        if *numbers.start() < 0 {
            return Err("a count cannot be negative".into());
        } else if self.open.len() == DEEPEST {
            return Err(format!("the repeats are too deep: the limit is {DEEPEST} inside each other"));
        }
        self.template.counts.insert(count);
        let repeat = OpenRepeat {
            line,
            slot: self.new_slot(),
            count,
            earlier: std::mem::take(&mut self.template.pieces),
            names: self.names.len(),
            most_rounds: self.most_rounds().saturating_mul(*numbers.end() as u64),
        };
        self.open.push(repeat);
        Ok(())
    }

    fn close_repeat(&mut self) -> Result<(), String> {
        let OpenRepeat { slot, count, earlier, names, .. } = self.open.pop().ok_or("this {end} closes no {repeat}")?;
        let body = std::mem::replace(&mut self.template.pieces, earlier);
        self.template.pieces.push(Piece::Repeat { slot, count, body });
        self.names.truncate(names);
        Ok(())
    }
}

fn built_in(name: &str) -> Option<&'static [Field]> {
    FIELDS.iter().find(|field| field.0 == name).map(|field| field.1)
}

fn range(text: &str) -> Result<RangeInclusive<i64>, String> {
    let ends = text.split_once("..").and_then(|(least, most)| least.trim().parse().ok().zip(most.trim().parse().ok()));
    let ends = ends.filter(|(least, most)| least <= most);
    let (least, most) = ends.ok_or(format!("expected two whole numbers, the lower first, as in 1..9, not {text:?}"))?;
    Ok(least..=most)
}
