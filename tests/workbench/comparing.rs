//! What each way to compare accepts, and what a failure shows.

use crate::desk::Desk;
use crate::process::Ran;

/// Tests a program that prints `output`, on one case of the problem `p` with this `answer`.
#[track_caller]
fn judge(desk: &Desk, output: impl AsRef<[u8]>, answer: impl AsRef<[u8]>, flags: &[&str], status: i32) -> Ran {
    desk.write("output", output);
    desk.write("samples/p/1.in", "\n");
    desk.write("samples/p/1.out", answer);
    desk.run(&[&["test", "p", "-c", "cat output"], flags].concat(), status)
}

#[test]
fn each_way_forgives_its_own_and_names_the_next_that_would() {
    let desk = Desk::new("ways");
    let ways = ["lines", "trimmed", "tokens"];
    for (strictest, output) in ["a b\r\n", "a b \t\n\n", " a\nb", "ab\n"].into_iter().enumerate() {
        for (rank, way) in ways.into_iter().enumerate() {
            let is_accepted = rank >= strictest;
            let ran = judge(&desk, output, "a b\n", &["--compare", way], i32::from(!is_accepted));
            match ways.get(strictest) {
                Some(looser) if !is_accepted => ran.prints(&format!("--compare {looser} would accept")),
                _ => ran.never_prints("--compare"),
            };
        }
    }
}

#[test]
fn no_looser_way_is_suggested_where_blanks_are_the_answer() {
    let desk = Desk::new("no hint");
    let through_the_wrong_cells = "一条迷宫路径: \n  O\n   \n";
    judge(&desk, through_the_wrong_cells, "一条迷宫路径: \n   \n O \n", &[], 1).never_prints("--compare");

    // This answer does not show that blanks count, but another case's does, and so does the problem file.
    let header = "一条迷宫路径: \n";
    desk.write("samples/p/2.in", "\n");
    desk.write("samples/p/2.out", through_the_wrong_cells);
    judge(&desk, format!("\n{header}"), header, &[], 1).never_prints("--compare");
    desk.run(&["check", "oxdfs", "samples/p/1.in", "output", "samples/p/1.out"], 1).never_says("--compare");
}

#[test]
fn an_error_is_absolute_or_relative_to_the_answer() {
    let desk = Desk::new("reals");
    for (output, answer, error, status) in [
        ("3.0 1000000500", "3.000000 1000000000", "1e-6", 0),
        ("3.00001", "3", "1e-6", 1),
        ("1000002000", "1e9", "1e-6", 1),
        ("nan", "3", "1e-6", 1),
        ("3", "3 4", "1e-6", 1),
        ("0.500001", "0.500000", "1e-6", 0),
        ("0.5000011", "0.500000", "1e-6", 1),
        ("1000.001", "1000", "1e-6", 0),
        ("1000.0011", "1000", "1e-6", 1),
        ("900", "5.0", "1e6", 2),
        ("6", "5.0", "1", 2),
        ("110", "100", "0.1", 0),
        ("111", "100", "0.1", 1),
        ("-90", "-100", "0.1", 0),
        ("-111", "-100", "0.1", 1),
    ] {
        judge(&desk, output, answer, &["-e", error], status);
    }
}

#[test]
fn a_problem_file_sets_the_error() {
    let desk = Desk::new("error key");
    judge(&desk, "3.0", "3", &[], 1);
    desk.write("samples/p/problem.txt", "error 1e-6\ncompare tokens\n");
    judge(&desk, "3.0", "3", &[], 0);
}

#[test]
fn a_checker_counts_beside_an_error() {
    let desk = Desk::new("checker and error");
    desk.write("samples/p/1.in", "2 2\nA.\n.B\n");
    desk.write("samples/p/1.out", "YES\n2\nDR\n");
    for keys in ["compare labyrinth\nerror 1e-6", "error 1e-6\ncompare labyrinth"] {
        desk.write("samples/p/problem.txt", keys);
        desk.run(&["test", "p", "-c", "echo YES 2 RD"], 0);
    }
}

#[test]
fn a_token_is_shown_in_its_line() {
    let desk = Desk::new("columns");
    let ran = judge(&desk, "1\n\nCase #3:  3.7\n", "1\nCase #3: 3.5\n", &["-e", "1e-6"], 1);
    ran.prints("line 3, column 13\n    expected: Case·#3:·3.5↵\n    found:    Case·#3:··3.7↵");
}

#[test]
fn bytes_that_a_terminal_would_hide_are_spelled_out() {
    let desk = Desk::new("hidden bytes");
    judge(&desk, b"ab\xb5\xd9", b"ab\xb5\xd8", &[], 1).prints("WA").prints("the output is not UTF-8");
    judge(&desk, "ab\u{200b}", "ab", &[], 1).prints("found:    ab\\u{200b}↵");
}

#[test]
fn the_likely_cause_is_named() {
    let desk = Desk::new("causes");
    let in_gbk = b"\xb5\xd8\xcd\xbc\n";
    judge(&desk, in_gbk, in_gbk, &[], 0);
    for flags in [&[][..], &["--judge-command", "false"]] {
        judge(&desk, in_gbk, "地图\n", flags, 1).prints("the output is not UTF-8");
        judge(&desk, "地图\n", in_gbk, flags, 1).says("is not UTF-8; save it").never_prints("WA");
        judge(&desk, "", "1\n", flags, 1).prints("freopen");
        judge(&desk, "2\n", "1\n", flags, 1).never_prints("UTF-8").never_prints("freopen");
    }
}

#[test]
fn a_failed_program_shows_both_of_its_streams() {
    let desk = Desk::with_a_case("streams");
    let test = |ending: &str, flags: &[&str]| {
        let program = format!("echo printed; echo said >&2; {ending}");
        desk.run(&[&["test", "-c", &program], flags].concat(), 1)
    };
    test("exit 3", &[]).prints("exit status 3\n    said\n  stdout:\n    printed\n");
    test("sleep 100", &["-t", "0.5"]).prints("  stderr:\n    said\n  stdout:\n    printed\n");
    test("true", &["--judge-command", "false"]).prints("  stderr:\n    said\n  stdout:\n    printed\n");
}

#[test]
fn case_is_ignored_only_on_request() {
    let desk = Desk::new("case");
    judge(&desk, "Yes 1\n", "YES 1\n", &[], 1);
    judge(&desk, "Yes 2\n", "YES 1\n", &["--ignore-case"], 1).prints("column 5");
    judge(&desk, "Yes 1.0\n", "YES 1\n", &["--ignore-case", "-e", "0.1"], 0);
    judge(&desk, "Yes\n", "YES\n", &["--ignore-case"], 0);

    let files = ["samples/p/1.in", "output", "samples/p/1.out"];
    desk.run(&[&["check", "lmaze"], &files[..]].concat(), 1);
    desk.run(&[&["check", "lmaze", "--ignore-case"], &files[..]].concat(), 0);
    let stress = ["stress", "--gen", "echo Yes", "--reference", "cat", "-c", "tr s S", "--runs", "3", "--ignore-case"];
    desk.run(&stress, 0);

    desk.write("samples/p/problem.txt", "ignore-case\n");
    judge(&desk, "Yes\n", "YES\n", &[], 0);
}

#[test]
fn a_problem_file_with_an_error_of_one_or_more_judges_nothing_but_still_opens() {
    let desk = Desk::new("huge error");
    desk.write("samples/p/problem.txt", "error 6\ninput\n{7..7}\n");
    judge(&desk, "9", "5.0", &[], 2).says("`error` in problem.txt is 1 or more");
    judge(&desk, "9", "5.0", &["-e", "1e-6"], 1);
    assert_eq!(desk.run(&["gen", "p", "open", "1", "1"], 0).stdout, "7\n");
}

#[test]
fn stray_bytes_that_differ_look_different() {
    let desk = Desk::new("stray bytes");
    desk.write("test/1.in", b"\xff \xc3\xd4\n");
    desk.write("test/1.out", b"\xff \xb9\xac\n");
    let ran = desk.run(&["test", "-c", "cat"], 1);
    ran.prints("column 3").prints("expected: \\xff·\\xb9\\xac↵").prints("found:    \\xff·\\xc3\\xd4↵");
}
