//! A verdict is about the program, and not about what went wrong around it.

use crate::desk::Desk;

#[test]
fn a_program_cannot_rewrite_its_own_answer() {
    let desk = Desk::new("rewrite");
    desk.write("maze.in", "1\n");
    desk.write("maze.out", "2\n");
    let ran = desk.run(&["test", "-d", ".", "-c", "sh -c ': > maze.out'"], 1);
    ran.prints("WA");
    assert!((ran.stdout + &ran.stderr).contains("maze.out"));
    assert_eq!(desk.read("maze.out"), "2\n");
}

#[test]
#[ignore = "slow"]
fn a_crash_shows_its_reason() {
    let desk = Desk::new("crashes");
    desk.write("cases/1.in", "1\n");
    desk.write("cases/1.out", "1\n");
    desk.write("long.sh", "seq 50 >&2\necho IndexError >&2\nexit 1\n");
    desk.run(&["test", "-d", "cases", "-c", "sh long.sh"], 1).prints("IndexError");
    desk.write(
        "endless.rs",
        "#![allow(unconditional_recursion)]\nfn main() {\n    let _room = [0_u8; 9999];\n    main()\n}\n",
    );
    desk.build("endless", &[]);
    let report = desk.run(&["test", "-d", "cases", "-c", "./endless", "-t", "30"], 1).stdout;
    assert!(report.starts_with("RE"), "{report}");
    assert!(report.contains("overflow"), "{report}");
}

#[test]
fn our_own_failure_is_no_verdict() {
    let desk = Desk::new("our failures");
    let ran = desk.bash("mazekit test lmaze -c lmaze --judge-command 'mazekit check cses1139'");
    ran.ends_with_status(1).says("cses1139").never_prints("WA");

    // A limit on the size of files stands in for a full disk.
    desk.write("cases/1.in", "1\n");
    desk.write("cases/1.out", "1\n");
    desk.write("late.sh", "printf '%9000s\\n' 1\ntrue\n");
    desk.run(&["test", "-d", "cases", "-c", "sh late.sh", "--compare", "tokens"], 0);
    let ran = desk.bash("trap '' XFSZ; ulimit -f 1; mazekit test -d cases -c 'sh late.sh' --compare tokens");
    ran.ends_with_status(2).says("TMPDIR").never_prints("WA");
}

#[test]
#[ignore = "slow"]
fn an_answer_survives_two_runs_at_once_of_a_program_that_writes_over_it() {
    let desk = Desk::with_a_case("two runs");
    // The second run starts once the first one's program has written, and its own program writes last.
    let runs = desk.bash(
        "mazekit test -c 'echo x >test/1.out; touch written; sleep 0.3; echo x' &
        until test -e written; do sleep 0.01; done
        mazekit test -d . -c 'sleep 0.4; echo y >test/1.out; echo x'
        wait",
    );
    assert_eq!(desk.read("test/1.out"), "a b\r\n");
    runs.never_prints("AC");
}

#[test]
fn an_answer_survives_a_program_that_is_timed_or_that_hides_its_writing() {
    let desk = Desk::with_a_case("hidden writing");
    let hides = "cp -p test/1.out was; echo 'x yz' | tee test/1.out; touch -r was test/1.out";
    desk.run(&["test", "-c", hides], 1).prints("WA");
    desk.write("a.rs", "fn main() { std::fs::write(\"test/1.out\", \"x\").unwrap() }");
    desk.run(&["time", "a", "-d", "test", "--runs", "1"], 0);
    assert_eq!(desk.read("test/1.out"), "a b\r\n");
}
