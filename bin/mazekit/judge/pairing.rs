//! Which file is the answer to which input, by their paths alone.
//!
//! The two have the same path, but for words that say which is which: `1.in` and `1.ans`, `in/a.txt` and
//! `out/a.txt`, `input1.txt` and `output1.txt`. A case's own name may hold such a word too, as `no-way-out.txt`
//! does. So each file is read in every way, as an input and as an answer, and the surest matches are taken first.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 2] = ["in", "input"];
/// Of several answers the earliest counts.
const ANSWER_WORDS: [&str; 7] = ["ans", "out", "answer", "output", "a", "ou", "sol"];
/// These are too common to say anything, unless they stand as in `01.a`, `maze.ou1` and `1.sol`.
const ONLY_AS_ENDINGS: [&str; 3] = ["a", "ou", "sol"];
/// A path with more such words is read by its surest ones.
const MOST_WORDS: usize = 5;

/// Where a word stands, from the place that is surest to mark the file to the one that may be chance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// `1.in`, `maze.in.1`, `maze.in1`
    Ending,
    /// `input.txt`
    WholeName,
    /// `in/1.txt`
    WholeFolder,
    /// `input1.txt`, `maze-input.txt`
    LongWordInName,
    /// `01` beside `01.a`, `1.txt` beside `1.out`
    OnAnswerAlone,
    /// `in1.txt`, `way-in.txt`
    ShortWordInName,
}

/// A word of a path that may say what the file is.
struct Word {
    /// With the dot of an ending, as `01` has none.
    span: Range<usize>,
    place: Place,
    /// Its index in its list of words.
    rank: usize,
}

/// How doubtful it is that two files belong together. The fields count in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    place: Place,
    differing_words: usize,
    /// Of two words alike, the later one is more likely to mark the file.
    bytes_after_word: usize,
}

/// A path without some of its words.
struct Reading {
    rest: String,
    doubt: Doubt,
    rank: usize,
}

/// Two files, by their indices. Matches sort by doubt, and an input's answers by the order in which they count.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Match {
    doubt: Doubt,
    rank: usize,
    input: usize,
    answer: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input(Doubt),
    Answer(Doubt),
}

pub struct Pair {
    pub input: PathBuf,
    /// The one that counts comes first.
    pub answers: Vec<PathBuf>,
}

/// Each input with its answers, and the files that are neither.
pub fn pair_up(paths: &[PathBuf]) -> (Vec<Pair>, Vec<PathBuf>) {
    let mut roles: Vec<Option<Role>> = vec![None; paths.len()];
    let mut answers_of: BTreeMap<usize, Vec<PathBuf>> = BTreeMap::new();
    for Match { doubt, input, answer, .. } in matches(paths) {
        // A file that a surer match has taken is not taken again.
        let is_free = |file: usize, role: Role| roles[file].is_none() || roles[file] == Some(role);
        if input != answer && is_free(input, Role::Input(doubt)) && is_free(answer, Role::Answer(doubt)) {
            roles[input] = Some(Role::Input(doubt));
            roles[answer] = Some(Role::Answer(doubt));
            answers_of.entry(input).or_default().push(paths[answer].clone());
        }
    }
    let pairs = answers_of.into_iter().map(|(input, answers)| Pair { input: paths[input].clone(), answers });
    let unpaired = paths.iter().zip(roles).filter(|(_, role)| role.is_none());
    (pairs.collect(), unpaired.map(|(path, _)| path.clone()).collect())
}

/// Whether a word of the path may say that the file is an input or an answer.
pub fn has_role_word(path: &Path) -> bool {
    let text = as_text(path);
    !words_in(&text, &INPUT_WORDS).is_empty() || !words_in(&text, &ANSWER_WORDS).is_empty()
}

/// Every way in which one file could be the answer to another, the surest first.
fn matches(paths: &[PathBuf]) -> Vec<Match> {
    let texts: Vec<String> = paths.iter().map(|path| as_text(path)).collect();
    let mut answers_by_rest: BTreeMap<String, Vec<(usize, Reading)>> = BTreeMap::new();
    for (answer, text) in texts.iter().enumerate() {
        for reading in readings(text, &ANSWER_WORDS) {
            answers_by_rest.entry(reading.rest.clone()).or_default().push((answer, reading));
        }
    }

    let mut matches = Vec::new();
    for (input, text) in texts.iter().enumerate() {
        for own in readings(text, &INPUT_WORDS) {
            for (answer, other) in answers_by_rest.get(&own.rest).into_iter().flatten() {
                let differing_words = own.doubt.differing_words + other.doubt.differing_words;
                let doubt = Doubt { differing_words, ..own.doubt };
                matches.push(Match { doubt, rank: other.rank, input, answer: *answer });
            }
        }
        // A bare name goes only with `.a`, or a program `maze` would be the input of a `maze.out`.
        let stem = text.strip_suffix(".txt");
        for (answer, other) in answers_by_rest.get(stem.unwrap_or(text)).into_iter().flatten() {
            let has_ending = other.doubt.place == Place::Ending;
            if has_ending && (stem.is_some() || ANSWER_WORDS[other.rank] == "a") {
                let doubt = Doubt { place: Place::OnAnswerAlone, ..other.doubt };
                matches.push(Match { doubt, rank: other.rank, input, answer: *answer });
            }
        }
    }
    matches.sort();
    matches
}

/// The parts of a path with `/` between them. They are escaped, so that names which are no text stay apart.
fn as_text(path: &Path) -> String {
    let parts: Vec<String> = path.iter().map(|part| format!("{part:?}").trim_matches('"').into()).collect();
    parts.join("/")
}

/// The path without each choice of its `known` words. A choice is as sure as its surest word.
fn readings(path: &str, known: &[&str]) -> Vec<Reading> {
    let doubt_of = |word: &Word| (word.place, path.len() - word.span.end);
    let mut words = words_in(path, known);
    words.sort_by_key(doubt_of);
    words.truncate(MOST_WORDS);

    let mut readings = Vec::new();
    for choice in 1..1_usize << words.len() {
        let chosen: Vec<&Word> = (0..words.len()).filter(|nth| choice >> nth & 1 == 1).map(|nth| &words[nth]).collect();
        let is_kept = |at: &usize| !chosen.iter().any(|word| word.span.contains(at));
        let rest = path.char_indices().filter(|(at, _)| is_kept(at)).map(|(_, symbol)| symbol).collect();
        let (place, bytes_after_word) = doubt_of(chosen[0]);
        let doubt = Doubt { place, differing_words: chosen.len(), bytes_after_word };
        readings.push(Reading { rest, doubt, rank: chosen[0].rank });
    }
    readings
}

/// The runs of letters that are among the `known` words, in either case.
fn words_in(path: &str, known: &[&str]) -> Vec<Word> {
    let mut words = Vec::new();
    let mut start = 0;
    for letters in path.as_bytes().split(|byte| !byte.is_ascii_alphabetic()) {
        let span = start..start + letters.len();
        start = span.end + 1;
        let Some(rank) = known.iter().position(|word| word.as_bytes().eq_ignore_ascii_case(letters)) else { continue };
        let place = place_of(path, &span);
        if place == Place::Ending || !ONLY_AS_ENDINGS.contains(&known[rank]) {
            let ends_part = path[span.end..].is_empty() || path[span.end..].starts_with('/');
            let dot = usize::from(ends_part && path[..span.start].ends_with('.'));
            words.push(Word { span: span.start - dot..span.end, place, rank });
        }
    }
    words
}

fn place_of(path: &str, word: &Range<usize>) -> Place {
    let before = &path[..word.start];
    let after = &path[word.end..];
    let begins_part = before.is_empty() || before.ends_with('/');
    let is_long = word.len() > "out".len();
    if before.ends_with('.') && !after.contains('/') {
        Place::Ending
    } else if begins_part && is_long && after == ".txt" {
        Place::WholeName
    } else if begins_part && after.starts_with('/') {
        Place::WholeFolder
    } else if is_long {
        Place::LongWordInName
    } else {
        Place::ShortWordInName
    }
}
