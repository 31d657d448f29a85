//! What a solution needs that one file cannot give it.
//!
//! The source shows most of that, even a file that is here and would not be on a judge. Only the compiler knows
//! what a `cfg` switches on.

use super::code::Code;
use crate::system::text::Fault;

/// Refuses what needs a second file. It passes over what has a `cfg`.
pub fn check_single_file(code: &Code) -> Result<(), Fault> {
    let mut index = 0;
    while code.indices().contains(&index) {
        if code.text(index) == "mod" && code.text(index + 2) == ";" {
            return Err(code.fault(index, format!("mod {} lies in another file; write it inline", code.after(index))));
        } else if is_include(code, index) {
            return Err(code.fault(index, format!("{}! reads another file; paste it in", code.text(index))));
        }
        index = if code.reads(index, "# [ cfg (") { code.end_of_attributed(index) } else { index + 1 };
    }
    Ok(())
}

/// Why there can be no bundle, if that is what this error of the compiler's means.
pub fn refusal_for_missing_file(error: &str) -> Option<String> {
    let is_missing = error.contains("E0583") || error.contains("couldn't read");
    is_missing.then(|| format!("this needs another file; paste it in: {error}"))
}

fn is_include(code: &Code, index: usize) -> bool {
    let name = code.text(index);
    matches!(name, "include" | "include_str" | "include_bytes") && code.is_macro_call(index) && !code.has_macro(name)
}
