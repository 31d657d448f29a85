//! The library's source in `.mazekit/`, for cargo and editors.
//!
//! The copy's manifest lists a signature for each file that was written. Any other file that is in the way is
//! the user's, and is kept first.

use super::manifest::MANIFEST;
use super::Workspace;
use crate::system::files::files_in;
use crate::system::writing::{keep, replace};
use crate::system::{console, files};
use mazekit::{Error, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub const LIBRARY_FOLDER: &str = ".mazekit";
/// How the line with the signatures begins.
const STAMP: &str = "# mazekit writes this folder";
const EARLIER_SIGNATURES: &str = include_str!("earlier_copies.txt");

impl Workspace {
    pub(super) fn renew_library_copy(&self) -> Result<()> {
        let folder = Path::new(LIBRARY_FOLDER);
        if folder.is_symlink() {
            return Err(Error::usage(format!("{folder:?} is a link, so the library is not copied there")));
        }
        let manifest_path = folder.join(MANIFEST);
        let old_manifest = fs::read_to_string(&manifest_path).unwrap_or_default();
        let old_stamp = old_manifest.lines().find(|line| line.starts_with(STAMP)).unwrap_or_default();
        let is_ours = |text: &[u8]| [old_stamp, EARLIER_SIGNATURES].iter().any(|list| list.contains(&signature(text)));

        let mut wanted = self.files_of_copy(folder)?;
        let stamp = stamp(&wanted);
        wanted.insert(manifest_path.clone(), format!("{stamp}\n{}", manifest()).into());
        let mut outdated = Vec::new();
        let mut kept = Vec::new();
        for (path, text) in &wanted {
            let found = path.is_file().then(|| fs::read(path)).transpose().map_err(files::fault("read", path))?;
            match found {
                Some(found) if signature(&found) == signature(text) => continue,
                Some(found) if !is_ours(&found) => kept.push(format!("{:?}", keep(path)?)),
                _ => {}
            }
            outdated.push(path);
        }
        if !kept.is_empty() {
            let copies = kept.join(", ");
            console::note(&format!("an edit in {folder:?} never reaches a bundle, so it is moved aside: {copies}"));
        }

        // The manifest comes last, so that a call that is cut short leaves the old files known as ours.
        for path in outdated.iter().filter(|&&path| *path != manifest_path) {
            replace(path, &wanted[*path])?;
        }
        for path in sources_below(&folder.join("src")) {
            if !wanted.contains_key(&path) && fs::read(&path).is_ok_and(|text| is_ours(&text)) {
                fs::remove_file(&path).map_err(files::fault("remove", &path))?;
            }
        }
        if outdated.contains(&&manifest_path) || old_stamp != stamp {
            replace(&manifest_path, &wanted[&manifest_path])?;
        }
        Ok(())
    }

    /// Each file of the copy but its manifest.
    fn files_of_copy(&self, folder: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
        let mut files = BTreeMap::new();
        for path in self.library_files() {
            let (_, source) = self.kit_file(&path)?;
            files.insert(folder.join(&path), source);
        }
        files.insert(folder.join("rustfmt.toml"), b"disable_all_formatting = true\n".to_vec());
        Ok(files)
    }
}

/// The manifest's first line, with its own signature and those of the other `files`.
fn stamp(files: &BTreeMap<PathBuf, Vec<u8>>) -> String {
    let mut signatures: Vec<String> = files.values().map(|text| signature(text)).collect();
    signatures.push(signature(manifest().as_bytes()));
    format!("{STAMP}, and moves any edit aside. It knows its own files by these: {}", signatures.join(" "))
}

/// The copy's manifest, without its first line.
fn manifest() -> String {
    let version = env!("CARGO_PKG_VERSION");
    let oldest_rust = env!("CARGO_PKG_RUST_VERSION");
    format!(
        r#"
[package]
name = "mazekit"
version = "{version}"
edition = "2021"
rust-version = "{oldest_rust}"
"#
    )
}

/// FNV-1a of the lines, without the stamp and whatever git has done to their ends. This is a stored format.
fn signature(text: &[u8]) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for line in text.split(|&byte| byte == b'\n').filter(|line| !line.starts_with(STAMP.as_bytes())) {
        for &byte in line.strip_suffix(b"\r").unwrap_or(line).iter().chain(b"\n") {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    format!("{hash:016x}")
}

/// The sources in and below `path`, without following a link.
fn sources_below(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() && !path.is_symlink() {
        files_in(path).iter().flat_map(|entry| sources_below(entry)).collect()
    } else {
        Vec::from_iter((path.extension() == Some("rs".as_ref())).then(|| path.into()))
    }
}
