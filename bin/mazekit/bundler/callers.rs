//! For debugging only: has a panic in the library name the line of the solution that caused it.
//!
//! A closure cannot pass its caller on, so the library tests for misuse outside of any.

use super::code::Code;
use crate::system::text::Fault;

/// The library's part, with `#[track_caller]` on each of its functions.
pub fn with_callers_tracked(library_part: &str) -> Result<String, Fault> {
    let mut code = Code::new(library_part.as_bytes())?;
    let is_start_of_function = |&index: &usize| {
        let is_past_attributes = matches!(code.before(index), "{" | "}" | ";" | "]") && code.text(index) != "#";
        is_past_attributes && code.item_at(index).is_some_and(|item| code.text(item.keyword) == "fn")
    };
    let starts: Vec<usize> = code.indices().filter(is_start_of_function).collect();
    for start in starts {
        code.replace(start, format!("#[track_caller] {}", code.text(start)));
    }
    Ok(code.print())
}
