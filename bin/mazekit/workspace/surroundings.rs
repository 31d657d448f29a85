//! The cargo projects around the current folder. Cargo itself says whether new files here change one of them.

use super::manifest::MANIFEST;
use super::project::is_project_ours;
use mazekit::{Error, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// Each manifest, with what cargo made of it. With no cargo there is nothing to break.
pub struct Surroundings(Vec<(PathBuf, Output)>);

impl Surroundings {
    /// The projects above the current folder, and its own unless that is ours.
    pub fn look() -> Surroundings {
        let here = std::env::current_dir().unwrap_or_default();
        let folders = here.ancestors().skip(usize::from(is_project_ours()));
        let manifests = folders.map(|folder| folder.join(MANIFEST)).filter(|path| path.is_file());
        Surroundings(manifests.filter_map(|path| describe(&path).map(|before| (path, before))).collect())
    }

    pub fn check_unchanged(&self) -> Result<()> {
        for (manifest, before) in &self.0 {
            let Some(now) = describe(manifest) else { continue };
            // Cargo's warnings are no part of a project, but its errors are.
            let is_same = now.stdout == before.stdout && (now.status.success() || now.stderr == before.stderr);
            if is_same {
                continue;
            }
            let said = String::from_utf8_lossy(&now.stderr);
            let cause = match said.lines().find_map(|line| line.strip_prefix("error: ")) {
                Some(error) => format!("cargo would say \"{error}\""),
                None => "cargo would take the new files for its own".into(),
            };
            let cure = "use a folder that it does not look into";
            return Err(Error::usage(format!("a solution here would break the project {manifest:?}: {cause}; {cure}")));
        }
        Ok(())
    }
}

/// The project's members and targets. This builds, fetches and writes nothing.
fn describe(manifest: &Path) -> Option<Output> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1", "--color=never", "--manifest-path"]);
    cargo.arg(manifest).stdin(Stdio::null()).output().ok()
}
