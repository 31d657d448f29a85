//! A problem package of Kattis. Beside its `problem.yaml`, `data/sample/` and `data/secret/` hold the tests.

use std::path::Path;

const TEST_FOLDERS: [&str; 2] = ["data/sample", "data/secret"];

/// Whether this folder, or this file that has no partner, is a part of a package that is not meant as a test.
/// The `path` must be absolute.
pub fn is_no_test(path: &Path) -> bool {
    let Some(place) = place_in_package(path) else { return false };
    if path.is_dir() {
        return !leads_to_tests(place);
    }
    let is_part_of_case = ["in", "ans", "out"].iter().any(|ending| path.extension() == Some(ending.as_ref()));
    !is_part_of_case || place.parent() == Some("data".as_ref())
}

/// The `path` from the top of its package, if it lies on the way to the tests or among them.
fn place_in_package(path: &Path) -> Option<&Path> {
    // Other judges have a `problem.yaml` too.
    let is_package =
        |top: &&Path| top.join("problem.yaml").is_file() && TEST_FOLDERS.iter().any(|tests| top.join(tests).is_dir());
    let place = path.strip_prefix(path.ancestors().skip(1).find(is_package)?).ok()?;
    leads_to_tests(place.parent()?).then_some(place)
}

fn leads_to_tests(folder: &Path) -> bool {
    TEST_FOLDERS.iter().any(|tests| folder.starts_with(tests) || Path::new(tests).starts_with(folder))
}
