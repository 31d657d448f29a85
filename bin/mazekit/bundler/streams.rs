//! Where a solution goes past the library's buffers, to stdout or stdin itself.
//!
//! A program that may do so on stdout gets no output buffer. That is always right, so a doubt costs only speed.

use super::code::Code;
use crate::system::text::Fault;

const SLOWER: &str = "this goes past the buffer of `out`, so each line is now written at once, which is slow for many \
    lines; for speed, print only to `out` and end with `return`";
const READ_AHEAD: &str = "the Scanner has read ahead, so stdin() would miss input; read it all with the Scanner";

/// The first place that may overtake or lose what waits in the output buffer.
pub fn first_bypass(code: &Code) -> Option<usize> {
    let imported: Vec<usize> = code.items_of_kind("use").into_iter().flatten().collect();
    let has_std_exit = code.find("process :: *").is_some() || imported.iter().any(|&index| code.text(index) == "exit");
    code.indices().find(|&index| {
        let is_bypass = match code.text(index) {
            // Once it has another name, its calls cannot be found.
            "print" | "println" | "stdout" | "exit" if imported.contains(&index) => code.after(index) == "as",
            "print" | "println" => code.after(index) == "!",
            "stdout" => code.before(index) == "::" || code.after(index) == "(",
            "exit" if code.before(index) == "::" => !is_failure(code, index),
            "exit" => has_std_exit && code.after(index) == "(" && !is_failure(code, index),
            _ => false,
        };
        is_bypass && !follows_flush(code, index)
    })
}

/// What to tell the user about that `bypass`. A program that never writes to `out` loses nothing by it.
pub fn slowdown(code: &Code, bypass: usize) -> Option<Fault> {
    let writes_to_out = code.indices().any(|index| code.reads_any(index, &["( out ,", "out . write_all"]));
    writes_to_out.then(|| code.fault(bypass, SLOWER))
}

/// Whether this `exit` has a plain status other than 0. A judge then looks at no output.
fn is_failure(code: &Code, exit: usize) -> bool {
    let status = if code.text(exit + 2) == "-" { exit + 3 } else { exit + 2 };
    let is_nonzero = code.text(status).parse::<u8>().is_ok_and(|status| status > 0);
    code.after(exit) == "(" && is_nonzero && code.after(status) == ")"
}

/// Whether the statement just before this one is `out.flush()`.
fn follows_flush(code: &Code, mut index: usize) -> bool {
    while code.before(index) == "::" {
        index = index.wrapping_sub(2);
    }
    ["out . flush ( ) ? ;", "out . flush ( ) . unwrap ( ) ;"].iter().any(|flush| {
        let first = index.wrapping_sub(flush.split(' ').count());
        code.reads(first, flush) && matches!(code.before(first), ";" | "{" | "}")
    })
}

/// Refuses a `stdin()` in a function that has used its `Scanner` before.
pub fn check_stdin(code: &Code) -> Result<(), Fault> {
    let is_parameter =
        |&index: &usize| code.reads(index + 1, ": & mut Scanner") || code.reads(index.wrapping_sub(3), "run ( |");
    for function in code.items_of_kind("fn") {
        let Some(scanner) = function.clone().find(is_parameter) else { continue };
        let method_call = format!("{} .", code.text(scanner));
        let mut after_use = (scanner..function.end).skip_while(|&index| !code.reads(index, &method_call));
        if let Some(index) = after_use.find(|&index| code.reads(index, "stdin ( )")) {
            return Err(code.fault(index, READ_AHEAD));
        }
    }
    Ok(())
}
