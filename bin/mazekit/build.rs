//! Lists the library's modules, the solutions and the samples for `include!`, so that an installed
//! workbench needs no checkout near.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The files in `folder` and below, as paths with `/`.
fn files(folder: &str) -> io::Result<Vec<String>> {
    println!("cargo:rerun-if-changed={folder}");
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().to_string_lossy());
        found.extend(if Path::new(&path).is_dir() { files(&path)? } else { vec![path] });
    }
    found.sort();
    Ok(found)
}

fn module_path(file: &str) -> Option<String> {
    let module = file.strip_prefix("src/")?.strip_suffix(".rs")?.trim_end_matches("/mod");
    Some(if module == "lib" { String::new() } else { module.replace('/', "::") })
}

fn main() -> io::Result<()> {
    let (root, out) = (env::current_dir()?, PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")));
    let module = |file: &String| Some(format!("({:?}, include_str!({:?})),\n", module_path(file)?, root.join(file)));
    fs::write(out.join("library.rs"), format!("&[{}]", files("src")?.iter().filter_map(module).collect::<String>()))?;

    // A user's own large tests may lie among the samples.
    let is_wanted = |file: &String| {
        !file.starts_with("bin/mazekit/") && fs::metadata(file).is_ok_and(|found| found.len() < 1 << 16)
    };
    let built_in = files("bin")?.into_iter().chain(files("samples")?).filter(is_wanted);
    let rows: Vec<String> =
        built_in.map(|file| format!("({file:?}, include_bytes!({:?})),\n", root.join(&file))).collect();
    fs::write(out.join("built_in.rs"), format!("&[{}]", rows.concat()))
}
