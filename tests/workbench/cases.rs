//! Every file that looks like a case runs, or is `??`, or is counted in a note.

use crate::desk::Desk;
use crate::process::Ran;
use mazekit::Random;

/// Those that the manual names, as an input and its answer. `{}` is the case's own name.
const LAYOUTS: [(&str, &str); 12] = [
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
];
const AWKWARD_NAMES: [&str; 12] =
    ["1", "01", "no-way-out", "no-way-in", "in", "out", "a", "in and out", "ans2", "sol", "迷宫", "OUT-of-range"];

/// A case that `cat` passes.
fn write_case(desk: &Desk, input: &str, answer: &str) {
    desk.write(&format!("cases/{input}"), input);
    desk.write(&format!("cases/{answer}"), input);
}

fn test_cat(desk: &Desk, status: i32) -> Ran {
    desk.run(&["test", "-c", "cat", "-d", "cases"], status)
}

#[test]
fn in_every_layout_each_case_meets_its_own_answer_and_a_planted_failure_is_seen() {
    let mut random = Random::new(27);
    for round in 0..6 * LAYOUTS.len() {
        let (input, answer) = LAYOUTS[round % LAYOUTS.len()];
        let desk = Desk::new("layouts");
        let planted = AWKWARD_NAMES[random.below(AWKWARD_NAMES.len())];
        let names: Vec<&str> =
            AWKWARD_NAMES.into_iter().filter(|&name| name == planted || random.below(2) == 0).collect();
        for name in &names {
            write_case(&desk, &input.replace("{}", name), &answer.replace("{}", name));
        }
        let count = names.len();
        test_cat(&desk, 0).prints(&format!("{count} of {count} cases")).says_nothing();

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
                test_cat(&desk, 0).says(&lone).says("not run");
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
    desk.bash("ln -s ../elsewhere cases/linked; ln -s .. cases/own/up");
    test_cat(&desk, 1).prints("1 of 2 cases").says_nothing();
}

#[test]
fn a_folder_that_is_too_deep_is_named() {
    let desk = Desk::new("deep");
    write_case(&desk, "1/2/3/4/5/6/1.in", "1/2/3/4/5/6/1.out");
    write_case(&desk, "1/2/3/4/5/6/7/1.in", "1/2/3/4/5/6/7/1.out");
    test_cat(&desk, 0).prints("1 of 1 cases").says("cases/1/2/3/4/5/6/7").says("-d");
}

#[test]
fn of_a_polygon_package_only_the_tests_run() {
    let desk = Desk::new("polygon");
    write_case(&desk, "tests/01", "tests/01.a");
    write_case(&desk, "statements/english/example.01", "statements/english/example.01.a");
    desk.write("cases/statement-sections/english/input.tex", "The first line has");
    desk.write("cases/statement-sections/english/output.tex", "Print");
    test_cat(&desk, 0).prints("tests/01\n1 of 1 cases").says("1 more case under").never_says(".tex");
}

#[test]
fn cases_in_subfolders_are_counted_until_they_are_asked_for() {
    let desk = Desk::new("subfolders");
    write_case(&desk, "0.in", "0.out");
    desk.write("cases/large/1.in", "2");
    desk.write("cases/large/1.out", "3");
    test_cat(&desk, 0).prints("1 of 1 cases").says("1 more case under \"cases\" left out; add -r");
    desk.run(&["test", "-c", "cat", "-d", "cases", "-r"], 1).prints("1 of 2 cases");
}

#[test]
fn other_files_beside_the_cases_are_left_in_peace() {
    let desk = Desk::new("other files");
    write_case(&desk, "2.IN", "2.OUT");
    for name in ["._2.in", "problem.txt", "a.out", "maze", "input.rs", "README.md", "2.out~"] {
        desk.write(&format!("cases/{name}"), "x");
    }
    test_cat(&desk, 0).prints("2.IN\n1 of 1 cases").says_nothing();
}

#[test]
fn a_file_with_no_samples_is_told_how_to_name_its_cases() {
    let desk = Desk::new("no samples");
    desk.write("submit.rs", "fn main() {}");
    desk.run(&["test", "submit.rs"], 2).says("-d DIR");
}
