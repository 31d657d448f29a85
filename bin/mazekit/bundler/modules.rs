//! Prints the reached parts of the library as a `mod mazekit` that acts like a crate of its own.

use super::code::Code;
use super::lexer::Kind;
use super::library::{visible_name, Library};
use std::collections::BTreeSet;

/// The module that offers these `names` to the `solution`.
pub fn print_library(library: &Library, names: &BTreeSet<String>, solution: &Code) -> String {
    let printer = Printer { library, names, solution };
    let lints = solution_lints(solution);
    let modules = printer.module("").unwrap_or_default();
    format!("#[allow(dead_code, unused_imports{lints})]\nmod mazekit {{\n{modules}}}\n")
}

/// The lints that the solution turns on for its whole crate, each after a comma. They are not meant for ours.
fn solution_lints(solution: &Code) -> String {
    let is_strict = |&index: &usize| solution.reads(index, "# ! [ deny (") || solution.reads(index, "# ! [ warn (");
    let lints = |index: usize| {
        let list: String = (index + 5..solution.skip(index + 4) - 1).map(|index| solution.text(index)).collect();
        list.split_terminator(',').map(|lint| format!(", {lint}")).collect::<String>()
    };
    solution.indices().filter(is_strict).map(lints).collect()
}

struct Printer<'a> {
    library: &'a Library,
    names: &'a BTreeSet<String>,
    solution: &'a Code,
}

impl Printer<'_> {
    /// The text of a module and of those inside it, unless nothing in them is reached.
    fn module(&self, module: &str) -> Option<String> {
        let mut code = self.library.modules.get(module)?.clone();
        let mut kept: BTreeSet<usize> = self.library.kept_parts(module).into_iter().flatten().collect();
        let has_items = !kept.is_empty();
        let mut inner = String::new();
        for item in code.items_from(0) {
            let name = code.text(item.keyword + 1);
            if code.text(item.keyword) == "mod" {
                let child = self.module(format!("{module}::{name}").trim_start_matches(':'));
                let public = if module.is_empty() { "" } else { "pub " };
                inner.extend(child.map(|text| format!("\n{public}mod {name} {{\n{text}}}\n")));
            } else if code.text(item.keyword) == "use" && name != "crate" && has_items {
                kept.extend(item.span);
            }
        }
        let used: BTreeSet<&str> = kept.iter().flat_map(|&index| code.names(index)).collect();
        let imports = match module {
            "" => print_imports(&code, "pub use", |name| self.names.contains(name)),
            _ => print_imports(&code, "use", |name| used.contains(name) && self.library.is_reached(module, name)),
        };
        self.keep_only(&mut code, &kept);
        let own = if has_items { code.print(false) } else { String::new() };
        (has_items || !inner.is_empty()).then(|| imports + &own + &inner)
    }

    /// Drops the other items and the remarks, and walls the rest off from the solution. Tabs indent.
    fn keep_only(&self, code: &mut Code, kept: &BTreeSet<usize>) {
        for &index in kept {
            if code.text(index + 1) == "!" && self.solution.has_macro(code.text(index)) {
                // The solution's macros are seen from here, and would hide std's.
                code.replace(index, format!("std::{}", code.text(index)));
            } else if code.reads(index, "pub ( crate )") {
                // The crate now holds the solution too, whose own methods these would hide.
                code.replace(index + 2, "in crate::mazekit");
            }
        }
        let gap_starts = [0].into_iter().chain(kept.iter().map(|index| index + 1));
        let gap_ends = kept.iter().copied().chain([code.indices().end]);
        code.remove(gap_starts.zip(gap_ends).map(|(start, end)| start..end));
        for token in &mut code.tokens {
            match token.kind {
                Kind::Comment if !token.text.contains("SAFETY") => token.kind = Kind::Dropped,
                Kind::Space => token.text = token.text.replace("    ", "\t"),
                _ => {}
            }
        }
    }
}

/// The `use crate::…` lines as one, with only the names that are used.
fn print_imports(code: &Code, keyword: &str, is_used: impl Fn(&str) -> bool) -> String {
    let line = |mut paths: Vec<Vec<&str>>| {
        paths.retain(|path| is_used(visible_name(path)));
        let home = paths.first()?.split_last()?.1.join("::");
        let names = paths.iter().filter_map(|path| path.last().copied()).collect::<Vec<_>>().join(", ");
        let needs_braces = paths.len() > 1 || names == "self";
        Some(if needs_braces { format!("{home}::{{{names}}}") } else { format!("{home}::{names}") })
    };
    let lines: Vec<String> = code.indices().filter_map(|index| line(code.crate_paths(index))).collect();
    if lines.is_empty() {
        return String::new();
    }
    let rows: Vec<String> = lines.chunks(3).map(|row| row.join(", ")).collect();
    format!("{keyword} crate::mazekit::{{{}}};\n", rows.join(",\n\t"))
}
