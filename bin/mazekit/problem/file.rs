//! Reads `problem.txt`: a key and its value a line, then `input` and the template.

use super::case::{START, TARGET};
use super::template::{holds, Field, Parser, Piece, Template};
use super::{Problem, Promise};
use crate::judge::compare::Comparison;
use crate::judge::rule::{Method, Rule};
use crate::system::console;
use crate::system::text::{decode, Fault};
use mazekit::{Direction, Error};
use std::ops::RangeInclusive;
use std::path::Path;

const MAZE_KEYS: [&str; 13] = [
    "road", "wall", "border", "start", "target", "scatter", "density", "origin", "smallest", "largest", "promise",
    "begin", "order",
];
/// The keys that need no template.
const JUDGING_KEYS: [&str; 3] = ["compare", "error", "ignore-case"];

fn keys() -> Vec<&'static str> {
    [&MAZE_KEYS[..], &JUDGING_KEYS, &["input"]].concat()
}

impl Problem {
    /// `path` only names the file in messages. A fault in the template is kept for whatever needs that.
    pub fn parse(name: &str, path: &Path, bytes: &[u8]) -> mazekit::Result<Problem> {
        let mut problem = Problem::blank(name);
        problem.read_file(path, bytes).map_err(|fault| Error::usage(fault.in_file(path)))?;
        Ok(problem)
    }

    pub fn blank(name: &str) -> Problem {
        Problem {
            name: name.into(),
            rule: Rule::STRICT,
            smallest_side: 1,
            largest_side: usize::MAX,
            order: Direction::ALL,
            road: String::new(),
            wall: String::new(),
            border: None,
            marks: [None; 2],
            scatter: Vec::new(),
            density: 5,
            origin: 1,
            promise: Promise::Nothing,
            starts_in_middle: false,
            template: Template::default(),
            template_fault: None,
        }
    }

    fn read_file(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        let text = tidied(&String::from_utf8_lossy(bytes));
        let mut seen = Vec::new();
        let mut lines = (1..).zip(text.lines());
        while let Some((line, content)) = lines.next() {
            let fault = |message: String| Fault { line, message };
            if content.contains(char::REPLACEMENT_CHARACTER) {
                decode(bytes)?;
            }
            let content = content.trim();
            let (key, value) = content.split_once(char::is_whitespace).unwrap_or((content, ""));
            if key.is_empty() || key.starts_with('#') {
                continue;
            } else if seen.contains(&key) {
                return Err(fault(format!("{key} is given twice")));
            } else if content == "input" {
                let template = decode(bytes).and_then(|_| parse_template(lines, path));
                let outcome =
                    template.and_then(|template| self.set_template(template).map_err(|why| fault(why.into())));
                self.template_fault = outcome.err().map(|fault| fault.in_file(path));
                return Ok(());
            }
            self.set(Setting { key, value: value.trim() }).map_err(fault)?;
            self.check_glyphs().map_err(fault)?;
            seen.push(key);
        }
        if seen.iter().any(|key| MAZE_KEYS.contains(key)) {
            let message = "the line `input` and the template after it are missing".into();
            self.template_fault = Some(Fault { line: text.lines().count(), message }.in_file(path));
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting<'_>) -> Result<(), String> {
        match setting.key {
            "road" => self.road = setting.word()?.into(),
            "wall" => self.wall = setting.word()?.into(),
            "border" => self.border = Some(setting.word()?.into()),
            "start" => self.marks[START] = Some(setting.glyph()?),
            "target" => self.marks[TARGET] = Some(setting.glyph()?),
            "scatter" => self.scatter = setting.word()?.chars().take(255).collect(),
            "density" => self.density = setting.number(0..=100)?,
            "origin" => self.origin = setting.number(0..=1)?,
            "smallest" => self.smallest_side = setting.number(1..=1000)?,
            "largest" => self.largest_side = setting.number(1..=1 << 30)?,
            "promise" => self.promise = setting.promise()?,
            "begin" => self.starts_in_middle = setting.is_only("middle", "the word middle")?,
            "order" => self.order = setting.order()?,
            "compare" => self.set_method(setting.method()?),
            "error" => self.rule.compare_by(Comparison::Within(setting.error()?)),
            "ignore-case" => self.rule.ignores_case = setting.is_only("", "no value")?,
            "input" => return Err("the template begins on the line after `input`".into()),
            key => return Err(format!("unknown key {key:?}; the known ones are: {}", keys().join(" "))),
        }
        Ok(())
    }

    /// A checker comes before an `error`, and that before a plain comparison, whichever line is first.
    fn set_method(&mut self, method: Method) {
        let has_error = matches!(self.rule.method, Method::Compare(Comparison::Within(_)));
        if !has_error || matches!(method, Method::Replay(_)) {
            self.rule.method = method;
        }
        self.rule.needs_blanks = matches!(method, Method::Compare(Comparison::Lines));
    }

    /// Nothing else may look like a road, a wall or the border, and the start occurs once.
    fn check_glyphs(&self) -> Result<(), String> {
        let refuse = |glyph: &str| Err(format!("{glyph:?} has another meaning already"));
        for glyph in self.marks.iter().flatten().chain(&self.scatter).map(char::to_string) {
            if glyph == self.road || glyph == self.wall || Some(&glyph) == self.border.as_ref() {
                return refuse(&glyph);
            }
        }
        if self.road == self.wall && !self.road.is_empty() {
            return refuse(&self.road);
        }
        match self.marks[START] {
            Some(start) if self.scatter.contains(&start) => refuse(&start.to_string()),
            _ => Ok(()),
        }
    }

    fn set_template(&mut self, template: Template) -> Result<(), &'static str> {
        self.template = template;
        let is_drawn = self.has(Field::Grid) || self.has(Field::Spaced);
        let is_random = |piece: &Piece| !matches!(piece, Piece::Text(_) | Piece::Field(_));
        if !self.shows_walls() && !holds(&self.template.pieces, &is_random) {
            Err("the template needs a line {grid}, {spaced} or {walls}, or something else that is drawn")
        } else if is_drawn && (self.road.is_empty() || self.wall.is_empty()) {
            Err("road and wall must be given before `input`")
        } else if self.has(Field::Grid) && self.road.len() + self.wall.len() > 2 {
            Err("in {grid} a road or a wall is one character; {spaced} takes longer ones")
        } else if self.has(Field::Grid) && self.border.as_ref().is_some_and(|border| border.len() > 1) {
            Err("in {grid} the border is one character; {spaced} takes a longer one")
        } else {
            Ok(())
        }
    }
}

/// Without what an editor may have added, and with LF line ends.
fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end_matches(|symbol: char| symbol.is_whitespace() || symbol == '\x1a');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// One line before `input`. Each method reads its value in one way.
#[derive(Clone, Copy)]
struct Setting<'a> {
    key: &'a str,
    value: &'a str,
}

impl<'a> Setting<'a> {
    fn refusal(self, wanted: &str) -> String {
        format!("{} takes {wanted}, not {:?}", self.key, self.value)
    }

    fn word(self) -> Result<&'a str, String> {
        if self.value.is_empty() || !self.value.chars().all(|symbol| symbol.is_ascii_graphic()) {
            return Err(self.refusal("printable ASCII without blanks"));
        }
        Ok(if self.value == "space" { " " } else { self.value })
    }

    fn glyph(self) -> Result<char, String> {
        self.word()?.parse().map_err(|_| self.refusal("one character"))
    }

    fn number(self, range: RangeInclusive<usize>) -> Result<usize, String> {
        let number = self.value.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.refusal(&format!("a number from {} to {}", range.start(), range.end())))
    }

    /// For a key that has only one `value`, and so switches something on.
    fn is_only(self, value: &str, wanted: &str) -> Result<bool, String> {
        if self.value != value {
            return Err(self.refusal(wanted));
        }
        Ok(true)
    }

    fn promise(self) -> Result<Promise, String> {
        match self.value {
            "ends" => Ok(Promise::Ends),
            "path" => Ok(Promise::Path),
            _ => Err(self.refusal("the word path or ends")),
        }
    }

    fn order(self) -> Result<[Direction; 4], String> {
        let mut order = Direction::ALL;
        order.sort_by_key(|direction| self.value.find(direction.letter()));
        let letters: String = order.iter().map(|direction| direction.letter()).collect();
        if letters != self.value {
            return Err(self.refusal("the letters U, R, D and L in some order"));
        }
        Ok(order)
    }

    fn method(self) -> Result<Method, String> {
        Method::named(self.value).ok_or_else(|| self.refusal("lines, trimmed, tokens, labyrinth or monsters"))
    }

    fn error(self) -> Result<f64, String> {
        let error = self.value.parse().ok().filter(|error| (0.0..=1e9).contains(error));
        error.ok_or_else(|| self.refusal("a number such as 1e-6"))
    }
}

fn parse_template<'a>(lines: impl Iterator<Item = (usize, &'a str)>, path: &Path) -> Result<Template, Fault> {
    let mut parser = Parser::default();
    for (line, text) in lines.skip_while(|(_, text)| text.trim().is_empty()) {
        let first_word = text.split_whitespace().next().unwrap_or_default();
        if keys().contains(&first_word) && !text.contains('{') {
            let message =
                format!("this line is copied into every input; if {first_word} is a key, move it above `input`");
            console::warn(&Fault { line, message }.in_file(path));
        }
        parser.add_line(line, text.trim_end()).map_err(|message| Fault { line, message })?;
    }
    parser.finish().map_err(|line| Fault { line, message: "this {repeat} has no {end}".into() })
}
