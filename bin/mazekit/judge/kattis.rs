//! A problem package of Kattis. Beside its `problem.yaml`, only `data/sample/` and `data/secret/` hold tests.

use std::path::{Path, PathBuf};

const TEST_FOLDERS: [&str; 2] = ["data/sample", "data/secret"];

/// A folder of a package that holds tests, or is on the way to them.
pub struct PackageFolder {
    /// From the package's top.
    path: PathBuf,
}

impl PackageFolder {
    /// `folder` must be absolute.
    pub fn at(folder: &Path) -> Option<PackageFolder> {
        // Other judges have a `problem.yaml` too.
        let is_package = |top: &&Path| {
            top.join("problem.yaml").is_file() && TEST_FOLDERS.iter().any(|tests| top.join(tests).is_dir())
        };
        let path = folder.strip_prefix(folder.ancestors().find(is_package)?).ok()?;
        leads_to_tests(path).then(|| PackageFolder { path: path.into() })
    }

    pub fn takes_folder(&self, name: &Path) -> bool {
        leads_to_tests(&self.path.join(name))
    }

    pub fn takes_file(&self, name: &Path) -> bool {
        let is_part_of_case = ["in", "ans", "out"].iter().any(|ending| name.extension() == Some(ending.as_ref()));
        is_part_of_case && holds_tests(&self.path)
    }
}

fn holds_tests(folder: &Path) -> bool {
    TEST_FOLDERS.iter().any(|tests| folder.starts_with(tests))
}

fn leads_to_tests(folder: &Path) -> bool {
    holds_tests(folder) || TEST_FOLDERS.iter().any(|tests| Path::new(tests).starts_with(folder))
}
