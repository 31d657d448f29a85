//! Where a NAME's solution, samples and problem file are: in the current folder, in the checkout
//! around it, or built into the workbench.

mod build;
mod cargo_workspace;
pub mod compiler;
mod kit;
mod library_copy;
mod manifest;
pub mod project;
pub mod submission;
pub mod surroundings;

use crate::judge::cases::{cases_in, Scope, TestCase};
use crate::judge::not_run::NotRun;
use crate::problem::Problem;
use crate::system::console;
use crate::system::files::{self, files_in, Scratch};
use crate::system::writing::is_same_file;
use kit::{built_in, built_in_below};
use manifest::Manifest;
use mazekit::{Error, Result};
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const TEXT_MEGABYTES: u64 = 1;
const PLAIN_FOLDER: &str = "bin/plain";
const SOLUTION_FOLDERS: [&str; 2] = ["bin", "bin/judges"];

#[derive(Clone)]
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

/// Whether the workbench was built with a solution of this name. A checkout may have gained others since.
pub fn is_built_in(name: &str) -> bool {
    SOLUTION_FOLDERS.iter().any(|folder| built_in(&Path::new(folder).join(format!("{name}.rs"))).is_some())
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
    /// A checkout of another release is refused, since the bundler swaps the library's functions by their names.
    pub fn find() -> Result<Workspace> {
        let Some((root, manifest)) = checkout_around() else { return Ok(Workspace { checkout: None }) };
        if let Some(version) = manifest.package_value("version").filter(|&version| version != VERSION) {
            let folder = if root.as_os_str().is_empty() { Path::new(".") } else { &root };
            let install = format!("cargo install --force --path {} --bin mazekit", folder.display());
            return Err(Error::usage(format!(
                "this checkout is release {version}, and this workbench is {VERSION}; install the checkout's own: \
                 {install}"
            )));
        }
        Ok(Workspace { checkout: Some(root) })
    }

    /// The names of our solutions.
    pub fn names(&self) -> Vec<String> {
        stems(self.source_files())
    }

    /// The sources of our solutions, by their paths in the checkout.
    fn source_files(&self) -> Vec<PathBuf> {
        SOLUTION_FOLDERS.iter().flat_map(|folder| self.kit_files(folder)).collect()
    }

    /// The user's solutions in the current folder.
    pub fn users_files(&self) -> Vec<PathBuf> {
        let mut files = rust_files_here();
        files.retain(|file| !self.is_ours(file));
        files
    }

    /// Whether this `file` of the current folder is a solution of the checkout.
    fn is_ours(&self, file: &Path) -> bool {
        let mut folders = self.checkout.iter().flat_map(|root| SOLUTION_FOLDERS.map(|folder| root.join(folder)));
        folders.any(|folder| is_same_file(file, &folder.join(file)))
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
        let path = PathBuf::from(path);
        (path.is_file() && !self.is_ours(&path)).then_some(path)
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

    /// The version of one of ours that is there to be handed in, if it has one.
    pub fn plain_version(&self, name: &OsStr) -> Option<Solution> {
        stems(self.kit_files(PLAIN_FOLDER)).into_iter().find(|known| name == known.as_str()).map(Solution::Plain)
    }

    /// The solution that `NAME --plain` means. It never passes over another program of the user's with that name.
    pub fn plain(&self, name: &OsStr) -> Result<Solution> {
        let Some(plain) = self.plain_version(name) else {
            let known = stems(self.kit_files(PLAIN_FOLDER)).join(" ");
            return Err(Error::usage(format!("{name:?} has no plain version; these have one: {known}")));
        };
        let (path, source) = self.source(&plain)?;
        match self.users(name) {
            Some(users) if files::read(&users, TEXT_MEGABYTES)? != source => Err(Error::usage(format!(
                "--plain means our {path:?}, not your {users:?}; leave out --plain for yours, or rename it"
            ))),
            _ => Ok(plain),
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
        if let Some(fault) = problem.template_fault {
            return Err(Error::usage(fault));
        } else if problem.has_template() {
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

    /// What counts in a folder of cases for the problem `name`.
    pub fn scope(&self, name: Option<&str>, takes_statements: bool) -> Scope {
        let solutions = [self.names(), stems(self.users_files())].concat();
        Scope { problem: name.map(String::from), solutions, takes_statements }
    }

    /// NAME's samples. Outside a checkout, ours come too, unless the user has defined the problem anew.
    pub fn sample_cases(
        &self,
        name: &str,
        scope: &Scope,
        scratch: &Scratch,
        not_run: &mut NotRun,
    ) -> Result<Vec<TestCase>> {
        let folder = self.samples(name);
        let ours = built_in_below(&samples_of(name));
        let mut cases = Vec::new();
        if self.checkout.is_none() && !ours.is_empty() && !self.problem_file(name).exists() {
            let copy = scratch.file(format!("samples of {name}"));
            for path in &ours {
                if let Some(contents) = built_in(path) {
                    scratch.write(copy.join(path), contents)?;
                }
            }
            cases = cases_in(&copy.join(&folder), &Path::new("built-in").join(&folder), scope, not_run)?;
        }
        if folder.is_dir() {
            cases.extend(cases_in(&folder, &folder, scope, not_run)?);
        }
        Ok(cases)
    }
}

/// The root of the checkout that the current folder is in, and its manifest.
fn checkout_around() -> Option<(PathBuf, Manifest)> {
    let depth = env::current_dir().map_or(0, |folder| folder.ancestors().count());
    let folders_above = (0..depth).map(|up| PathBuf::from("../".repeat(up)));
    folders_above.filter(|root| root.join("bin/mazekit").is_dir()).find_map(|root| {
        let manifest = Manifest::read(&root).filter(|manifest| manifest.package_value("name") == Some("mazekit"))?;
        Some((root, manifest))
    })
}

fn samples_of(name: &str) -> PathBuf {
    if name == "lmaze" {
        "samples".into()
    } else {
        Path::new("samples").join(name)
    }
}

/// The Rust files of the current folder, sorted. Hidden ones are an editor's.
fn rust_files_here() -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> =
        files_in(".".as_ref()).iter().filter_map(|path| path.file_name()).map(PathBuf::from).collect();
    files.retain(|file| file.extension() == Some("rs".as_ref()) && file.is_file());
    files.retain(|file| !file.to_string_lossy().starts_with('.'));
    files.sort();
    files
}

/// The names of the Rust files among `paths`, sorted.
fn stems(paths: Vec<PathBuf>) -> Vec<String> {
    let file_names = paths.iter().filter_map(|path| path.file_name()?.to_str());
    let mut names: Vec<String> = file_names.filter_map(|name| name.strip_suffix(".rs")).map(String::from).collect();
    names.sort();
    names
}
