//! `mazekit new`: a solution that passes, in a folder that cargo knows.

use crate::desk::Desk;
use crate::process::{feed, Ran};
use std::process::Command;

fn cargo(desk: &Desk, line: &str, input: &str) -> Ran {
    let mut cargo = desk.at_work(Command::new(env!("CARGO")));
    cargo.args(line.split(' ')).args(["--offline", "--quiet", "--target-dir", "target"]);
    feed(&mut cargo, input)
}

#[test]
fn a_new_solution_builds_and_passes() {
    let desk = Desk::new("new");
    desk.run(&["new", "my-maze"], 0);
    desk.run(&["test", "my-maze"], 0).prints("1 of 1 cases passed\n");
}

#[test]
fn a_name_that_is_taken_or_odd_is_refused() {
    let desk = Desk::new("taken");
    desk.write("mine.rs", "my work");
    for name in ["mine", "lmaze", "mazekit", "../up", "a\"b"] {
        desk.run(&["new", name], 2);
    }
    desk.run(&["new", "cses1193"], 2).says("taken by a built-in solution");
    assert_eq!(desk.read("mine.rs"), "my work");
}

#[test]
fn a_failed_call_leaves_no_solution_behind() {
    let desk = Desk::new("blocked");
    desk.write("samples", "a file in the folder's place");
    desk.run(&["new", "blocked"], 2);
    assert!(!desk.has("blocked.rs"));
}

#[test]
#[ignore = "slow"]
fn cargo_checks_runs_and_documents_the_folder() {
    let desk = Desk::new("cargo");
    desk.run(&["new", "a"], 0);
    desk.run(&["new", "1193-b"], 0);
    cargo(&desk, "check --bin a", "").ends_with_status(0).says_nothing();
    assert_eq!(cargo(&desk, "run --bin 1193-b", "1 3\nS.T\n").stdout, "2\n");
    cargo(&desk, "doc -p mazekit", "").ends_with_status(0);
    assert!(desk.read("target/doc/mazekit/struct.Search.html").contains("cheapest-first"));
}

#[test]
#[ignore = "slow"]
fn the_project_has_the_library_that_is_bundled_and_changes_no_bundle() {
    let desk = Desk::new("copy");
    desk.run(&["new", "a"], 0);
    assert_eq!(desk.read(".mazekit/src/grid/board.rs"), include_str!("../../src/grid/board.rs"));
    let bare = Desk::new("no project");
    bare.write("a.rs", desk.read("a.rs"));
    assert_eq!(desk.run(&["bundle", "a"], 0), bare.run(&["bundle", "a"], 0));
}

#[test]
fn a_solution_that_is_started_again_is_listed_once() {
    let desk = Desk::new("again");
    desk.run(&["new", "a"], 0);
    let manifest = desk.read("Cargo.toml");
    std::fs::remove_file(desk.0.join("a.rs")).unwrap();
    std::fs::remove_dir_all(desk.0.join("samples")).unwrap();
    desk.run(&["new", "a"], 0).says_nothing();
    assert_eq!(desk.read("Cargo.toml"), manifest);
}

#[test]
fn in_a_checkout_a_new_solution_is_registered() {
    let desk = Desk::new("checkout");
    let package = "[package]\nname = \"mazekit\"\n";
    desk.write("Cargo.toml", package);
    desk.write("bin/mazekit/main.rs", "");
    desk.run(&["new", "turns"], 0);
    assert_eq!(desk.read("Cargo.toml"), format!("{package}\n[[bin]]\nname = \"turns\"\npath = \"bin/turns.rs\"\n"));
    assert_eq!(desk.read("samples/turns/1.out"), "5\n");
    desk.run(&["bundle", "turns"], 0).prints("struct Search");
}
