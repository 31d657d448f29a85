//! The library's source, cut down to the modules that some names need.

use super::lexer::{lex, Code, Kind, Token};
use super::strip::{drop_tests_and_docs, drop_unused_functions, print};
use std::collections::{BTreeMap, BTreeSet};

/// Each file of `src/`, by module path.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

fn tokens_of(module: &str) -> Vec<Token<'static>> {
    let source = SOURCES.iter().find(|source| source.0 == module).map_or("", |source| source.1);
    let mut tokens = lex(source).expect("the library has been compiled");
    drop_tests_and_docs(&mut tokens);
    // The library's remarks are for its maintainers, and a judge limits the bytes.
    let is_remark = |token: &&mut Token<'_>| token.kind == Kind::Comment && !token.text.contains("SAFETY");
    tokens.iter_mut().filter(is_remark).for_each(|token| token.kind = Kind::Dropped);
    tokens
}

/// The module that the path at `index`, which starts with `crate`, leads into, and the index after.
fn module_at(code: &Code<'_, '_>, mut index: usize) -> Option<(&'static str, usize)> {
    let mut segments = Vec::new();
    while code.text(index + 1) == "::" {
        index += 2;
        segments.push(code.text(index));
        if let Some(source) = SOURCES.iter().find(|source| source.0 == segments.join("::")) {
            return Some((source.0, index + 1));
        }
    }
    None
}

/// Each public name with its module, as `lib.rs` exports them.
pub fn exports() -> BTreeMap<String, &'static str> {
    let (tokens, mut exports) = (tokens_of("lib"), BTreeMap::new());
    let code = Code::new(&tokens);
    let paths = code.indices().filter(|&index| code.text(index) == "crate");
    for (module, after) in paths.filter_map(|index| module_at(&code, index)) {
        let names = (after + 1..code.skip(after + 1)).filter(|&index| code.token(index).kind == Kind::Word);
        exports.extend(names.map(|index| (code.text(index).to_string(), module)));
    }
    exports
}

/// A `mod mazekit` that offers `names`, all of which are [`exports`], to a solution that has
/// these `words`. The modules are merged into one, since their imports would fill a tenth of it.
pub fn module_for(names: &BTreeSet<String>, words: &BTreeSet<&str>) -> String {
    let exports = exports();
    let mut wanted: Vec<&str> = names.iter().map(|name| exports[name]).collect();
    let (mut modules, mut imports) = (BTreeMap::new(), Imports::new());
    while let Some(module) = wanted.pop() {
        modules.entry(module).or_insert_with(|| without_imports(module, &mut wanted, &mut imports));
    }

    let mut tokens = Vec::new();
    for (module, mut body) in modules {
        let heading = format!("// {module}");
        let heading = [(Kind::Space, "\n".into()), (Kind::Comment, heading), (Kind::Space, "\n".into())];
        tokens.extend(heading.map(|(kind, text)| Token { kind, text: text.into(), line: 0 }));
        drop_redundant_marks(&mut body, exports.values().any(|&from| from == module));
        tokens.extend(body);
    }
    drop_unused_functions(&mut tokens, words);
    // Tabs save a judge's bytes.
    for token in tokens.iter_mut().filter(|token| token.kind == Kind::Space) {
        token.text = token.text.replace("    ", "\t").replace("\n\n\t", "\n\t").into();
    }

    let list = |names: &BTreeSet<String>| match names.iter().cloned().collect::<Vec<_>>().join(", ") {
        one if names.len() == 1 => one,
        several => format!("{{{several}}}"),
    };
    let imports: String = imports.iter().map(|(from, names)| format!("use {from}::{};\n", list(names))).collect();
    format!(
        "\n// The parts of mazekit {} (MIT-0) that the code above uses.\n\
         #[allow(dead_code, unused_imports)]\nmod mazekit {{\npub use self::parts::{};\nmod parts {{\n{imports}{}}}\n}}\n",
        env!("CARGO_PKG_VERSION"),
        list(names),
        print(&tokens, false),
    )
}

/// What the merged modules import from std and from enums, by the path that it comes from.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// A module's tokens. What it imports goes to `wanted`, and to `imports` if it still needs a `use`.
fn without_imports(module: &str, wanted: &mut Vec<&'static str>, imports: &mut Imports) -> Vec<Token<'static>> {
    let mut tokens = tokens_of(module);
    let (code, mut statements) = (Code::new(&tokens), Vec::new());
    for first in code.indices().filter(|&index| code.text(index) == "use") {
        let end = (first..).find(|&index| code.text(index) == ";").unwrap_or(first);
        let leaves = (first..end).rev().find(|&index| code.text(index) == "::").unwrap_or(first);
        let own = module_at(&code, first + 1).filter(|_| code.text(first + 1) == "crate");
        wanted.extend(own.map(|(module, _)| module));
        let from: String = match own {
            Some((_, after)) => (after + 1..leaves).map(|index| code.text(index)).collect(),
            None => (first + 1..leaves).map(|index| code.text(index)).collect(),
        };
        for leaf in (leaves..end).filter(|&index| code.token(index).kind == Kind::Word) {
            let (from, name) = match (from.rsplit_once("::"), code.text(leaf)) {
                (parts, "self") => parts.unwrap_or_default(),
                (_, name) => (from.as_str(), name),
            };
            if !from.is_empty() {
                imports.entry(from.into()).or_default().insert(name.into());
            }
        }
        statements.push(code.places[first]..=code.places[end]);
    }
    statements.into_iter().flatten().for_each(|place| tokens[place].kind = Kind::Dropped);
    tokens
}

/// Drops what says nothing inside one module, which includes `pub` where nothing is exported.
fn drop_redundant_marks(tokens: &mut [Token<'_>], has_exports: bool) {
    let code = Code::new(tokens);
    let marks = &["# [ inline ]", "# [ non_exhaustive ]", "pub ( crate )", "pub"][..if has_exports { 3 } else { 4 }];
    let found = |index| marks.iter().find(|mark| code.reads(index, mark)).map(|mark| (index, mark.split(' ').count()));
    let spans: Vec<_> =
        code.indices().filter_map(found).map(|(at, count)| code.places[at]..code.places[at + count]).collect();
    for span in spans {
        tokens[span].iter_mut().for_each(|token| (token.kind, token.text) = (Kind::Dropped, "".into()));
    }
}
