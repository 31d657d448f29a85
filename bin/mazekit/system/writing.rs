//! The one place that writes files for the user. It never loses one.
//!
//! A file is simply replaced only if it still holds what the same subcommand last wrote there. The
//! cache has a fingerprint of that. Any other is first kept under its name with a `~`.

use crate::system::console;
use crate::system::files::{cache, fault, fingerprint, put};
use mazekit::{Error, Result};
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

/// A place that may be written to.
pub struct Target {
    pub path: PathBuf,
    subcommand: &'static str,
}

impl Target {
    /// Refuses a `path` that leads to one of the call's `inputs`, by whatever name. Call it before any work.
    pub fn new(subcommand: &'static str, path: &Path, inputs: &[PathBuf]) -> Result<Target> {
        let direct = without_detours(path);
        let workbench = std::env::current_exe().ok();
        match inputs.iter().chain(&workbench).find(|input| is_same_file(input, &direct)) {
            Some(input) => {
                Err(Error::usage(format!("{path:?} is the input itself, or a program that is run: {input:?}")))
            }
            None if direct.is_dir() => Err(Error::usage(format!("{path:?} is a folder, not a file"))),
            None => Ok(Target { path: direct, subcommand }),
        }
    }

    /// If it fails, no part of the `contents` is left there.
    pub fn write(&self, contents: &[u8]) -> Result<()> {
        self.keep_unless_own(contents)?;
        let path = &self.path;
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(fault("write", path))?;
        let mut file = fs::File::create(path).map_err(fault("write", path))?;
        if let Err(error) = file.write_all(contents) {
            take_back(path);
            return Err(fault("write", path)(error));
        }
        // Without the record, the next call keeps one copy more than it need.
        let _ = put(&self.record(), fingerprint(contents).as_bytes());
        Ok(())
    }

    /// Puts back the user's own `contents`, even if what a program wrote over them cannot be kept.
    pub fn restore(&self, contents: &[u8]) -> Result<()> {
        let _ = self.keep_unless_own(contents);
        put(&self.path, contents)
    }

    /// Takes away the file, if there is one.
    pub fn remove(&self) -> Result<()> {
        self.keep_unless_own(b"")?;
        if self.path.is_file() {
            fs::remove_file(&self.path).map_err(fault("remove", &self.path))?;
        }
        Ok(())
    }

    /// Copies the file that is there, if replacing it with `contents` would lose anything.
    fn keep_unless_own(&self, contents: &[u8]) -> Result<()> {
        if !self.path.is_file() {
            return Ok(());
        }
        let old = fs::read(&self.path).map_err(fault("keep", &self.path))?;
        let is_own = fs::read_to_string(self.record()).is_ok_and(|known| known == fingerprint(&old[..]));
        if is_own || old == contents || old.is_empty() {
            return Ok(());
        }
        let copy = keep(&self.path)?;
        console::note(&format!("the old {:?} is kept as {copy:?}", self.path));
        Ok(())
    }

    fn record(&self) -> PathBuf {
        cache().join("written").join(fingerprint((self.subcommand, self.path.canonicalize().ok())))
    }
}

/// Copies a file to its name with a `~`, or as many as it takes. Returns that name.
pub fn keep(path: &Path) -> Result<PathBuf> {
    let mut copy = path.as_os_str().to_os_string();
    while fs::symlink_metadata(&copy).is_ok() {
        copy.push("~");
    }
    fs::copy(path, &copy).map_err(fault("keep", path))?;
    Ok(copy.into())
}

/// Adds to the end of a file, which loses nothing.
pub fn append(path: &Path, contents: &[u8]) -> Result<()> {
    let mut file = fs::OpenOptions::new().append(true).create(true).open(path).map_err(fault("write", path))?;
    file.write_all(contents).map_err(fault("write", path))
}

/// For a file that is ours, or whose `contents` keep all that was the user's. Nobody ever sees half of it.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let partial = path.with_extension(format!("partial-{}", std::process::id()));
    let replaced = put(&partial, contents).and_then(|()| fs::rename(&partial, path).map_err(fault("write", path)));
    let _ = fs::remove_file(&partial);
    replaced
}

/// Creates an empty file, unless one is there. Of two calls at once, only one succeeds.
pub fn claim(path: &Path) -> Result<bool> {
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(fault("write", path))?;
    match fs::OpenOptions::new().write(true).create_new(true).open(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        created => created.map(|_| true).map_err(fault("write", path)),
    }
}

/// Removes a file that this call has written or claimed. A link or a device was there before, and stays.
pub fn take_back(path: &Path) {
    if fs::symlink_metadata(path).is_ok_and(|found| found.is_file()) {
        let _ = fs::remove_file(path);
    }
}

/// Takes out each folder that does not exist and is left again at once, as in `new/../a.rs`.
fn without_detours(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for part in path.components() {
        let leaves_missing_folder = part == Component::ParentDir && !direct.exists() && direct.parent().is_some();
        if leaves_missing_folder {
            direct.pop();
        } else {
            direct.push(part);
        }
    }
    direct
}

/// Devices and pipes hold nothing that could be lost, so they are never the same.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|found| (found.dev(), found.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| path.canonicalize().ok();
    one.is_file() && identity(one) == identity(other)
}
