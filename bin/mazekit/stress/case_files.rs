//! Saves a finding as a case. The code of `test` itself says whether that will run, and with which answer.

use super::finding::Finding;
use crate::judge::cases::cases_among;
use crate::judge::pairing::{has_word, Pair};
use crate::judge::rule::SILENCE_HINT;
use crate::system::console;
use crate::system::files::files_in;
use crate::system::writing::{take_back, Target};
use mazekit::{Error, Result};
use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct CaseFiles {
    input: Target,
    answer: Target,
    /// The earlier answers of the same name, such as `bug.expected`.
    rivals: Vec<Target>,
    /// Whether its name is one that `test` runs.
    is_named_as_case: bool,
}

impl CaseFiles {
    /// The input goes to `path`. None of the files may be one of the call's `inputs`, or part of another case.
    ///
    /// If it lies in or below `samples`, no file outside that folder can pair with it.
    pub fn new(path: &Path, samples: Option<&Path>, inputs: &[PathBuf]) -> Result<CaseFiles> {
        if path.is_dir() || path == path.with_extension("out") || path == path.with_extension("ans") {
            return Err(Error::usage("-o names the input file, such as bug.in"));
        }
        let target = |path: &Path| Target::new("stress", path, inputs);
        let input = target(path)?;
        let answer = target(&path.with_extension("out"))?;

        let neighbours = Neighbours::of(&input.path, samples);
        let is_named_as_case = !neighbours.cases(neighbours.own_files()).is_empty();
        let Some(rivals) = neighbours.rival_answers(is_named_as_case) else {
            return Err(Error::usage(format!(
                "{path:?} would be mixed up with other files when `test` pairs them; give -o another name"
            )));
        };
        let rivals = rivals.iter().map(|rival| target(&input.path.with_file_name(rival))).collect::<Result<_>>()?;
        Ok(CaseFiles { input, answer, rivals, is_named_as_case })
    }

    /// No earlier answer stays beside the new input. Without `has_answer`, it gets none.
    ///
    /// Returns a line that says so, which calls the answer by its `description`.
    pub fn save(&self, finding: &Finding, has_answer: bool, description: &str) -> Result<String> {
        self.rivals.iter().try_for_each(Target::remove)?;
        self.answer.remove()?;
        if has_answer {
            self.answer.write(&finding.expected)?;
        }
        if let Err(error) = self.input.write(&finding.input) {
            take_back(&self.answer.path);
            return Err(error);
        }
        let name = self.input.path.display();
        if !has_answer {
            return Ok(format!("saved as {name} with no answer, as the reference printed nothing; {SILENCE_HINT}"));
        }
        if !self.is_named_as_case {
            console::note("test will find this case only if its name ends in .in");
        }
        Ok(format!("saved as {name} with {description}"))
    }
}

/// The files that a new case could pair with, as paths from an absolute `root`.
struct Neighbours {
    root: PathBuf,
    files: BTreeSet<PathBuf>,
    input: PathBuf,
}

impl Neighbours {
    /// Those in its folder. If it lies below one such as `in/`, those at the same place below `out/` count too.
    fn of(input: &Path, samples: Option<&Path>) -> Neighbours {
        let input = env::current_dir().unwrap_or_default().join(input);
        let samples = samples.and_then(|samples| samples.canonicalize().ok());
        let is_samples = |folder: &Path| samples.is_some() && folder.canonicalize().ok() == samples;
        let folder = input.parent().unwrap_or(&input);
        let has_word = |folder: &Path| folder.file_name().is_some_and(has_word);
        let mut root = folder;
        let mut paths = files_in(folder);
        for above in folder.ancestors().take_while(|above| !is_samples(above)).filter(|above| has_word(above)) {
            root = above.parent().unwrap_or(above);
            let way_down = folder.strip_prefix(above).unwrap_or(folder);
            let counterparts = files_in(root).into_iter().filter(|other| has_word(other));
            paths.extend(counterparts.flat_map(|other| files_in(&other.join(way_down))));
        }
        let from_root = |path: &PathBuf| path.strip_prefix(root).unwrap_or(path).to_path_buf();
        let files = paths.iter().filter(|path| !path.is_dir()).map(from_root).collect();
        Neighbours { root: root.into(), files, input: from_root(&input) }
    }

    fn own_files(&self) -> BTreeSet<PathBuf> {
        BTreeSet::from([self.input.clone(), self.input.with_extension("out")])
    }

    fn cases(&self, files: BTreeSet<PathBuf>) -> Vec<Pair> {
        cases_among(&self.root, Vec::from_iter(files), &mut |_, _| {})
    }

    /// The names of the other answers that lie beside the new case under its name. It is `None` if saving would change
    /// another case, or if the new one would not run with its own answer even without those.
    fn rival_answers(&self, must_run: bool) -> Option<Vec<OsString>> {
        let own_files = self.own_files();
        let is_new = |pair: &Pair| pair.input == self.input;
        let mut others_before = self.cases(self.files.clone());
        others_before.retain(|pair| !is_new(pair));
        let (new, others): (Vec<Pair>, Vec<Pair>) = self.cases(&self.files | &own_files).into_iter().partition(is_new);
        let takes_own_file = others.iter().flat_map(|pair| &pair.answers).any(|answer| own_files.contains(answer));

        let stem = format!("{}.", self.input.with_extension("").display());
        let is_rival = |answer: &&PathBuf| !own_files.contains(*answer) && answer.to_string_lossy().starts_with(&stem);
        let (rivals, answers): (Vec<&PathBuf>, Vec<&PathBuf>) =
            new.iter().flat_map(|pair| &pair.answers).partition(is_rival);
        let runs = answers.first().is_some_and(|answer| own_files.contains(*answer));
        if others != others_before || takes_own_file || (must_run && !runs) {
            return None;
        }
        Some(rivals.iter().filter_map(|rival| rival.file_name()).map(OsString::from).collect())
    }
}
