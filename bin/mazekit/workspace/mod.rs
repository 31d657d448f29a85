//! Where a NAME's solution, samples and problem file are: in the current folder, in the checkout
//! around it, or built into the workbench.

mod build;
pub mod compiler;
mod kit;
mod project;
pub mod submission;

use crate::judge::cases::{cases_in, Reach, TestCase};
use crate::problem::Problem;
use crate::system::console;
use crate::system::files::{self, Scratch};
use crate::system::writing::is_same_file;
use kit::{built_in, built_in_below};
use mazekit::{Error, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs};

const TEXT_MEGABYTES: u64 = 1;
const PLAIN_FOLDER: &str = "bin/plain";
const SOLUTION_FOLDERS: [&str; 2] = ["bin", "bin/judges"];

pub enum Solution {
    Ours(String),
    /// The plain version of one of ours.
    Plain(String),
    /// A user's file.
    File(PathBuf),
}

impl Solution {
    pub fn name(&self) -> String {
        match self {
            Solution::Ours(name) | Solution::Plain(name) => name.clone(),
            Solution::File(path) => problem_name(path.as_os_str()),
        }
    }
}

/// The NAME in `NAME` or `FILE.rs`.
pub fn problem_name(word: &OsStr) -> String {
    let path = Path::new(word);
    let name = if path.extension() == Some("rs".as_ref()) { path.file_stem().unwrap_or(word) } else { word };
    name.to_string_lossy().into()
}

pub struct Workspace {
    /// The checkout's root, as a path from the current folder.
    pub checkout: Option<PathBuf>,
}

impl Workspace {
    pub fn find() -> Workspace {
        let depth = env::current_dir().map_or(0, |folder| folder.ancestors().count());
        let is_checkout = |root: &PathBuf| root.join("bin/mazekit").is_dir() && root.join("Cargo.toml").is_file();
        let mut folders_above = (0..depth).map(|up| PathBuf::from("../".repeat(up)));
        Workspace { checkout: folders_above.find(is_checkout) }
    }

    /// Those of our solutions.
    pub fn names(&self) -> Vec<String> {
        stems(self.source_files())
    }

    /// The sources of our solutions, by their paths in the checkout.
    fn source_files(&self) -> Vec<PathBuf> {
        SOLUTION_FOLDERS.iter().flat_map(|folder| self.kit_files(folder)).collect()
    }

    /// The user's solutions here that have samples, or else all of ours.
    pub fn solutions(&self) -> Vec<Solution> {
        let ours = self.names();
        let mut users = stems(files_in(".".as_ref()));
        users.retain(|name| self.samples(name).is_dir() || ours.contains(name));
        if self.checkout.is_some() || users.is_empty() {
            return ours.into_iter().map(Solution::Ours).collect();
        }
        users.iter().map(|name| Solution::File(format!("{name}.rs").into())).collect()
    }

    pub fn ours(&self, word: &OsStr) -> Option<Solution> {
        self.names().into_iter().find(|name| word == name.as_str()).map(Solution::Ours)
    }

    /// The file that `FILE.rs` names, or `NAME.rs` if there is one here that is not the checkout's own.
    pub fn users(&self, word: &OsStr) -> Option<PathBuf> {
        let mut path = word.to_os_string();
        if path.to_string_lossy().ends_with(".rs") {
            return Some(path.into());
        }
        path.push(".rs");
        let is_in = |folder: PathBuf| is_same_file(path.as_ref(), &folder.join(&path));
        let is_ours = self.checkout.iter().any(|root| SOLUTION_FOLDERS.iter().any(|folder| is_in(root.join(folder))));
        let path = PathBuf::from(path);
        (path.is_file() && !is_ours).then_some(path)
    }

    /// The solution that NAME or FILE.rs means. The user's comes before ours.
    pub fn solution(&self, word: &OsStr) -> Result<Solution> {
        match (self.users(word), self.ours(word)) {
            (Some(path), Some(_)) => {
                console::note(&format!("this is your {path:?}, not the built-in solution"));
                Ok(Solution::File(path))
            }
            (Some(path), None) => Ok(Solution::File(path)),
            (None, Some(ours)) => Ok(ours),
            (None, None) => {
                let known = self.names().join(" ");
                Err(Error::usage(format!("unknown solution {word:?}; give a FILE.rs or one of: {known}")))
            }
        }
    }

    /// Where a solution's source is, and its text.
    pub fn source(&self, solution: &Solution) -> Result<(PathBuf, Vec<u8>)> {
        match solution {
            Solution::File(path) => Ok((path.clone(), files::read(path, TEXT_MEGABYTES)?)),
            Solution::Plain(name) => self.kit_file(&Path::new(PLAIN_FOLDER).join(format!("{name}.rs"))),
            Solution::Ours(name) => {
                let source = self.source_files().into_iter().find(|path| path.ends_with(format!("{name}.rs")));
                self.kit_file(&source.ok_or_else(|| Error::new(format!("the source of {name} is gone")))?)
            }
        }
    }

    /// The version of one of ours that is there to be handed in.
    pub fn plain(&self, name: &OsStr) -> Result<Solution> {
        let known = stems(self.kit_files(PLAIN_FOLDER));
        match known.iter().find(|known| name == known.as_str()) {
            Some(name) => Ok(Solution::Plain(name.clone())),
            None => Err(Error::usage(format!("{name:?} has no plain version; these have one: {}", known.join(" ")))),
        }
    }

    /// The folder of NAME's samples, which need not exist yet.
    pub fn samples(&self, name: &str) -> PathBuf {
        let here = samples_of(name);
        match &self.checkout {
            Some(root) if !here.is_dir() => root.join(here),
            _ => here,
        }
    }

    pub fn problem_file(&self, name: &str) -> PathBuf {
        self.samples(name).join("problem.txt")
    }

    /// A NAME without a problem file has one right answer, and no template.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        let path = self.problem_file(name);
        match built_in(&samples_of(name).join("problem.txt")) {
            _ if path.exists() => Problem::parse(name, &path, &files::read(&path, TEXT_MEGABYTES)?),
            Some(text) => Problem::parse(name, &path, text),
            None => Ok(Problem::blank(name)),
        }
    }

    /// A problem that can make mazes.
    pub fn maze_problem(&self, word: &OsStr) -> Result<Problem> {
        let name = problem_name(word);
        let problem = self.problem(&name)?;
        if problem.has_template() {
            return Ok(problem);
        }
        let mut known = self.names();
        known.retain(|name| self.problem(name).is_ok_and(|problem| problem.has_template()));
        let known = known.join(" ");
        let path = self.problem_file(&name);
        Err(Error::usage(format!(
            "unknown problem {word:?}, as no {path:?} spells its input; the known ones are: {known}"
        )))
    }

    /// NAME's samples. Outside a checkout, ours come too, unless the user has defined the problem anew.
    pub fn sample_cases(&self, name: &str, reach: Reach, scratch: &Scratch) -> Result<Vec<TestCase>> {
        let folder = self.samples(name);
        let ours = built_in_below(&samples_of(name));
        // The samples of `lmaze` have the other problems' below them.
        let reach = if samples_of(name) == Path::new("samples") { Reach::Folder } else { reach };
        let mut cases = Vec::new();
        if self.checkout.is_none() && !ours.is_empty() && !self.problem_file(name).exists() {
            for path in &ours {
                if let Some(contents) = built_in(path) {
                    scratch.write(path, contents)?;
                }
            }
            cases = cases_in(&scratch.file(&folder), &Path::new("built-in").join(&folder), reach)?;
        }
        if folder.is_dir() {
            cases.extend(cases_in(&folder, &folder, reach)?);
        }
        Ok(cases)
    }
}

fn samples_of(name: &str) -> PathBuf {
    if name == "lmaze" {
        "samples".into()
    } else {
        Path::new("samples").join(name)
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// The names of the Rust files among `paths`, sorted.
fn stems(paths: Vec<PathBuf>) -> Vec<String> {
    let file_names = paths.iter().filter_map(|path| path.file_name()?.to_str());
    let mut names: Vec<String> = file_names.filter_map(|name| name.strip_suffix(".rs")).map(String::from).collect();
    names.sort();
    names
}
