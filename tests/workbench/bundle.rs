//! Bundles build, answer, stay small, and survive awkward sources.

use crate::desk::Desk;
use crate::process::{feed, solutions};
use mazekit::Random;
use std::fs;

/// `.ci/bundles` builds each of them, and runs it on its samples.
#[test]
#[ignore = "slow"]
fn each_bundle_fits_and_carries_nothing_that_a_judge_may_forbid() {
    let desk = Desk::new("bundles");
    for (name, _) in solutions() {
        let ran = feed(desk.command(&["bundle", &name]).env("RUSTC", "no-such-rustc"), "");
        ran.ends_with_status(0).never_says("warning");
        for banned in ["///", "//!", "#[test]", "cfg(test)", "extern", "asm!", "thread"] {
            assert!(!ran.stdout.contains(banned), "{name} has {banned}");
        }
    }
}

/// Returns the bundle and what it prints.
fn bundle_and_run(desk: &Desk, source: &str) -> (String, String) {
    desk.write("mine.rs", source);
    assert_eq!(desk.run(&["bundle", "mine.rs", "-o", "one.rs"], 0).stderr, "", "{source}");
    (desk.read("one.rs"), feed(&mut desk.build("one", &["--edition=2018"]), "1 3\n...\n").stdout)
}

#[test]
#[ignore = "slow"]
fn a_bundle_is_shrunk_only_as_far_as_its_limit_asks() {
    let desk = Desk::new("limit");
    let sent = |text: &str| text.replace('\n', "\r\n").len();
    let bundle = |limit: usize| desk.bash(&format!("RUSTC=false mazekit bundle cses1192 --limit {limit}"));
    let mut last = bundle(1_000_000);
    let own_part = last.stdout.split("// The parts of").next().unwrap().to_string();
    assert!(last.stderr.is_empty());
    last.prints("\n\tpub fn count_groups(&self)");
    for said in ["written without white space\n", "with short names\n", "is over the limit"] {
        assert_eq!(bundle(sent(&last.stdout)).stdout, last.stdout);
        let smaller = bundle(sent(&last.stdout) - 1);
        smaller.says(said);
        assert_eq!(smaller.stderr.lines().count(), 1, "{}", smaller.stderr);
        smaller.ends_with_status(0);
        assert!(smaller.stdout.starts_with(&own_part));
        assert_eq!(sent(&smaller.stdout) < sent(&last.stdout), said != "is over the limit");
        last = smaller;
    }
}

#[test]
fn literals_and_comments_survive() {
    let source = r####"//! Heading
use mazekit::Grid;
/** SECRET /* nested */ doc */
fn pick<'a>(text: &'a str, _: char) -> &'a str { text } /* kept /* nested */ " */
/// SECRET
fn main() {
    let r#mod = Grid::filled(1, 2, b'"').board().cols();/**/
    print!("{}|{}|{}|", pick("// not a comment", '"'), pick(r#"a"// b"#, '\''), pick("迷宫 mazekit::x", '迷'));
    print!("{}{}", "\\\"
/// in a string", r#mod); //// kept too
}
#[allow(unused)]
#[cfg(test)]
mod tests { #[test] fn secret() { let _ = "} SECRET"; mazekit::count_paths; } }
#[cfg(test)]
const SECRET: [u8; 1] = { [1] };
"####;
    let desk = Desk::new("literals");
    for source in [source.to_string(), format!("\u{feff}{}", source.replace('\n', "\r\n"))] {
        let (bundle, printed) = bundle_and_run(&desk, &source);
        assert_eq!(printed, "// not a comment|a\"// b|迷宫 mazekit::x|\\\"\n/// in a string2");
        assert!(bundle.starts_with("// Heading\n"));
        assert!(bundle.contains("/* kept /* nested */ \" */"));
        assert!(!bundle.contains("SECRET"));
        assert!(!bundle.contains("count_paths"));
        assert!(!bundle.contains("Scanner"));
    }
}

#[test]
#[ignore = "slow"]
fn every_way_to_import_works() {
    let desk = Desk::new("imports");
    for (head, call) in [
        ("use mazekit::{{Grid as Board}, Direction::{self, Up}};", "{ let _: Direction = Up; Board::filled(2, 3, 0).board().cols() }"),
        ("use mazekit::*;", "Grid::filled(2, 3, 0).board().cols()"),
        ("", "mazekit::Grid::filled(2, 3, 0).board().cols()"),
        ("", "::mazekit::Grid::filled(2, 3, 0).board().cols()"),
        ("use mazekit as kit;", "kit::Grid::filled(2, 3, 0).board().cols()"),
        ("use {mazekit::{self, Grid}, std::cmp};", "cmp::min(Grid::filled(2, 3, 0).board().cols(), mazekit::MAX_CELLS)"),
        ("#![allow(unused)]\nextern crate mazekit;", "mazekit::Grid::filled(2, 3, 0).board().cols()"),
        ("const N: usize = 3; mod a { use mazekit::Grid; pub fn f() -> usize { Grid::filled(2, crate::N, 0).board().cols() } }", "a::f()"),
        ("const N: usize = 3; macro_rules! m { () => { mazekit::Grid::filled(2, $crate::N, 0).board().cols() } }", "m!()"),
        ("extern crate mazekit as kit;", "kit::Grid::filled(2, 3, 0).board().cols()"),
        ("#[allow(unused)] pub(crate) use mazekit;", "mazekit::Grid::<u8>::filled(2, 3, 0).board().cols()"),
        ("use mazekit::*;", "(0..MAX_CELLS).len().count_ones() + 2"),
        ("use mazekit::*;", "format!(\"{MAX_CELLS:>5}\").len() - 7"),
        ("mod io { macro_rules! read { () => { 3 } } pub(crate) use read; }", "io::read!()"),
        ("", "{ let include = 3; if include != 0 { include } else { 0 } }"),
        ("#[cfg(any())] mod debug; #[cfg(any())] fn f() { include!(\"x\"); }", "3"),
        ("use std::collections::{self, hash_map};", "{ let _: Option<hash_map::RandomState> = None; collections::BTreeSet::from([1, 2, 3]).len() }"),
    ] {
        let source = format!("{head}\nfn main() {{ print!(\"{{}}\", {call}); }}\n");
        assert_eq!(bundle_and_run(&desk, &source).1, "3", "{source}");
    }
}

/// The name after each `fn`, outside comments.
fn functions_in(source: &str) -> Vec<String> {
    let lines = source.lines().filter(|line| !line.trim().starts_with("//"));
    let names = lines.filter_map(|line| line.split_once("fn ")?.1.split(['(', '<']).next());
    names.map(String::from).collect()
}

#[test]
#[ignore = "slow"]
fn a_program_that_calls_everything_answers_alike_in_every_form() {
    let desk = Desk::new("whole");
    desk.write("all.rs", fs::read("tests/programs/every_call.rs").unwrap());
    let library =
        format!("rustc --edition 2021 --crate-type lib --crate-name mazekit {}/src/lib.rs", env!("CARGO_MANIFEST_DIR"));
    assert_eq!(desk.bash(&library).status, Some(0));
    let run = |name, flags: &[&str]| feed(desk.build(name, flags).args(["--to", "1,2"]), "OOO\nOXO\nOOO\nOOO\n").stdout;
    let expected = run("all", &["--edition=2021", "--extern=mazekit=libmazekit.rlib"]);
    assert!(expected.ends_with(" OX \n OOO\n OOO\n"), "{expected}");

    let mut limit = usize::MAX;
    for (form, edition) in [("readable", "2015"), ("dense", "2018"), ("short", "2024")] {
        desk.bash(&format!("RUSTC=false mazekit bundle all.rs --limit {limit} -o {form}.rs"));
        assert_eq!(run(form, &["--edition", edition]), expected, "{form}");
        limit = desk.read(&format!("{form}.rs")).len();
    }
    assert!(desk.read("short.rs").contains("with short names"));
    let readable = desk.read("readable.rs");
    let library_part = readable.split("// The parts of").nth(1).unwrap();
    let outside_ascii: String = library_part.chars().filter(|symbol| !symbol.is_ascii()).collect();
    assert_eq!(outside_ascii, "一条迷宫路径");
    assert_eq!(desk.run(&["bundle", "short.rs"], 0).stdout, desk.read("short.rs"));

    // The textbook's call keeps the tuned search in a bundle, so the twin would save nothing beside it.
    desk.write("most.rs", desk.read("all.rs").replace("mark_shortest_path", "mark_first_path"));
    desk.bash("RUSTC=false mazekit bundle most.rs --limit 1 -o twin.rs");
    assert!(desk.read("twin.rs").contains("with a slower shortest_path"));
    assert_eq!(run("twin", &["--edition=2021"]), run("most", &["--edition=2021", "--extern=mazekit=libmazekit.rlib"]));

    // The program must really call everything: each function of the library is in its bundle.
    let print_library =
        format!("find {}/src -name '*.rs' | xargs sed -s '/^#.*cfg(test)/,$d'", env!("CARGO_MANIFEST_DIR"));
    let mut missing = functions_in(&desk.bash(&print_library).stdout);
    assert!(missing.len() > 300);
    for bundled in functions_in(&desk.read("readable.rs")) {
        if let Some(at) = missing.iter().position(|name| *name == bundled) {
            missing.remove(at);
        }
    }
    // `Args` may read stdin beside the scanner, so it shares its streams with std.
    assert_eq!(missing, ["holding_back", "scanner_reading_ahead"]);
}

#[test]
#[ignore = "slow"]
fn a_program_that_forbids_unsafe_can_use_all_but_the_sets() {
    let desk = Desk::new("no unsafe");
    let calls = "let grid = Scanner::new(&b\"..\"[..]).glyph_grid_to_end(b\".\").unwrap();
        let board = grid.board();
        let (from, to) = board.corners();
        let _ = Distances::new(&grid, [from], |_| true);
        let _ = Groups::find(board, SIDES, |_| true, |_, _| true);
        let _ = UnionFind::new(board).join(from, to);
        let _ = count_paths(&grid, from, to, |_| true);
        let _ = Search::new(board).unwrap().pop();";
    desk.write("a.rs", format!("#![forbid(unsafe_code)]\nuse mazekit::*;\nfn main() {{ {calls} }}"));
    desk.run(&["bundle", "a.rs"], 0).never_says("warning");
}

#[test]
#[ignore = "slow"]
fn each_export_builds_with_only_what_it_reaches() {
    let library = fs::read_to_string("src/lib.rs").unwrap();
    let desk = Desk::new("exports");
    for line in library.lines().filter(|line| line.starts_with("pub use")) {
        let names = line.rsplit("::").next().unwrap();
        desk.write("x.rs", format!("#![allow(unused_imports)]\nuse mazekit::{names}\nfn main() {{}}\n"));
        assert_eq!(desk.run(&["bundle", "x.rs", "--edition", "2015", "--limit", "999999"], 0).stderr, "", "{line}");
    }
    let (bundle, _) =
        bundle_and_run(&desk, "// Scanner\nfn count_paths() {}\nfn main() { count_paths(); mazekit::Random::new(1); }");
    assert!(bundle.contains("mod random {"));
    assert!(!bundle.contains("fn below"));
    assert!(!bundle.contains("mod grid"));
}

#[test]
#[ignore = "slow"]
fn the_solutions_macros_stay_out_of_the_library() {
    let source = "use std::io::Write;
        macro_rules! format { ($n:expr) => { $n.to_string() }; }
        macro_rules! matches { () => { 1 }; }
        fn main() -> std::process::ExitCode { mazekit::run(|input, out| {
            let (rows, cols) = input.size()?;
            Ok(write!(out, \"{}\", format!(input.glyph_grid(rows, cols, b\".\")?.board().cols() * matches!()))?)
        }) }";
    assert_eq!(bundle_and_run(&Desk::new("macros"), source).1, "3");
}

#[test]
fn a_private_method_never_takes_the_place_of_the_users_own() {
    let source = "use mazekit::{Cell, Direction, Grid};
        trait Mine: Sized {
            fn step(self, _: Direction, _: usize) -> u8 { 1 }
            fn append(self, _: &[u8]) -> u8 { 2 }
        }
        impl Mine for Cell {}
        impl Mine for &mut Grid {}
        fn main() {
            let mut grid = Grid::filled(2, 2, 0u8);
            let cell = grid.board().corners().0;
            print!(\"{:?} {:?}\", cell.step(Direction::Down, 2), (&mut grid).append(b\"ab\"));
        }";
    assert_eq!(bundle_and_run(&Desk::new("private"), source).1, "1 2");
}

#[test]
#[ignore = "slow"]
fn what_may_fail_on_the_judge_is_written_with_a_warning() {
    let desk = Desk::new("warnings");
    for (line, warning) in [
        (
            "use proconio::input;",
            "bad.rs:3: the bundle does not build here: error[E0432]: unresolved import `proconio`",
        ),
        ("use std::collections::*; fn f() { itertools::sorted([1]); }", "itertools"),
        ("extern crate nowhere;", "bad.rs:3: the bundle does not build"),
        ("const V: &str = env!(\"CARGO_PKG_NAME\");", "bad.rs:3: the bundle does not build"),
        ("#![forbid(unused_imports)] use mazekit::Grid; fn f(_: Grid) {}", "unused_imports"),
        ("#![forbid(unsafe_code)] use mazekit::mark_shortest_path;", "unsafe"),
        ("#![deny(unsafe_code, unreachable_pub)] #[allow(unused)] use mazekit::mark_shortest_path;", ""),
        ("#[cfg(feature = \"local\")] mod debug;", ""),
    ] {
        desk.write("bad.rs", format!("//! One\n/*! Two */\n{line}\nfn main() {{}}\n"));
        let ran = desk.run(&["bundle", "bad.rs"], 0);
        ran.prints("fn main").says(warning);
        assert_eq!(ran.stderr.is_empty(), warning.is_empty(), "{line}: {}", ran.stderr);
    }
    desk.write("bad.rs", "use proconio::input;\n");
    let without_compiler = feed(desk.command(&["bundle", "bad.rs"]).env("RUSTC", "no-such-rustc"), "");
    assert_eq!(without_compiler.ends_with_status(0).stdout, "use proconio::input;\n");
}

#[test]
#[ignore = "slow"]
fn what_cannot_be_bundled_is_named_and_overwrites_nothing() {
    let desk = Desk::new("refusals");
    desk.write("old.rs", "old");
    for (line, cause) in [
        (&b"mod helper;"[..], "another file"),
        (b"const A: &str = include_str!(\"a\");", "another file"),
        (b"use mazekit::{Grid, Dijkstra};", "no Dijkstra"),
        (b"#[cfg(not(feature = \"local\"))] mod helper;", "another file"),
        (b"#[cfg(all())] const A: &str = include_str!(\"a\");", "another file"),
        (b"const A: &str = \"open;", "string never ends"),
        (b"/* /* */", "comment never ends"),
        (b"fn f() {", "is missing"),
        (b"fn f() { ) }", "closes nothing"),
        (b"// \xff", "not UTF-8"),
    ] {
        desk.write("bad.rs", [b"// first\r\n", line, b"\nfn main() {}\n"].concat());
        let ran = desk.run(&["bundle", "bad.rs", "-o", "old.rs"], 1);
        assert!(ran.stderr.starts_with("mazekit: bad.rs:2: "), "{ran:?}");
        ran.says(cause);
    }
    desk.write("huge.rs", vec![b' '; 2 << 20]);
    desk.write("folder.rs/x", "");
    desk.run(&["bundle", "huge.rs"], 2).says("limit is 1 MB");
    desk.run(&["bundle", "folder.rs"], 2).says("folder.rs");
    desk.run(&["bundle", "old.rs", "-o", "./old.rs"], 2).says("the input itself");
    desk.run(&["bundle", "nothing"], 2).says("cses1192 cses1193");
    assert_eq!(desk.read("old.rs"), "old");
}

#[test]
#[ignore = "slow"]
fn damaged_sources_never_crash_the_bundler() {
    let desk = Desk::new("damaged");
    let mut random = Random::new(11);
    let pieces = [
        "\"",
        "'",
        "r#",
        "/*",
        "///",
        "#[test]",
        "{",
        "::",
        "mazekit",
        " use ",
        " as ",
        "é",
        "\\",
        "#[cfg(test)] mod",
        "*",
    ];
    for _ in 0..50 {
        let mut source = fs::read_to_string("bin/judges/cses1193.rs").unwrap();
        for _ in 0..1 + random.below(3) {
            let at = (0..=random.below(source.len())).rfind(|&at| source.is_char_boundary(at)).unwrap();
            source.insert_str(at, pieces[random.below(pieces.len())]);
        }
        desk.write("x.rs", &source);
        let ran = feed(desk.command(&["bundle", "x.rs"]).env("RUSTC", "no-such-rustc"), "");
        if ran.status != Some(0) {
            ran.is_refusal(1);
        }
    }
}

#[test]
fn only_a_whole_import_of_the_crate_is_dropped() {
    let desk = Desk::new("not an import");
    let source = "m! { {} crate mazekit; }\n";
    desk.write("x.rs", source);
    assert_eq!(desk.run(&["bundle", "x.rs"], 0).stdout, source);
}
