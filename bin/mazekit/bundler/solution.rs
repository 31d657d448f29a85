//! What a solution takes from `mazekit`, and its paths to that.

use super::code::Code;
use super::library::Library;
use crate::system::text::Fault;
use std::collections::BTreeSet;
use std::ops::Range;

/// Points the paths into `mazekit` at the bundled copy. Returns the names that they may take.
pub fn redirect(code: &mut Code, library: &Library) -> Result<BTreeSet<String>, Fault> {
    let mut imports = Imports::default();
    for index in code.indices() {
        imports.dropped.extend(import_of_crate(code, index));
        if code.reads(index, "mazekit as") {
            imports.takes_any = true;
        } else if code.reads(index, "mazekit ::") {
            imports.note_paths(code, index, library)?;
        } else {
            continue;
        }
        point_at_copy(code, index, &mut imports.dropped);
    }
    if imports.takes_any {
        imports.note_every_name(code);
    }
    code.remove(imports.dropped);
    Ok(imports.names)
}

#[derive(Default)]
struct Imports {
    names: BTreeSet<String>,
    /// Whether a glob, an alias or a macro hides which names are taken.
    takes_any: bool,
    /// What would clash with the bundled module, or is left over once a path leads to it.
    dropped: Vec<Range<usize>>,
}

impl Imports {
    /// Notes the first name of each path that begins with the `mazekit` at `root`.
    fn note_paths(&mut self, code: &Code, root: usize, library: &Library) -> Result<(), Fault> {
        for path in code.paths_below(root) {
            let first = path[0];
            match (code.text(first), code.after(first)) {
                ("self", "as") | ("*" | "$", _) => self.takes_any = true,
                ("self", ",") => self.dropped.push(first..first + 2),
                ("self", _) => self.dropped.push(first..first + 1),
                (name, _) if library.exports(name) => {
                    self.names.insert(name.into());
                }
                (name, _) => return Err(code.fault(first, format!("mazekit has no {name}"))),
            }
        }
        Ok(())
    }

    /// Any name may be one of the library's, unless it is a field's or a method's.
    fn note_every_name(&mut self, code: &Code) {
        for index in code.indices().filter(|&index| !code.follows_dot(index)) {
            self.names.extend(code.names(index).map(String::from));
        }
    }
}

/// The whole of a `use mazekit;` or an `extern crate mazekit;` that begins at `index`.
fn import_of_crate(code: &Code, index: usize) -> Option<Range<usize>> {
    if !code.reads_any(index, &["pub", "use", "extern", "# ["]) {
        return None;
    }
    let item = code.item_at(index)?;
    code.reads_any(item.keyword, &["use mazekit ;", "extern crate mazekit ;"]).then_some(item.span)
}

/// Makes `crate::mazekit` of the `mazekit` at `index`, and of what leads up to it.
fn point_at_copy(code: &mut Code, index: usize, dropped: &mut Vec<Range<usize>>) {
    let two_before = index.wrapping_sub(2);
    if code.reads_any(two_before, &["crate ::", "self ::", "super ::"]) {
        return;
    }
    if code.reads(two_before, "extern crate") {
        code.replace(two_before, "use");
        dropped.push(index - 1..index);
    } else if code.before(index) == "::" {
        dropped.push(index - 1..index);
    }
    code.replace(index, "crate::mazekit");
}
