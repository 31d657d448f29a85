//! The library's source, in its own modules, cut down to the items that a solution reaches.
//!
//! An item is reached when reached code names it, through its module's imports. Types are not
//! known here, so a method is reached when its type is and any reached code calls that name.

use super::code::Code;
use super::lexer::Kind;
use super::syntax::Item;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Each file of `src/`, by module path. The root's is empty.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

/// A module, and a name in it.
type Name = (&'static str, String);

#[derive(Default)]
pub struct Library {
    modules: BTreeMap<&'static str, Code>,
    imports: BTreeMap<Name, Name>,
    wanted: BTreeSet<String>,
    reached: BTreeSet<Name>,
    /// By the calling module, and all of them by the root.
    called: BTreeSet<Name>,
}

impl Library {
    pub fn new() -> Library {
        let read = |&(module, source)| (module, Code::new(source).expect("the library has been compiled"));
        let (modules, mut imports): (BTreeMap<_, _>, _) = (SOURCES.iter().map(read).collect(), BTreeMap::new());
        for (&module, code) in &modules {
            for path in code.indices().flat_map(|index| crate_paths(code, index)) {
                imports.insert((module, visible_name(&path).into()), item_named(&path));
            }
        }
        Library { modules, imports, ..Library::default() }
    }

    pub fn exports(&self, name: &str) -> bool {
        self.imports.contains_key(&("", name.into()))
    }

    /// A `mod mazekit` that offers `names` to the `solution`, with the methods that it mentions.
    pub fn bundle(mut self, names: BTreeSet<String>, solution: &Code) -> String {
        self.reached = names.iter().map(|name| self.resolve("", name)).collect();
        self.wanted = names;
        self.called = solution.indices().map(|index| ("", solution.text(index).into())).collect();
        while self.reach_further() {}
        format!(
            "\n// The parts of mazekit {} (MIT-0) that the code above uses.\n\
             #[allow(dead_code, unused_imports)]\nmod mazekit {{\n{}}}\n",
            env!("CARGO_PKG_VERSION"),
            self.print("", solution).unwrap_or_default(),
        )
    }

    fn resolve(&self, module: &'static str, name: &str) -> Name {
        let name = (module, name.to_string());
        self.imports.get(&name).cloned().unwrap_or(name)
    }

    /// Adds what the reached code names. Returns whether that was anything new.
    fn reach_further(&mut self) -> bool {
        let known = self.reached.len() + self.called.len();
        for (&module, code) in &self.modules {
            let spans: Vec<_> =
                code.items_from(0).iter().flat_map(|item| self.kept_parts(module, code, item)).collect();
            for index in spans.into_iter().flatten().filter(|&index| code.before(index) != "fn") {
                let is_member = code.before(index) == "." && code.before(index - 1) != ".";
                if code.before(index) == "::" || is_member && matches!(code.text(index + 1), "(" | "::") {
                    self.called.extend([module, ""].map(|caller| (caller, code.text(index).into())));
                }
                let names: Vec<Name> = code.names(index).map(|name| self.resolve(module, name)).collect();
                self.reached.extend(names.into_iter().filter(|_| !is_member));
            }
        }
        self.reached.len() + self.called.len() > known
    }

    /// What stays of an item other than `use` and `mod`: all, nothing, or some methods.
    fn kept_parts(&self, module: &'static str, code: &Code, item: &Item) -> Vec<Range<usize>> {
        let is_reached = |index: usize| self.reached.contains(&self.resolve(module, code.text(index)));
        let whole = |is_kept: bool| Vec::from_iter(is_kept.then(|| item.span.clone()));
        if code.text(item.keyword) != "impl" {
            return whole(!matches!(code.text(item.keyword), "use" | "mod") && is_reached(item.keyword + 1));
        }
        let body = item.span.clone().find(|&index| code.text(index) == "{").unwrap_or(item.keyword);
        // Our types and traits in the heading, other than as bounds.
        let heading = (item.keyword..body).take_while(|&index| code.text(index) != "where");
        let is_ours =
            |&index: &usize| !matches!(code.before(index), ":" | "+") && self.defines(module, code.text(index));
        if !heading.clone().filter(is_ours).all(is_reached) {
            return Vec::new();
        } else if heading.clone().any(|index| code.text(index) == "for") {
            return whole(true);
        }
        let is_called = |method: &Item| {
            let is_public = (method.span.start..method.keyword).any(|index| code.text(index) == "pub");
            self.called.contains(&(if is_public { "" } else { module }, code.text(method.keyword + 1).into()))
        };
        let methods: Vec<_> =
            code.items_from(body + 1).into_iter().filter(is_called).map(|method| method.span).collect();
        let frame = (!methods.is_empty()).then(|| [item.span.start..body + 1, item.span.end - 1..item.span.end]);
        methods.into_iter().chain(frame.into_iter().flatten()).collect()
    }

    fn defines(&self, module: &'static str, name: &str) -> bool {
        let (home, name) = self.resolve(module, name);
        let code = &self.modules[home];
        code.indices()
            .any(|index| code.text(index) == name && matches!(code.before(index), "struct" | "enum" | "trait"))
    }

    /// The text of a module and of those inside it, unless nothing in them is reached.
    fn print(&self, module: &str, solution: &Code) -> Option<String> {
        let (module, mut code) = self.modules.get_key_value(module).map(|(&module, code)| (module, code.clone()))?;
        let (items, mut inner) = (code.items_from(0), String::new());
        let mut kept: BTreeSet<usize> =
            items.iter().flat_map(|item| self.kept_parts(module, &code, item)).flatten().collect();
        let has_items = !kept.is_empty();
        for item in &items {
            let name = code.text(item.keyword + 1);
            if code.text(item.keyword) == "mod" {
                let child = self.print(format!("{module}::{name}").trim_start_matches(':'), solution);
                let public = if module.is_empty() { "" } else { "pub " };
                inner.extend(child.map(|text| format!("{public}mod {name} {{\n{text}}}\n")));
            } else if code.text(item.keyword) == "use" && name != "crate" && has_items {
                kept.extend(item.span.clone());
            }
        }
        let is_used = |name: &str| match module {
            "" => self.wanted.contains(name),
            _ if !self.reached.contains(&self.resolve(module, name)) => false,
            _ => kept.iter().any(|&index| code.names(index).any(|used| used == name)),
        };
        let imports = print_imports(&code, if module.is_empty() { "pub use" } else { "use" }, is_used);
        keep_only(&mut code, &kept, solution);
        let own = if has_items { code.print(false) } else { String::new() };
        (has_items || !inner.is_empty()).then(|| imports + &own + &inner)
    }
}

/// The `use crate::…` lines as one, with only the names that are used.
fn print_imports(code: &Code, keyword: &str, is_used: impl Fn(&str) -> bool) -> String {
    let line = |mut paths: Vec<Vec<&str>>| {
        paths.retain(|path| is_used(visible_name(path)));
        let home = paths.first()?.split_last()?.1.join("::");
        let names = paths.iter().filter_map(|path| path.last().copied()).collect::<Vec<_>>().join(", ");
        Some(if paths.len() > 1 || names == "self" {
            format!("{home}::{{{names}}}")
        } else {
            format!("{home}::{names}")
        })
    };
    let lines: Vec<String> = code.indices().filter_map(|index| line(crate_paths(code, index))).collect();
    let rows: Vec<String> = lines.chunks(3).map(|row| row.join(", ")).collect();
    Vec::from_iter((!rows.is_empty()).then(|| format!("{keyword} crate::mazekit::{{{}}};\n", rows.join(",\n\t"))))
        .concat()
}

/// Drops the other items and the remarks, and walls the rest off from the solution. Tabs indent.
fn keep_only(code: &mut Code, kept: &BTreeSet<usize>, solution: &Code) {
    for &index in kept {
        if code.text(index + 1) == "!" && solution.has_macro(code.text(index)) {
            // The solution's macros are seen from here, and would hide std's.
            code.replace(index, format!("std::{}", code.text(index)));
        } else if code.reads(index, "pub ( crate )") {
            // The crate now holds the solution too, whose own methods these would hide.
            code.replace(index + 2, "in crate::mazekit");
        }
    }
    let starts = [0].into_iter().chain(kept.iter().map(|index| index + 1));
    code.remove(starts.zip(kept.iter().copied().chain([code.indices().end])).map(|(start, end)| start..end));
    for token in &mut code.tokens {
        match token.kind {
            Kind::Comment if !token.text.contains("SAFETY") => token.kind = Kind::Dropped,
            Kind::Space => token.text = token.text.replace("    ", "\t"),
            _ => {}
        }
    }
}

fn visible_name<'a>(path: &[&'a str]) -> &'a str {
    path.iter().rfind(|&&segment| segment != "self").unwrap_or(&"")
}

/// The paths that start with a `crate::` at `index`, without it.
fn crate_paths(code: &Code, index: usize) -> Vec<Vec<&str>> {
    let paths = if code.reads(index, "crate ::") { code.paths_below(index) } else { Vec::new() };
    paths.into_iter().map(|path| path.into_iter().map(|index| code.text(index)).collect()).collect()
}

/// The item that a path leads to or through: what follows the last module in it.
fn item_named(path: &[&str]) -> Name {
    let within = |length: usize| Some((SOURCES.iter().find(|source| source.0 == path[..length].join("::"))?.0, length));
    let (module, length) = (0..path.len()).rev().find_map(within).unwrap_or_default();
    (module, path[length].into())
}
