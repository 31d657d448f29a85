//! Prints the reached parts of the library as a `mod mazekit` that acts like a crate of its own.

use super::code::Code;
use super::lexer::Kind;
use super::library::{visible_name, Library};
use std::collections::BTreeSet;
use std::ops::Range;

/// How many of a module's `use` lines share a line in the bundle.
const IMPORTS_IN_LINE: usize = 3;

/// The module that offers these `names` to the `solution`.
pub fn print_library(library: &Library, names: &BTreeSet<String>, solution: &Code) -> String {
    let printer = Printer { library, names, solution };
    let modules = printer.module("").unwrap_or_default();
    let mut allowed = vec!["dead_code".to_string(), "unused_imports".to_string()];
    allowed.extend(lints_of(solution));
    format!("#[allow({})]\nmod mazekit {{\n{modules}}}\n", allowed.join(", "))
}

/// The lints that the solution turns on for its whole crate. They are not meant for ours.
fn lints_of(solution: &Code) -> Vec<String> {
    let mut lints = Vec::new();
    for index in solution.indices() {
        if solution.reads_any(index, &["# ! [ deny (", "# ! [ warn ("]) {
            let opening = index + 4;
            let closing = solution.skip(opening) - 1;
            let list: String = (opening + 1..closing).map(|index| solution.text(index)).collect();
            lints.extend(list.split_terminator(',').map(String::from));
        }
    }
    lints
}

struct Printer<'a> {
    library: &'a Library,
    names: &'a BTreeSet<String>,
    solution: &'a Code,
}

impl Printer<'_> {
    /// The text of a module and of those inside it, unless nothing in them is reached.
    fn module(&self, module: &str) -> Option<String> {
        let code = self.library.modules.get(module)?;
        let mut kept: BTreeSet<usize> = self.library.kept_parts(module).into_iter().flatten().collect();
        let inner = self.inner_modules(module, code);
        if kept.is_empty() && inner.is_empty() {
            return None;
        }
        let mut own = String::new();
        if !kept.is_empty() {
            kept.extend(imports_from_std(code).into_iter().flatten());
            own = self.print_only(code.clone(), &kept);
        }
        Some(self.imports(module, code, &kept) + &own + &inner)
    }

    fn inner_modules(&self, module: &str, code: &Code) -> String {
        let mut text = String::new();
        for item in code.items_from(0).iter().filter(|item| code.text(item.keyword) == "mod") {
            let name = code.name_of(item);
            let path = if module.is_empty() { name.to_string() } else { format!("{module}::{name}") };
            let visibility = if module.is_empty() { "" } else { "pub " };
            if let Some(inner) = self.module(&path) {
                text += &format!("\n{visibility}mod {name} {{\n{inner}}}\n");
            }
        }
        text
    }

    /// The root exports what the solution takes. Any other module imports what its `kept` parts use.
    fn imports(&self, module: &str, code: &Code, kept: &BTreeSet<usize>) -> String {
        if module.is_empty() {
            return print_imports(code, "pub use", |name| self.names.contains(name));
        }
        let used: BTreeSet<&str> = kept.iter().flat_map(|&index| code.names(index)).collect();
        print_imports(code, "use", |name| used.contains(name) && self.library.is_reached(module, name))
    }

    /// Drops the other items and the remarks, and indents by tabs.
    fn print_only(&self, mut code: Code, kept: &BTreeSet<usize>) -> String {
        for &index in kept {
            self.wall_off(&mut code, index);
        }
        code.remove(gaps_between(kept, code.indices().end));
        for token in &mut code.tokens {
            match token.kind {
                Kind::Comment if !token.text.contains("SAFETY") => token.kind = Kind::Dropped,
                Kind::Space => token.text = token.text.replace("    ", "\t"),
                _ => {}
            }
        }
        code.print()
    }

    /// Keeps the token at `index` to the meaning that it has in a crate of its own.
    fn wall_off(&self, code: &mut Code, index: usize) {
        if code.after(index) == "!" && self.solution.has_macro(code.text(index)) {
            // The solution's macros are seen from here, and would hide std's.
            code.replace(index, format!("std::{}", code.text(index)));
        } else if code.reads(index, "pub ( crate )") {
            // The crate now holds the solution too, whose own methods these would hide.
            code.replace(index + 2, "in crate::mazekit");
        }
    }
}

fn imports_from_std(code: &Code) -> Vec<Range<usize>> {
    let mut items = code.items_from(0);
    items.retain(|item| code.text(item.keyword) == "use" && code.name_of(item) != "crate");
    items.into_iter().map(|item| item.span).collect()
}

/// The indices up to `end` that are not `kept`.
fn gaps_between(kept: &BTreeSet<usize>, end: usize) -> Vec<Range<usize>> {
    let mut gaps = Vec::new();
    let mut first = 0;
    for &index in kept {
        gaps.push(first..index);
        first = index + 1;
    }
    gaps.push(first..end);
    gaps
}

/// The `use crate::…` lines as one, with only the names that are used.
fn print_imports(code: &Code, keyword: &str, is_used: impl Fn(&str) -> bool) -> String {
    let mut imports = Vec::new();
    for index in code.indices() {
        let mut paths = code.crate_paths(index);
        paths.retain(|path| is_used(visible_name(path)));
        imports.extend(print_import(&paths));
    }
    if imports.is_empty() {
        return String::new();
    }
    let lines: Vec<String> = imports.chunks(IMPORTS_IN_LINE).map(|line| line.join(", ")).collect();
    format!("{keyword} crate::mazekit::{{{}}};\n", lines.join(",\n\t"))
}

/// The `paths` of one `use` line, which differ only in their last names, unless there is none.
fn print_import(paths: &[Vec<&str>]) -> Option<String> {
    let (_, home) = paths.first()?.split_last()?;
    let home = home.join("::");
    let names: Vec<&str> = paths.iter().filter_map(|path| path.last().copied()).collect();
    Some(match names[..] {
        [name] if name != "self" => format!("{home}::{name}"),
        _ => format!("{home}::{{{}}}", names.join(", ")),
    })
}
