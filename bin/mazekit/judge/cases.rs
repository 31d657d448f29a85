//! The cases of a folder. Each file below it is part of a case, or is known to be something else, or is named.

use crate::judge::kattis::PackageFolder;
use crate::judge::not_run::{NotRun, Reason};
use crate::judge::pairing::{pair_up, Pair};
use crate::system::{console, files};
use mazekit::Result;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Statements and programs, which are often called `input` and `output` too.
const OTHER_ENDINGS: [&str; 12] = ["tex", "md", "html", "pdf", "png", "rs", "c", "cpp", "h", "py", "java", "exe"];
/// In a Polygon package these repeat some of the tests.
const STATEMENT_FOLDERS: [&str; 2] = ["statements", "statement-sections"];
/// In Polygon's and Kattis's packages these test the checker and the validator.
const FOLDERS_OF_NO_TESTS: [&str; 7] = [
    "checker-tests",
    "validator-tests",
    "invalid_input",
    "invalid_inputs",
    "invalid_answer",
    "invalid_output",
    "valid_output",
];

pub struct TestCase {
    /// How it is shown.
    pub name: String,
    pub input: PathBuf,
    /// The one that counts comes first.
    pub answers: Vec<PathBuf>,
}

/// Which subfolders count.
pub struct Scope {
    /// The name of the problem under test, if that is known.
    pub problem: Option<String>,
    /// The names of all solutions. Each has its samples in `samples/NAME/`.
    pub solutions: Vec<String>,
    pub takes_statements: bool,
}

impl Scope {
    fn reason_to_leave_out(&self, folder: &Path) -> Option<Reason> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_in_samples = folder.join("..").canonicalize().is_ok_and(|parent| parent.ends_with("samples"));
        let is_of_a_problem = folder.join("problem.txt").is_file() || (is_in_samples && self.solutions.contains(&name));
        if name.starts_with('.') || folder.join("CACHEDIR.TAG").is_file() {
            Some(Reason::Hidden)
        } else if is_of_a_problem && self.problem.as_ref() != Some(&name) {
            Some(Reason::OtherProblem)
        } else if STATEMENT_FOLDERS.contains(&name.as_str()) && !self.takes_statements {
            Some(Reason::Statement)
        } else {
            FOLDERS_OF_NO_TESTS.contains(&name.as_str()).then_some(Reason::NoTests)
        }
    }
}

/// The cases in natural order, 2 before 10, each named as if it lay in `shown_as`.
pub fn cases_in(folder: &Path, shown_as: &Path, scope: &Scope, not_run: &mut NotRun) -> Result<Vec<TestCase>> {
    fs::read_dir(folder).map_err(files::fault("read the folder", folder))?;
    let mut listing = Listing { root: folder, shown_as, scope, files: Vec::new(), not_run, way_down: Vec::new() };
    listing.add(Path::new(""));

    let (mut pairs, unpaired) = pair_up(&listing.files);
    // Such a file is surely an input, so it is a case even with no answer.
    let (lone_inputs, others): (BTreeSet<PathBuf>, BTreeSet<PathBuf>) =
        unpaired.into_iter().partition(|path| has_ending(path, "in"));
    pairs.extend(lone_inputs.into_iter().map(|input| Pair { input, answers: Vec::new() }));
    let command_of = |pair: &Pair| pair.input.with_extension("cmd");
    let (left_out, mut pairs): (Vec<Pair>, Vec<Pair>) =
        pairs.into_iter().partition(|pair| others.contains(&command_of(pair)));
    for pair in &left_out {
        not_run.add(Reason::OwnCommand, shown_as.join(&pair.input));
    }
    for path in others {
        if !path.ends_with("problem.txt") && !left_out.iter().any(|pair| command_of(pair) == path) {
            not_run.add(Reason::NoPartner, shown_as.join(path));
        }
    }
    pairs.sort_by_cached_key(|pair| {
        let stem = pair.input.with_extension("");
        (natural_key(&stem.to_string_lossy()), stem, pair.input.clone())
    });
    let case = |Pair { input, answers }: Pair| TestCase {
        name: console::harmless_text(&shown_as.join(&input).to_string_lossy()),
        input: folder.join(input),
        answers: answers.iter().map(|answer| folder.join(answer)).collect(),
    };
    Ok(pairs.into_iter().map(case).collect())
}

/// What lies in and below a `root`, as paths from there.
struct Listing<'a> {
    root: &'a Path,
    shown_as: &'a Path,
    scope: &'a Scope,
    files: Vec<PathBuf>,
    not_run: &'a mut NotRun,
    /// Where the folders that are being listed really are. A link back to one of them would never end.
    way_down: Vec<PathBuf>,
}

impl Listing<'_> {
    fn add(&mut self, folder: &Path) {
        let here = self.root.join(folder);
        let (Ok(real), Ok(entries)) = (here.canonicalize(), fs::read_dir(&here)) else {
            return self.not_run.add(Reason::Unreadable, self.shown_as.join(folder));
        };
        if self.way_down.iter().any(|above| above.starts_with(&real)) {
            return;
        }
        let mut names: Vec<OsString> = entries.flatten().map(|entry| entry.file_name()).collect();
        names.sort();
        self.way_down.push(real);
        let package = PackageFolder::at(&self.way_down[0].join(folder));
        for name in names.iter().map(Path::new) {
            let path = folder.join(name);
            if here.join(name).is_dir() {
                let reason = match &package {
                    Some(package) if !package.takes_folder(name) => Some(Reason::NoTests),
                    _ => self.scope.reason_to_leave_out(&here.join(name)),
                };
                match reason {
                    Some(reason) => self.not_run.add(reason, self.shown_as.join(path)),
                    None => self.add(&path),
                }
            } else if !is_something_else(name) && package.iter().all(|package| package.takes_file(name)) {
                self.files.push(path);
            }
        }
        self.way_down.pop();
    }
}

/// A hidden file, an old copy, a statement or a program.
fn is_something_else(name: &Path) -> bool {
    let text = name.to_string_lossy();
    text.starts_with('.') || text.ends_with('~') || OTHER_ENDINGS.iter().any(|ending| has_ending(name, ending))
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Pads each run of digits to one width.
fn natural_key(name: &str) -> String {
    let is_no_digit = |symbol: char| !symbol.is_ascii_digit();
    let mut key = String::new();
    for piece in name.split_inclusive(is_no_digit) {
        let digits = piece.trim_end_matches(is_no_digit);
        if !digits.is_empty() {
            key += &format!("{digits:0>40}");
        }
        key += &piece[digits.len()..];
    }
    key
}
