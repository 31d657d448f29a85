//! Reading within a limit, and the workbench's own files: a scratch folder and a cache.

use crate::system::interrupt;
use mazekit::{Error, Result};
use std::collections::hash_map::DefaultHasher;
use std::env;
use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

pub const MEGABYTE: u64 = 1 << 20;
const SHOWN_BYTES: u64 = 1 << 14;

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
    if bytes.len() as u64 > megabytes * MEGABYTE {
        return Err(too_large(name, megabytes));
    }
    Ok(bytes)
}

/// As much of a file's start as is worth showing.
pub fn read_start(path: &Path) -> Result<Vec<u8>> {
    read_part(path, 0)
}

/// As much of a file's end as is worth showing.
pub fn read_end(path: &Path) -> Result<Vec<u8>> {
    read_part(path, length(path).saturating_sub(SHOWN_BYTES))
}

/// A file that is not there has no bytes.
pub fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

/// The files and folders that lie straight in `folder`. One that cannot be read has none.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn read_part(path: &Path, first: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path).map_err(fault("read", path))?;
    file.seek(SeekFrom::Start(first)).map_err(fault("read", path))?;
    file.take(SHOWN_BYTES).read_to_end(&mut bytes).map_err(fault("read", path))?;
    Ok(bytes)
}

fn too_large(path: &Path, megabytes: u64) -> Error {
    Error::usage(format!("{path:?} is too large: the limit is {megabytes} MB"))
}

/// Writes a file, and first any folders that it lacks. A user's files are written by `writing.rs` alone.
pub(super) fn put(path: &Path, contents: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(fault("write", path))?;
    fs::write(path, contents).map_err(fault("write", path))
}

/// The folder for what is kept between calls. It may be deleted at any time.
pub fn cache() -> PathBuf {
    let folder = |name: &str| env::var_os(name).map(PathBuf::from).filter(|folder| folder.is_absolute());
    let in_home = folder("HOME").map(|home| home.join(".cache"));
    let base = folder("XDG_CACHE_HOME").or(folder("LOCALAPPDATA")).or(in_home);
    base.map_or_else(|| ".mazekit".into(), |base| base.join("mazekit"))
}

/// A short name for `value`.
pub fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A new temporary folder, removed on drop. Making one defers Ctrl-C, so that the drop happens.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let unique = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        // Absolute, as programs may be started in other folders.
        let temporary = env::current_dir().unwrap_or_default().join(env::temp_dir());
        let path = temporary.join(format!("mazekit-{}-{unique}", std::process::id()));
        interrupt::defer(Some(path.clone()));
        fs::create_dir(&path).map_err(fault("create", &path))?;
        Ok(Scratch(path))
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.0)
    }

    /// An error if the folder is full, as a program's output may then have been cut short.
    pub fn check_room(&self) -> Result<()> {
        let probe = self.file("probe");
        let written = fs::write(&probe, [0; 1 << 13]).and_then(|()| fs::remove_file(&probe));
        written.map_err(|error| {
            Error::usage(format!("cannot write in {:?}; set TMPDIR to another folder: {error}", self.0))
        })
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: &[u8]) -> Result<PathBuf> {
        let path = self.file(name);
        // Truncating an old file makes some file systems write the new one out at once.
        let _ = fs::remove_file(&path);
        put(&path, contents)?;
        Ok(path)
    }

    /// A copy of `original` under its own name, alone in a new `folder`.
    pub fn copy(&self, original: &Path, folder: &str, megabytes: u64) -> Result<PathBuf> {
        let folder = self.file(folder);
        let path = folder.join(original.file_name().unwrap_or_default());
        let _ = fs::remove_dir_all(&folder);
        let mut copy = fs::create_dir(&folder).and_then(|()| File::create(&path)).map_err(fault("create", &path))?;
        io::copy(&mut open(original, megabytes)?, &mut copy).map_err(fault("write", &path))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
