//! Lists the library's modules and the solutions for `include!`, so that an installed workbench
//! can bundle with no checkout near.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The Rust files in `folder` as table rows, each named by `prefix` and its module path.
fn rows(folder: &Path, prefix: &str, recurse: bool) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() && recurse {
            found.extend(rows(&path, &format!("{name}::"), true)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = name.trim_end_matches("::mod");
            let name = if name == "lib" { "" } else { name };
            found.push(format!("({name:?}, include_str!({path:?})),"));
        }
    }
    found.sort();
    Ok(found)
}

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for (folder, table, recurse) in
        [("src", "library.rs", true), ("bin", "solutions.rs", false), ("bin/plain", "plain.rs", false)]
    {
        println!("cargo:rerun-if-changed={folder}");
        let rows = rows(&env::current_dir()?.join(folder), "", recurse)?;
        fs::write(out.join(table), format!("&[{}]", rows.join("\n")))?;
    }
    Ok(())
}
