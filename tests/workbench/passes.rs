//! A pass says whose it is, and has compared something.

use crate::desk::Desk;
use crate::process::{binary, Ran};

fn last_line(ran: &Ran) -> &str {
    ran.stdout.lines().last().unwrap()
}

#[test]
#[ignore = "slow"]
fn the_last_line_says_when_the_built_in_solution_was_tested() {
    let desk = Desk::new("whose pass");
    desk.write("src/bin/cses1192.rs", "fn main() {}");
    desk.write("tests/1.in", "1 3\n.#.\n");
    desk.write("tests/1.out", "2\n");
    let test = ["test", "cses1192", "-d", "tests"];
    assert_eq!(last_line(&desk.run(&test, 0)), "1 of 1 cases passed; the built-in solution was tested");
    let plain = desk.run(&["stress", "oxbfs", "--plain", "--runs", "9"], 0);
    assert!(last_line(&plain).ends_with("; the built-in solution was tested"));
    let failed = desk.run(&["stress", "oxbfs", "--plain", "--reference", "cat"], 1);
    assert!(last_line(&failed).ends_with("; the built-in solution was tested"));

    let command = binary("cses1192").display().to_string();
    desk.run(&[&test[..], &["-c", &command]].concat(), 0).never_prints("built-in");
    desk.run(&["stress", "cses1192", "-c", &command, "--runs", "30"], 0).never_prints("built-in");
    desk.write("cses1192.rs", "fn main() { println!(\"2\") }");
    desk.run(&test, 0).never_prints("built-in");
}

#[test]
fn outside_a_checkout_a_reference_needs_a_program_of_the_users_to_test() {
    let desk = Desk::new("nothing to test");
    desk.run(&["stress", "cses1192", "--reference", "echo 0"], 2).is_refusal(2).says("-c CMD");
    assert!(!desk.has("samples"));
}

#[test]
fn answers_that_are_all_empty_earn_no_pass_without_a_checker() {
    let desk = Desk::new("empty answers");
    for (number, answer) in [(1, ""), (2, "\u{feff}"), (3, "\r\n")] {
        desk.write(&format!("test/{number}.in"), "x");
        desk.write(&format!("test/{number}.ans"), answer);
    }
    let silent = ["test", "-c", "true", "--compare", "tokens"];
    desk.run(&silent, 1).prints("every answer is empty").prints("0 of 3").never_prints("AC");
    desk.run(&["test", "-c", "cat"], 1).prints("WA");
    desk.run(&["test", "-c", "true", "--judge-command", "true"], 0);
    desk.write("test/3.ans", "x");
    desk.run(&silent, 1).prints("2 of 3");
}

#[test]
fn outputs_that_never_vary_earn_no_pass() {
    let desk = Desk::new("no variety");
    let stress = |tested, reference, more: &[&str], status| {
        desk.run(&[&["stress", "--gen", "echo", "-c", tested, "--reference", reference], more].concat(), status)
    };
    for program in ["true", "echo 7"] {
        stress(program, program, &["--runs", "5"], 1).is_refusal(1).says("freopen");
        stress(program, program, &["--runs", "5", "--judge-command", "true"], 1).is_refusal(1);
    }
    stress("true", "true", &["--runs", "1"], 1).says("every answer is empty");
    stress("true", "true", &["--runs", "1", "--judge-command", "true"], 1).says("every answer is empty");
    stress("echo 7", "echo 7", &["--runs", "1"], 0);
    // A checker may need no answer.
    stress("cat", "true", &["--runs", "5", "--judge-command", "sh -c 'cmp - \"$1\"'"], 0);
}
