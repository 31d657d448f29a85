//! Comparing with the one right answer, more or less strictly.

use crate::system::console::{characters, spelled, visible};
use std::ops::Range;

/// From the strictest to the loosest. How lines end never matters.
#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Lines,
    /// Without blanks at line ends, or empty lines at the end.
    Trimmed,
    Tokens,
    /// Tokens, of which numbers may differ by this much, absolutely or relative to the answer.
    Within(f64),
}

pub const NAMES: [(&str, Comparison); 3] =
    [("lines", Comparison::Lines), ("trimmed", Comparison::Trimmed), ("tokens", Comparison::Tokens)];

/// Characters shown on each side of a difference.
const CONTEXT: usize = 30;
/// What testlib allows beyond the error, as `0.500001 - 0.5` is a little over `1e-6` in binary.
const ROUNDING: f64 = 1e-15;

/// What is compared: a line, or a token of one.
struct Unit<'a> {
    line_number: usize,
    line: &'a [u8],
    span: Range<usize>,
}

impl Unit<'_> {
    fn text(&self) -> &[u8] {
        &self.line[self.span.clone()]
    }

    /// The characters of its line that come before it.
    fn column(&self) -> usize {
        characters(&self.line[..self.span.start]).count()
    }
}

/// The first units that disagree. A text that has ended has none.
pub struct Difference<'a> {
    found: Option<Unit<'a>>,
    wanted: Option<Unit<'a>>,
    ignores_case: bool,
}

impl Comparison {
    pub fn named(name: &str) -> Option<Comparison> {
        NAMES.iter().find(|(known, _)| *known == name).map(|&(_, way)| way)
    }

    pub fn difference<'a>(self, actual: &'a [u8], expected: &'a [u8], ignores_case: bool) -> Option<Difference<'a>> {
        let mut actual = self.units(actual);
        let mut expected = self.units(expected);
        loop {
            match (actual.next(), expected.next()) {
                (None, None) => return None,
                (Some(found), Some(wanted)) if self.agree(found.text(), wanted.text(), ignores_case) => {}
                (found, wanted) => return Some(Difference { found, wanted, ignores_case }),
            }
        }
    }

    /// The name of the strictest way, among those looser than this one, that finds no difference.
    pub fn looser_that_accepts(self, actual: &[u8], expected: &[u8], ignores_case: bool) -> Option<&'static str> {
        let mut looser = NAMES.iter().skip_while(|(_, way)| *way != self).skip(1);
        looser.find(|(_, way)| way.difference(actual, expected, ignores_case).is_none()).map(|&(name, _)| name)
    }

    fn agree(self, found: &[u8], wanted: &[u8], ignores_case: bool) -> bool {
        if found == wanted || (ignores_case && found.eq_ignore_ascii_case(wanted)) {
            return true;
        }
        let Comparison::Within(error) = self else { return false };
        real(found).zip(real(wanted)).is_some_and(|(found, wanted)| is_near(found, wanted, error))
    }

    fn units<'a>(self, text: &'a [u8]) -> Box<dyn Iterator<Item = Unit<'a>> + 'a> {
        let whole = |(line_number, line): (usize, &'a [u8])| Unit { line_number, line, span: 0..line.len() };
        match self {
            Comparison::Lines => Box::new(lines(text).map(whole)),
            Comparison::Trimmed => {
                let trimmed_lines = lines(trim_end(text)).map(|(number, line)| (number, trim_end(line)));
                Box::new(trimmed_lines.map(whole))
            }
            Comparison::Tokens | Comparison::Within(_) => Box::new(lines(text).flat_map(tokens)),
        }
    }
}

impl Difference<'_> {
    /// The place in the output, or in the answer if the output has ended, and both lines around there.
    pub fn describe(&self) -> String {
        let common = self.common_start();
        let shown_unit = self.found.as_ref().or(self.wanted.as_ref());
        let line = shown_unit.map_or(0, |unit| unit.line_number);
        let column = shown_unit.map_or(0, Unit::column) + common + 1;
        let expected = surroundings(&self.wanted, common);
        let found = surroundings(&self.found, common);
        format!("line {line}, column {column}\n    expected: {expected}\n    found:    {found}")
    }

    /// How many characters the two units begin with alike.
    fn common_start(&self) -> usize {
        let (Some(found), Some(wanted)) = (&self.found, &self.wanted) else { return 0 };
        let are_alike =
            |(one, other): &(&[u8], &[u8])| one == other || (self.ignores_case && one.eq_ignore_ascii_case(other));
        characters(found.text()).zip(characters(wanted.text())).take_while(are_alike).count()
    }
}

/// The unit's line, around the character that follows its `common` start.
fn surroundings(unit: &Option<Unit<'_>>, common: usize) -> String {
    let Some(unit) = unit else { return "(the end of the output)".into() };
    let skipped = (unit.column() + common).saturating_sub(CONTEXT);
    let mut rest = characters(unit.line).skip(skipped);
    let shown: String = rest.by_ref().take(2 * CONTEXT).map(|character| spelled(character, visible)).collect();
    let start = if skipped > 0 { "…" } else { "" };
    let end = if rest.next().is_some() { "…" } else { "↵" };
    format!("{start}{shown}{end}")
}

/// Whether blanks say something in this `answer`, as in a picture, and do not only part its words.
pub fn has_telling_blanks(answer: &[u8]) -> bool {
    lines(answer).any(|(_, line)| {
        let line = trim_end(line);
        line.starts_with(b" ") || line.windows(2).any(|pair| pair == b"  ")
    })
}

fn real(text: &[u8]) -> Option<f64> {
    let number: f64 = std::str::from_utf8(text).ok()?.parse().ok()?;
    number.is_finite().then_some(number)
}

/// The test that testlib makes.
fn is_near(found: f64, wanted: f64, error: f64) -> bool {
    let error = error + ROUNDING;
    let one_end = wanted * (1.0 - error);
    let other_end = wanted * (1.0 + error);
    (found - wanted).abs() <= error || (one_end.min(other_end)..=one_end.max(other_end)).contains(&found)
}

/// Each line after its number, without its LF, CRLF or CR.
fn lines(mut text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..).map_while(move |number| {
        if text.is_empty() {
            return None;
        }
        let length = text.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(text.len());
        let (line, rest) = text.split_at(length);
        let line_end = if rest.starts_with(b"\r\n") { 2 } else { 1 };
        text = rest.get(line_end..).unwrap_or_default();
        Some((number, line))
    })
}

fn tokens((line_number, line): (usize, &[u8])) -> impl Iterator<Item = Unit<'_>> {
    let mut start = 0;
    let units = line.split(u8::is_ascii_whitespace).map(move |token| {
        let span = start..start + token.len();
        start = span.end + 1;
        Unit { line_number, line, span }
    });
    units.filter(|unit| !unit.span.is_empty())
}

fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace());
    &text[..last.map_or(0, |last| last + 1)]
}
