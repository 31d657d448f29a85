//! The cases of a folder. Every file that looks like one is accounted for: it runs, or a note says why not.

use crate::judge::pairing::{has_role_word, pair_up, Pair};
use crate::system::{console, files};
use mazekit::Result;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// How far below the folder cases are looked for.
const DEEPEST: usize = 6;
/// Statements and programs, which are often called `input` and `output` too.
const OTHER_ENDINGS: [&str; 12] = ["tex", "md", "html", "pdf", "png", "rs", "c", "cpp", "h", "py", "java", "exe"];
const NAMED_IN_NOTE: usize = 3;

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

/// Without `-r`, only the cases of the first kind that a folder has are run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// `1.in`
    Usual,
    /// `input.txt`. Beside a `1.in` it is more likely to be a scratch file.
    OtherName,
    /// `secret/1.in`, and `1.txt`, whose name does not say that it is an input.
    Farther,
    /// `statements/english/example.01`, which repeats a test of a Polygon package.
    InStatement,
}

impl Kind {
    fn of(Pair { input, answers }: &Pair) -> Kind {
        let is_unmarked =
            has_ending(input, "txt") && answers.iter().any(|answer| answer.file_stem() == input.file_stem());
        let is_at_top = input.components().count() == 1;
        let mut folders = input.parent().into_iter().flatten();
        if folders.any(|folder| folder == "statements" || folder == "statement-sections") {
            Kind::InStatement
        } else if !is_at_top || is_unmarked {
            Kind::Farther
        } else if has_ending(input, "in") {
            Kind::Usual
        } else {
            Kind::OtherName
        }
    }
}

/// The cases in natural order, 2 before 10, each named as if it lay in `shown_as`. Hidden files are none.
pub fn cases_in(folder: &Path, shown_as: &Path, reach: Reach) -> Result<Vec<TestCase>> {
    fs::read_dir(folder).map_err(files::fault("read the folder", folder))?;
    let mut listing = Listing { root: folder, reach, files: Vec::new(), unsearched: Vec::new() };
    listing.add(Path::new(""));
    note_paths(&listing.unsearched, shown_as, "folder", "too deep or unreadable, and not searched; name one with -d");

    let (mut pairs, unpaired) = pair_up(&listing.files);
    // An `X.in` is surely an input, so it is a case even with no answer.
    let (lone_inputs, mut strays): (Vec<_>, Vec<_>) = unpaired.into_iter().partition(|path| has_ending(path, "in"));
    pairs.extend(lone_inputs.into_iter().map(|input| Pair { input, answers: Vec::new() }));
    keep_those_like_cases(&mut strays, &pairs);
    note_paths(&strays, shown_as, "file", "not run for lack of a partner; a case is a pair such as 1.in and 1.out");

    if reach != Reach::All {
        keep_nearest(&mut pairs, shown_as);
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
    reach: Reach,
    files: Vec<PathBuf>,
    unsearched: Vec<PathBuf>,
}

impl Listing<'_> {
    fn add(&mut self, folder: &Path) {
        let here = self.root.join(folder);
        let entries = match fs::read_dir(&here) {
            Ok(entries) if folder.components().count() <= DEEPEST => entries,
            _ => return self.unsearched.push(folder.into()),
        };
        let mut names: Vec<_> = entries.flatten().map(|entry| entry.file_name()).collect();
        names.retain(|name| !name.to_string_lossy().starts_with('.'));
        names.sort();
        for name in names {
            let path = here.join(&name);
            if !path.is_dir() {
                if !OTHER_ENDINGS.iter().any(|ending| has_ending(&path, ending)) {
                    self.files.push(folder.join(name));
                }
            } else if self.reach != Reach::Folder && !leads_back(&path, &here) && !is_build_folder(&path) {
                self.add(&folder.join(name));
            }
        }
    }
}

/// Whether `subfolder` is a link to its own `folder`, or to one above that.
fn leads_back(subfolder: &Path, folder: &Path) -> bool {
    matches!((subfolder.canonicalize(), folder.canonicalize()), (Ok(target), Ok(own)) if own.starts_with(&target))
}

/// Cargo's `target` has this mark, and many a file called `output`.
fn is_build_folder(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").is_file()
}

/// Keeps the files that are named as a case is: with a word such as `in`, by a number, or like an input beside them.
fn keep_those_like_cases(strays: &mut Vec<PathBuf>, pairs: &[Pair]) {
    fn folder_and_ending(path: &Path) -> (Option<&Path>, Option<&OsStr>) {
        (path.parent(), path.extension())
    }
    let shapes_of_inputs: BTreeSet<_> = pairs.iter().map(|pair| folder_and_ending(&pair.input)).collect();
    strays.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_known_otherwise = name == "problem.txt" || name == "a.out" || name.ends_with('~');
        let is_numbered = name.trim_end_matches(".txt").bytes().all(|byte| byte.is_ascii_digit());
        let is_like_an_input = shapes_of_inputs.contains(&folder_and_ending(path));
        !is_known_otherwise && (has_role_word(path) || is_numbered || is_like_an_input)
    });
}

fn keep_nearest(pairs: &mut Vec<Pair>, shown_as: &Path) {
    let found = pairs.len();
    let nearest = pairs.iter().map(Kind::of).min();
    pairs.retain(|pair| Some(Kind::of(pair)) == nearest);
    if pairs.len() < found {
        let cases = console::counted(found - pairs.len(), "more case");
        console::note(&format!("{cases} under {shown_as:?} left out; add -r to run all"));
    }
}

/// Counts the `paths`, if there are any, and names the first few.
fn note_paths(paths: &[PathBuf], shown_as: &Path, noun: &str, what_of_them: &str) {
    if paths.is_empty() {
        return;
    }
    let mut names: Vec<String> =
        paths.iter().take(NAMED_IN_NOTE).map(|path| format!("{:?}", shown_as.join(path))).collect();
    if paths.len() > NAMED_IN_NOTE {
        names.push("…".into());
    }
    console::note(&format!("{} ({}) {what_of_them}", console::counted(paths.len(), noun), names.join(", ")));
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
