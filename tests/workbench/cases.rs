//! Every file under the folder runs, or is known to be something else, or is named in the summary.

use crate::desk::Desk;
use crate::process::{binary, samples_of, Ran};
use mazekit::Random;

/// Those of the manual and of known judges, as an input and its answer. `{}` is the case's own name.
const LAYOUTS: [(&str, &str); 31] = [
    ("{}.in", "{}.out"),
    ("{}.in", "{}.ans"),
    ("{}.in", "{}.sol"),
    ("{}.txt", "{}.out"),
    ("{}", "{}.a"),
    ("in/{}.txt", "out/{}.txt"),
    ("input/{}.txt", "output/{}.txt"),
    ("input-{}.txt", "output-{}.txt"),
    ("input-{}.in", "output-{}.out"),
    ("{}.in1", "{}.ou1"),
    ("{}/input.txt", "{}/output.txt"),
    ("data/secret/{}/1.in", "data/secret/{}/1.ans"),
    ("sampleinput2-{}.txt", "sampleoutput2-{}.txt"),
    ("input/input-{}.txt", "output/output-{}.txt"),
    ("{}.in", "{}.in.a"),
    ("{}.in", "{}.out.txt"),
    ("{}.in.txt", "{}.out"),
    ("{}.txt", "{}.out.txt"),
    ("input-{}.txt", "output-{}.out"),
    ("input-{}.in", "output-{}.txt"),
    ("{}.TXT", "{}.OUT"),
    ("input-{}.txt", "expected_output-{}.txt"),
    ("input-{}.txt", "expected-{}.txt"),
    ("input/{}.txt", "expected/{}.txt"),
    ("{}.in", "{}.expected"),
    ("{}.in", "{}.ref"),
    ("in/{}.txt", "ref/{}.txt"),
    ("{}/I.1", "{}/O.1"),
    ("{}.INP", "{}.OUT"),
    ("{}.dat", "{}.ans"),
    ("input-{}.dat", "output-{}.dat"),
];
const AWKWARD_NAMES: [&str; 14] = [
    "way-ref",
    "unexpected",
    "1",
    "01",
    "no-way-out",
    "no-way-in",
    "in",
    "out",
    "a",
    "in and out",
    "ans2",
    "sol",
    "迷宫",
    "OUT-of-range",
];

const PRINTS_ONE: &str = "fn main() { println!(\"1\") }";

/// A case that `cat` passes.
fn write_case(desk: &Desk, input: &str, answer: &str) {
    desk.write(&format!("cases/{input}"), input);
    desk.write(&format!("cases/{answer}"), input);
}

fn test_cat(desk: &Desk, status: i32) -> Ran {
    desk.run(&["test", "-c", "cat", "-d", "cases"], status)
}

#[test]
#[ignore = "slow"]
fn in_every_layout_each_case_meets_its_own_answer_and_a_planted_failure_is_seen() {
    let mut random = Random::new(27);
    for round in 0..4 * LAYOUTS.len() {
        let (input, answer) = LAYOUTS[round % LAYOUTS.len()];
        let desk = Desk::new("layouts");
        let planted = AWKWARD_NAMES[random.below(AWKWARD_NAMES.len())];
        let names: Vec<&str> =
            AWKWARD_NAMES.into_iter().filter(|&name| name == planted || random.below(2) == 0).collect();
        for name in &names {
            write_case(&desk, &input.replace("{}", name), &answer.replace("{}", name));
        }
        let count = names.len();
        test_cat(&desk, 0).prints(&format!("{count} of {count} cases passed\n")).says_nothing();

        desk.write(&format!("cases/{}", answer.replace("{}", planted)), "another answer");
        test_cat(&desk, 1).prints(&format!("{} of {count} cases", count - 1));
    }
}

#[test]
fn in_every_layout_a_file_without_its_partner_is_named() {
    for (input, answer) in LAYOUTS {
        for lone in [input, answer] {
            let desk = Desk::new("lone files");
            write_case(&desk, &input.replace("{}", "1"), &answer.replace("{}", "1"));
            let lone = lone.replace("{}", "big");
            desk.write(&format!("cases/{lone}"), "x");
            if lone.ends_with(".in") {
                test_cat(&desk, 1).prints(&format!("{lone}: no .out or .ans"));
            } else {
                test_cat(&desk, 0).prints(&format!("{lone}\n1 of 1 cases passed; 1 file not run"));
            }
        }
    }
}

#[test]
fn a_linked_folder_runs_and_a_loop_of_links_ends() {
    let desk = Desk::new("links");
    write_case(&desk, "own/1.in", "own/1.out");
    desk.write("elsewhere/2.in", "x");
    desk.write("elsewhere/2.out", "y");
    desk.bash("ln -s ../elsewhere cases/linked; ln -s .. cases/own/up; ln -s ../cases/own elsewhere/back");
    test_cat(&desk, 1).prints("2 of 3 cases").says_nothing();
}

#[test]
fn layouts_side_by_side_keep_their_own_answers() {
    let desk = Desk::new("side by side");
    write_case(&desk, "in/1.txt", "out/1.txt");
    write_case(&desk, "input/1.txt", "output/1.txt");
    write_case(&desk, "1.in", "1.out");
    write_case(&desk, "1.in.txt", "1.ans.txt");
    write_case(&desk, "in1.txt", "ans1.txt");
    write_case(&desk, "sampleinput1.txt", "sampleoutput1.txt");
    test_cat(&desk, 0).prints("6 of 6 cases passed\n").says_nothing();
}

#[test]
fn an_expected_file_counts_before_the_last_runs_output() {
    for (input, expected, output) in [
        ("input.txt", "expected_output.txt", "output.txt"),
        ("input1.txt", "expected1.txt", "output1.txt"),
        ("1.in", "1.expected", "1.out"),
        ("1.in", "1.expected.out", "1.out"),
        ("1.in", "1.out.expected", "1.out"),
        ("in/1.txt", "expected/1.txt", "out/1.txt"),
        ("1.in", "1.ref", "1.out"),
        ("1.in", "1.ref", "1.ans"),
        ("1.in", "1.expected", "1.ref"),
        ("in/1.in", "ref/1.ref", "out/1.out"),
        ("in/1.txt", "ref/1.txt", "out/1.txt"),
    ] {
        let desk = Desk::new("expected");
        write_case(&desk, input, output);
        desk.write(&format!("cases/{expected}"), "another answer");
        test_cat(&desk, 1).prints("expected: another").prints("0 of 1 cases");
    }
}

#[test]
fn a_file_that_ends_in_in_is_the_input_before_any_other() {
    let desk = Desk::new("two inputs");
    write_case(&desk, "1.in", "1.out");
    desk.write("cases/1.dat", "other data");
    test_cat(&desk, 0).prints("cases/1.dat\n1 of 1 cases passed; 1 file not run");
}

#[test]
fn a_failing_case_in_a_subfolder_fails_the_run() {
    let desk = Desk::new("subfolders");
    write_case(&desk, "1.in", "1.out");
    desk.write("cases/secret/2/3/4/5/6/7/1.in", "2");
    desk.write("cases/secret/2/3/4/5/6/7/1.out", "3");
    test_cat(&desk, 1).prints("1 of 2 cases");
}

#[test]
fn of_a_package_only_the_tests_run() {
    let desk = Desk::new("package");
    write_case(&desk, "tests/01", "tests/01.a");
    write_case(&desk, "statements/english/example.01", "statements/english/example.01.a");
    desk.write("cases/statement-sections/english/input.tex", "The first line has");
    desk.write("cases/statement-sections/english/output.tex", "Print");
    let others = ["files/tests/checker-tests", "data/invalid_input", "data/invalid_output"];
    for folder in others {
        desk.write(&format!("cases/{folder}/01.in"), "x");
    }
    let usual = test_cat(&desk, 0);
    usual.prints("1 of 1 cases passed\n").prints("cases/statements").never_prints(".tex");
    let with_examples = desk.run(&["test", "-c", "cat", "-d", "cases", "-r"], 0);
    with_examples.prints("2 of 2 cases passed\n");
    for folder in others {
        usual.prints(folder);
        with_examples.prints(folder);
    }
}

#[test]
fn a_kattis_package_is_read_by_its_own_rule() {
    let desk = Desk::new("kattis");
    desk.write("cases/maze/problem.yaml", "name: Maze\n");
    write_case(&desk, "maze/data/sample/1.in", "maze/data/sample/1.ans");
    write_case(&desk, "maze/data/secret/large/1.in", "maze/data/secret/large/1.ans");
    for other in [
        "data/sample/1.in.statement",
        "data/sample/1.ans.statement",
        "data/sample/1.in.download",
        "data/secret/testdata.yaml",
        "data/bad/1.in",
        "data/draft.in",
        "data/secret/large/1.files/map.in",
        "input_validators/x",
        "answer_validators/x",
    ] {
        desk.write(&format!("cases/maze/{other}"), other);
    }
    test_cat(&desk, 0).prints("cases/maze/data/bad").prints("2 of 2 cases passed\n").says_nothing();
    for (folder, count) in [("cases/maze", 2), ("cases/maze/data", 2), ("cases/maze/data/sample", 1)] {
        desk.run(&["test", "-c", "cat", "-d", folder], 0).prints(&format!("{count} of {count} cases passed\n"));
    }
    write_case(&desk, "maze/stress-1.in", "maze/stress-1.out");
    write_case(&desk, "maze/data/mine.in", "maze/data/mine.ans");
    test_cat(&desk, 0).prints("large/1.files").prints("1.in.statement").prints("4 of 4 cases passed\n");

    // Hydro's packages have that file too.
    let desk = Desk::new("hydro");
    desk.write("cases/problem.yaml", "title: Maze\n");
    write_case(&desk, "testdata/1.in", "testdata/1.out");
    test_cat(&desk, 0).prints("1 of 1 cases passed");
}

#[test]
fn among_the_samples_only_other_problems_are_left_out() {
    let desk = Desk::new("other problems");
    desk.write("mine.rs", "fn main() {}");
    desk.write("samples/described/problem.txt", "");
    for folder in ["more", "mine", "oxdfs", "described"] {
        desk.write(&format!("samples/{folder}/1.in"), "1 3\nS.T\n");
        desk.write(&format!("samples/{folder}/1.out"), "wrong\n");
    }
    for call in ["test lmaze -c cat", "test lmaze -c cat -r", "test -c cat", "test -c cat -d samples"] {
        let ran = desk.run(&Vec::from_iter(call.split(' ')), 1);
        ran.prints("samples/more/1.in").prints("samples: samples/described, samples/mine, samples/oxdfs\n");
    }
    desk.run(&["test", "mine", "-c", "cat", "-d", "samples"], 1).prints("samples/mine/1.in").prints("0 of 2 cases");
}

#[test]
fn our_own_samples_serve_lmaze_alone() {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");
    let lmaze = binary("lmaze");
    let count = samples_of("lmaze").len();
    let ran = Desk::new("own samples").run(&["test", "-c", lmaze.to_str().unwrap(), "-d", samples, "-r"], 0);
    ran.prints(&format!("{count} of {count} cases passed\n"));
}

#[test]
fn what_is_left_out_never_stands_in_for_the_tests() {
    let desk = Desk::new("contest");
    write_case(&desk, "a/1.in", "a/1.out");
    desk.write("cases/a/problem.txt", "");
    test_cat(&desk, 2).is_refusal(2).says("other problems' samples: cases/a").says("-d DIR");

    let desk = Desk::new("no answers");
    desk.write("cases/tests/01", "x");
    write_case(&desk, "statements/english/example.01", "statements/english/example.01.a");
    test_cat(&desk, 2).is_refusal(2).says("cases/tests/01").says("without -r");
    desk.run(&["test", "-c", "cat", "-d", "cases", "-r"], 0).prints("1 of 1 cases passed; 1 file not run");
}

#[test]
fn files_that_are_known_to_be_no_cases_are_left_in_peace() {
    let desk = Desk::new("other files");
    write_case(&desk, "2.IN", "2.OUT");
    for name in ["._2.in", "problem.txt", "input.rs", "README.md", "2.out~"] {
        desk.write(&format!("cases/{name}"), "x");
    }
    test_cat(&desk, 0).prints("2.IN\n1 of 1 cases passed\n").says_nothing();
    desk.write("cases/maze", "a program");
    desk.write("cases/maze.out", "its output");
    test_cat(&desk, 0).prints("cases/maze, cases/maze.out\n1 of 1 cases passed; 2 files not run");
}

#[test]
fn a_bare_call_tests_the_users_files_and_names_those_without_samples() {
    let desk = Desk::with_a_case("bare call");
    desk.write("sol.rs", "fn main() {}");
    desk.run(&["test"], 2).says("sol.rs").never_prints("passed");
    desk.write("b.rs", PRINTS_ONE);
    desk.write("samples/b/1.in", "1");
    desk.write("samples/b/1.out", "1");
    desk.run(&["test"], 0).prints("for lack of samples: sol.rs\n").prints("1 of 1 cases passed; 1 file not run");
}

#[test]
fn a_file_with_no_samples_is_told_how_to_name_its_cases() {
    let desk = Desk::new("no samples");
    desk.write("submit.rs", "fn main() {}");
    desk.run(&["test", "submit.rs"], 2).says("-d DIR");
}

#[test]
fn a_flag_that_takes_one_value_is_given_once() {
    let desk = Desk::with_a_case("twice");
    for call in [
        "test -c cat -d bad -d test",
        "test -c false -c cat",
        "test -c cat -e 0.1 --error 0.5",
        "test -c cat --compare lines --compare=tokens",
        "stress lmaze -c cat --size 2 2 --size 3 3",
        "gen lmaze open 2 2 --seed 1 --seed 1",
        "bundle lmaze -o a.rs -o b.rs",
    ] {
        desk.run(&Vec::from_iter(call.split(' ')), 2).is_refusal(2).says("leave one out");
    }
}

#[test]
#[ignore = "slow"]
fn plain_never_passes_over_an_edited_file_of_that_name() {
    let desk = Desk::new("edited plain");
    let bundle = "RUSTC=false mazekit bundle lmaze --plain -o lmaze.rs";
    desk.bash(&format!("{bundle} && {bundle}")).ends_with_status(0).says_nothing();
    desk.bash(&format!("cp lmaze.rs plain && {}", bundle.replace(" --plain", ""))).never_says("kept as");
    assert!(desk.read("lmaze.rs").contains("mod mazekit"));
    let edited = desk.read("plain").replace("[UP, LEFT,", "[LEFT, UP,");
    desk.write("lmaze.rs", &edited);
    for call in ["stress", "stress -c cat", "bundle", "bundle -o lmaze.rs", "run", "time"] {
        let ran = desk.bash(&format!("mazekit {call} lmaze --plain"));
        ran.is_refusal(2).says("\"bin/plain/lmaze.rs\"").says("your \"lmaze.rs\"");
    }
    assert_eq!(desk.read("lmaze.rs"), edited);
}

#[test]
fn outside_a_checkout_a_bare_call_never_runs_the_built_in_solutions() {
    let desk = Desk::with_a_case("no stand-in");
    desk.write("Cargo.toml", "[package]\nname = \"mine\"\n");
    desk.write("src/main.rs", "fn main() {}");
    for folder in [".", "test"] {
        desk.bash(&format!("cd {folder} && mazekit test")).is_refusal(2).says("type `mazekit test NAME`");
    }
}

#[test]
fn in_a_checkout_a_bare_call_runs_its_solutions_and_names_a_bundle() {
    let desk = Desk::new("bare in a checkout");
    desk.write("Cargo.toml", "[package]\nname = \"mazekit\"\n");
    desk.write("bin/mazekit/main.rs", "");
    desk.write("bin/one.rs", PRINTS_ONE);
    desk.write("samples/one/1.in", "1");
    desk.write("samples/one/1.out", "1");
    desk.write("submit.rs", "fn main() {}");
    desk.run(&["test"], 0).prints("for lack of samples: submit.rs\n1 of 1 cases passed; 1 file not run\n");
}

#[test]
fn a_second_folder_of_cases_is_named() {
    let desk = Desk::with_a_case("second folder");
    desk.write("a.rs", PRINTS_ONE);
    desk.write("samples/a/1.in", "1");
    desk.write("samples/a/1.out", "1");
    desk.write("tests/unit.rs", "");
    for call in [&["test"][..], &["test", "a"], &["test", "a", "-c", "cat"]] {
        desk.run(call, 0).prints("another folder of cases: test\n1 of 1 cases passed");
    }
    desk.run(&["test", "-c", "cat"], 0).prints("another folder of cases: samples\n1 of 1 cases passed");
    desk.run(&["test", "a", "-d", "samples/a"], 0).never_prints("another folder");
}

/// Up to release 1.3.0, no file marked `flags/`. In the first, no folder had a `problem.txt`.
#[test]
fn the_samples_of_every_release_pass() {
    let desk = Desk::new("old samples");
    desk.bash(&format!("cp -r '{}/samples' .", env!("CARGO_MANIFEST_DIR"))).ends_with_status(0);
    let test_lmaze = || {
        let ran = desk.bash("mazekit test lmaze -c lmaze");
        ran.ends_with_status(0).prints("21 folders").never_prints("not run").never_prints("cses").says_nothing();
        ran
    };
    test_lmaze().prints("in a .cmd file: 4 cases");
    desk.bash("find samples -name problem.txt -delete").ends_with_status(0);
    test_lmaze().prints("in a .cmd file: 4 cases");
}
