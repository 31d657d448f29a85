//! A user's own problem: `problem.txt`, and every subcommand on it.

use crate::desk::Desk;
use crate::process::{binary, feed};
use mazekit::Random;

const SPELLING: &str = "road .\nwall #\nstart S\ntarget T\nscatter aA~\ninput\n{rows} {cols}\n{grid}\n";

#[test]
#[ignore = "slow"]
fn a_new_problem_works_with_every_subcommand_and_is_built_once() {
    let desk = Desk::new("own");
    desk.run(&["new", "turns"], 0);
    assert!(desk.run(&["test"], 0).stdout.ends_with("samples/turns/1.in\n1 of 1 cases passed\n"));
    let maze = desk.run(&["gen", "turns", "snake-rows", "3", "4"], 0).stdout;
    assert_eq!(maze, "3 4\nS...\n###.\n...T\n");
    assert!(desk.feed(&["show", "--problem", "turns"], &maze).stdout.starts_with("S***\n###*\n...T\n"));

    // This compiler only tells its version, so nothing but an earlier build can run.
    desk.write("stub/rustc", "#!/bin/sh\ntest $1 = -vV && exec cat version\necho 'no build' >&2\nexit 1\n");
    desk.bash("rustc -vV >version && chmod +x stub/rustc").ends_with_status(0);
    let run = |input: &str| feed(desk.command(&["run", "turns"]).env("PATH", "stub:/bin"), input);
    assert_eq!(run(&maze).stdout, "5\n");
    run("1 1\n?").ends_with_status(1);
    assert!(run("1 1\n?").stderr.starts_with("turns: line 2"));
    desk.run(&["time", "turns", "--size", "9", "9", "--runs", "1"], 0).prints("\nspiral ");
    desk.run(&["time", "turns", "-d", "samples/turns", "--runs", "1"], 0).prints("\n1.in ");
    desk.run(&["stress", "turns", "-c", "echo 1"], 1).prints("saved as samples/turns/stress-1.in");
    assert!(desk.read("samples/turns/stress-1.in").len() <= "3 1\nS\n.\nT\n".len());
    desk.write("turns.rs", desk.read("turns.rs") + "const CHANGED: u8 = 0;\n");
    run(&maze).says("no build");
}

#[test]
#[ignore = "slow"]
fn a_users_file_comes_before_ours_except_as_the_reference() {
    let desk = Desk::new("shadow");
    desk.write("cses1192.rs", "fn main() { eprintln!(\"my thoughts\"); println!(\"-1\") }");
    let ran = desk.run(&["test", "cses1192"], 1);
    ran.says("your \"cses1192.rs\"").prints("stderr:\n    my thoughts");
    desk.run(&["stress", "cses1192"], 1).prints("input:\n    1 1\n");
    desk.run(&["stress", "cses1192", "-c", "echo -1"], 1).says("built-in solution, not your");
    desk.write("cses1192.rs", "fn main() { let gen = 1; println!(\"{gen}\") }");
    assert_eq!(desk.run(&["run", "cses1192.rs"], 0).stdout, "1\n");
    desk.run(&["run", "cses1192.rs", "--edition", "2024"], 1);
}

#[test]
#[ignore = "slow"]
fn two_programs_in_any_language_are_held_against_each_other() {
    let desk = Desk::new("any");
    desk.write("samples/keys/problem.txt", format!("\u{feff}{}", SPELLING.replace('\n', " \r\n")));
    let stress = |more: &[&str], status| {
        desk.run(&[&["stress", "keys", "-o", "bug.in", "--reference", "cat"], more].concat(), status)
    };
    stress(&["-c", "tr '~' ."], 1);
    let bug = desk.read("bug.in");
    assert_eq!(bug.matches('~').count(), 1, "{bug}");
    assert_eq!(bug.lines().skip(1).map(str::len).sum::<usize>(), 3, "{bug}");
    stress(&["-c", "tr '~' .", "--judge-command", "true", "--runs", "30"], 0);
    let hides_wide_rows = ["-c", "cut -c 1-60", "--runs", "60"];
    stress(&hides_wide_rows, 0);
    stress(&[&hides_wide_rows[..], &["--size", "2", "90"]].concat(), 1);
    assert!(desk.read("bug.in").starts_with("1 61\n"));
    assert!(desk.run(&["gen", "keys", "open", "30", "30"], 0).stdout.contains(['a', 'A', '~']));
    desk.run(&["stress", "keys", "-c", "cat"], 2).says("--reference CMD");
}

#[test]
#[ignore = "slow"]
fn a_generator_serves_any_other_input() {
    let desk = Desk::new("generator");
    desk.write("gen.sh", "seq $(($1 * 7 % 23))\n");
    desk.run(&["stress", "--gen", "sh gen.sh", "--reference", "cat", "-c", "head -n 4", "-o", "bug.in"], 1);
    assert_eq!(desk.read("bug.in"), "1\n2\n3\n4\n5\n");
    assert_eq!(desk.read("bug.out"), desk.read("bug.in"));
    desk.run(&["stress", "--gen", "sh gen.sh", "--reference", "cat", "-c", "cat", "--runs", "5"], 0);
    desk.run(&["stress", "--gen", "false", "--reference", "cat", "-c", "cat"], 1).says("generator fails");
}

#[test]
#[ignore = "slow"]
fn the_textbooks_variants() {
    let desk = Desk::new("variants");
    let stress = |args: &[&str], line: &str, status| {
        let line = line.replace("BIN/", &format!("{}/", binary("").display()));
        desk.run(&[&["stress"], args, &["--runs", "80", "-o", "bug.in", "-c", &line]].concat(), status)
    };
    for style in ["cpp", "python"] {
        stress(&["lmaze", "--style", style], &format!("BIN/lmaze --style {style}"), 0);
        stress(&["lmaze", "--style", style], "BIN/lmaze", 1);
    }
    stress(&["oxbfs", "--size-line"], "read rows cols; test $cols -gt 0 && BIN/oxbfs", 0);
    let runs_past_a_target = "sed 's/TT/.T/' | BIN/lmaze";
    let needs_a_target = "tee copy | grep -q T && BIN/lmaze copy";
    for line in [runs_past_a_target, needs_a_target] {
        stress(&["lmaze"], line, 0);
        stress(&["lmaze", "--unusual"], line, 1);
    }
    stress(&["lmaze", "--unusual"], "BIN/lmaze", 0);
}

#[test]
fn each_spelling_is_written_and_read_back() {
    let desk = Desk::new("spellings");
    for (name, input) in [
        ("kickstart-dragon", "1\n3 2\n0 0 2 1\n1 1\n-1 1\n1 1\n"),
        ("luogu1238", "3 2\n1 1\n0 1\n1 1\n1 1\n3 2\n"),
        ("luogu1605", "3 2 1\n1 1 3 2\n2 1\n"),
        ("lanqiao-maze", "00\n10\n00\n"),
        ("po-hesthoppning", "3 2\nH.\n#.\n.H\n"),
    ] {
        assert_eq!(desk.run(&["gen", name, "snake-rows", "3", "2"], 0).stdout, input);
        let picture = desk.feed(&["show", "--problem", name, "--search", "bfs"], input).stdout;
        assert!(picture.starts_with("S*\n#*\n.T\n"), "{name}: {picture}");
    }
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_line() {
    let desk = Desk::new("mistakes");
    for (right, wrong, message) in [
        ("wall #", "wal #", "2: unknown key \"wal\""),
        ("wall #", "wall", "2: wall takes"),
        ("wall #", "wall .", "2: \".\" has another meaning"),
        ("start S", "start SS", "3: start takes one character"),
        ("start S", "road o", "3: road is given twice"),
        ("scatter aA~", "scatter aS", "5: \"S\" has another meaning"),
        ("scatter aA~", "origin 2", "5: origin takes a number from 0 to 1"),
        ("scatter aA~", "order UUDL", "5: order takes"),
        ("wall #", "wall -1", "6: in {grid} a road or a wall is one character"),
        ("wall #", "", "6: road and wall must be given"),
        ("{cols}", "{columns}", "7: unknown field \"columns\""),
        ("{cols}", "{cols", "7: a { is not closed"),
        ("{cols}", "{Q|M {cell} {0..1}}", "7: a { is not closed before the next"),
        ("{cols}", "{N|S {cols}", "7: a { is not closed before the next"),
        ("{cols}", "{{cols}}", "7: a { is not closed before the next"),
        ("{grid}", "x {grid}", "8: {grid} needs a line of its own"),
        ("{grid}", "", "6: the template needs"),
        ("input\n{rows} {cols}\n{grid}\n", "", "5: the line `input`"),
    ] {
        desk.write("samples/p/problem.txt", SPELLING.replace(right, wrong));
        let said = desk.run(&["gen", "p", "open", "3", "3"], 2).stderr;
        assert!(said.starts_with(&format!("mazekit: samples/p/problem.txt:{message}")), "{said}");
    }
}

#[test]
fn a_fault_in_the_template_stops_only_what_needs_the_template() {
    let desk = Desk::new("faulty template");
    desk.write("samples/p/1.in", "a  b");
    desk.write("samples/p/1.out", "a b");
    for rest in [&b"input\n{N|S {rows}}"[..], b"input\n{repeat 2}", b"input\n{grid}", b"input\n\xc3 {1..2}", b"road ."]
    {
        desk.write("samples/p/problem.txt", [b"compare tokens\n", rest].concat());
        desk.run(&["test", "p", "-c", "cat"], 0).says_nothing();
        desk.run(&["check", "p", "samples/p/1.in", "samples/p/1.in", "samples/p/1.out"], 0);
        desk.run(&["stress", "p", "--gen", "echo", "-c", "cat", "--reference", "cat", "--runs", "2"], 0);
        for call in ["gen p open 2 2", "stress p -c cat --reference cat", "time p", "show --problem p"] {
            desk.run(&Vec::from_iter(call.split(' ')), 2).is_refusal(2).says("samples/p/problem.txt:");
        }
    }
}

#[test]
fn a_brace_that_closes_no_field_is_text() {
    let desk = Desk::new("lone brace");
    desk.write("samples/p/problem.txt", "input\n{7..7} }\n}\nend}\n{8..8}}\n");
    assert_eq!(desk.run(&["gen", "p", "open", "3", "3"], 0).stdout, "7 }\n}\nend}\n8}\n");
}

#[test]
#[ignore = "slow"]
fn damaged_problem_files_never_crash() {
    let desk = Desk::new("damaged problems");
    let mut random = Random::new(13);
    let pieces = [
        "\n",
        "{",
        "}",
        " ",
        "é",
        "{side}",
        "{road-cell}",
        "\nborder @\n",
        "{start}",
        "\n{walls}\n",
        "\n{spaced}\n",
        "\npromise path\n",
        "space",
        "0",
    ];
    for _ in 0..100 {
        let mut text = SPELLING.to_string();
        for _ in 0..1 + random.below(2) {
            let at = (0..=random.below(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap();
            text.insert_str(at, pieces[random.below(pieces.len())]);
        }
        desk.write("samples/p/problem.txt", &text);
        let made = desk.feed(&["gen", "p", "dense", "4", "4"], "");
        let shown = desk.feed(&["show", "--problem", "p"], &made.stdout);
        assert!(matches!(made.status, Some(0 | 2)), "{text}\n{made:?}");
        assert!(matches!(shown.status, Some(0..=2)), "{text}\n{shown:?}");
    }
}
