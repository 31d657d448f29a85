//! Reading within a limit, writing, and a folder that cleans up after itself.

use crate::system::os;
use mazekit::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub const MEGABYTE: u64 = 1 << 20;

/// The error for a file that the call names and that cannot be used.
pub fn fault<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Error + 'a {
    move |error| Error::usage(format!("cannot {verb} {path:?}: {error}"))
}

/// Opens a file of at most `megabytes`.
pub fn open(path: &Path, megabytes: u64) -> Result<File> {
    let file = File::open(path).map_err(fault("open", path))?;
    match file.metadata().map_err(fault("read", path))? {
        found if found.is_dir() => Err(Error::usage(format!("{path:?} is a folder, not a file"))),
        found if found.len() > megabytes * MEGABYTE => Err(too_large(path, megabytes)),
        _ => Ok(file),
    }
}

pub fn read(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    read_from(open(path, megabytes)?, path, megabytes)
}

/// A pipe or a device has no size to look at first.
pub fn read_from(reader: impl Read, name: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(megabytes * MEGABYTE + 1).read_to_end(&mut bytes).map_err(fault("read", name))?;
    (bytes.len() as u64 <= megabytes * MEGABYTE).then_some(bytes).ok_or_else(|| too_large(name, megabytes))
}

/// As much of a file as is worth showing.
pub fn read_start(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(1 << 14).read_to_end(&mut bytes)).map_err(fault("read", path))?;
    Ok(bytes)
}

fn too_large(path: &Path, megabytes: u64) -> Error {
    Error::usage(format!("{path:?} is too large: the limit is {megabytes} MB"))
}

/// Writes a file, and first any folders that it lacks.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, contents))
        .map_err(fault("write", path))
}

/// Refuses to put a result in the place of the file that it was made from.
pub fn keep_apart(source: &Path, result: &Path) -> Result<()> {
    match (source.canonicalize(), result.canonicalize()) {
        (Ok(a), Ok(b)) if a == b => Err(Error::usage(format!("{result:?} is the input itself"))),
        _ => Ok(()),
    }
}

/// A new temporary folder, removed on drop. Making one defers Ctrl-C, so that the drop happens.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        os::defer_interrupts();
        let unique = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let path = std::env::temp_dir().join(format!("mazekit-{}-{unique}", std::process::id()));
        fs::create_dir(&path).map_err(fault("create", &path))?;
        Ok(Scratch(path))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
