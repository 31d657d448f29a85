//! The kit's own files: in a checkout as they are now, and elsewhere as the workbench was built with them.

use super::{Workspace, TEXT_MEGABYTES};
use crate::bundler::Library;
use crate::system::files::{self, files_in};
use mazekit::{Error, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The files that this workbench was built with, by their paths in the checkout.
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

impl Workspace {
    /// The checkout, if it has the top folder of this path.
    fn home_of(&self, path: &Path) -> Option<&Path> {
        let top = path.components().next()?;
        self.checkout.as_deref().filter(|root| root.join(top).is_dir())
    }

    /// The files and folders in one of the kit's folders, by their paths in the checkout.
    pub(super) fn kit_files(&self, folder: impl AsRef<Path>) -> Vec<PathBuf> {
        let folder = folder.as_ref();
        let Some(root) = self.home_of(folder) else { return built_in_below(folder) };
        files_in(&root.join(folder)).iter().filter_map(|path| Some(folder.join(path.file_name()?))).collect()
    }

    /// Where such a file is from here, and what it holds.
    pub(super) fn kit_file(&self, path: &Path) -> Result<(PathBuf, Vec<u8>)> {
        match self.home_of(path).map(|root| root.join(path)) {
            Some(path) => files::read(&path, TEXT_MEGABYTES).map(|text| (path, text)),
            None => Ok((path.into(), built_in(path).unwrap_or_default().into())),
        }
    }

    /// The library's sources, by their paths in the checkout.
    pub(super) fn library_files(&self) -> Vec<PathBuf> {
        let mut sources = Vec::new();
        let mut waiting = self.kit_files("src");
        while let Some(path) = waiting.pop() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // An editor's lock files and copies have a second dot.
            if name.ends_with(".rs") && name.matches('.').count() == 1 {
                sources.push(path);
            } else if !name.contains('.') {
                waiting.extend(self.kit_files(&path));
            }
        }
        sources
    }

    pub fn library(&self) -> Result<Library> {
        let mut library = Library::default();
        for path in self.library_files() {
            let below_src: Vec<_> = path.iter().skip(1).map(|part| part.to_string_lossy()).collect();
            let (place, source) = self.kit_file(&path)?;
            library.add(&below_src.join("/"), &source).map_err(|fault| Error::new(fault.in_file(&place)))?;
        }
        library.link();
        Ok(library)
    }
}

pub fn built_in(path: &Path) -> Option<&'static [u8]> {
    let (_, contents) = BUILT_IN.iter().find(|(name, _)| Path::new(name) == path)?;
    Some(contents)
}

/// The built-in files and folders that lie straight in `folder`.
pub fn built_in_below(folder: &Path) -> Vec<PathBuf> {
    let paths = BUILT_IN.iter().flat_map(|(name, _)| Path::new(name).ancestors());
    let below: BTreeSet<&Path> = paths.filter(|path| path.parent() == Some(folder)).collect();
    below.into_iter().map(PathBuf::from).collect()
}
