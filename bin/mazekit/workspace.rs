//! Where solutions and samples are: in the checkout around the current folder, or installed.

use crate::compiler::{build, Submission, SOURCE_MEGABYTES};
use crate::judge::program::Program;
use crate::system::files::{self, Scratch};
use mazekit::{Error, Result};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The name and source of each solution that this workbench was built with.
const SOLUTIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/solutions.rs"));

const PLAIN_SOLUTIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/plain.rs"));

pub enum Solution {
    Ours(String),
    /// A user's file.
    File(PathBuf),
}

impl Solution {
    pub fn name(&self) -> String {
        match self {
            Solution::Ours(name) => name.clone(),
            Solution::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into(),
        }
    }
}

pub struct Workspace {
    /// The checkout's root, as a path from the current folder.
    pub checkout: Option<PathBuf>,
}

impl Workspace {
    pub fn find() -> Workspace {
        let depth = env::current_dir().map_or(0, |folder| folder.ancestors().count());
        let is_checkout = |root: &PathBuf| root.join("bin/mazekit").is_dir() && root.join("Cargo.toml").is_file();
        Workspace { checkout: (0..depth).map(|up| "../".repeat(up).into()).find(is_checkout) }
    }

    pub fn names(&self) -> Vec<String> {
        let Some(root) = &self.checkout else {
            return SOLUTIONS.iter().map(|(name, _)| name.to_string()).collect();
        };
        let entries = fs::read_dir(root.join("bin")).into_iter().flatten().flatten();
        let names = entries.filter_map(|e| Some(e.file_name().to_str()?.strip_suffix(".rs")?.into()));
        let mut names: Vec<String> = names.collect();
        names.sort();
        names
    }

    /// The solution that NAME or FILE.rs means. A name that is not ours may mean `NAME.rs`.
    pub fn solution(&self, word: &Path) -> Result<Solution> {
        let (name, names) = (word.to_string_lossy().into_owned(), self.names());
        if names.contains(&name) {
            Ok(Solution::Ours(name))
        } else if name.ends_with(".rs") {
            Ok(Solution::File(word.into()))
        } else if Path::new(&format!("{name}.rs")).is_file() {
            Ok(Solution::File(format!("{name}.rs").into()))
        } else {
            let known = names.join(" ");
            Err(Error::usage(format!("unknown solution {name:?}; give a FILE.rs or one of: {known}")))
        }
    }

    /// Where a solution's source is, and its text.
    pub fn source(&self, solution: &Solution) -> Result<(PathBuf, Vec<u8>)> {
        let path = match (solution, &self.checkout) {
            (Solution::File(path), _) => path.clone(),
            (Solution::Ours(name), Some(root)) => root.join(format!("bin/{name}.rs")),
            (Solution::Ours(name), None) => {
                let built_in = SOLUTIONS.iter().find(|solution| solution.0 == name).map_or("", |found| found.1);
                return Ok((format!("bin/{name}.rs").into(), built_in.into()));
            }
        };
        files::read(&path, SOURCE_MEGABYTES).map(|source| (path, source))
    }

    pub fn plain_source(name: &std::ffi::OsStr) -> Result<(PathBuf, Vec<u8>)> {
        let found = PLAIN_SOLUTIONS.iter().find(|plain| name == plain.0).ok_or_else(|| {
            let known: Vec<&str> = PLAIN_SOLUTIONS.iter().map(|plain| plain.0).collect();
            Error::usage(format!("{name:?} has no plain version; these have one: {}", known.join(" ")))
        })?;
        Ok((format!("bin/plain/{}.rs", found.0).into(), found.1.into()))
    }

    pub fn samples(&self, name: &str) -> PathBuf {
        let samples = self.checkout.clone().unwrap_or_default().join("samples");
        if name == "lmaze" {
            samples
        } else {
            samples.join(name)
        }
    }

    /// Builds a solution if need be: ours with cargo, a user's file as a judge would.
    pub fn program(&self, solution: &Solution, scratch: &Scratch) -> Result<Program> {
        let binary = format!("{}{EXE_SUFFIX}", solution.name());
        let tool = |variable, name: &str| Command::new(env::var_os(variable).unwrap_or(name.into()));
        let path = match (solution, &self.checkout) {
            (Solution::File(path), _) => {
                let built = scratch.file(&binary);
                Submission::new(path, &self.source(solution)?.1)?.build("2021", &built, scratch)?;
                built
            }
            (Solution::Ours(name), Some(root)) => {
                let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), Into::into);
                let mut cargo = tool("CARGO", "cargo");
                build(cargo.args(["build", "--release", "--quiet", "--bin", name, "--target-dir"]).arg(&target))?;
                target.join("release").join(binary)
            }
            (Solution::Ours(_), None) => {
                let workbench = env::current_exe().map_err(files::fault("find", Path::new("mazekit")))?;
                workbench.with_file_name(binary)
            }
        };
        Ok(Program::binary(path))
    }
}
