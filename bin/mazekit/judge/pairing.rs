//! Which file is the answer to which input, by their paths alone.
//!
//! The two paths are alike, but where the input says `in`, the answer says `out`: `1.in` and `1.out`, `in/a.txt` and
//! `out/a.txt`, `input1.txt` and `output1.txt`. Either may end in `.txt`, and a word may be on one side only.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Where several files could be the input or the answer, the one with the earliest word counts.
const INPUT_WORDS: &[&str] = &["in", "input", "inp", "dat", "i"];
const ANSWER_WORDS: &[&str] =
    &["expected_output", "expected-output", "expected", "ref", "ans", "out", "answer", "output", "a", "ou", "sol", "o"];

/// Where a word stands. A case's own name may hold one too, as in `in/no-way-out.txt`; then the earlier kind counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stand {
    /// `1.in`, `maze.in1`
    Ending,
    /// `input.txt`, `I.1`
    WholeName,
    /// `in/1.txt`
    Folder,
    /// `sampleinput1.txt`
    LongWord,
    /// `1.txt` beside `1.out`
    Nowhere,
    /// `in1.txt`
    ShortWord,
}

struct Mark {
    word: &'static str,
    stand: Stand,
    /// How much of the rest of the path comes before it.
    at: usize,
}

/// A path, taken apart into its marks and the rest.
struct FileName {
    rest: String,
    marks: Vec<Mark>,
    is_txt: bool,
}

/// It decides where a file could pair in several ways. The least comes first, by these fields in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_moved: bool,
    stand: Stand,
    /// Beside an `expected` file, an `output` is that of the last run.
    may_be_last_run: bool,
    differences: usize,
    at: Reverse<usize>,
    /// `in` goes with `out`, and `input` with `output`. An `ans` goes with both.
    is_mixed: bool,
    ranks: [Option<usize>; 2],
}

impl Fit {
    fn of(input: &Mark, answer: &Mark) -> Fit {
        Fit {
            is_moved: input.at != answer.at,
            stand: input.stand,
            may_be_last_run: true,
            differences: 1,
            at: Reverse(answer.at),
            is_mixed: is_long(input.word) != is_long(answer.word) && answer.word != "ans",
            ranks: [answer, input].map(|mark| words().position(|word| word == mark.word)),
        }
    }
}

#[derive(PartialEq)]
pub struct Pair {
    pub input: PathBuf,
    /// The one that counts comes first.
    pub answers: Vec<PathBuf>,
}

/// Each input with its answers, and the files that are neither.
pub fn pair_up(paths: &[PathBuf]) -> (Vec<Pair>, Vec<PathBuf>) {
    let names: Vec<FileName> = paths.iter().map(|path| take_apart(path)).collect();
    let mut alike: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (file, name) in names.iter().enumerate() {
        let stem = name.rest.trim_end_matches('.').trim_end_matches(".txt");
        alike.entry(stem).or_default().push(file);
    }
    let mut fits = Vec::new();
    for files in alike.values() {
        for &input in files {
            fits.extend(files.iter().filter_map(|&answer| Some((fit(&names[input], &names[answer])?, input, answer))));
        }
    }
    fits.sort();

    let mut unpaired: BTreeMap<usize, PathBuf> = paths.iter().cloned().enumerate().collect();
    let mut pairs: BTreeMap<usize, Pair> = BTreeMap::new();
    for &(_, input, answer) in &fits {
        if unpaired.contains_key(&input) && unpaired.contains_key(&answer) {
            unpaired.remove(&input);
            unpaired.remove(&answer);
            pairs.insert(input, Pair { input: paths[input].clone(), answers: vec![paths[answer].clone()] });
        }
    }
    // No input takes a second answer before each has had its first.
    for (_, input, answer) in &fits {
        if let Some(pair) = pairs.get_mut(input) {
            pair.answers.extend(unpaired.remove(answer));
        }
    }
    (pairs.into_values().collect(), unpaired.into_values().collect())
}

/// Whether a folder's `name` has a word such as `in` or `out`, so that its files may pair with those of another.
pub fn has_word(name: &OsStr) -> bool {
    !take_apart(&Path::new(name).join("1")).marks.is_empty()
}

/// Whether `answer` can be the answer to `input`, and how well.
fn fit(input: &FileName, answer: &FileName) -> Option<Fit> {
    let is_input = |mark: &Mark| INPUT_WORDS.contains(&mark.word);
    let mut fits: Vec<Fit> = Vec::new();
    let mut differences = usize::from(input.is_txt != answer.is_txt);
    for nth in 0..input.marks.len().max(answer.marks.len()) {
        match (input.marks.get(nth), answer.marks.get(nth)) {
            (Some(own), Some(other)) if own.word == other.word => continue,
            (Some(own), _) if !is_input(own) => return None,
            (_, Some(other)) if is_input(other) => return None,
            (Some(own), Some(other)) => fits.push(Fit::of(own, other)),
            // A bare name goes only with `.a`, or a program `maze` would be the input of a `maze.out`.
            (None, Some(other)) if other.word != "a" && !input.is_txt && !input.marks.iter().any(is_input) => {}
            (None, Some(other)) if other.stand == Stand::Ending => {
                fits.push(Fit::of(&Mark { word: "in", stand: Stand::Nowhere, at: other.at }, other));
            }
            _ => {}
        }
        differences += 1;
    }
    let expected_marks = |name: &FileName| name.marks.iter().filter(|mark| says_expected(mark.word)).count();
    let may_be_last_run = expected_marks(answer) <= expected_marks(input);
    fits.into_iter().min().map(|closest| Fit { may_be_last_run, differences, ..closest })
}

fn words() -> impl Iterator<Item = &'static str> {
    INPUT_WORDS.iter().chain(ANSWER_WORDS).copied()
}

/// `ref` ranks with `expected` in this too.
fn is_long(word: &str) -> bool {
    word.len() > "out".len() || says_expected(word)
}

fn says_expected(word: &str) -> bool {
    word.starts_with("expected") || word == "ref"
}

fn take_apart(path: &Path) -> FileName {
    let is_txt = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    let path = if is_txt { path.with_extension("") } else { path.into() };
    // Escaped, so that names which are no text stay apart.
    let parts: Vec<String> = path.iter().map(|part| format!("{part:?}").trim_matches('"').into()).collect();
    let text = parts.join("/");

    let mut name = FileName { rest: String::new(), marks: Vec::new(), is_txt };
    let mut at = 0;
    while let Some(symbol) = text[at..].chars().next() {
        if let Some((word, stand)) = words().find_map(|word| Some((word, stand_of(word, &text, at)?))) {
            name.marks.push(Mark { word, stand, at: name.rest.len() });
            at += word.len();
        } else {
            name.rest.push(symbol);
            at += symbol.len_utf8();
        }
    }
    name
}

/// How `word` stands `at` this place of the `path`, if it is there. A short word must not touch other letters.
fn stand_of(word: &str, path: &str, at: usize) -> Option<Stand> {
    path.get(at..at + word.len()).filter(|found| found.eq_ignore_ascii_case(word))?;
    let (before, after) = (&path[..at], &path[at + word.len()..]);
    let is_letter = |symbol: char| symbol.is_ascii_alphabetic();
    let is_apart = !before.ends_with(is_letter) && !after.starts_with(is_letter);
    let begins_part = before.is_empty() || before.ends_with('/');
    let has_number_as_ending = after.strip_prefix('.').is_some_and(|ending| ending.parse::<u64>().is_ok());
    match word {
        "i" | "o" => (begins_part && has_number_as_ending).then_some(Stand::WholeName),
        _ if is_apart && before.ends_with('.') && !after.contains('/') => Some(Stand::Ending),
        "inp" | "dat" | "a" | "ou" | "sol" => None,
        _ if begins_part && after.starts_with('/') => Some(Stand::Folder),
        "ref" => None,
        _ if is_long(word) && begins_part && after.is_empty() => Some(Stand::WholeName),
        _ if is_long(word) => Some(Stand::LongWord),
        _ => is_apart.then_some(Stand::ShortWord),
    }
}
