//! Which files of a folder are cases.
//!
//! An input and its answer have the same path, but for a word that says which is which: `1.in` and `1.ans`,
//! `in/a.txt` and `out/a.txt`, `input1.txt` and `output1.txt`. The input may lack the word, as `01` beside `01.a` does.

use crate::system::{console, files};
use mazekit::Result;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 2] = ["in", "input"];
/// Of several answers the earliest counts. `a` is one only as an ending.
const ANSWER_WORDS: [&str; 5] = ["ans", "out", "answer", "output", "a"];
/// How far below the folder cases are looked for.
const DEEPEST: usize = 6;

pub struct TestCase {
    /// How it is shown.
    pub name: String,
    pub input: PathBuf,
    /// The one that counts comes first.
    pub answers: Vec<PathBuf>,
}

/// How far to look.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The subfolders belong to others.
    Folder,
    /// Into subfolders if the folder itself has no case.
    Nearest,
    All,
}

/// The cases in natural order, 2 before 10, each named as if it lay in `shown_as`. Hidden files are none.
pub fn cases_in(folder: &Path, shown_as: &Path, reach: Reach) -> Result<Vec<TestCase>> {
    fs::read_dir(folder).map_err(files::fault("read the folder", folder))?;
    let mut pairs = paired(files_below(folder, Path::new(""), if reach == Reach::Folder { 0 } else { DEEPEST }));
    let found = pairs.len();
    if reach != Reach::All {
        // Beside `X.in` files, an `input.txt` is more likely to be a scratch file.
        let rank =
            |input: &Path| (input.components().count() > 1, input.components().count() == 1 && !ends_in_in(input));
        let best = pairs.iter().map(|pair| rank(&pair.0)).min();
        pairs.retain(|pair| Some(rank(&pair.0)) == best);
    }
    if pairs.len() < found {
        let count = found - pairs.len();
        let cases = if count == 1 { "case" } else { "cases" };
        console::note(&format!("{count} more {cases} under {shown_as:?} left out; add -r to run all"));
    }
    let stem = |input: &Path| input.with_extension("");
    pairs.sort_by_cached_key(|(input, _)| (natural_key(&stem(input).to_string_lossy()), stem(input), input.clone()));
    let case = |(input, answers): (PathBuf, Vec<PathBuf>)| TestCase {
        name: console::harmless_text(&shown_as.join(&input).to_string_lossy()),
        input: folder.join(input),
        answers: answers.iter().map(|answer| folder.join(answer)).collect(),
    };
    Ok(pairs.into_iter().map(case).collect())
}

/// The files in `below` and up to `depth` folders down, as paths from `root`.
fn files_below(root: &Path, below: &Path, depth: usize) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(below)).into_iter().flatten().flatten() {
        let path = below.join(entry.file_name());
        match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            _ if entry.file_name().to_string_lossy().starts_with('.') => {}
            false => found.push(path),
            true if depth > 0 => found.extend(files_below(root, &path, depth - 1)),
            true => {}
        }
    }
    found
}

/// Each input with its answers. Only an `X.in` is a case without one.
fn paired(paths: Vec<PathBuf>) -> Vec<(PathBuf, Vec<PathBuf>)> {
    let mut namesakes: BTreeMap<Vec<String>, Vec<(&str, PathBuf)>> = BTreeMap::new();
    for path in paths {
        let (rest, word) = without_role(&path);
        namesakes.entry(rest).or_default().push((word, path));
    }
    let mut pairs = Vec::new();
    for files in namesakes.values() {
        let with = |word: &'static str| files.iter().filter(move |file| file.0 == word).map(|file| file.1.clone());
        let mut inputs: Vec<PathBuf> = INPUT_WORDS.into_iter().flat_map(with).collect();
        if inputs.is_empty() && with("a").next().is_some() {
            inputs.extend(with(""));
        }
        for input in inputs {
            let mut answers: Vec<PathBuf> = ANSWER_WORDS.into_iter().flat_map(with).collect();
            if answers.iter().any(|answer| answer.parent() == input.parent()) {
                answers.retain(|answer| answer.parent() == input.parent());
            }
            if ends_in_in(&input) || !answers.is_empty() {
                pairs.push((input, answers));
            }
        }
    }
    pairs
}

fn ends_in_in(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
}

/// The parts of a path, each without its last word for a role, and the last such word of all.
fn without_role(path: &Path) -> (Vec<String>, &'static str) {
    let mut role = "";
    let strip = |part: &OsStr| {
        // Escaped, so that names which are no text stay apart.
        let mut name = format!("{part:?}").trim_matches('"').to_string();
        let lower = name.to_ascii_lowercase();
        let mut end = name.len();
        for word in lower.as_bytes().rsplit(|byte| !byte.is_ascii_alphabetic()) {
            let start = end - word.len();
            let is_ending = end == name.len() && name[..start].ends_with('.');
            let known = INPUT_WORDS.into_iter().chain(ANSWER_WORDS).find(|known| known.as_bytes() == word);
            if let Some(known) = known.filter(|&known| known != "a" || is_ending) {
                name.replace_range(start - usize::from(is_ending)..end, "");
                role = known;
                break;
            }
            end = start.saturating_sub(1);
        }
        name
    };
    let parts = path.iter().map(strip).collect();
    (parts, role)
}

/// Pads each run of digits to one width.
fn natural_key(name: &str) -> String {
    let pad = |piece: &str| {
        let digits = piece.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        let width = if digits.is_empty() { 0 } else { 40 };
        format!("{digits:0>width$}{}", &piece[digits.len()..])
    };
    name.split_inclusive(|symbol: char| !symbol.is_ascii_digit()).map(pad).collect()
}
