//! What a solution needs that one file cannot give it.

use super::code::Code;
use crate::system::text::Fault;

/// Refuses what needs a second file. Whether a `cfg` is switched on is for the compiler to say.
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

fn is_include(code: &Code, index: usize) -> bool {
    let name = code.text(index);
    matches!(name, "include" | "include_str" | "include_bytes") && code.is_macro_call(index) && !code.has_macro(name)
}
