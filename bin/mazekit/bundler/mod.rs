//! Turns a solution into one file with the parts of the library that it uses. Text in, text out.

mod code;
mod lexer;
mod library;
mod modules;
mod solution;
mod syntax;

use crate::system::text::Fault;
use code::Code;
pub use library::Library;

pub struct Bundle {
    /// What is submitted.
    pub text: String,
    /// The same code with the solution on its own line numbers, for the compiler to talk about.
    pub text_on_source_lines: String,
    /// How many of those lines are the solution's.
    pub source_lines: usize,
    pub warnings: Vec<Fault>,
}

pub fn bundle(source: &[u8], mut library: Library) -> Result<Bundle, Fault> {
    let mut code = Code::new(source)?;
    solution::check_single_file(&code)?;

    let (mut module, mut warnings) = (String::new(), Vec::new());
    if code.find("mod mazekit").is_none() {
        let names = solution::redirect(&mut code, &library)?;
        warnings = solution::output_hazards(&code, &names);
        if !names.is_empty() {
            library.reach(&names, &code);
            module =
                format!("\n// The parts of mazekit {} (MIT-0) that the code above uses.\n", env!("CARGO_PKG_VERSION"));
            module += &modules::print_library(&library, &names, &code);
        }
    }
    let [text, text_on_source_lines] = [false, true].map(|keep_lines| code.print(keep_lines) + &module);
    Ok(Bundle {
        text,
        text_on_source_lines,
        source_lines: String::from_utf8_lossy(source).trim_end().lines().count(),
        warnings,
    })
}
