//! Where solutions and samples are: in the checkout around the current folder, or installed.

use crate::bundle::bundle_file;
use crate::files::{self, Scratch};
use crate::judge::program::Program;
use mazekit::{Error, Result};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The name and source of each solution that this workbench was built with.
const SOLUTIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/solutions.rs"));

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

    /// Where a solution's source is, and its text if that is built in.
    pub fn source(&self, solution: &Solution) -> (PathBuf, Option<&'static str>) {
        match (solution, &self.checkout) {
            (Solution::File(path), _) => (path.clone(), None),
            (Solution::Ours(name), Some(root)) => (root.join(format!("bin/{name}.rs")), None),
            (Solution::Ours(name), None) => {
                let built_in = SOLUTIONS.iter().find(|solution| solution.0 == name);
                (format!("bin/{name}.rs").into(), built_in.map(|solution| solution.1))
            }
        }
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
                // With the file's own name and line numbers, the compiler's messages apply to it.
                let (source, built) =
                    (scratch.file(&format!("{}.rs", solution.name())), scratch.file(&format!("built{EXE_SUFFIX}")));
                files::write(&source, bundle_file(path, None, true)?)?;
                let mut rustc = tool("RUSTC", "rustc");
                rustc.args(["--edition=2021", "-O", "--crate-name=solution", "-o"]).arg(&built);
                build(
                    rustc
                        .current_dir(scratch.file(""))
                        .arg(Path::new(".").join(source.file_name().unwrap_or_default())),
                )?;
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

fn build(compiler: &mut Command) -> Result<()> {
    let name = PathBuf::from(compiler.get_program());
    let status = compiler.stdin(Stdio::null()).status().map_err(files::fault("run", &name))?;
    status.success().then_some(()).ok_or_else(|| Error::new("the solution does not build"))
}
