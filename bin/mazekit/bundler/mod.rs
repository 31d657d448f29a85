//! Turns a solution into one file with the parts of the library that it uses. Text in, text out.

mod code;
mod lexer;
mod library;
mod modules;
mod shrink;
mod solution;
mod syntax;

use crate::system::text::Fault;
use code::Code;
pub use library::Library;
use std::collections::BTreeSet;

/// The smallest limit on a source that the judges are known to have.
pub const USUAL_LIMIT: usize = 65_535;

/// How the comment above the library's part begins.
pub const HEADING: &str = "// The parts of mazekit";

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
    if !names.is_empty() {
        library.reach(&names, &code);
        let readable = modules::print_library(&library, &names, &code);
        let mentioned: BTreeSet<&str> = code.indices().flat_map(|index| code.names(index)).collect();
        let is_wanted = |name: &str| mentioned.contains(name) || library.exports(name);
        let room = limit.saturating_sub(sent_bytes(bundle.text.as_bytes()));
        let (part, shrunk) = fit(&readable, room, is_wanted)?;
        bundle.text += &part;
        bundle.text_on_source_lines += &part;
        bundle.shrunk = shrunk;
    }
    Ok(bundle)
}

/// The most readable form of the library's `module` that fits in `room`, or else the smallest.
fn fit(module: &str, room: usize, is_wanted: impl Fn(&str) -> bool) -> Result<(String, Option<&'static str>), Fault> {
    let headed = |module: &str, shrunk: Option<&'static str>| {
        let version = env!("CARGO_PKG_VERSION");
        let how = shrunk.map_or(String::new(), |how| format!(", {how}"));
        (format!("\n{HEADING} {version} (MIT-0) that the code above uses{how}.\n{module}"), shrunk)
    };
    let fits = |(part, _): &(String, _)| sent_bytes(part.as_bytes()) <= room;

    let readable = headed(module, None);
    if fits(&readable) {
        return Ok(readable);
    }
    let mut code = Code::new(module.as_bytes())?;
    let dense = headed(&shrink::without_white_space(&code), Some("without white space"));
    if fits(&dense) {
        return Ok(dense);
    }
    shrink::shorten_names(&mut code, is_wanted);
    Ok(headed(&shrink::without_white_space(&code), Some("without white space and with short names")))
}
