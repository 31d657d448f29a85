//! What a solution does that a judge would punish.

use super::code::Code;
use crate::system::text::Fault;
use std::collections::BTreeSet;

const PRINTS_AHEAD: &str = "this prints ahead of what waits in the output buffer; use writeln!(out, …) throughout";
const DROPS_BUFFER: &str = "exit drops what waits in the output buffer; return Ok(()), or call out.flush() first";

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

/// Where output would be reordered or lost, in a program that takes these `names` and writes to the library's buffer.
pub fn lost_output(code: &Code, names: &BTreeSet<String>) -> Vec<Fault> {
    let has_buffer = names.contains("run") || names.contains("run_with_flags");
    if !has_buffer || !code.indices().any(|index| is_write(code, index)) {
        return Vec::new();
    }
    let has_own_exit = code.find("fn exit").is_some() || code.find("let exit").is_some();
    let is_exit = |index: usize| {
        let is_imported_exit = code.reads(index, "exit (") && !matches!(code.before(index), "." | "::");
        code.reads(index, "process :: exit (") || (is_imported_exit && !has_own_exit)
    };
    let is_print = |index: usize| code.reads_any(index, &["print ! (", "println ! (", "stdout ( )"]);

    let mut warnings = Vec::new();
    if let Some(index) = code.indices().find(|&index| is_print(index) && !follows_flush(code, index)) {
        warnings.push(code.fault(index, PRINTS_AHEAD));
    }
    if let Some(index) = code.indices().find(|&index| is_exit(index) && !follows_flush(code, index)) {
        warnings.push(code.fault(index, DROPS_BUFFER));
    }
    warnings
}

fn is_write(code: &Code, index: usize) -> bool {
    code.text(index).starts_with("write") && matches!(code.after(index), "!" | "(")
}

/// Whether there is a `flush` earlier in this statement, or in the one before.
fn follows_flush(code: &Code, index: usize) -> bool {
    let earlier = (0..index).rev().map(|index| code.text(index));
    let landmarks = earlier.filter(|word| matches!(*word, ";" | "flush"));
    landmarks.take(2).any(|word| word == "flush")
}
