//! A command line, ready to start.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// How the last line of a call ends, if the program under test was ours.
pub const BUILT_IN_RAN: &str = "; the built-in solution was tested";

#[derive(Clone)]
pub struct Program {
    /// The program and its arguments, or one line for a shell.
    words: Vec<OsString>,
    /// Most lines need none, and a shell would blur signals.
    pub uses_shell: bool,
    /// Whether it is one of our solutions, and no program of the user's.
    pub is_built_in: bool,
}

impl Program {
    pub fn binary(path: PathBuf, is_built_in: bool) -> Program {
        Program { words: vec![path.into()], uses_shell: false, is_built_in }
    }

    pub fn parse(line: &OsStr) -> Program {
        if line.to_string_lossy().contains(['/', '\\']) && Path::new(line).is_file() {
            return Program::binary(line.into(), false);
        }
        match line.to_str().and_then(words_without_shell) {
            Some(words) => Program { words, uses_shell: false, is_built_in: false },
            None => Program { words: vec![line.into()], uses_shell: true, is_built_in: false },
        }
    }

    /// For a [`Self::binary`].
    pub fn with_arguments<'a>(mut self, arguments: impl Iterator<Item = &'a str>) -> Program {
        self.words.extend(arguments.map(Into::into));
        self
    }

    pub fn name(&self) -> &Path {
        self.words[0].as_ref()
    }

    /// Every file that the line may run or read: each of its words and quoted parts, here and on the PATH.
    pub fn files(&self) -> Vec<PathBuf> {
        let line = self.words[0].to_string_lossy();
        let mut names: Vec<PathBuf> = self.words.iter().map(PathBuf::from).collect();
        for part in line.split(['\'', '"']) {
            names.extend(part.split(|symbol| " \t\n|&;<>()`=".contains(symbol)).map(PathBuf::from));
            names.push(part.into());
        }
        let mut folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        folders.push(PathBuf::new());
        folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))).collect()
    }

    /// What keeps arguments at the end of the line from reaching its program, if anything does.
    pub fn obstacle_to_arguments(&self) -> Option<&'static str> {
        if !self.uses_shell {
            return None;
        }
        let bare = with_quoted_parts_hidden(&self.words[0].to_string_lossy());
        let without_joins = bare.replace("&&", " ").replace(">&", ">").replace("<&", "<");
        if bare.contains(['|', ';', '\n']) || without_joins.contains('&') {
            Some("a |, a ;, a lone & or a line break outside quotes")
        } else if bare.split_whitespace().any(|word| word.starts_with('#')) {
            Some("a comment")
        } else {
            bare.trim_end().ends_with(['<', '>', '&']).then_some("an operator at its end")
        }
    }

    /// The `arguments` are passed as such, never as text for the shell to read.
    pub fn command(&self, arguments: &[&OsStr]) -> Command {
        let mut command =
            if self.uses_shell { shell(&self.words[0], !arguments.is_empty()) } else { Command::new(&self.words[0]) };
        command.args(&self.words[1..]).args(arguments);
        command
    }
}

#[cfg(not(windows))]
fn shell(line: &OsStr, has_arguments: bool) -> Command {
    let mut script = line.to_os_string();
    if has_arguments {
        script.push(" \"$@\"");
    }
    let mut command = Command::new("sh");
    command.arg("-c").arg(script).arg("sh");
    command
}

/// `cmd` has its own rules for quotes, so the line goes to it unchanged. It strips a quote that a
/// line begins with, and the `@` keeps it from that.
#[cfg(windows)]
fn shell(line: &OsStr, _has_arguments: bool) -> Command {
    use std::os::windows::process::CommandExt;
    let mut script = OsString::from("/C @");
    script.push(line);
    let mut command = Command::new("cmd");
    command.raw_arg(script);
    command
}

/// The `line` with an `_` for each character that a shell takes as text, by quotes or after a backslash.
fn with_quoted_parts_hidden(line: &str) -> String {
    let mut bare = String::new();
    let mut quote = None;
    let mut is_escaped = false;
    for symbol in line.chars() {
        bare.push(if is_escaped || quote.is_some() { '_' } else { symbol });
        match (quote, symbol) {
            _ if is_escaped => is_escaped = false,
            (None | Some('"'), '\\') => is_escaped = true,
            (None, '\'' | '"') => quote = Some(symbol),
            (Some(opening), _) if symbol == opening => quote = None,
            _ => {}
        }
    }
    bare
}

/// The words of a line that uses nothing of a shell but quotes.
fn words_without_shell(line: &str) -> Option<Vec<OsString>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    for symbol in line.chars().chain([' ']) {
        match (quote, symbol) {
            (Some(opening), _) if symbol == opening => quote = None,
            (None, '\'' | '"') => {
                quote = Some(symbol);
                // A pair of quotes is a word, even with nothing between them.
                word.get_or_insert_with(String::new);
            }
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
