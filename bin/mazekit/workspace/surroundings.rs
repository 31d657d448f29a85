//! The cargo projects around the current folder. Cargo itself says whether new files here change one of them.

use super::manifest::{Manifest, MANIFEST};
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

    /// Refuses the new files if they harm one of those projects, or if ours does not load.
    pub fn check_unharmed(&self) -> Result<()> {
        for (manifest, before) in &self.0 {
            if let Some(cause) = harm_to(manifest, before) {
                let cure = "use a folder that it does not look into";
                return Err(Error::usage(format!(
                    "a solution here would break the project {manifest:?}: {cause}; {cure}"
                )));
            }
        }
        match complaint_about_project().filter(|_| is_project_ours()) {
            Some(cause) => Err(Error::usage(format!("{MANIFEST} would not load: {cause}; mend that first"))),
            None => Ok(()),
        }
    }
}

fn is_project_ours() -> bool {
    Manifest::read(".".as_ref()).is_some_and(|manifest| manifest.is_ours())
}

/// Why cargo does not load the current folder's project.
pub fn complaint_about_project() -> Option<String> {
    complaint(&describe(MANIFEST.as_ref())?)
}

fn harm_to(manifest: &Path, before: &Output) -> Option<String> {
    let now = describe(manifest)?;
    // Cargo's warnings are no part of a project, but its errors are.
    let is_same = now.stdout == before.stdout && (now.status.success() || now.stderr == before.stderr);
    if !is_same {
        return complaint(&now).or(Some("cargo would take the new files for its own".into()));
    }
    let here = std::env::current_dir().ok()?;
    let tops = folders_in(&now, "manifest_path");
    let mut source_folders = folders_in(&now, "src_path");
    source_folders.retain(|folder| !tops.contains(folder));
    let is_among_sources = source_folders.iter().any(|folder| here.starts_with(folder));
    is_among_sources.then(|| "`cargo package` would leave out its sources here".into())
}

fn complaint(described: &Output) -> Option<String> {
    let said = String::from_utf8_lossy(&described.stderr);
    let error = said.lines().find_map(|line| line.strip_prefix("error: "))?;
    Some(format!("cargo would say \"{error}\""))
}

/// The folder of each file that the description gives under this `key`.
fn folders_in(described: &Output, key: &str) -> Vec<PathBuf> {
    let json = String::from_utf8_lossy(&described.stdout).replace(r"\\", r"\");
    let opening = format!("\"{key}\":\"");
    let files = json.split(&opening).skip(1).filter_map(|rest| rest.split('"').next());
    files.filter_map(|file| Path::new(file).parent()).map(PathBuf::from).collect()
}

/// The project's members and targets. This builds, fetches and writes nothing.
fn describe(manifest: &Path) -> Option<Output> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1", "--color=never", "--manifest-path"]);
    cargo.arg(manifest).stdin(Stdio::null()).output().ok()
}
