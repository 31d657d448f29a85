//! A folder of cases: `X.in`, with `X.ans` or `X.out`.

use crate::judge::compare::Comparison;
use crate::judge::runner::FILE_MEGABYTES;
use crate::system::{console, files};
use mazekit::Result;
use std::path::{Path, PathBuf};

pub struct TestCase {
    /// How it is shown.
    pub name: String,
    pub input: PathBuf,
    /// The one that counts comes first.
    answers: Vec<PathBuf>,
}

impl TestCase {
    /// Some editors keep the answer in `X.ans` and the last run's output in `X.out`.
    pub fn answer(&self) -> Result<Option<&Path>> {
        if let [answer, other, ..] = &self.answers[..] {
            let (one, two) = (files::read(answer, FILE_MEGABYTES)?, files::read(other, FILE_MEGABYTES)?);
            if Comparison::Lines.objection(&one, &two).is_some() {
                console::note(&format!(
                    "mazekit: note: {other:?} differs from {answer:?}, which is taken as the answer"
                ));
            }
        }
        self.answers.first().map(|answer| files::open(answer, FILE_MEGABYTES).map(|_| answer.as_path())).transpose()
    }
}

/// The cases in natural order, 2 before 10, each named as if it lay in `shown_as`. Hidden files are none.
pub fn cases_in(folder: &Path, shown_as: &Path) -> Result<Vec<TestCase>> {
    let entries = std::fs::read_dir(folder).map_err(files::fault("read the folder", folder))?.flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect();
    let key = |path: &PathBuf| (natural_key(&path.with_extension("").to_string_lossy()), path.with_extension(""));
    paths.sort_by_cached_key(|path| (key(path), path.clone()));

    let (mut cases, mut rest) = (Vec::new(), &paths[..]);
    while let Some(first) = rest.first() {
        let namesakes;
        (namesakes, rest) = rest.split_at(rest.iter().take_while(|path| path.file_stem() == first.file_stem()).count());
        let ending = |wanted| {
            namesakes.iter().filter(move |path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted)))
        };
        cases.extend(ending("in").map(|input| TestCase {
            name: console::harmless_text(&shown_as.join(input.file_name().unwrap_or_default()).to_string_lossy()),
            input: input.clone(),
            answers: ending("ans").chain(ending("out")).cloned().collect(),
        }));
    }
    Ok(cases)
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
