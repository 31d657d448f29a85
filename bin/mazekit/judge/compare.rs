//! The checker for problems with one right answer.

use crate::system::console::visible;

/// Why a checker does not accept, in the order of testlib's exit statuses 1, 2 and 3.
pub enum Objection {
    Wrong(String),
    Malformed(String),
    /// The input or the expected answer is at fault.
    CannotJudge(String),
}

/// Takes the input, the actual and the expected output.
pub type Checker = fn(&[u8], &[u8], &[u8]) -> Result<(), Objection>;

/// Characters shown on each side of a difference.
const CONTEXT: usize = 30;

/// Equal lines pass, however they end. All other white space counts.
pub fn same_lines(_input: &[u8], actual: &[u8], expected: &[u8]) -> Result<(), Objection> {
    let (mut actual, mut expected) = (actual, without_bom(expected));
    for number in 1.. {
        match (take_line(&mut actual), take_line(&mut expected)) {
            (None, None) => break,
            (found, wanted) if found == wanted => {}
            (found, wanted) => return Err(Objection::Wrong(difference(number, found, wanted))),
        }
    }
    Ok(())
}

/// An editor may have put one before an expected answer.
pub fn without_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}

fn take_line<'a>(text: &mut &'a [u8]) -> Option<&'a [u8]> {
    let end = text.iter().position(|byte| b"\r\n".contains(byte));
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    *text = rest.get(if rest.starts_with(b"\r\n") { 2 } else { 1 }..).unwrap_or_default();
    (end.is_some() || !line.is_empty()).then_some(line)
}

fn difference(number: u64, found: Option<&[u8]>, wanted: Option<&[u8]>) -> String {
    let [found, wanted] = [found, wanted].map(|line| line.map(String::from_utf8_lossy));
    let [one, other] = [&found, &wanted].map(|line| line.as_deref().unwrap_or_default().chars());
    let column = one.zip(other).take_while(|(a, b)| a == b).count();
    let skipped = column.saturating_sub(CONTEXT);
    let show = |line: Option<&str>| {
        let Some(line) = line else { return "(the end of the output)".to_string() };
        let mut rest = line.chars().skip(skipped);
        let shown = visible(&rest.by_ref().take(2 * CONTEXT).collect::<String>());
        let (before, after) = (if skipped > 0 { "…" } else { "" }, rest.next().map_or("↵", |_| "…"));
        format!("{before}{shown}{after}")
    };
    let (wanted, found) = (show(wanted.as_deref()), show(found.as_deref()));
    format!("line {number}, column {}\n    expected: {wanted}\n    found:    {found}", column + 1)
}
