//! From a solution to a program that runs: it is bundled, and built as a judge would.

use super::compiler::Compiler;
use super::submission::Submission;
use super::{is_built_in, Solution, Workspace};
use crate::bundler::{bundle, bundle_for_debugging, USUAL_LIMIT};
use crate::judge::program::Program;
use crate::system::files::{self, cache, fingerprint, Scratch};
use mazekit::Result;
use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs, io};

impl Workspace {
    /// The program lies in `scratch`, where no other call can replace it.
    pub fn program(&self, solution: &Solution, compiler: &Compiler, scratch: &Scratch) -> Result<Program> {
        let (path, source) = self.source(solution)?;
        let library = self.library()?;
        let bundled = if compiler.is_debug {
            bundle_for_debugging(&source, library)
        } else {
            bundle(&source, library, USUAL_LIMIT)
        };
        let submission = Submission::new(&path, bundled)?;

        // The cache has a slot for each source file and call of the compiler, and in it the last build.
        let slot_name = fingerprint((path.canonicalize().unwrap_or(path), compiler.call()));
        let slot = cache().join("built").join(&slot_name);
        let code = fingerprint((&submission.bundle.solution_file, &submission.bundle.library_file));
        let text = &submission.bundle.solution_file;
        let entry = fingerprint((code, compiler.release(), variables_named_in(text)));

        let folder = scratch.file(slot_name);
        fs::create_dir_all(&folder).map_err(files::fault("create", &folder))?;
        let binary = folder.join(format!("{}{EXE_SUFFIX}", solution.name()));
        if fs::copy(slot.join(&entry), &binary).is_err() {
            submission.build(compiler, &binary, scratch)?;
            // The work goes on without a cache that cannot be written.
            let _ = store(&binary, &slot, &entry);
        }
        let is_users = matches!(solution, Solution::File(_)) || !is_built_in(&solution.name());
        Ok(Program::binary(binary, !is_users))
    }
}

/// The variables that `env!` or `option_env!` could read while `source` is built, with their values.
fn variables_named_in(source: &str) -> BTreeMap<OsString, OsString> {
    env::vars_os().filter(|(name, _)| source.contains(&format!("{name:?}"))).collect()
}

/// Makes `binary` the one `entry` of `slot`.
fn store(binary: &Path, slot: &Path, entry: &str) -> io::Result<()> {
    let _ = fs::remove_dir_all(slot);
    fs::create_dir_all(slot)?;
    // Under another name first, so that a call beside this one never takes half a file.
    let partial = slot.join(format!("partial-{}", std::process::id()));
    fs::copy(binary, &partial)?;
    fs::rename(&partial, slot.join(entry))
}
