//! The current folder as a cargo project, so that an editor and `cargo doc` know the library.
//!
//! The workbench itself never reads any of this: it bundles the library that it carries.

use super::library_copy::LIBRARY_FOLDER;
use super::manifest::{binary_entry, Manifest, MANIFEST, MARK};
use super::{cargo_workspace, rust_files_here, stems, Workspace, TEXT_MEGABYTES};
use crate::bundler::HEADING;
use crate::system::writing::{append, replace};
use crate::system::{console, files};
use mazekit::Result;
use std::fs;
use std::path::Path;

/// All that a new project may add to a folder.
pub const PROJECT_FILES: [&str; 3] = [MANIFEST, LIBRARY_FOLDER, IGNORE_FILE];
/// Names that cargo forbids for a binary, and our own.
pub const RESERVED_NAMES: [&str; 5] = ["build", "deps", "examples", "incremental", "mazekit"];

const IGNORE_FILE: &str = ".gitignore";
const NEW_TABLES: &str = r#"[package]
name = "solutions"
version = "0.0.0"
edition = "2021"

[dependencies]
mazekit = { path = ".mazekit" }
"#;

impl Workspace {
    /// Lets cargo build the solution `name`, whose source has just been written. Returns any advice for the user.
    pub fn register(&self, name: &str) -> Result<Option<String>> {
        if let Some(root) = &self.checkout {
            if let Some(mut manifest) = Manifest::read(root) {
                manifest.add_binary(name, &format!("bin/{name}.rs"));
                manifest.save(root)?;
            }
            return Ok(None);
        }
        if Path::new(MANIFEST).symlink_metadata().is_err() {
            replace(MANIFEST.as_ref(), format!("{MARK}\n\n{NEW_TABLES}").as_bytes())?;
        }
        match Manifest::read(".".as_ref()) {
            Some(manifest) if manifest.is_ours() => {
                self.mend(&manifest)?;
                cargo_workspace::add_if_needed()?;
                Ok(None)
            }
            Some(manifest) if manifest.package_value("name").is_some() => {
                self.renew_library_copy()?;
                Ok(advice(&manifest, name))
            }
            _ => Ok(Some(format!("{MANIFEST} is your own, and has no package. For cargo, use `new` in a subfolder"))),
        }
    }

    /// Brings the project up to date, if there is one. The call's own work does not depend on that.
    pub fn mend_project(&self) {
        let mended = match Manifest::read(".".as_ref()) {
            Some(manifest) if manifest.is_ours() => self.mend(&manifest),
            Some(manifest) if manifest.mentions(&format!("path = \"{LIBRARY_FOLDER}\"")) => self.renew_library_copy(),
            _ => Ok(()),
        };
        if let Err(error) = mended {
            console::note(&format!("the cargo project is not brought up to date: {error}"));
        }
    }

    fn mend(&self, old: &Manifest) -> Result<()> {
        let mut manifest = old.clone();
        manifest.remove_binaries(|path| !Path::new(path).exists());
        for name in stems(rust_files_here()) {
            let path = format!("{name}.rs");
            if !manifest.has_binary(&name, &path) && is_program(&name) {
                manifest.add_binary(&name, &path);
            }
        }
        if !manifest.has_table("[[bin]]") && !manifest.has_table("[lib]") && !Path::new("src").exists() {
            // A package with no target breaks every project below it. One whose file is missing does not.
            manifest.add_binary("solution", "solution.rs");
        }
        if manifest.text() != old.text() {
            manifest.save(".".as_ref())?;
            hide_builds_from_git()?;
        }
        self.renew_library_copy()?;
        cargo_workspace::mend_that_of_2_0_0(manifest)
    }
}

/// Whether cargo can take `NAME.rs` as a binary. A bundle is left out, as `cargo fmt` would make it too long.
fn is_program(name: &str) -> bool {
    let is_fit_for_cargo = name.chars().all(|symbol| symbol.is_alphanumeric() || "-_".contains(symbol));
    let source = files::read(format!("{name}.rs").as_ref(), TEXT_MEGABYTES).unwrap_or_default();
    let source = String::from_utf8_lossy(&source);
    is_fit_for_cargo && !RESERVED_NAMES.contains(&name) && source.contains("fn main") && !source.contains(HEADING)
}

fn hide_builds_from_git() -> Result<()> {
    let rules = fs::read(IGNORE_FILE).unwrap_or_default();
    let rules = String::from_utf8_lossy(&rules);
    if rules.lines().any(|rule| rule.trim().trim_matches('/') == "target") {
        return Ok(());
    }
    let line_end = if rules.is_empty() || rules.ends_with('\n') { "" } else { "\n" };
    append(IGNORE_FILE.as_ref(), format!("{line_end}/target\n").as_bytes())
}

/// What the user's own `manifest` lacks, as whole tables that may follow any others.
fn advice(manifest: &Manifest, name: &str) -> Option<String> {
    let path = format!("{name}.rs");
    let mut tables = String::new();
    if !manifest.mentions("mazekit = ") && !manifest.mentions("[dependencies.mazekit]") {
        tables += &format!("\n[dependencies.mazekit]\npath = \"{LIBRARY_FOLDER}\"\n");
    }
    if !manifest.has_binary(name, &path) {
        tables += &format!("\n{}", binary_entry(name, &path));
    }
    let is_needed = !tables.is_empty();
    is_needed.then(|| format!("{MANIFEST} is your own, so it is unchanged. For cargo, add this to its end:\n{tables}"))
}
