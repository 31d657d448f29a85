//! Reads `problem.txt`: a key and its value a line, then `input` and the template.

use super::template::{holds, Field, Parser, Piece, Template};
use super::Problem;
use crate::judge::checker::Rule;
use crate::judge::compare::Comparison;
use crate::system::console;
use crate::system::text::{decode, Fault};
use mazekit::{Direction, Error, Result};
use std::path::Path;

const KEYS: &str = "road wall start target scatter density origin largest promise begin order compare error input";

impl Problem {
    /// `path` only names the file in errors.
    pub fn parse(name: &str, path: &Path, bytes: &[u8]) -> Result<Problem> {
        let at = |line: usize, message: String| Error::usage(Fault { line, message }.in_file(path));
        let text = decode(bytes).map_err(|fault| at(fault.line, fault.message))?;
        let text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches(|symbol: char| symbol.is_whitespace() || symbol == '\x1a');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");

        let mut problem = Problem::blank(name);
        let mut seen = Vec::new();
        let mut lines = (1..).zip(text.lines());
        while let Some((number, line)) = lines.next() {
            let (key, value) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
            if seen.contains(&key) {
                return Err(at(number, format!("{key} is given twice")));
            } else if (key, value) == ("input", "") {
                let lines = lines.by_ref().skip_while(|line| line.1.trim().is_empty());
                problem.template = parse_template(lines, path).map_err(|fault| at(fault.line, fault.message))?;
                problem.check_template().map_err(|why| at(number, why.into()))?;
            } else if !key.is_empty() && !key.starts_with('#') {
                problem.set(key, value.trim()).and_then(|()| problem.check_glyphs()).map_err(|why| at(number, why))?;
                seen.push(key);
            }
        }
        match seen.iter().find(|&&key| key != "compare" && key != "error" && !problem.has_template()) {
            Some(_) => Err(at(text.lines().count(), "the line `input` and the template after it are missing".into())),
            None => Ok(problem),
        }
    }

    pub fn blank(name: &str) -> Problem {
        Problem {
            name: name.into(),
            rule: Rule::STRICT,
            largest_side: usize::MAX,
            order: Direction::ALL,
            road: String::new(),
            wall: String::new(),
            marks: [None; 2],
            scatter: Vec::new(),
            density: 5,
            origin: 1,
            has_promised_path: false,
            starts_in_middle: false,
            template: Template::default(),
        }
    }

    fn set(&mut self, key: &str, value: &str) -> std::result::Result<(), String> {
        let expected = |what: &str| format!("{key} takes {what}, not {value:?}");
        let number = |least, most| {
            value
                .parse()
                .ok()
                .filter(|number| (least..=most).contains(number))
                .ok_or_else(|| expected(&format!("a number from {least} to {most}")))
        };
        let is_word = !value.is_empty() && value.chars().all(|symbol| symbol.is_ascii_graphic());
        let word = is_word
            .then(|| if value == "space" { " " } else { value })
            .ok_or_else(|| expected("printable ASCII without blanks"));
        let glyph = word.clone().and_then(|word| word.parse::<char>().map_err(|_| expected("one character")));
        let only =
            |wanted: &str| (value == wanted).then_some(true).ok_or_else(|| expected(&format!("the word {wanted}")));
        match key {
            "road" => self.road = word?.into(),
            "wall" => self.wall = word?.into(),
            "start" => self.marks[0] = Some(glyph?),
            "target" => self.marks[1] = Some(glyph?),
            "scatter" => self.scatter = word?.chars().take(255).collect(),
            "density" => self.density = number(0, 100)?,
            "origin" => self.origin = number(0, 1)?,
            "largest" => self.largest_side = number(1, 1 << 30)?,
            "promise" => self.has_promised_path = only("path")?,
            "begin" => self.starts_in_middle = only("middle")?,
            "order" => self.order = order(value).ok_or_else(|| expected("the letters U, R, D and L in some order"))?,
            "compare" => {
                let rule =
                    Rule::named(value).ok_or_else(|| expected("lines, trimmed, tokens, labyrinth or monsters"))?;
                // An `error` holds whichever line comes first.
                if !matches!(self.rule, Rule::Compare(Comparison::Within(_))) {
                    self.rule = rule;
                }
            }
            "error" => {
                let error = value.parse().ok().filter(|error| (0.0..=1e9).contains(error));
                self.rule = Rule::Compare(Comparison::Within(error.ok_or_else(|| expected("a number such as 1e-6"))?));
            }
            "input" => return Err("the template begins on the line after `input`".into()),
            _ => return Err(format!("unknown key {key:?}; the known ones are: {KEYS}")),
        }
        Ok(())
    }

    /// Nothing else may look like a road or a wall, and the start occurs once.
    fn check_glyphs(&self) -> std::result::Result<(), String> {
        let others = self.marks.iter().flatten().chain(&self.scatter).map(char::to_string);
        let is_ground = |word: &String| [&self.road, &self.wall].contains(&word);
        let twice = others
            .into_iter()
            .find(is_ground)
            .or((self.road == self.wall && !self.road.is_empty()).then(|| self.road.clone()));
        let twice = twice.or(self.marks[0].filter(|start| self.scatter.contains(start)).map(String::from));
        twice.map_or(Ok(()), |glyph| Err(format!("{glyph:?} has another meaning already")))
    }

    fn check_template(&self) -> std::result::Result<(), &'static str> {
        let is_drawn = self.has(Field::Grid) || self.has(Field::Spaced);
        let is_random = |piece: &Piece| !matches!(piece, Piece::Text(_) | Piece::Field(_));
        if !self.shows_walls() && !holds(&self.template.pieces, &is_random) {
            Err("the template needs a line {grid}, {spaced} or {walls}, or something else that is drawn")
        } else if is_drawn && (self.road.is_empty() || self.wall.is_empty()) {
            Err("road and wall must be given before `input`")
        } else if self.has(Field::Grid) && self.road.len() + self.wall.len() > 2 {
            Err("in {grid} a road or a wall is one character; {spaced} takes longer ones")
        } else {
            Ok(())
        }
    }
}

fn parse_template<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    path: &Path,
) -> std::result::Result<Template, Fault> {
    let mut parser = Parser::default();
    for (line, text) in lines {
        let first_word = text.split_whitespace().next();
        if let Some(key) = KEYS.split(' ').find(|&key| Some(key) == first_word && !text.contains('{')) {
            let message = format!("this line is copied into every input; if {key} is a key, move it above `input`");
            console::warn(&Fault { line, message }.in_file(path));
        }
        parser.add_line(line, text.trim_end()).map_err(|message| Fault { line, message })?;
    }
    parser.finish().map_err(|line| Fault { line, message: "this {repeat} has no {end}".into() })
}

fn order(letters: &str) -> Option<[Direction; 4]> {
    let mut order = Direction::ALL;
    order.sort_by_key(|direction| letters.find(direction.letter()));
    order.iter().map(|direction| direction.letter()).eq(letters.chars()).then_some(order)
}
