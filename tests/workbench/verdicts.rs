//! "Passed" and "no difference" are said only when they are true.

use crate::desk::Desk;

const ONE_NUMBER: &str = "input\n{1..1000}\n";

#[test]
fn a_stress_run_that_could_not_fail_says_so() {
    let desk = Desk::new("vacuous");
    desk.write("samples/number/problem.txt", ONE_NUMBER);
    let silent = desk.run(&["stress", "number", "-c", "true", "--reference", "true", "--runs", "5"], 1);
    assert!(silent.stderr.contains("freopen"), "{silent:?}");
    desk.run(&["stress", "number", "-c", "cat", "--reference", "true", "-o", "bug.in"], 1);
    assert!(desk.0.join("bug.in").exists() && !desk.0.join("bug.out").exists());

    desk.write("fixed.sh", "echo 7\n");
    let with =
        |generator| desk.run(&["stress", "--gen", generator, "-c", "wc -l", "--reference", "wc -l", "--runs", "30"], 0);
    assert!(with("sh fixed.sh").stderr.contains("seed"));
    let seeded = with("echo");
    assert!(seeded.stderr.is_empty() && seeded.stdout.contains("30 distinct inputs, 1 distinct answer"), "{seeded:?}");
}

#[test]
fn two_stress_runs_keep_both_findings() {
    let desk = Desk::new("side by side");
    desk.write("samples/number/problem.txt", ONE_NUMBER);
    desk.bash("for _ in 1 2 3 4; do mazekit stress number -c 'echo no' --reference cat & done; wait");
    for number in 1..=4 {
        assert_eq!(desk.read(&format!("samples/number/stress-{number}.out")), "1\n");
    }
}

#[test]
fn a_program_cannot_rewrite_its_own_answer() {
    let desk = Desk::new("rewrite");
    desk.write("maze.in", "1\n");
    desk.write("maze.out", "2\n");
    let ran = desk.run(&["test", "-d", ".", "-c", "sh -c ': > maze.out'"], 1);
    assert!(ran.stdout.contains("WA") && (ran.stdout + &ran.stderr).contains("maze.out"));
    assert_eq!(desk.read("maze.out"), "2\n");
}

#[test]
fn packages_run_and_no_case_is_skipped_in_silence() {
    let desk = Desk::new("packages");
    for (number, (input, answer)) in [
        ("data/secret/g1/1.in", "data/secret/g1/1.ans"),
        ("in/a.txt", "out/a.txt"),
        ("input1.txt", "output1.txt"),
        ("maze.in.1", "maze.out.1"),
        ("01", "01.a"),
    ]
    .iter()
    .enumerate()
    {
        desk.write(&format!("{number}/{input}"), "5\n");
        desk.write(&format!("{number}/{answer}"), "5\n");
        assert!(desk.run(&["test", "-d", &number.to_string(), "-c", "cat"], 0).stdout.contains("1 of 1"), "{input}");
        desk.run(&["test", "-d", &number.to_string(), "-c", "echo 6"], 1);
    }
    for (file, text) in [("0.in", "1"), ("0.out", "1"), ("large/1.in", "2"), ("large/1.out", "3")] {
        desk.write(&format!("mixed/{file}"), text);
    }
    let ran = desk.run(&["test", "-d", "mixed", "-c", "cat"], 0);
    assert!(ran.stdout.contains("1 of 1") && ran.stderr.contains("1 ") && ran.stderr.contains("-r"), "{ran:?}");
    assert!(desk.run(&["test", "-d", "mixed", "-r", "-c", "cat"], 1).stdout.contains("1 of 2"));
}

#[test]
fn a_real_answer_is_judged_within_an_error() {
    let desk = Desk::new("reals");
    desk.write("samples/real/1.in", "\n");
    desk.write("samples/real/1.out", "3.000000 1000000000\n");
    for (printed, status) in [("3.0 1000000500", 0), ("3.00001 1e9", 1), ("3 1000002000", 1), ("nan 1e9", 1), ("3", 1)]
    {
        desk.run(&["test", "real", "-c", &format!("echo {printed}"), "-e", "1e-6"], status);
    }
    desk.run(&["test", "real", "-c", "echo 3.0 1e9"], 1);
    desk.write("samples/real/problem.txt", "error 1e-6\n");
    desk.run(&["test", "real", "-c", "echo 3.0 1e9"], 0);
}

#[test]
fn a_crash_shows_its_reason() {
    let desk = Desk::new("crashes");
    desk.write("cases/1.in", "1\n");
    desk.write("cases/1.out", "1\n");
    desk.write("long.sh", "seq 50 >&2\necho IndexError >&2\nexit 1\n");
    assert!(desk.run(&["test", "-d", "cases", "-c", "sh long.sh"], 1).stdout.contains("IndexError"));
    desk.write(
        "endless.rs",
        "#![allow(unconditional_recursion)]\nfn main() {\n    let _room = [0_u8; 9999];\n    main()\n}\n",
    );
    desk.build("endless", &[]);
    let report = desk.run(&["test", "-d", "cases", "-c", "./endless", "-t", "30"], 1).stdout;
    assert!(report.starts_with("RE") && report.contains("overflow"), "{report}");
}

#[test]
fn our_own_failure_is_no_verdict() {
    let desk = Desk::new("our failures");
    let ran = desk.bash("mazekit test lmaze -c lmaze --judge-command 'mazekit check cses1139'");
    assert!(ran.status == Some(1) && ran.stderr.contains("cses1139") && !ran.stdout.contains("WA"), "{ran:?}");

    // A limit on the size of files stands in for a full disk.
    desk.write("cases/1.in", "1\n");
    desk.write("cases/1.out", "1\n");
    desk.write("late.sh", "printf '%9000s\\n' 1\ntrue\n");
    desk.run(&["test", "-d", "cases", "-c", "sh late.sh", "--compare", "tokens"], 0);
    let ran = desk.bash("trap '' XFSZ; ulimit -f 1; mazekit test -d cases -c 'sh late.sh' --compare tokens");
    assert!(ran.status == Some(2) && ran.stderr.contains("TMPDIR") && !ran.stdout.contains("WA"), "{ran:?}");

    desk.write("samples", "a file in the folder's place");
    assert_ne!(desk.feed(&["new", "blocked"], "").status, Some(0));
    assert!(!desk.0.join("blocked.rs").exists());
}
