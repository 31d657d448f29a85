//! Turns a solution into one file with the parts of the library that it uses. Text in, text out.
//!
//! Nothing here knows types. Each step works on tokens: `lexer.rs` cuts them, `code.rs` edits and prints them,
//! and `syntax.rs` finds items and paths among them. Follow this program through the steps:
//!
//! ```text
//! use mazekit::Random;
//! /// Rolls a die.
//! fn main() { println!("{}", Random::new(1).below(6)); }
//! ```
//!
//! 1. **Read it** (`code.rs`), without its tests and doc comments. `single_file.rs` refuses what needs a second
//!    file, and `streams.rs` sees whether the streams may have large buffers.
//!
//! 2. **Point its paths at the copy** (`solution.rs`), and note the names that it takes: here `Random`.
//!
//!    ```text
//!    use crate::mazekit::Random;
//!    fn main() { println!("{}", Random::new(1).below(6)); }
//!    ```
//!
//! 3. **Find what those names need** (`library.rs`). That is the type `Random`, its methods `new` and `below`,
//!    which the solution calls, and `word`, which `below` calls.
//!
//! 4. **Print that much of the library** below the solution (`modules.rs`).
//!
//!    ```text
//!    mod mazekit {
//!    pub use crate::mazekit::{generate::random::Random};
//!    mod generate { pub mod random {
//!        pub struct Random { … }
//!        impl Random { pub fn new(seed: u64) … pub fn word(&mut self) … pub fn below(&mut self, bound: usize) … }
//!    } } }
//!    ```
//!
//! 5. **Shrink that part** while the file is over the judge's limit. First the white space goes (`white_space.rs`),
//!    then private names become short (`short_names.rs`). Last, `shortest_path` gives way to its plain twin.
//!
//!    ```text
//!    mod mazekit{pub use crate::mazekit::{a::b::Random};mod a{pub mod b{…pub fn new(c:u64)…}}}
//!    ```

mod callers;
mod code;
mod lexer;
mod library;
mod modules;
mod short_names;
mod single_file;
mod solution;
mod streams;
mod syntax;
#[cfg(test)]
mod tests;
mod white_space;

use crate::system::text::Fault;
use code::Code;
pub use library::Library;
pub use single_file::refusal_for_missing_file;
use std::collections::BTreeSet;
use white_space::without_white_space;

/// The smallest limit on a source that the judges are known to have.
pub const USUAL_LIMIT: usize = 65_535;

/// How the comment above the library's part begins.
pub const HEADING: &str = "// The parts of mazekit";

/// What messages call the library's part.
pub const LIBRARY_FILE: &str = "mazekit-library";

/// Each step makes the library's part smaller, and keeps those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    Readable,
    NoWhiteSpace,
    ShortNames,
    PlainTwin,
}

impl Step {
    const ALL: [Step; 4] = [Step::Readable, Step::NoWhiteSpace, Step::ShortNames, Step::PlainTwin];

    /// How the library's part is written, unless it is as in its source.
    fn description(self) -> Option<&'static str> {
        match self {
            Step::Readable => None,
            Step::NoWhiteSpace => Some("without white space"),
            Step::ShortNames => Some("without white space and with short names"),
            Step::PlainTwin => Some("without white space, with short names, and with a slower shortest_path"),
        }
    }
}

pub struct Bundle {
    /// What is submitted.
    pub text: String,
    /// The same code as two files, for the compiler and for panics to talk about. The solution keeps its own
    /// line numbers, and includes the library's part from a [`LIBRARY_FILE`].
    pub solution_file: String,
    pub library_file: String,
    pub warning: Option<Fault>,
    /// What was done to the library's part to make it fit.
    pub shrunk: Option<&'static str>,
}

/// The bytes that a browser sends for `text`: its line ends become CRLF.
pub fn sent_bytes(text: &[u8]) -> usize {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    let bare_line_ends = lines.filter(|line| line.ends_with(b"\n") && !line.ends_with(b"\r\n"));
    text.len() + bare_line_ends.count()
}

/// The library's part is made as much smaller as `limit` asks for, and as it can be.
pub fn bundle(source: &[u8], mut library: Library, limit: usize) -> Result<Bundle, Fault> {
    let mut code = Code::new(source)?;
    single_file::check_single_file(&code)?;
    let is_bundle_already = code.find("mod mazekit").is_some();
    let names = if is_bundle_already { BTreeSet::new() } else { solution::redirect(&mut code, &library)? };

    let is_run = names.contains("run") || names.contains("run_with_flags");
    let warning = if is_run { streams::turn_on_buffers(&code, &names, &mut library) } else { None };

    let own_part = code.print();
    let room = limit.saturating_sub(sent_bytes(own_part.as_bytes()));
    let (library_part, step) = fitting_part(library, &names, &code, room)?;
    if let Some(last) = code.indices().last().filter(|_| !library_part.is_empty()) {
        // On a line of its own, it would be on one that the source lacks.
        code.replace(last, format!("{} std::include!({LIBRARY_FILE:?});", code.text(last)));
    }
    Ok(Bundle {
        text: own_part + &library_part,
        solution_file: code.print_on_source_lines(),
        library_file: library_part,
        warning,
        shrunk: step.description(),
    })
}

/// A bundle whose library file is never shrunk, and blames the solution for a panic.
pub fn bundle_for_debugging(source: &[u8], library: Library) -> Result<Bundle, Fault> {
    let mut bundle = bundle(source, library, usize::MAX)?;
    bundle.library_file = callers::with_callers_tracked(&bundle.library_file)?;
    Ok(bundle)
}

/// The library's part after the first step that fits it in `room`, or else the smallest that it gets.
fn fitting_part(
    mut library: Library,
    names: &BTreeSet<String>,
    solution: &Code,
    room: usize,
) -> Result<(String, Step), Fault> {
    let mut best = String::new();
    let mut best_step = Step::Readable;
    if names.is_empty() {
        return Ok((best, best_step));
    }
    for step in Step::ALL {
        let module = library_module(&mut library, names, solution, step)?;
        let part = format!("\n{}\n{module}", heading(step));
        if step == Step::Readable || part.len() < best.len() {
            best = part;
            best_step = step;
        }
        if sent_bytes(best.as_bytes()) <= room {
            break;
        }
    }
    Ok((best, best_step))
}

fn heading(step: Step) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let how_written = step.description().map_or(String::new(), |how| format!(", {how}"));
    format!("{HEADING} {version} (MIT-0) that the code above uses{how_written}.")
}

/// The `mod mazekit` that offers these `names` to the `solution`.
fn library_module(
    library: &mut Library,
    names: &BTreeSet<String>,
    solution: &Code,
    step: Step,
) -> Result<String, Fault> {
    if step == Step::PlainTwin {
        library.swap("path_by_levels", "path_by_queue");
    }
    // The steps between these two need the same items as the first.
    if step == Step::Readable || step == Step::PlainTwin {
        library.reach(names, solution);
    }
    let readable = modules::print_library(library, names, solution);
    if step == Step::Readable {
        return Ok(readable);
    }
    let mut code = Code::new(readable.as_bytes())?;
    if step >= Step::ShortNames {
        let mentioned = solution.indices().flat_map(|index| solution.names(index)).collect();
        short_names::shorten_names(&mut code, |name| library.exports(name), &mentioned);
    }
    Ok(without_white_space(&code))
}
