//! The cases of a folder. Each pair of files below it runs, or is named. So is each file that has no partner,
//! unless it is known to be something else.

use crate::judge::kattis;
use crate::judge::not_run::{NotRun, Reason};
use crate::judge::pairing::{pair_up, Pair};
use crate::system::{console, files};
use mazekit::Result;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Statements, notes on a case, and programs. They are often called `input` and `output` too.
const OTHER_ENDINGS: [&str; 17] = [
    "tex",
    "md",
    "html",
    "pdf",
    "png",
    "statement",
    "download",
    "interaction",
    "desc",
    "hint",
    "rs",
    "c",
    "cpp",
    "h",
    "py",
    "java",
    "exe",
];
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
    /// The `folder` must be absolute.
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
            let belongs_to_a_case = has_ending(folder, "files") && folder.with_extension("in").is_file();
            let is_no_test = FOLDERS_OF_NO_TESTS.contains(&name.as_str()) || kattis::is_no_test(folder);
            (belongs_to_a_case || is_no_test).then_some(Reason::NoTests)
        }
    }
}

/// The cases in natural order, 2 before 10, each named as if it lay in `shown_as`.
pub fn cases_in(folder: &Path, shown_as: &Path, scope: &Scope, not_run: &mut NotRun) -> Result<Vec<TestCase>> {
    let real = fs::read_dir(folder).and(folder.canonicalize()).map_err(files::fault("read the folder", folder))?;
    let mut leave_out = |reason: Reason, path: &Path| not_run.add(reason, shown_as.join(path));
    let mut listing =
        Listing { root: &real, scope, files: Vec::new(), leave_out: &mut leave_out, way_down: Vec::new() };
    listing.add(Path::new(""));

    let mut pairs = cases_among(&real, listing.files, &mut leave_out);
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

/// The cases that these `files` make, which are given as paths from an absolute `root`.
pub fn cases_among(root: &Path, files: Vec<PathBuf>, leave_out: &mut dyn FnMut(Reason, &Path)) -> Vec<Pair> {
    let (others, files): (Vec<PathBuf>, Vec<PathBuf>) = files.into_iter().partition(|file| is_something_else(file));
    let (pairs_of_others, _) = pair_up(&others);
    for path in pairs_of_others.iter().flat_map(|pair| pair.answers.iter().chain([&pair.input])) {
        leave_out(Reason::SomethingElse, path);
    }

    let (mut pairs, unpaired) = pair_up(&files);
    let is_of_package = |path: &Path| kattis::is_no_test(&root.join(path));
    // Such a file is surely an input, so it is a case even with no answer.
    let (lone_inputs, mut unpaired): (BTreeSet<PathBuf>, BTreeSet<PathBuf>) =
        unpaired.into_iter().partition(|path| has_ending(path, "in") && !is_of_package(path));
    pairs.extend(lone_inputs.into_iter().map(|input| Pair { input, answers: Vec::new() }));

    let command_of = |pair: &Pair| pair.input.with_extension("cmd");
    let (with_commands, pairs): (Vec<Pair>, Vec<Pair>) =
        pairs.into_iter().partition(|pair| unpaired.contains(&command_of(pair)));
    for pair in &with_commands {
        leave_out(Reason::OwnCommand, &pair.input);
        unpaired.remove(&command_of(pair));
    }
    for path in unpaired.iter().filter(|path| !path.ends_with("problem.txt")) {
        leave_out(if is_of_package(path) { Reason::NoTests } else { Reason::NoPartner }, path);
    }
    pairs
}

/// What lies in and below an absolute `root`, as paths from there.
struct Listing<'a> {
    root: &'a Path,
    scope: &'a Scope,
    files: Vec<PathBuf>,
    leave_out: &'a mut dyn FnMut(Reason, &Path),
    /// Where the folders that are being listed really are. A link back to one of them would never end.
    way_down: Vec<PathBuf>,
}

impl Listing<'_> {
    fn add(&mut self, folder: &Path) {
        let here = self.root.join(folder);
        let (Ok(real), Ok(entries)) = (here.canonicalize(), fs::read_dir(&here)) else {
            return (self.leave_out)(Reason::Unreadable, folder);
        };
        if self.way_down.iter().any(|above| above.starts_with(&real)) {
            return;
        }
        let mut names: Vec<OsString> = entries.flatten().map(|entry| entry.file_name()).collect();
        names.sort();
        self.way_down.push(real);
        for name in names {
            let path = folder.join(&name);
            if !here.join(&name).is_dir() {
                self.files.push(path);
            } else if let Some(reason) = self.scope.reason_to_leave_out(&here.join(&name)) {
                (self.leave_out)(reason, &path);
            } else {
                self.add(&path);
            }
        }
        self.way_down.pop();
    }
}

/// A hidden file, an old copy, a statement or a program.
fn is_something_else(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.ends_with('~') || OTHER_ENDINGS.iter().any(|ending| has_ending(file, ending))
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
