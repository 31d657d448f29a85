//! Turns a solution into one file with the parts of the library that it uses. Text in, text out.

mod code;
mod lexer;
mod library;
mod modules;
mod short_names;
mod solution;
mod syntax;
mod white_space;

use crate::system::text::Fault;
use code::Code;
pub use library::Library;
use std::collections::BTreeSet;
use white_space::without_white_space;

/// The smallest limit on a source that the judges are known to have.
pub const USUAL_LIMIT: usize = 65_535;

/// How the comment above the library's part begins.
pub const HEADING: &str = "// The parts of mazekit";

/// Each step makes the library's part smaller, and keeps those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    Readable,
    NoWhiteSpace,
    ShortNames,
    PlainTwin,
}

const STEPS: [(Step, Option<&str>); 4] = [
    (Step::Readable, None),
    (Step::NoWhiteSpace, Some("without white space")),
    (Step::ShortNames, Some("without white space and with short names")),
    (Step::PlainTwin, Some("without white space, with short names, and with a slower shortest_path")),
];

pub struct Bundle {
    /// What is submitted.
    pub text: String,
    /// The same code with the solution on its own line numbers, for the compiler to talk about.
    pub text_on_source_lines: String,
    /// How many of those lines are the solution's.
    pub source_lines: usize,
    pub warnings: Vec<Fault>,
    /// What was done to the library's part to make it fit.
    pub shrunk: Option<&'static str>,
}

/// The bytes that a browser sends for `text`: its line ends become CRLF.
pub fn sent_bytes(text: &[u8]) -> usize {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    text.len() + lines.filter(|line| line.ends_with(b"\n") && !line.ends_with(b"\r\n")).count()
}

/// The library's part is made as much smaller as `limit` asks for, and as it can be.
pub fn bundle(source: &[u8], mut library: Library, limit: usize) -> Result<Bundle, Fault> {
    let mut code = Code::new(source)?;
    solution::check_single_file(&code)?;
    let mut names = BTreeSet::new();
    if code.find("mod mazekit").is_none() {
        names = solution::redirect(&mut code, &library)?;
    }
    let mut bundle = Bundle {
        text: code.print(false),
        text_on_source_lines: code.print(true),
        source_lines: String::from_utf8_lossy(source).trim_end().lines().count(),
        warnings: solution::output_hazards(&code, &names),
        shrunk: None,
    };
    if names.is_empty() {
        return Ok(bundle);
    }

    let room = limit.saturating_sub(sent_bytes(bundle.text.as_bytes()));
    let mut part = String::new();
    for (step, how) in STEPS {
        let how_written = how.map_or(String::new(), |how| format!(", {how}"));
        let heading = format!("{HEADING} {} (MIT-0) that the code above uses{how_written}.", env!("CARGO_PKG_VERSION"));
        let smaller = format!("\n{heading}\n{}", library_module(&mut library, &names, &code, step)?);
        if part.is_empty() || smaller.len() < part.len() {
            part = smaller;
            bundle.shrunk = how;
        }
        if sent_bytes(part.as_bytes()) <= room {
            break;
        }
    }
    bundle.text += &part;
    bundle.text_on_source_lines += &part;
    Ok(bundle)
}

/// The `mod mazekit` that offers these `names` to the `solution`.
fn library_module(
    library: &mut Library,
    names: &BTreeSet<String>,
    solution: &Code,
    step: Step,
) -> Result<String, Fault> {
    if step == Step::PlainTwin {
        library.use_plain_twin();
    }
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
