//! Lists the library, the solutions and the samples for `include!`, so that an installed workbench
//! needs no checkout near.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A user's own large tests may lie among the samples.
const LARGEST_FILE: u64 = 1 << 16;

/// The files in `folder` and below, as paths with `/`.
fn files(folder: &str) -> io::Result<Vec<String>> {
    println!("cargo:rerun-if-changed={folder}");
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().to_string_lossy());
        if Path::new(&path).is_dir() {
            found.extend(files(&path)?);
        } else {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

fn main() -> io::Result<()> {
    let root = env::current_dir()?;
    let mut rows = String::new();
    for file in [files("src")?, files("bin")?, files("samples")?].concat() {
        let is_small = fs::metadata(&file).is_ok_and(|found| found.len() < LARGEST_FILE);
        if is_small && !file.starts_with("bin/mazekit/") {
            rows += &format!("({file:?}, include_bytes!({:?})),\n", root.join(&file));
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("built_in.rs"), format!("&[{rows}]"))
}
