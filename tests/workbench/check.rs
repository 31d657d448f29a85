//! The checkers accept every right answer and explain every wrong one.

use crate::desk::Desk;

fn check_all(name: &str, input: &str, expected: &str, answers: &[(&str, i32, &str)]) {
    let desk = Desk::new(&format!("check {name} {}", expected.len()));
    desk.write("in", input);
    desk.write("expected", expected);
    for (actual, status, why) in answers {
        desk.write("actual", actual);
        let ran = desk.run(&["check", name, "in", "actual", "expected"], *status);
        ran.says(why);
    }
    desk.run(&["check", name, "in", "missing", "expected"], 3);
}

#[test]
fn any_shortest_way_passes() {
    let input = "3 3\nA..\n.#.\n..B\n";
    check_all(
        "cses1193",
        input,
        "YES\n4\nRRDD\n",
        &[
            ("YES\r\n4\r\nDDRR", 0, "ok"),
            ("YES\n4\nRDRD\n", 1, "move 2 enters a wall at 2,2"),
            ("YES\n1\nU\n", 1, "move 1 leaves the map at 1,1"),
            ("YES\n2\nRR\n", 1, "end at 1,3, not at B"),
            ("YES\n6\nRLRRDD\n", 1, "6 moves, but 4 are enough"),
            ("NO\n", 1, "there is a way"),
            ("YES\n3\nRRDD\n", 2, "number of moves"),
            ("YES\n4\nRRDX\n", 2, "move 4 is 'X'"),
            ("YES\n4\nRRDD\nmore", 2, "expected NO"),
            ("", 2, "expected NO"),
        ],
    );
    check_all("cses1193", input, "NO\n", &[("YES\n4\nRRDD\n", 3, "NO is expected")]);
}

#[test]
fn any_safe_escape_passes() {
    check_all(
        "cses1194",
        "3 5\n##.##\n..A.M\n##.##\n",
        "YES\n1\nU\n",
        &[
            ("YES\n2\nLL\n", 0, "ok"),
            ("YES\n1\nD\n", 0, "ok"),
            ("YES\n2\nRR\n", 1, "move 1 meets a monster at 2,4"),
            ("YES\n0\n\n", 1, "not on the edge"),
        ],
    );
}

#[test]
fn only_line_ends_are_forgiven() {
    check_all(
        "oxdfs",
        "",
        "\u{feff}路: \r\n  X\r\n",
        &[
            ("路: \n  X\n", 0, "ok"),
            ("路: \r  X", 0, "ok"),
            ("路:\n  X\n", 1, "line 1, column 3\n    expected: 路:·↵\n    found:    路:↵"),
            ("路: \n \tX\n", 1, "line 2, column 2\n    expected: ··X↵\n    found:    ·→X↵"),
            ("路: \n  X\n\n", 1, "line 3, column 1\n    expected: (the end of the output)"),
            ("路: \n\x1b[2J", 1, "\\u{1b}[2J"),
        ],
    );
}

#[test]
fn without_an_answer_file_it_judges_or_says_that_it_needs_one() {
    let desk = Desk::new("check without answer");
    desk.write("test/1.in", "2 2\nA.\n.B\n");
    desk.write("right", "YES\n2\nRD\n");
    desk.write("wrong", "NO\n");
    desk.write("empty", "");
    for no_answer in [&[][..], &[""], &["empty"]] {
        desk.run(&[&["check", "cses1193", "test/1.in", "right"], no_answer].concat(), 0);
        desk.run(&[&["check", "cses1193", "test/1.in", "wrong"], no_answer].concat(), 1);
    }
    desk.run(&["check", "lmaze", "test/1.in", "right"], 3).says("needs a file with the right answer");
    #[cfg(target_os = "linux")]
    desk.bash("mazekit test -c cat --judge-command 'mazekit check lmaze'").says("needs a file").never_prints("WA");
}

#[test]
fn a_checker_ignores_case_on_request() {
    let desk = Desk::new("check case");
    desk.write("in", "2 2\nA.\n.B\n");
    desk.write("actual", "Yes\n2\nrd\n");
    desk.run(&["check", "cses1193", "in", "actual"], 2);
    desk.run(&["check", "cses1193", "in", "actual", "--ignore-case"], 0);
}

#[test]
fn no_error_ends_with_the_status_of_a_verdict() {
    let desk = Desk::new("check errors");
    desk.write("a", "1\n");
    desk.write("samples/broken/problem.txt", "compare roughly\n");
    for call in ["", "nonesuch a a a", "lmaze a", "lmaze a a a a", "lmaze a a a --nonesuch", "broken a a a"] {
        desk.bash(&format!("mazekit check {call}")).is_refusal(3);
    }
}
