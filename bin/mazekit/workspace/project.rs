//! Makes the current folder a cargo project, so that an editor and `cargo doc` know the library.
//!
//! The workbench itself never reads any of this: it bundles the library that it carries.

use super::Workspace;
use crate::system::console;
use crate::system::writing::Target;
use mazekit::Result;
use std::fs;
use std::path::Path;

const MANIFEST: &str = "Cargo.toml";
const LIBRARY_FOLDER: &str = ".mazekit";
const DEPENDENCY: &str = "mazekit = { path = \".mazekit\" }";
/// A manifest without this line is the user's own.
const MARK: &str = "# `mazekit new` adds each solution to this file.";

impl Workspace {
    /// Lets cargo build the solution `name`, whose source has just been written.
    pub fn register(&self, name: &str) -> Result<()> {
        if let Some(root) = &self.checkout {
            return target(&root.join(MANIFEST))?.append(binary_entry(name, "bin/").as_bytes());
        }
        self.copy_library()?;
        let entry = binary_entry(name, "");
        let manifest = Path::new(MANIFEST);
        if manifest.symlink_metadata().is_err() {
            return target(manifest)?.write((new_manifest() + &entry).as_bytes());
        }
        let text = fs::read_to_string(manifest).unwrap_or_default().replace("\r\n", "\n");
        if !text.contains(MARK) {
            let dependency = format!("\n[dependencies]\n{DEPENDENCY}\n");
            let missing = if text.contains(DEPENDENCY) { entry } else { dependency + &entry };
            console::note(&format!(
                "{MANIFEST} is your own, so it is unchanged. For cargo, add this to it:\n{missing}"
            ));
        } else if !text.contains(&entry) {
            target(manifest)?.append(entry.as_bytes())?;
        }
        Ok(())
    }

    /// Every call renews the copy, so it follows a new install.
    fn copy_library(&self) -> Result<()> {
        let folder = Path::new(LIBRARY_FOLDER);
        // Cargo cannot see which solutions call `println!` or `exit`, so all get the output that is safe with those.
        let features = "\n[features]\ndefault = [\"unbuffered\"]\nunbuffered = []\n";
        let manifest = package("mazekit", env!("CARGO_PKG_VERSION")) + features;
        target(&folder.join(MANIFEST))?.write(manifest.as_bytes())?;
        for path in self.library_files() {
            let (_, source) = self.kit_file(&path)?;
            target(&folder.join(path))?.write(&source)?;
        }
        Ok(())
    }
}

fn target(path: &Path) -> Result<Target> {
    Target::new("new", path, &[])
}

fn package(name: &str, version: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"{version}\"\nedition = \"2021\"\n")
}

/// It is a workspace of its own, so that it works inside another project's folder.
fn new_manifest() -> String {
    format!("{MARK}\n\n{}\n[workspace]\n\n[dependencies]\n{DEPENDENCY}\n", package("solutions", "0.0.0"))
}

fn binary_entry(name: &str, folder: &str) -> String {
    format!("\n[[bin]]\nname = \"{name}\"\npath = \"{folder}{name}.rs\"\n")
}
