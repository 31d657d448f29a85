//! Each step on a tiny program and a tiny library. `tests/workbench/bundle.rs` puts real bundles before `rustc`.

use super::lexer::{lex, Kind};
use super::*;

const LIBRARY: [(&str, &str); 3] = [
    ("lib.rs", "mod dice; mod coin; pub use crate::dice::Die; pub use crate::coin::toss;"),
    ("coin.rs", "pub fn toss() {}"),
    (
        "dice.rs",
        "pub struct Die;
         impl Die {
             pub fn roll(&self) -> u8 { #[cfg(test)] crate::coin::toss(); self.top_face() }
             pub fn weigh(&self) {}
             pub(crate) fn top_face(&self) -> u8 { let number = SIDES; number }
         }
         const SIDES: u8 = 6;
         const UNUSED: u8 = 0;",
    ),
];

fn code(source: &str) -> Code {
    Code::new(source.as_bytes()).unwrap()
}

fn library() -> Library {
    let mut library = Library::default();
    for (file, source) in LIBRARY {
        library.add(file, source.as_bytes()).unwrap();
    }
    library.link();
    library
}

fn names(list: &[&str]) -> BTreeSet<String> {
    list.iter().map(|name| name.to_string()).collect()
}

fn printed_library(solution: &str) -> String {
    library_module(&mut library(), &names(&["Die"]), &code(solution), Step::Readable).unwrap()
}

fn shortened(source: &str, mentioned: &[&str]) -> String {
    let mut code = code(source);
    short_names::shorten_names(&mut code, |name| name == "Die", &mentioned.iter().copied().collect());
    code.print().trim_end().into()
}

#[test]
fn the_lexer_tells_literals_and_comments_from_code() {
    for (text, kind) in [
        ("r#\"a \" b\"#", Kind::Literal),
        ("\"\\\"\"", Kind::Literal),
        ("'{'", Kind::Literal),
        ("'life", Kind::Literal),
        ("r#mod", Kind::Word),
        ("/* a /* b */ c */", Kind::Comment),
        ("//// a", Kind::Comment),
        ("/// a", Kind::Doc),
        ("::", Kind::Punctuation),
    ] {
        let kinds: Vec<Kind> = lex(text).unwrap().iter().map(|token| token.kind).collect();
        assert_eq!(kinds, [kind], "{text}");
    }
}

#[test]
fn the_lexer_names_the_line_of_an_open_bracket() {
    assert_eq!(lex("\nfn f() {\n\n").err().unwrap().line, 2);
}

#[test]
fn reading_drops_tests_and_doc_comments_but_keeps_the_heading() {
    let code = code("//! Dice\n/// Doc\nfn a() {}\n#[test]\nfn b() {}\nfn c() {} // kept\n");
    assert_eq!(code.print(), "// Dice\nfn a() {}\nfn c() {} // kept\n");
    assert_eq!(code.print_on_source_lines().lines().nth(5), Some("fn c() {} // kept"));
}

#[test]
fn an_item_runs_from_its_attributes_to_its_end() {
    let code = code("#[inline] pub(crate) fn f() -> A<{ 1 }> { 2 } const B: u8 = { 3 }; struct C;");
    let items = code.items_from(0);
    let names: Vec<&str> = items.iter().map(|item| code.name_of(item)).collect();
    assert_eq!(names, ["f", "B", "C"]);
}

#[test]
fn a_use_tree_gives_each_of_its_paths() {
    let code = code("use crate::a::{b, c::{self, d}};");
    assert_eq!(code.crate_paths(1), [vec!["a", "b"], vec!["a", "c", "self"], vec!["a", "c", "d"]]);
}

#[test]
fn a_second_file_is_refused_unless_a_cfg_may_leave_it_out() {
    assert!(single_file::check_single_file(&code("mod helper;")).is_err());
    assert!(single_file::check_single_file(&code("#[cfg(local)] mod helper;")).is_ok());
}

#[test]
fn paths_are_pointed_at_the_copy() {
    let mut code = code("use mazekit::Die;\nfn main() { ::mazekit::toss() }");
    assert_eq!(solution::redirect(&mut code, &library()).unwrap(), names(&["Die", "toss"]));
    assert_eq!(code.print(), "use crate::mazekit::Die;\nfn main() { crate::mazekit::toss() }\n");
}

#[test]
fn a_glob_takes_every_name_but_a_method() {
    let taken = solution::redirect(&mut code("use mazekit::*; fn f(die: Die) { die.toss() }"), &library()).unwrap();
    assert!(taken.contains("Die"));
    assert!(!taken.contains("toss"));
}

#[test]
fn only_what_is_reached_is_printed() {
    let printed = printed_library("Die.roll()");
    for needed in ["struct Die", "fn roll", "fn top_face", "const SIDES"] {
        assert!(printed.contains(needed), "{needed} is missing from {printed}");
    }
    for spare in ["weigh", "UNUSED", "coin"] {
        assert!(!printed.contains(spare), "{spare} is in {printed}");
    }
}

#[test]
fn the_printed_library_is_walled_off_from_the_solution() {
    let printed = printed_library("#![deny(missing_docs)] Die.roll()");
    assert!(printed.starts_with("#[allow(dead_code, unused_imports, missing_docs)]"));
    assert!(printed.contains("pub(in crate::mazekit) fn top_face"));
}

#[test]
fn only_needed_white_space_stays() {
    assert_eq!(without_white_space(&code("let a = 1 .max(b & &c) ; // d")), "let a=1 .max(b& &c);\n");
}

#[test]
fn the_commonest_name_becomes_the_shortest_in_format_strings_too() {
    let source = "fn show(count: u8) { print!(\"{count:2}\", count.len()) }";
    assert_eq!(shortened(source, &[]), "fn b(a: u8) { print!(\"{a:2}\", a.len()) }");
}

#[test]
fn however_many_methods_there_are_none_gets_a_name_of_stds() {
    let methods: String = (0..900).map(|number| format!("fn turn_{number}() {{}} ")).collect();
    let short = shortened(&format!("struct Die; impl Die {{ {methods} }}"), &[]);
    let names: Vec<&str> = short.split("fn ").skip(1).map(|rest| rest.split('(').next().unwrap()).collect();
    assert_eq!(names.len(), 900);
    assert_eq!(names.iter().find(|name| !name.ends_with('_')), None);
}

#[test]
fn exports_and_the_members_that_the_solution_mentions_keep_their_names() {
    let source = "struct Die; impl Die { fn top_face() {} }";
    assert_eq!(shortened(source, &["top_face"]), source);
}

#[test]
fn a_bundle_is_shrunk_only_if_it_does_not_fit() {
    let source = b"fn main() { mazekit::Die.roll(); }";
    let readable = bundle(source, library(), USUAL_LIMIT).unwrap();
    assert_eq!(readable.shrunk, None);
    let limit = sent_bytes(readable.text.as_bytes()) - 1;
    assert_eq!(bundle(source, library(), limit).unwrap().shrunk, Some("without white space"));
}

#[test]
fn for_debugging_each_function_tracks_its_caller() {
    let tracked = callers::with_callers_tracked("mod a { #[inline] pub(crate) fn b(c: fn()) {} fn d() {} }").unwrap();
    assert_eq!(tracked, "mod a { #[inline] #[track_caller] pub(crate) fn b(c: fn()) {} #[track_caller] fn d() {} }\n");
}

#[test]
fn a_name_that_a_path_takes_from_std_stays_even_if_we_have_it_too() {
    let source = "struct Die; impl Die { fn size_of() { std::mem::size_of::<u8>(); } }";
    assert_eq!(shortened(source, &[]), source);
}
