//! The `[workspace]` of the folder's project. One claims the projects below it, so we write one only where cargo
//! would not load the project without it. A table that is there may be the user's, so it stays, but for what release
//! 2.0.0 provably wrote.

use super::library_copy::LIBRARY_FOLDER;
use super::manifest::Manifest;
use super::surroundings::complaint_about_project;
use crate::system::files::files_in;
use mazekit::Result;
use std::path::Path;

const HEADING: &str = "[workspace]";
const REMARK: &str = "# This folder is no part of a project above it.";
/// How release 2.0.0 began a line in the table. That excludes the project from itself.
const EXCLUDES_ALL: &str = r#"exclude = [".""#;

/// Gives the current folder's manifest a table, if it has none and cargo loads it only with one.
pub fn add_if_needed() -> Result<()> {
    let here = Path::new(".");
    let Some(old) = Manifest::read(here) else { return Ok(()) };
    if old.has_table(HEADING) || complaint_about_project().is_none() {
        return Ok(());
    }
    let mut manifest = old.clone();
    manifest.add_table(&[HEADING, REMARK, &format!("{}]", exclusion_of_subfolders())]);
    manifest.save(here)?;
    if complaint_about_project().is_some() {
        old.save(here)?;
    }
    Ok(())
}

/// Takes out the table of release 2.0.0. If the user has added to it, only our `"."` changes.
pub fn mend_that_of_2_0_0(mut manifest: Manifest) -> Result<()> {
    let lines = manifest.lines_of(HEADING);
    let Some(line) = lines.iter().find(|line| line.starts_with(EXCLUDES_ALL)) else { return Ok(()) };
    if lines == [HEADING, &format!("{EXCLUDES_ALL}]")] {
        manifest.remove_table(HEADING);
    } else {
        manifest.replace_line(HEADING, line, line.replacen(EXCLUDES_ALL, &exclusion_of_subfolders(), 1));
    }
    manifest.save(".".as_ref())?;
    add_if_needed()
}

/// The start of a line that lets a project in a subfolder load as it did before.
fn exclusion_of_subfolders() -> String {
    format!("exclude = [{}", quoted_subfolders().join(", "))
}

/// The subfolders as strings of TOML, but for the library's copy, which is a member.
fn quoted_subfolders() -> Vec<String> {
    let mut folders = files_in(".".as_ref());
    folders.retain(|path| path.is_dir());
    folders.sort();
    let names = folders.iter().filter_map(|path| path.file_name()?.to_str());
    let others = names.filter(|name| ![LIBRARY_FOLDER, "target"].contains(name)).chain(["target"]);
    others.map(|name| name.replace('\\', r"\\").replace('"', r#"\""#)).map(|name| format!("\"{name}\"")).collect()
}
