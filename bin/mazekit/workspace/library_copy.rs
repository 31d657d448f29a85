//! The library's source in `.mazekit/`, for cargo and editors. It is wholly ours, and renewed without asking.

use super::manifest::MANIFEST;
use super::{files_in, Workspace};
use crate::system::console;
use crate::system::files::{self, fingerprint};
use crate::system::writing::replace;
use mazekit::{Error, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub const LIBRARY_FOLDER: &str = ".mazekit";

impl Workspace {
    pub(super) fn renew_library_copy(&self) -> Result<()> {
        let folder = Path::new(LIBRARY_FOLDER);
        if folder.is_symlink() {
            return Err(Error::usage(format!("{folder:?} is a link, so the library is not copied there")));
        }
        let mut wanted: BTreeMap<PathBuf, Vec<u8>> = BTreeMap::new();
        for path in self.library_files() {
            wanted.insert(folder.join(&path), self.kit_file(&path)?.1);
        }
        wanted.insert(folder.join("rustfmt.toml"), b"disable_all_formatting = true\n".to_vec());
        let manifest = manifest(&fingerprint(&wanted));

        let is_of_this_library = holds(&folder.join(MANIFEST), manifest.as_bytes());
        for (path, source) in wanted.iter().filter(|(path, source)| !holds(path, source)) {
            if is_of_this_library && path.exists() {
                console::note(&format!("an edit in {path:?} never reaches a bundle, so it is undone"));
            }
            replace(path, source)?;
        }
        if !is_of_this_library {
            for path in files_below(&folder.join("src")).iter().filter(|path| !wanted.contains_key(*path)) {
                fs::remove_file(path).map_err(files::fault("remove", path))?;
            }
            replace(&folder.join(MANIFEST), manifest.as_bytes())?;
        }
        Ok(())
    }
}

/// The `stamp` tells a copy that was edited from that of another release.
fn manifest(stamp: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let oldest_rust = env!("CARGO_PKG_RUST_VERSION");
    format!(
        r#"# mazekit writes this folder, and undoes any edit. Library {stamp}.

[package]
name = "mazekit"
version = "{version}"
edition = "2021"
rust-version = "{oldest_rust}"
"#
    )
}

/// Git may have changed the line ends.
fn holds(path: &Path, text: &[u8]) -> bool {
    fs::read_to_string(path).is_ok_and(|found| found.lines().eq(String::from_utf8_lossy(text).lines()))
}

/// The sources in and below `path`, without following a link.
fn files_below(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() && !path.is_symlink() {
        files_in(path).iter().flat_map(|entry| files_below(entry)).collect()
    } else {
        Vec::from_iter((path.extension() == Some("rs".as_ref())).then(|| path.into()))
    }
}
