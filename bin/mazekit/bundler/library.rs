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

pub struct Library {
    modules: BTreeMap<&'static str, Code>,
    imports: BTreeMap<Name, Name>,
    reached: BTreeSet<Name>,
    called: BTreeSet<String>,
}

impl Library {
    pub fn new() -> Library {
        let read = |&(module, source)| (module, Code::new(source).expect("the library has been compiled"));
        let (modules, mut imports): (BTreeMap<_, _>, _) = (SOURCES.iter().map(read).collect(), BTreeMap::new());
        for (&module, code) in &modules {
            for path in code.indices().flat_map(|index| crate_paths(code, index)) {
                let visible = path.iter().rfind(|&&segment| segment != "self").unwrap_or(&"");
                imports.insert((module, visible.to_string()), item_named(&path));
            }
        }
        Library { modules, imports, reached: BTreeSet::new(), called: BTreeSet::new() }
    }

    pub fn exports(&self, name: &str) -> bool {
        self.imports.contains_key(&("", name.into()))
    }

    /// A `mod mazekit` that offers `names` to the `solution`, with the methods that it mentions.
    pub fn bundle(mut self, names: &BTreeSet<String>, solution: &Code) -> String {
        self.reached = names.iter().map(|name| self.resolve("", name)).collect();
        self.called = solution.indices().map(|index| solution.text(index).into()).collect();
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
                    self.called.insert(code.text(index).into());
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
        let called = code.items_from(body + 1).into_iter().filter(|it| self.called.contains(code.text(it.keyword + 1)));
        let methods: Vec<_> = called.map(|method| method.span).collect();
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
        let (mut is_kept, mut inner, mut imports) = (vec![false; code.indices().end], String::new(), String::new());
        for item in code.items_from(0) {
            let name = code.text(item.keyword + 1);
            let public = if code.before(item.keyword) == "pub" { "pub " } else { "" };
            match code.text(item.keyword) {
                "mod" => {
                    let child = self.print(format!("{module}::{name}").trim_start_matches(':'), solution);
                    inner.extend(child.map(|text| format!("\n{public}mod {name} {{\n{text}}}\n")));
                }
                "use" if name == "crate" => imports.extend(self.import(&code, &item).map(|it| format!("{public}{it}"))),
                "use" => is_kept[item.span].fill(true),
                _ => self.kept_parts(module, &code, &item).into_iter().for_each(|span| is_kept[span].fill(true)),
            }
        }
        let has_items = code.items_from(0).iter().any(|item| is_kept[item.keyword] && code.text(item.keyword) != "use");
        for index in code.indices() {
            match code.text(index) {
                "crate" if code.text(index + 1) == "::" => code.replace(index, "crate::mazekit"),
                // The solution's macros are seen from here, and would hide std's.
                name if code.text(index + 1) == "!" && solution.has_macro(name) => {
                    code.replace(index, format!("std::{name}"))
                }
                _ => {}
            }
        }
        let edges = (0..=is_kept.len())
            .filter(|&at| is_kept.get(at.wrapping_sub(1)).unwrap_or(&true) != is_kept.get(at).unwrap_or(&true));
        code.remove(edges.collect::<Vec<_>>().chunks(2).map(|gap| gap[0]..gap[1]));
        // A judge limits the bytes: remarks go, and tabs indent.
        for token in &mut code.tokens {
            match token.kind {
                Kind::Comment if !token.text.contains("SAFETY") => token.kind = Kind::Dropped,
                Kind::Space => token.text = token.text.replace("    ", "\t").replace("\n\n\t", "\n\t"),
                _ => {}
            }
        }
        let own = if has_items { code.print(false) } else { String::new() };
        (has_items || !inner.is_empty()).then(|| imports + &own + &inner)
    }

    /// A `use crate::…` line again, with only what is reached.
    fn import(&self, code: &Code, item: &Item) -> Option<String> {
        let mut paths = crate_paths(code, item.keyword + 1);
        paths.retain(|path| self.reached.contains(&item_named(path)));
        let home = paths.first()?.split_last()?.1.join("::");
        let names = paths.iter().filter_map(|path| path.last().copied()).collect::<Vec<_>>().join(", ");
        let names = if paths.len() > 1 || names == "self" { format!("{{{names}}}") } else { names };
        Some(format!("use crate::mazekit::{home}::{names};\n"))
    }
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
