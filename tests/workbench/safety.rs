//! No file, finding or verdict is lost, and the verdicts are a judge's.

use crate::desk::{signalled, Desk};
use crate::process::{binary, feed};
use std::os::unix::ffi::OsStrExt;
use std::process::Stdio;

#[test]
fn an_input_or_the_program_is_never_the_target() {
    let desk = Desk::new("targets");
    desk.write("m.in", "1 2\nST\n");
    desk.write("a.rs", "fn main() {}\n");
    desk.write("a.out", "#!/bin/sh\ntouch ran\n");
    desk.bash("chmod +x a.out; ln a.rs hard.rs; ln -s a.rs soft.rs");
    for line in [
        "stress lmaze -c ./a.out -o a.in",
        "stress lmaze -c 'cat | sh \"a.out\"' -o a.in",
        "stress lmaze -c true --judge-command ./a.out -o a.in",
        "show --svg m.in < m.in",
        "show m.in --svg ./m.in",
        "bundle a.rs -o hard.rs",
        "bundle a.rs -o soft.rs",
        "bundle a.rs -o new/../a.rs",
    ] {
        let ran = desk.bash(&format!("mazekit {line}"));
        ran.ends_with_status(2).says("the input itself");
    }
    assert_eq!(
        desk.bash("cat m.in a.rs; ls").stdout,
        "1 2\nST\nfn main() {}\na.out\na.rs\nhard.rs\nm.in\nsoft.rs\ntmp\n"
    );
}

#[test]
#[ignore = "slow"]
fn only_a_subcommands_own_result_is_replaced_without_a_copy() {
    let desk = Desk::new("copies");
    desk.write("m.in", "1 2\nST\n");
    for (file, first, second) in [
        ("mine.rs", "bundle cses1192 -o mine.rs", "bundle lmaze --plain -o mine.rs"),
        ("maze.rs", "bundle lmaze --plain -o maze.rs", "bundle lmaze -o maze.rs"),
        ("a.in", "show --svg a.in m.in", "show --svg a.in m.in --animate"),
        ("sol.cpp", "stress lmaze -c true -o sol.cpp", "stress oxdfs -c true -o sol.cpp"),
    ] {
        desk.write(file, "work");
        desk.bash(&format!("mazekit {first}")).says(&format!("kept as \"{file}~\""));
        let written = desk.read(file);
        desk.bash(&format!("mazekit {second}")).never_says("kept as");
        assert!(desk.read(file) != written);
        let edited = desk.read(file) + "an edit";
        desk.write(file, &edited);
        desk.bash(&format!("mazekit {first}"));
        assert_eq!(desk.read(&format!("{file}~")), "work");
        assert_eq!(desk.read(&format!("{file}~~")), edited);
    }
}

#[test]
#[ignore = "slow"]
fn a_finding_is_printed_whatever_follows() {
    let desk = Desk::new("finding");
    desk.write("file", "");
    let ran = desk.run(&["stress", "lmaze", "-c", "true", "-o", "file/bug.in"], 1);
    ran.prints("input:\n").says("cannot write");

    let stalls_later = "cat >copy; test $(wc -c <copy) -gt 40 && touch failed && exit; test -e failed && touch stalled && sleep 100; \"$0\" copy";
    let line = format!("sh -c '{stalls_later}' {}", binary("lmaze").display());
    let child = desk
        .command(&["stress", "lmaze", "-t", "100", "-o", "bug.in", "-c", &line])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (status, said) = signalled(child, "INT", || desk.has("stalled"));
    assert_eq!(status, Some(130), "{said}");
    assert!(said.contains("input:\n"), "{said}");
    assert!(said.contains("gave up: interrupted"), "{said}");
    assert!(desk.read("bug.in").len() > 40);
}

#[test]
#[ignore = "slow"]
fn ctrl_c_is_heard_while_blocked_and_ignored_signals_stay_ignored() {
    let desk = Desk::with_a_case("signals");
    assert_eq!(desk.bash("trap '' CHLD; exec mazekit test -c cat").status, Some(0));
    assert_eq!(desk.bash("nohup mazekit test -c 'kill -HUP $PPID; sleep 0.1; cat'").status, Some(0));
    desk.bash("rm test/1.in; mkfifo test/1.in");
    for args in [&["test", "-c", "cat"][..], &["time", "lmaze", "--size", "15000", "15000", "--family", "perfect"]] {
        let child = desk.command(args).stdout(Stdio::piped()).spawn().unwrap();
        assert_eq!(signalled(child, "INT", || desk.0.join("tmp").read_dir().unwrap().count() > 0).0, Some(130));
        desk.assert_tidy();
    }
}

#[test]
#[ignore = "slow"]
fn the_status_is_the_verdict_whatever_happens_to_stdout() {
    let desk = Desk::with_a_case("stdout");
    assert_eq!(desk.bash("mazekit test -c cat >/dev/full").status, Some(0));
    assert_eq!(desk.bash("mazekit stress lmaze -c true -o bug.in >/dev/full").status, Some(1));
    let ran = desk.bash(
        "(exec mazekit test -c false > >(cat >log; touch done)); echo $?; until test -e done; do sleep 0.01; done",
    );
    assert_eq!(ran.stdout, "1\n", "{ran:?}");
    assert!(desk.read("log").starts_with("RE "), "{ran:?}");
    for number in 2..3000 {
        desk.write(&format!("test/{number}.in"), "x\n");
        desk.write(&format!("test/{number}.out"), "y\n");
    }
    assert_eq!(desk.bash("set -o pipefail; mazekit test -c cat | head -1").status, Some(1));
}

#[test]
fn an_ans_file_comes_first_and_must_be_text() {
    let desk = Desk::with_a_case("answers");
    desk.write("test/1.ans", "c\n");
    desk.run(&["test", "-c", "cat"], 1).says("\"test/1.ans\", which is taken as the answer");
    desk.write("test/1.ans", b"\xff\xfe2\0");
    let ran = desk.run(&["test", "-c", "cat"], 1);
    ran.says("\"test/1.ans\" is not UTF-8").never_prints("WA");
}

#[test]
#[ignore = "slow"]
fn a_folder_whose_name_is_no_text_is_tested() {
    let desk = Desk::new("gbk");
    let gbk = std::ffi::OsStr::from_bytes(b"\xb5\xd8\xcd\xbc");
    desk.write("open/1.in", "2 2\nA.\n.B\n");
    std::fs::rename(desk.0.join("open"), desk.0.join(gbk)).unwrap();
    for (args, status) in [
        (&["-c", "cat", "--judge-command", "sh -c 'cmp \"$0\" \"$1\" && cmp \"$2\" /dev/null'"][..], 0),
        (&["cses1193"], 0),
        (&["cses1193", "-c", "echo NO"], 1),
        (&["cses1193", "-c", "echo YES 4 RLRD"], 1),
    ] {
        assert_eq!(feed(desk.command(&["test", "-d"]).arg(gbk).args(args), "").status, Some(status), "{args:?}");
    }
}

#[test]
#[ignore = "slow"]
fn the_stack_and_the_costs_are_those_of_a_judge() {
    let desk = Desk::with_a_case("costs");
    let deep = "fn dive(n: u32) -> u32 { let pad = std::hint::black_box([n; 16]); if n == 0 { 0 } else { dive(n - 1) ^ std::hint::black_box(&pad)[3] } }";
    desk.write("q.rs", format!("{deep} fn main() {{ std::hint::black_box(dive(1_000_000)); println!(\"a b\") }}"));
    assert_eq!(desk.bash("TMPDIR=tmp mazekit test q.rs -d test").status, Some(0));
    desk.run(&["test", "q.rs", "-d", "test", "--stack", "8"], 1).prints("most likely a stack overflow");

    // The first never ends, and the halves of the second are within the limit only one by one.
    let half = "dd if=/dev/zero of=/dev/null bs=40M";
    for line in ["cd . && dd if=/dev/zero of=/dev/null bs=300M; true".into(), format!("{half} | {half}")] {
        let said = desk.run(&["test", "-c", &line, "--mle", "64"], 1).stdout;
        let figures: Vec<f64> = said.split_whitespace().take(5).filter_map(|word| word.parse().ok()).collect();
        assert!(said.starts_with("MLE"), "{said}");
        assert!(figures[0] > 2.0, "{said}");
        assert!(figures[1] > 64.0, "{said}");
    }
    let time = ["time", "lmaze", "--size", "3", "3", "--mle", "64", "--vs", "dd if=/dev/zero of=/dev/null bs=300M"];
    desk.run(&time, 1).says("MLE");
}

#[test]
fn an_answer_is_put_back_even_if_no_copy_can_be_made_beside_it() {
    let desk = Desk::new("no room for a copy");
    // With a `~`, the name would be too long.
    let stem = format!("test/{}", "n".repeat(251));
    desk.write(&format!("{stem}.in"), "input\n");
    desk.write(&format!("{stem}.out"), "answer\n");
    desk.run(&["test", "-c", &format!("echo mine | tee {stem}.out")], 1).prints("0 of 1 cases");
    assert_eq!(desk.read(&format!("{stem}.out")), "answer\n");

    let ran = desk.run(&["test", "-c", &format!("rm {stem}.out && mkdir {stem}.out")], 1);
    let (_, rescued) = ran.stderr.trim_end().rsplit_once("copy the answer back from ").unwrap();
    assert_eq!(desk.read(rescued.trim_matches('"')), "answer\n");
}
