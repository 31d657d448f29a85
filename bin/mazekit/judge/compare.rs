//! Comparing with the one right answer, more or less strictly.

use crate::system::console::{pieces, visible};

/// From the strictest to the loosest. How lines end never matters.
#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Lines,
    /// Without blanks at line ends, or empty lines at the end.
    Trimmed,
    Tokens,
    /// Tokens, of which numbers may differ by this much, absolutely or relatively.
    Within(f64),
}

pub const NAMES: [(&str, Comparison); 3] =
    [("lines", Comparison::Lines), ("trimmed", Comparison::Trimmed), ("tokens", Comparison::Tokens)];

/// Characters shown on each side of a difference.
const CONTEXT: usize = 30;

/// What is compared: a line or a token, with the number of its line.
type Unit<'a> = (usize, &'a [u8]);

impl Comparison {
    pub fn named(name: &str) -> Option<Comparison> {
        NAMES.iter().find(|known| known.0 == name).map(|known| known.1)
    }

    /// Describes the first difference, and names a looser way that finds none.
    pub fn objection(self, actual: &[u8], expected: &[u8]) -> Option<String> {
        let difference = describe(self.first_difference(actual, expected)?);
        let looser =
            NAMES.iter().skip_while(|way| way.1 != self).find(|way| way.1.first_difference(actual, expected).is_none());
        Some(difference + &looser.map_or(String::new(), |way| format!("\n    --compare {} would accept this", way.0)))
    }

    fn first_difference<'a>(self, actual: &'a [u8], expected: &'a [u8]) -> Option<[Option<Unit<'a>>; 2]> {
        let (mut actual, mut expected) = (self.units(actual), self.units(expected));
        let mut pairs = std::iter::from_fn(|| Some([actual.next(), expected.next()]).filter(|pair| *pair != [None; 2]));
        pairs.find(|[found, wanted]| !found.zip(*wanted).is_some_and(|(found, wanted)| self.agree(found.1, wanted.1)))
    }

    fn agree(self, found: &[u8], wanted: &[u8]) -> bool {
        let real = |text| std::str::from_utf8(text).ok()?.parse::<f64>().ok().filter(|number| number.is_finite());
        match self {
            Comparison::Within(error) if found != wanted => real(found)
                .zip(real(wanted))
                .is_some_and(|(one, other)| (one - other).abs() <= error * one.abs().max(other.abs()).max(1.0)),
            _ => found == wanted,
        }
    }

    fn units<'a>(self, text: &'a [u8]) -> Box<dyn Iterator<Item = Unit<'a>> + 'a> {
        let tokens = |(number, line): Unit<'a>| line.split(u8::is_ascii_whitespace).map(move |token| (number, token));
        match self {
            Comparison::Lines => Box::new(lines(text)),
            Comparison::Trimmed => Box::new(lines(trim_end(text)).map(|(number, line)| (number, trim_end(line)))),
            Comparison::Tokens | Comparison::Within(_) => {
                Box::new(lines(text).flat_map(tokens).filter(|unit| !unit.1.is_empty()))
            }
        }
    }
}

fn lines(mut text: &[u8]) -> impl Iterator<Item = Unit<'_>> {
    (1..).map_while(move |number| {
        let end = text.iter().position(|byte| b"\r\n".contains(byte));
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        text = rest.get(if rest.starts_with(b"\r\n") { 2 } else { 1 }..).unwrap_or_default();
        (end.is_some() || !line.is_empty()).then_some((number, line))
    })
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1)]
}

fn describe([found, wanted]: [Option<Unit<'_>>; 2]) -> String {
    let [one, other] = [found, wanted].map(|unit| pieces(unit.unwrap_or_default().1));
    let column = one.zip(other).take_while(|(a, b)| a == b).count();
    let skipped = column.saturating_sub(CONTEXT);
    let show = |unit: Option<Unit<'_>>| {
        let Some((_, text)) = unit else { return "(the end of the output)".to_string() };
        let mut rest = pieces(text).skip(skipped);
        let shown: String = rest.by_ref().take(2 * CONTEXT).map(visible).collect();
        format!("{}{shown}{}", if skipped > 0 { "…" } else { "" }, rest.next().map_or("↵", |_| "…"))
    };
    let line = found.or(wanted).unwrap_or_default().0;
    format!("line {line}, column {}\n    expected: {}\n    found:    {}", column + 1, show(wanted), show(found))
}
