//! Whether a solution could tell the library's large buffers from the streams that it shares with std.
//!
//! The shared streams are always right, so a doubt here costs only speed. A word that leads to a stream counts,
//! even if the source defines it too.

use super::code::Code;
use super::library::Library;
use crate::system::text::Fault;
use std::collections::BTreeSet;

const OTHER_READER: &str = "this may read stdin beside the Scanner, so input and output go a line at a time, which \
    is slow for many lines; for speed, read only with the Scanner";
const OTHER_WRITER: &str = "this may print or exit beside `out`, so output goes a line at a time, which is slow for \
    many lines; for speed, print only to `out` and end with `return`";

/// The words and the files that lead to stdin. All but the first lead to stdout as well.
const WAYS_IN: [&str; 6] = ["stdin", "extern", "asm", "from_raw_fd", "from_raw_handle", "borrow_raw"];
/// The library's own way to stdin beside the scanner of `run`.
const WAYS_TO_ARGS: [&str; 2] = ["Args", "run_with_flags"];
const STREAM_FOLDERS: [&str; 2] = ["/dev/", "/proc/"];
/// What a path may begin with, though the source does not bring it in.
const BUILT_IN_ROOTS: &str = "std core crate crate::mazekit self super clippy rustfmt bool char str f32 f64 \
    u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";

/// Turns on each buffer that the `solution`, which takes these `names` from the library, cannot notice.
/// Returns a warning if one that stays off slows it down.
pub fn turn_on_buffers(solution: &Code, names: &BTreeSet<String>, library: &mut Library) -> Option<Fault> {
    // The output's buffer needs the input's: that one flushes it before it waits for an interactive judge.
    if let Some(reader) = first_other_reader(solution, names) {
        return Some(solution.fault(reader, OTHER_READER));
    }
    library.swap("scanner_sharing_stdin", "scanner_reading_ahead");
    if let Some(writer) = solution.indices().find(|&index| may_print_or_exit(solution, index)) {
        let writes_to_out = solution.indices().any(|index| solution.text(index).starts_with("write"));
        return writes_to_out.then(|| solution.fault(writer, OTHER_WRITER));
    }
    library.swap("shared_with_std", "holding_back");
    None
}

fn first_other_reader(code: &Code, names: &BTreeSet<String>) -> Option<usize> {
    let imports: Vec<usize> = code.items_of_kind("use").into_iter().flatten().collect();
    let may_lead_to_command = |index| leads_into_process(code, index) && !code.reads(index, "process :: exit");
    let reaches_command = code.indices().any(may_lead_to_command);
    code.indices().find(|&index| {
        let text = code.text(index);
        let takes_args = WAYS_TO_ARGS.contains(&text) && names.contains(text) && names.contains("run");
        // A child inherits the streams, and std's `Command` lies in `process`.
        let starts_child = text == "Command" && reaches_command;
        let is_stream_file = STREAM_FOLDERS.iter().any(|folder| text.contains(folder));
        WAYS_IN.contains(&text)
            || takes_args
            || starts_child
            || is_stream_file
            || may_be_other_crate(code, index, &imports)
    })
}

/// Whether a path begins here with a name that is neither std's nor the solution's. A type's name has a capital.
fn may_be_other_crate(code: &Code, index: usize, imports: &[usize]) -> bool {
    let name = code.text(index);
    let begins_import = code.before(index) == "use";
    if !name.starts_with(char::is_alphabetic) {
        // `use {…}` and `use ::…` may name anything.
        return begins_import;
    }
    let is_qualifier = code.after(index) == "::" && code.text(index + 2) != "<" && !imports.contains(&index);
    let begins_path = begins_import || (is_qualifier && !matches!(code.before(index), "::" | "$"));
    if !begins_path || name.starts_with(char::is_uppercase) {
        return false;
    }
    let is_built_in = BUILT_IN_ROOTS.split(' ').any(|root| root == name);
    let is_imported = imports.iter().any(|&import| code.text(import) == name && code.before(import) != "use");
    !is_built_in && !is_imported && !defines(code, name)
}

fn defines(code: &Code, name: &str) -> bool {
    ["mod", "struct", "enum", "type"].iter().any(|keyword| code.find(&format!("{keyword} {name}")).is_some())
}

fn may_print_or_exit(code: &Code, index: usize) -> bool {
    match code.text(index) {
        "println" | "stdout" => true,
        // A macro is never called as a function is.
        "print" => code.after(index) != "(",
        _ => leads_into_process(code, index),
    }
}

/// Whether the module `process` is entered here, for anything but the type that `main` returns.
fn leads_into_process(code: &Code, index: usize) -> bool {
    code.reads_any(index, &["process ::", "process as"]) && !code.reads(index, "process :: ExitCode")
}
