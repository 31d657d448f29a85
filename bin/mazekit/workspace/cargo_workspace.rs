//! Whether the folder's project is a cargo workspace. One claims the projects below it, so it is one only
//! where it would not load otherwise, or where the user has made it one.

use super::library_copy::LIBRARY_FOLDER;
use super::manifest::Manifest;
use super::surroundings::complaint_about_project;
use crate::system::files::files_in;
use mazekit::Result;
use std::path::Path;

const HEADING: &str = "[workspace]";
/// The comment in a table of ours, which also marks it as settled.
const REMARK: &str = "# This folder is no part of a project above it.";
/// Release 2.0.0 wrote this, which excludes the project from itself.
const EXCLUDES_ALL: &str = r#"exclude = ["."]"#;

/// Releases up to 2.0.0 made every folder a workspace.
pub fn is_outdated(manifest: &Manifest) -> bool {
    let Some(lines) = manifest.lines_of(HEADING) else { return false };
    !lines.contains(&REMARK)
        && (lines.iter().all(|line| is_comment(line)) || lines.iter().any(|line| excludes_all(line)))
}

/// Gives the current folder's manifest the first form that cargo loads. With neither, it stays as it was.
pub fn settle() -> Result<()> {
    let here = Path::new(".");
    let Some(old) = Manifest::read(here) else { return Ok(()) };
    if old.has_table(HEADING) && !is_outdated(&old) {
        return Ok(());
    }
    let mut users_lines = old.lines_of(HEADING).unwrap_or_default();
    users_lines.retain(|&line| line != EXCLUDES_ALL);
    for manifest in without_table(&old, &users_lines).into_iter().chain([with_table(&old, &users_lines)]) {
        manifest.save(here)?;
        if complaint_about_project().is_none() {
            return Ok(());
        }
    }
    old.save(here)
}

fn without_table(old: &Manifest, users_lines: &[&str]) -> Option<Manifest> {
    let mut manifest = old.clone();
    manifest.set_table(HEADING, None);
    manifest.add_remarks(users_lines);
    users_lines.iter().all(|line| is_comment(line)).then_some(manifest)
}

/// The table excludes the subfolders, so a project in one loads as it did before.
fn with_table(old: &Manifest, users_lines: &[&str]) -> Manifest {
    let users_exclusion = users_lines.iter().copied().find(|line| excludes_all(line));
    let exclusion = users_exclusion.unwrap_or(EXCLUDES_ALL).replacen(r#"".""#, &quoted_subfolders().join(", "), 1);
    let mut lines = vec![REMARK, &exclusion];
    lines.extend(users_lines.iter().filter(|line| !excludes_all(line)));
    let mut manifest = old.clone();
    manifest.set_table(HEADING, Some(&lines));
    manifest
}

fn excludes_all(line: &str) -> bool {
    line.trim_start().starts_with("exclude") && line.contains(r#"".""#)
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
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
