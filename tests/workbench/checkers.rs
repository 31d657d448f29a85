//! A checker can cost no file, and its word counts only once it has rejected something.

use crate::desk::Desk;

const COMPARES: &str = "cmp -s \"$2\" \"$3\"";

/// `cat` passes its two cases, and so does `p.rs`. The `script` is its checker.
fn desk_with_checker(name: &str, script: &str) -> Desk {
    let desk = Desk::new(name);
    for number in ["1", "2"] {
        desk.write(&format!("test/in/{number}.txt"), format!("{number}\n"));
        desk.write(&format!("test/out/{number}.txt"), format!("{number}\n"));
    }
    desk.write("p.rs", "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }");
    desk.write("tools/check.sh", script);
    desk
}

/// `test`, `stress` and `time`, each on this `program` with this `checker`.
fn calls<'a>(program: &'a str, checker: &'a str) -> [Vec<&'a str>; 3] {
    let calls: [&[&str]; 3] = [
        &["test", "-c"],
        &["stress", "--gen", "echo", "--runs", "2", "--reference", "cat", "-c"],
        &["time", "p", "-d", "test", "--runs", "1", "--vs"],
    ];
    calls.map(|call| [call, &[program, "--judge-command", checker]].concat())
}

#[test]
fn whatever_a_checker_does_to_its_files_the_cases_stay() {
    let desk = desk_with_checker("careless checkers", &format!("{COMPARES} || exit 1\nrm \"$@\"\n"));
    for checker in ["sh tools/check.sh", "cd tools && sh check.sh", "cmp \"$2\" \"$3\" && tee log"] {
        for call in calls("cat", checker) {
            desk.run(&call, 0);
            assert_eq!(desk.bash("cat test/*/*").stdout, "1\n2\n1\n2\n", "{call:?}");
        }
    }
}

#[test]
fn the_copies_have_absolute_paths_and_their_own_names() {
    let desk = desk_with_checker("names of copies", &format!("printf '%s\\n' \"$1\" \"$3\" >seen\n{COMPARES}"));
    desk.write("test/out/2.txt", "3\n");
    desk.run(&["test", "-c", "cat", "--judge-command", "sh tools/check.sh"], 1).prints("1 of 2");
    let seen = desk.read("seen");
    assert_eq!(seen.lines().filter(|path| path.starts_with('/') && path.ends_with("/2.txt")).count(), 2, "{seen}");
}

#[test]
fn a_checker_that_never_rejects_gives_no_pass() {
    for script in [format!("{COMPARES} && echo 1.0 || echo 0.0"), format!("{COMPARES} | tee log")] {
        let desk = desk_with_checker("lenient checkers", &script);
        for call in calls("sed s/^/9/", "sh tools/check.sh") {
            let ran = desk.run(&call, 1);
            ran.says("must end with status 1").never_prints("passed").never_prints("no difference");
            assert_eq!(ran.stderr.lines().count(), 1);
        }
        for call in calls("sed s/^/9/", "true") {
            desk.run(&call, 0);
        }
    }
}

#[test]
fn any_ending_on_the_wrong_output_will_do_and_it_costs_one_call() {
    for ending in ["exit 1", "exit 2", "exit 3", "exit 127", "kill -SEGV $$"] {
        let desk = desk_with_checker("strict checkers", &format!("cat \"$2\" >>../seen\n{COMPARES} || {ending}"));
        for call in calls("cat", "cd tools && sh check.sh") {
            desk.write("seen", "");
            desk.run(&call, 0).says_nothing();
            assert_eq!(desk.read("seen"), "1\n-987654321\n2\n", "{call:?}");
        }
    }
}

#[test]
fn a_checker_may_accept_anything_on_some_cases() {
    let desk = desk_with_checker("free answers", &format!("grep -q 1 \"$1\" || {COMPARES}"));
    desk.run(&["test", "-c", "cat", "--judge-command", "sh tools/check.sh"], 0).prints("2 of 2");
    desk.run(&["test", "-c", "echo 7", "--judge-command", "sh tools/check.sh"], 1).prints("1 of 2").says_nothing();
    desk.run(&["test", "-c", "false", "--judge-command", "sh tools/check.sh"], 1).prints("0 of 2").says_nothing();
}

#[test]
fn our_own_checker_passes_a_right_program() {
    let desk = Desk::new("own checker");
    for name in ["lmaze", "cses1193", "cses1194"] {
        desk.bash(&format!("mazekit test {name} -c {name} --judge-command 'mazekit check {name}'")).ends_with_status(0);
    }
}

#[test]
fn the_changelogs_steps_mend_a_checker_that_always_ends_well() {
    let changelog = include_str!("../../docs/changelog.md");
    let prints_verdict = format!("{COMPARES} && echo OK || echo NOT OK");
    for (checker, script) in
        [(&prints_verdict[..], "./check \"$@\" | grep -qxF OK"), (COMPARES, "./check \"$@\" >> log")]
    {
        assert!(changelog.contains(script));
        let desk = desk_with_checker("mended checkers", script);
        desk.write("check", format!("#!/bin/sh\n{checker}\n"));
        desk.bash("chmod +x check");
        desk.run(&["test", "-c", "cat", "--judge-command", "sh tools/check.sh"], 0);
        desk.run(&["test", "-c", "echo 1", "--judge-command", "sh tools/check.sh"], 1).prints("1 of 2");
    }
}
