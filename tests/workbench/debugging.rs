//! A line number is the user's own, and `--debug` names the line that misused the library.

use crate::desk::Desk;

const BAD_INDEX: &str = "/// Doc\nfn main() {\n    mazekit::Grid::filled(1, 1, 0).row(7);\n} // end\n";

#[test]
fn a_panic_in_the_library_names_no_line_of_the_users_file() {
    let desk = Desk::with_a_case("library lines");
    desk.write("walk.rs", BAD_INDEX);
    desk.run(&["run", "walk"], 101).says("mazekit-library:").never_says("walk.rs");
    desk.run(&["test", "walk", "-d", "test"], 1).prints("--debug");
}

#[test]
fn the_compiler_names_no_line_that_the_file_lacks() {
    let desk = Desk::new("compiler lines");
    for source in ["fn main() { mazekit::Grid::filled(1); }\n", "use mazekit::Grid; // and no main\n"] {
        desk.write("walk.rs", source);
        let said = desk.run(&["run", "walk"], 1).stderr;
        let places = said.matches("walk.rs:").count();
        assert!(places > 0, "{said}");
        assert_eq!(said.matches("walk.rs:1:").count(), places, "{said}");
    }
}

#[test]
#[ignore = "slow"]
fn debug_works_in_run_test_and_stress() {
    let desk = Desk::with_a_case("debug");
    desk.write("walk.rs", BAD_INDEX);
    desk.run(&["run", "walk", "--debug"], 101).says("walk.rs:3:");
    desk.run(&["test", "walk", "-d", "test", "--debug"], 1).prints("walk.rs:3:");
    desk.run(&["stress", "walk", "--gen", "echo", "--reference", "cat", "--debug"], 1).prints("walk.rs:3:");
}

#[test]
#[ignore = "slow"]
fn with_debug_every_misuse_and_an_overflow_name_their_own_lines() {
    let desk = Desk::new("misuse");
    let source = include_str!("../programs/misuse.rs");
    desk.write("misuse.rs", source);
    let misusing_lines = (1..).zip(source.lines()).filter(|(_, line)| line.trim().starts_with("&||"));
    let expected: Vec<String> = misusing_lines.map(|(number, _)| format!("misuse.rs:{number}")).collect();

    let printed = desk.run(&["run", "misuse", "--debug"], 0).stdout;
    let named: Vec<&str> = printed.lines().map(|place| place.rsplit_once(':').unwrap().0).collect();
    assert_eq!(named, expected);
}
