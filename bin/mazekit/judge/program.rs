//! A command line, ready to start.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Program {
    words: Vec<OsString>,
    /// The line, if it needs a shell. Most do not, and a shell would blur time and signals.
    shell_line: Option<String>,
}

impl Program {
    pub fn binary(path: PathBuf) -> Program {
        Program { words: vec![path.into()], shell_line: None }
    }

    pub fn parse(line: &str) -> Program {
        if line.contains(['/', '\\']) && Path::new(line).is_file() {
            return Program::binary(line.into());
        }
        match plain_words(line) {
            Some(words) => Program { words, shell_line: None },
            None => Program { words: vec![line.into()], shell_line: Some(line.into()) },
        }
    }

    pub fn name(&self) -> &Path {
        self.words[0].as_ref()
    }

    pub fn uses_shell(&self) -> bool {
        self.shell_line.is_some()
    }

    /// `paths` are passed as arguments, never as text for the shell to read.
    pub fn command(&self, paths: &[&Path]) -> Command {
        let (program, args): (OsString, Vec<OsString>) = match &self.shell_line {
            None => (self.words[0].clone(), self.words[1..].to_vec()),
            Some(line) if cfg!(windows) => ("cmd".into(), vec!["/C".into(), line.into()]),
            Some(line) if paths.is_empty() => ("sh".into(), vec!["-c".into(), line.into()]),
            Some(line) => ("sh".into(), vec!["-c".into(), format!("{line} \"$@\"").into(), "sh".into()]),
        };
        let mut command = Command::new(program);
        command.args(args).args(paths);
        command
    }
}

/// The words of a line that uses nothing of a shell but quotes.
fn plain_words(line: &str) -> Option<Vec<OsString>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for symbol in line.chars().chain([' ']) {
        match (quote, symbol) {
            (Some(opening), _) if symbol == opening => quote = None,
            (None, '\'' | '"') => (quote, word) = (Some(symbol), word.or(Some(String::new()))),
            (None, ' ' | '\t') => words.extend(word.take()),
            (Some('"'), '$' | '`' | '\\') => return None,
            (None, _) if "|&;<>()$`\\*?[]{}#~!\n".contains(symbol) => return None,
            _ => word.get_or_insert_with(String::new).push(symbol),
        }
    }
    let first = words.first()?;
    let needs_shell = first.contains('=') || ["exec", "exit", "."].contains(&first.as_str());
    (quote.is_none() && !needs_shell).then(|| words.into_iter().map(Into::into).collect())
}
