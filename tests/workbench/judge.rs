//! `mazekit test`: every verdict, and the faults that runners are known to have.

use crate::desk::{signalled, Desk};
use crate::process::solutions;
use std::path::Path;
use std::process::Stdio;

#[test]
fn wrong_programs_earn_their_verdicts() {
    let desk = Desk::with_a_case("verdicts");
    let hog = "dd if=/dev/zero of=/dev/null bs=200M count=1";
    for (args, verdict, why) in [
        (&["-c", "cat"][..], "AC ", "MB  test/1.in\n1 of 1"),
        (&["-c", "echo 'a  b'"], "WA ", "line 1, column 3"),
        (&["-c", "printf '\\377\\376'"], "WA ", "line 1, column 1"),
        (&["-c", "echo oops >&2; exit 3"], "RE ", "exit status 3\n    oops"),
        (&["-c", "sh -c 'kill -SEGV $$'"], "RE ", "killed by SIGSEGV"),
        (&["-c", "true; sh -c 'kill -SEGV $$'; exit $?"], "RE ", "killed by SIGSEGV"),
        (&["-c", "sleep 100", "-t", "0.1"], "TLE", "ran for over 100ms"),
        (&["-c", hog, "--mle", "100"], "MLE", "used over 100 MB"),
        (&["-c", "yes"], "OLE", "wrote over 256 MB"),
        (&["-c", "yes >&2"], "OLE", "wrote over 256 MB"),
        (&["-c", "true"], "WA ", "the end of the output"),
        (&["-c", "true", "--judge-command", "sh -c 'cmp \"$0\" test/1.in && test ! -s \"$1\"'"], "AC ", "1 of 1"),
        (&["-c", "cat", "--judge-command", "sh -c 'echo no good; exit 1'"], "WA ", "no good"),
    ] {
        let ran = desk.run(&[&["test"], args].concat(), i32::from(verdict != "AC "));
        assert!(ran.stdout.starts_with(verdict), "{args:?}: {ran:?}");
        ran.prints(why);
        assert!(!ran.stdout.contains('\x1b'));
    }
    desk.run(&["test", "-c", "cat", "--judge-command", "sh -c 'exit 3'"], 1).says("checker failed");
}

#[test]
fn the_memory_shown_is_over_the_limit_exactly_when_the_verdict_is_mle() {
    let desk = Desk::new("rounding");
    for number in 1..=40 {
        desk.write(&format!("test/{number}.in"), "x\n");
        desk.write(&format!("test/{number}.out"), "x\n");
    }
    let megabytes = |line: &str| line.split_whitespace().nth(3).unwrap().parse::<f64>().unwrap();
    // Peaks differ by a few pages, so one that was shown is a limit that many runs come close to.
    let limit = megabytes(&desk.run(&["test", "-c", "cat"], 0).stdout);
    let report = desk.feed(&["test", "-c", "cat", "--mle", &limit.to_string()], "").stdout;
    assert_eq!(report.lines().count(), 41, "{report}");
    for line in report.lines().take(40) {
        assert_eq!(line.starts_with("MLE"), megabytes(line) > limit, "limit {limit}: {line}");
    }
}

#[test]
fn a_missing_program_is_a_wrong_call() {
    let desk = Desk::with_a_case("missing");
    for line in ["./nothing", "nothing-here --flag", "cat | nothing-here"] {
        let ran = desk.run(&["test", "-c", line], 2);
        assert_eq!(ran.stdout, "");
        ran.says("cannot run");
    }
}

#[test]
fn cases_run_in_natural_order_and_need_an_answer() {
    let desk = Desk::new("order");
    for name in ["10.in", "10.ans", "2.in", "2.out", "b9.in", "b9.out", "b10.in"] {
        desk.write(&format!("my cases/{name}"), "x\n");
    }
    std::os::unix::fs::symlink("/bin/cat", desk.0.join("my cat")).unwrap();
    for line in ["./my cat", "'./my cat' -"] {
        let ran = desk.run(&["test", "-c", line, "-d", "my cases"], 1);
        let lines: Vec<_> = ran.stdout.lines().map(|line| (&line[..2], line.rsplit('/').next().unwrap())).collect();
        let unanswered = ("??", "b10.in: no .out or .ans beside it");
        assert_eq!(
            lines,
            [("AC", "2.in"), ("AC", "10.in"), ("AC", "b9.in"), unanswered, ("3 ", "3 of 4 cases passed")]
        );
    }
}

#[test]
#[ignore = "slow"]
fn large_files_neither_block_nor_count_as_the_childs_memory() {
    let desk = Desk::new("large");
    for name in ["1.in", "1.out", "2.in", "2.out", "3.in", "3.out"] {
        desk.write(&format!("test/{name}"), "123456789\n".repeat(1_500_000));
    }
    desk.run(&["test", "-c", "cat", "--mle", "10"], 0);
    assert!(desk.run(&["test", "-c", "true"], 1).stdout.starts_with("WA"));
    std::fs::File::create(desk.0.join("test/1.out")).unwrap().set_len(1 << 32).unwrap();
    desk.run(&["test", "-c", "cat"], 2).says("the limit is 256 MB");
}

#[test]
#[ignore = "slow"]
fn our_solutions_pass_with_their_checkers() {
    let desk = Desk::new("ours");
    desk.write("samples/cses1193/1.in", "2 2\nA.\n.B\n");
    desk.write("samples/cses1193/1.out", "YES\n2\nDR\n");
    desk.run(&["test", "cses1193"], 0);
    std::fs::remove_dir_all(desk.0.join("samples")).unwrap();
    for (name, _) in solutions() {
        desk.run(&["test", &name], 0).prints("built-in/samples/");
    }
}

/// Starts two sleepers, one of them in a session of its own, and writes down who they are.
const SLEEPERS: &str = "sleep 100 & A=$!; setsid sleep 100 & echo $A $! > new; mv new pids";

fn assert_gone(desk: &Desk) {
    let pids = desk.read("pids");
    assert_eq!(pids.split_whitespace().count(), 2);
    assert!(pids.split_whitespace().all(|pid| !Path::new("/proc").join(pid).exists()), "{pids} live on");
    desk.assert_tidy();
}

#[test]
fn no_child_outlives_its_case() {
    let desk = Desk::with_a_case("children");
    desk.run(&["test", "-c", &format!("{SLEEPERS}; cat")], 0);
    assert_gone(&desk);
    desk.run(&["test", "-c", &format!("{SLEEPERS}; wait"), "-t", "0.5"], 1);
    assert_gone(&desk);
}

#[test]
fn no_child_outlives_ctrl_c() {
    let desk = Desk::with_a_case("interrupt");
    let workbench = desk.command(&["test", "-c", &format!("{SLEEPERS}; wait")]).stdout(Stdio::null()).spawn().unwrap();
    let (status, _) = signalled(workbench, "INT", || desk.has("pids"));
    assert_eq!(status, Some(130));
    assert_gone(&desk);
}
