//! The library's source, in its own modules, and which of its items a solution reaches.
//!
//! An item is reached when reached code names it, through its module's imports. Types are not
//! known here, so a method is reached when its type is and any reached code calls that name.

use super::code::Code;
use super::syntax::Item;
use crate::system::text::Fault;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A module's path, which for the root is empty, and a name in it.
type Name = (String, String);

#[derive(Default)]
pub struct Library {
    pub(super) modules: BTreeMap<String, Code>,
    imports: BTreeMap<Name, Name>,
    /// The structs, enums and traits.
    types: BTreeSet<Name>,
    reached: BTreeSet<Name>,
    /// The members that each module's kept parts call, and those that any of them does.
    called_in_module: BTreeSet<Name>,
    called_in_library: BTreeSet<String>,
    called_by_solution: BTreeSet<String>,
}

impl Library {
    /// Adds the file that lies at this path below `src/`.
    pub fn add(&mut self, file: &str, source: &[u8]) -> Result<(), Fault> {
        let path = file.trim_end_matches(".rs").trim_end_matches("/mod");
        let module = if path == "lib" { String::new() } else { path.replace('/', "::") };
        let mut code = Code::new(source)?;
        code.remove(code.statements_for_tests());
        self.modules.insert(module, code);
        Ok(())
    }

    /// Notes what each module imports and defines, once all files are in.
    pub fn link(&mut self) {
        for (module, code) in &self.modules {
            for index in code.indices() {
                for path in code.crate_paths(index) {
                    let item = self.item_named(&path);
                    self.imports.insert((module.clone(), visible_name(&path).into()), item);
                }
                if matches!(code.before(index), "struct" | "enum" | "trait") {
                    self.types.insert((module.clone(), code.text(index).into()));
                }
            }
        }
    }

    /// Has the library call the function `twin` wherever it calls the `usual` one.
    pub(super) fn swap(&mut self, usual: &str, twin: &str) {
        for code in self.modules.values_mut() {
            for index in code.indices() {
                if code.text(index) == usual && code.before(index) != "fn" {
                    code.replace(index, twin);
                }
            }
        }
        self.link();
    }

    pub(super) fn exports(&self, name: &str) -> bool {
        self.imports.contains_key(&(String::new(), name.into()))
    }

    /// Reaches the exports with these `names`, the methods that the `solution` mentions, and all that they need.
    pub(super) fn reach(&mut self, names: &BTreeSet<String>, solution: &Code) {
        self.reached = names.iter().map(|name| self.resolve("", name)).collect();
        self.called_in_module.clear();
        self.called_in_library.clear();
        // A macro may call any name that it is given.
        let has_macros = solution.find("macro_rules").is_some();
        let calls = solution.indices().filter(|&index| has_macros || solution.is_member_call(index));
        self.called_by_solution = calls.map(|index| solution.text(index).into()).collect();
        let mut scanned = BTreeSet::new();
        while self.reach_further(&mut scanned) {}
    }

    pub(super) fn is_reached(&self, module: &str, name: &str) -> bool {
        self.reached.contains(&self.resolve(module, name))
    }

    /// The item that `name` means in `module`: one that it imports, or else its own.
    fn resolve(&self, module: &str, name: &str) -> Name {
        let own = (module.to_string(), name.to_string());
        self.imports.get(&own).cloned().unwrap_or(own)
    }

    /// Adds what is named in the kept parts that have not been `scanned` yet. Returns whether there were any.
    fn reach_further(&mut self, scanned: &mut BTreeSet<(String, usize)>) -> bool {
        let known = scanned.len();
        for (module, code) in &self.modules {
            let mut parts = self.kept_parts(module);
            parts.retain(|part| scanned.insert((module.clone(), part.start)));
            // To define a function is not to use it.
            let uses = parts.into_iter().flatten().filter(|&index| code.before(index) != "fn");
            for index in uses {
                if code.is_member_call(index) {
                    self.called_in_module.insert((module.clone(), code.text(index).into()));
                    self.called_in_library.insert(code.text(index).into());
                }
                if !code.follows_dot(index) {
                    let names: Vec<Name> = code.names(index).map(|name| self.resolve(module, name)).collect();
                    self.reached.extend(names);
                }
            }
        }
        scanned.len() > known
    }

    /// What stays of a module's items, other than `use` and `mod`.
    pub(super) fn kept_parts(&self, module: &str) -> Vec<Range<usize>> {
        let code = &self.modules[module];
        let mut parts = Vec::new();
        for item in code.items_from(0) {
            match code.text(item.keyword) {
                "use" | "mod" => {}
                "impl" => parts.extend(self.kept_of_impl(module, code, item)),
                _ if self.is_reached(module, code.name_of(&item)) => parts.push(item.span),
                _ => {}
            }
        }
        parts
    }

    /// Nothing, all of a trait's methods, or those of a type's own that are called.
    fn kept_of_impl(&self, module: &str, code: &Code, item: Item) -> Vec<Range<usize>> {
        let body = code.body_of(&item);
        let heading: Vec<usize> = (item.keyword..body).take_while(|&index| code.text(index) != "where").collect();
        if heading.iter().any(|&index| self.is_unreached_type(module, code, index)) {
            return Vec::new();
        }
        let is_of_trait = heading.iter().any(|&index| code.text(index) == "for");
        if is_of_trait {
            return vec![item.span];
        }

        let mut parts = Vec::new();
        for method in code.items_from(body + 1) {
            let is_called_by_solution =
                code.is_public(&method) && self.called_by_solution.contains(code.name_of(&method));
            if is_called_by_solution || self.is_called_by_library(module, code, &method) {
                parts.push(method.span);
            }
        }
        if !parts.is_empty() {
            let opening = item.span.start..body + 1;
            let closing = item.span.end - 1..item.span.end;
            parts.extend([opening, closing]);
        }
        parts
    }

    /// A trait that is only a bound does not count: the `impl` itself will reach it.
    fn is_unreached_type(&self, module: &str, code: &Code, index: usize) -> bool {
        let is_bound = matches!(code.before(index), ":" | "+");
        let name = self.resolve(module, code.text(index));
        !is_bound && self.types.contains(&name) && !self.reached.contains(&name)
    }

    /// A private method can be called only from its own module.
    fn is_called_by_library(&self, module: &str, code: &Code, method: &Item) -> bool {
        let name = code.name_of(method);
        if code.is_public(method) {
            self.called_in_library.contains(name)
        } else {
            self.called_in_module.contains(&(module.into(), name.into()))
        }
    }

    /// The item that a path leads to or through: what follows the last module in it.
    fn item_named(&self, path: &[&str]) -> Name {
        let is_module = |&length: &usize| self.modules.contains_key(&path[..length].join("::"));
        let length = (0..path.len()).rfind(is_module).unwrap_or(0);
        (path[..length].join("::"), path[length].into())
    }
}

/// The name that an import of `path` brings in.
pub fn visible_name<'a>(path: &[&'a str]) -> &'a str {
    path.iter().rfind(|&&segment| segment != "self").unwrap_or(&"")
}
