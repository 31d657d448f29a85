//! From a solution to a program that runs.

use super::submission::{compile, Submission};
use super::{files_in, Solution, Workspace};
use crate::judge::program::Program;
use crate::system::files::{self, cache, fingerprint, Scratch};
use mazekit::Result;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const USUAL_EDITION: &str = "2021";

impl Workspace {
    /// Ours is built by cargo in a checkout, and elsewhere lies beside the workbench. A user's file,
    /// or any solution if an `edition` is given, is bundled and built as a judge would.
    pub fn program(&self, solution: &Solution, edition: Option<&str>, scratch: &Scratch) -> Result<Program> {
        let binary = format!("{}{EXE_SUFFIX}", solution.name());
        Ok(Program::binary(match (solution, &self.checkout, edition) {
            (Solution::Ours(name), Some(root), None) => {
                let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), Into::into);
                let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
                compile(cargo.args(["build", "--release", "--quiet", "--bin", name, "--target-dir"]).arg(&target))?;
                target.join("release").join(binary)
            }
            (Solution::Ours(_), None, None) => {
                env::current_exe().map_err(files::fault("find", Path::new("mazekit")))?.with_file_name(binary)
            }
            _ => self.cached_build(solution, &binary, edition.unwrap_or(USUAL_EDITION), scratch)?,
        }))
    }

    /// The cache keeps the last build of each source file and edition, under the bundle's fingerprint.
    fn cached_build(&self, solution: &Solution, binary: &str, edition: &str, scratch: &Scratch) -> Result<PathBuf> {
        let (path, source) = self.source(solution)?;
        let submission = Submission::new(&path, &source, self.library()?)?;
        let slot = cache().join("built").join(fingerprint((path.canonicalize().unwrap_or(path), edition)));
        let version = fingerprint((&submission.bundle.text_on_source_lines, env::var_os("RUSTC")));
        let built = slot.join(&version).join(binary);
        if !built.is_file() {
            let fresh = scratch.file("binary").with_extension(env::consts::EXE_EXTENSION);
            submission.build(edition, &fresh, scratch)?;
            let older = files_in(&slot).into_iter().filter(|folder| !folder.ends_with(&version));
            older.for_each(|folder| drop(fs::remove_dir_all(folder)));
            // Under another name first, so that a call beside this one never starts half a file.
            let partial = built.with_extension(std::process::id().to_string());
            let stored = fs::create_dir_all(slot.join(&version)).and_then(|()| fs::copy(&fresh, &partial));
            stored.and_then(|_| fs::rename(&partial, &built)).map_err(files::fault("write", &built))?;
        }
        Ok(built)
    }
}
