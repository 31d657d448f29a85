//! The account of all that a call has found and does not run.

use crate::system::console;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const FEW: usize = 3;

/// Why a file, a folder or a solution does not run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    OtherProblem,
    OwnCommand,
    Statement,
    NoTests,
    Hidden,
    SomethingElse,
    Unreadable,
    NoPartner,
    NoSamples,
    OtherFolder,
}

impl Reason {
    /// Whether the user may have meant it to run.
    fn is_doubtful(self) -> bool {
        matches!(self, Reason::Unreadable | Reason::NoPartner | Reason::NoSamples)
    }

    fn text(self) -> &'static str {
        match self {
            Reason::OtherProblem => "left out, as other problems' samples",
            Reason::OwnCommand => "left out, as cases with a command in a .cmd file",
            Reason::Statement => "left out without -r, as a statement's examples",
            Reason::NoTests => "left out, as a package's files that are no tests",
            Reason::Hidden => "left out, as hidden or made by a build",
            Reason::SomethingElse => "left out, as hidden files, old copies, statements or programs",
            Reason::Unreadable => "not run, as unreadable",
            Reason::NoPartner => "not run, as no part of a pair such as 1.in and 1.out",
            Reason::NoSamples => "not run, for lack of samples",
            Reason::OtherFolder => "not run without -d, as another folder of cases",
        }
    }
}

#[derive(Default)]
pub struct NotRun(BTreeMap<Reason, BTreeSet<PathBuf>>);

impl NotRun {
    pub fn add(&mut self, reason: Reason, path: PathBuf) {
        self.0.entry(reason).or_default().insert(path);
    }

    /// For a folder that has run after all, as the samples of its own problem.
    pub fn forget(&mut self, folder: &Path) {
        self.0.entry(Reason::OtherProblem).or_default().remove(folder);
    }

    pub fn has(&self, reason: Reason) -> bool {
        self.0.contains_key(&reason)
    }

    pub fn count_doubtful(&self) -> usize {
        self.0.iter().filter(|(reason, _)| reason.is_doubtful()).map(|(_, paths)| paths.len()).sum()
    }

    /// A line for each reason.
    pub fn lines(&self) -> Vec<String> {
        let reasons = self.0.iter().filter(|(_, paths)| !paths.is_empty());
        reasons.map(|(&reason, paths)| format!("{}: {}", reason.text(), listed(reason, paths))).collect()
    }
}

/// All the names, unless they are the many that lie among the samples of every call.
fn listed(reason: Reason, paths: &BTreeSet<PathBuf>) -> String {
    match reason {
        Reason::OtherProblem if paths.len() > FEW => console::counted(paths.len(), "folder"),
        Reason::OwnCommand if paths.len() > FEW => console::counted(paths.len(), "case"),
        _ => {
            let names: Vec<String> = paths.iter().map(|path| console::harmless_text(&path.to_string_lossy())).collect();
            names.join(", ")
        }
    }
}
