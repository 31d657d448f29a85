//! Starts the real binaries.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Each of these makes one claim, and shows the whole run if it fails.
impl Ran {
    #[track_caller]
    pub fn ends_with_status(&self, status: i32) -> &Ran {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(&self, part: &str) -> &Ran {
        assert!(self.stdout.contains(part), "stdout lacks {part:?}: {self:#?}");
        self
    }

    #[track_caller]
    pub fn never_prints(&self, part: &str) -> &Ran {
        assert!(!self.stdout.contains(part), "stdout has {part:?}: {self:#?}");
        self
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Ran {
        assert!(self.stderr.contains(part), "stderr lacks {part:?}: {self:#?}");
        self
    }

    #[track_caller]
    pub fn never_says(&self, part: &str) -> &Ran {
        assert!(!self.stderr.contains(part), "stderr has {part:?}: {self:#?}");
        self
    }

    #[track_caller]
    pub fn says_nothing(&self) -> &Ran {
        assert_eq!(self.stderr, "", "{self:#?}");
        self
    }

    /// Nothing on stdout, and one line on stderr.
    #[track_caller]
    pub fn is_refusal(&self, status: i32) -> &Ran {
        assert_eq!(self.stdout, "", "{self:#?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:#?}");
        self.ends_with_status(status)
    }
}

pub fn binary(name: &str) -> PathBuf {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_lmaze")).with_file_name(file)
}

/// A binary of ours with its arguments, split at spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(binary(words.next().unwrap()));
    command.args(words);
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program may stop reading early.
    let writer = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(&mut command(line), input)
}

/// The output of a run that must succeed in silence.
pub fn answer(line: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(line, input);
    ran.ends_with_status(0).says_nothing();
    ran.stdout
}

/// An empty folder of this name under cargo's target folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

/// The inputs among a solution's samples.
pub fn samples_of(name: &str) -> Vec<PathBuf> {
    let folder = if name == "lmaze" { "" } else { name };
    let inputs = files(&Path::new("samples").join(folder), "in");
    assert!(!inputs.is_empty(), "{name} has no sample");
    inputs
}

/// Every solution in `bin/`, with its sample inputs.
pub fn solutions() -> Vec<(String, Vec<PathBuf>)> {
    let with_samples = |source: PathBuf| {
        let name = source.file_stem().unwrap().to_str().unwrap();
        (name.to_string(), samples_of(name))
    };
    ["bin", "bin/judges"].iter().flat_map(|folder| files(Path::new(folder), "rs")).map(with_samples).collect()
}
