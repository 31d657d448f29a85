//! What `stress` saves is a whole, right case, and "no difference" is said only when it means something.

use crate::desk::Desk;
use crate::process::binary;

/// Up to five queries. `tail -n +2` answers each with itself.
const QUERIES: &str = "input\n{q=0..5}\n{repeat q}\n{1..9}\n{end}\n";
const RIGHT: &str = "tail -n +2";
const WRONG_WITH_NO_QUERY: &str = "tail -n +2 | grep . || echo 0";

fn desk_with_problem(name: &str, problem: &str) -> Desk {
    let desk = Desk::new(name);
    desk.write("samples/p/problem.txt", problem);
    desk
}

#[test]
fn an_empty_answer_is_saved_if_the_reference_ever_prints() {
    for seed in ["1", "2", "3", "4"] {
        let desk = desk_with_problem("empty answer", QUERIES);
        desk.run(&["stress", "p", "--reference", RIGHT, "-c", WRONG_WITH_NO_QUERY, "--seed", seed], 1);
        assert_eq!(desk.read("samples/p/stress-1.out"), "");
        desk.write("samples/p/1.in", "1\n7\n");
        desk.write("samples/p/1.out", "7\n");
        desk.run(&["test", "p", "-c", RIGHT], 0).prints("2 of 2");
        desk.run(&["test", "p", "-c", WRONG_WITH_NO_QUERY], 1).prints("WA");
    }
}

#[test]
#[ignore = "slow"]
fn a_reference_that_never_prints_gives_no_answer() {
    let desk = desk_with_problem("silent reference", QUERIES);
    desk.write("bug.out", "an earlier answer");
    desk.run(&["stress", "p", "-c", "cat", "--reference", "true", "-o", "bug.in"], 1).prints("freopen");
    assert_eq!(desk.read("bug.in"), "0\n");
    assert!(!desk.has("bug.out"));
    assert_eq!(desk.read("bug.out~"), "an earlier answer");
}

#[test]
fn no_earlier_answer_stays_beside_a_new_input() {
    let desk = desk_with_problem("stale answer", QUERIES);
    let earlier_answers = ["cases/bug.ans", "cases/bug.expected", "cases/bug.out.expected"];
    for name in earlier_answers {
        desk.write(name, "an earlier answer");
    }
    desk.write("cases/1.in", "1\n7\n");
    desk.write("cases/1.out", "7\n");
    for wrong in ["true", WRONG_WITH_NO_QUERY] {
        desk.run(&["stress", "p", "--reference", RIGHT, "-c", wrong, "-o", "cases/bug.in"], 1);
        desk.run(&["test", "-d", "cases", "-c", RIGHT], 0);
        desk.run(&["test", "-d", "cases", "-c", wrong], 1);
    }
    for name in earlier_answers {
        assert_eq!(desk.read(&format!("{name}~")), "an earlier answer");
    }
}

#[test]
fn a_file_of_another_name_is_never_moved_for_a_finding() {
    let desk = desk_with_problem("other names", "input\n{1..9}\n");
    let stress = |name: &str| desk.bash(&format!("mazekit stress p -c true --reference cat -o {name}"));
    for name in ["out", "output.txt", "t/in/g/2.txt", "t/out/g/2.txt", "t/ref/3.txt"] {
        desk.write(name, "mine");
    }
    stress("in.txt").prints("with its answer").says_nothing();
    // These would count before the answer that is saved.
    stress("input.txt").is_refusal(2).says("another name");
    stress("t/in/g/2.txt").is_refusal(2).says("another name");
    stress("t/in/3.txt").is_refusal(2).says("another name");
    desk.bash("cd t/in/g; mazekit stress --gen echo -c true --reference cat -o 2.txt").is_refusal(2);
    assert_eq!(desk.bash("find . -name '*~'").stdout, "");
}

#[test]
fn a_case_that_the_reference_fails_is_not_saved() {
    let desk = desk_with_problem("wrong reference", QUERIES);
    let stress = ["stress", "p", "--reference", "cat", "-c", "cat", "--judge-command", "false"];
    desk.run(&stress, 1).says("the reference fails");
    assert!(!desk.has("samples/p/stress-1.in"));
}

#[test]
fn the_input_on_which_a_checker_fails_is_shown() {
    let desk = desk_with_problem("failing checker", "input\n{77..77}\n");
    let stress = ["stress", "p", "--reference", "cat", "-c", "cat", "--judge-command", "sh -c 'exit 3'"];
    desk.run(&stress, 1).says("the checker failed: exit status 3\ninput:\n    77\n").never_says("mazekit-");
}

#[test]
fn two_runs_side_by_side_keep_both_findings() {
    let desk = desk_with_problem("side by side", "input\n{1..1000}\n");
    desk.bash("for _ in 1 2 3 4; do mazekit stress p -c 'echo no' --reference cat & done; wait");
    for number in 1..=4 {
        assert_eq!(desk.read(&format!("samples/p/stress-{number}.out")), "1\n");
    }
}

#[test]
fn a_generator_with_hardly_any_distinct_inputs_earns_no_pass() {
    let desk = Desk::new("unseeded");
    desk.write("fixed.sh", "echo 7\n");
    desk.write("three.sh", "echo $(($1 % 3))\n");
    let stress = |generator, runs, status| {
        desk.run(&["stress", "--gen", generator, "-c", "cat", "--reference", "cat", "--runs", runs], status)
    };
    for generator in ["sh fixed.sh", "echo >in.txt"] {
        stress(generator, "5", 1).is_refusal(1).says("1 distinct input").says("stdout").says("seed");
    }
    stress("sh three.sh", "30", 1).is_refusal(1).says("fewer --runs");
    stress("sh three.sh", "9", 0).says_nothing().prints("3 distinct inputs, 3 distinct answers");
}

#[test]
fn discarded_inputs_do_not_use_up_the_runs() {
    let desk = desk_with_problem("discards", "input\n{1..4}\n");
    for source in [&["p"][..], &["--gen", "echo"]] {
        desk.write("runs", "");
        let flags = ["--reference", "cat", "-c", "tee -a runs", "--validator", "grep -q 3", "--runs", "12"];
        desk.run(&[&["stress"], source, &flags].concat(), 0).prints("no difference in 12").prints(" discarded");
        assert_eq!(desk.read("runs").lines().count(), 12);
    }
}

#[test]
#[ignore = "slow"]
fn a_case_that_is_saved_among_the_samples_is_in_their_style() {
    let desk = Desk::new("styles");
    for style in ["cpp", "python"] {
        let ran = desk.run(&["stress", "lmaze", "--style", style, "-c", "true"], 1);
        ran.prints("with the answer in the statement's style").never_prints("with its answer");
        desk.run(&["stress", "lmaze", "--style", style, "-c", "true", "-o", &format!("./samples/{style}.in")], 1);
        desk.run(&["stress", "lmaze", "--style", style, "-c", "true", "-o", &format!("{style}/1.in")], 1);
        desk.run(&["test", "-d", style, "-c", &format!("'{}' --style {style}", binary("lmaze").display())], 0);
    }
    desk.run(&["test", "-d", "samples", "-c", binary("lmaze").to_str().unwrap()], 0).prints("4 of 4");
}

#[test]
fn a_finding_is_saved_whatever_the_other_problems_are_called() {
    let desk = Desk::new("names of problems");
    let stress = "stress -c true --reference cat";
    for name in ["way-in", "way-out", "in", "ref"] {
        desk.write(&format!("samples/{name}/problem.txt"), "input\n{7..7}\n");
        desk.bash(&format!("mazekit {stress} {name}")).prints("saved as").says_nothing();
        desk.bash(&format!("mazekit {stress} {name} -o samples/{name}/bug.in")).prints("saved as").says_nothing();
        desk.bash(&format!("cd samples/{name} && mazekit {stress} --gen echo")).prints("saved as").says_nothing();
        desk.run(&["test", name, "-c", "cat"], 0).prints("3 of 3 cases passed\n");
    }
}

#[test]
fn a_save_that_fails_leaves_no_file() {
    let desk = desk_with_problem("failed saves", "input\n{7..7}\n");
    let files = || desk.bash("find samples -type f").stdout;
    desk.run(&["stress", "p", "-c", "true samples/p/stress-1.in", "--reference", "cat"], 1).says("the input itself");
    assert_eq!(files(), "samples/p/problem.txt\n");

    for (full, input) in [("samples/p/a.in", "samples/p/a.in"), ("samples/p/b.out", "samples/p/b.in")] {
        desk.bash(&format!("ln -s /dev/full {full}"));
        desk.run(&["stress", "p", "-c", "true", "--reference", "cat", "-o", input], 1).says("cannot write");
        assert_eq!(files(), "samples/p/problem.txt\n");
    }

    // A limit on the size of files stands in for a full disk.
    let ran = desk.bash("trap '' XFSZ; ulimit -f 1; RUSTC=false mazekit bundle lmaze --plain -o samples/half.rs");
    ran.says("cannot write");
    assert_eq!(files(), "samples/p/problem.txt\n");
}

#[test]
fn a_validator_that_discards_everything_is_heard() {
    let desk = desk_with_problem("validator's words", "input\n{7..7}\n");
    for validator in ["echo no such $(cat) >&2; exit 42", "echo no such $(cat); exit 42"] {
        let ran =
            desk.run(&["stress", "p", "-c", "cat", "--reference", "cat", "--runs", "1", "--validator", validator], 1);
        ran.is_refusal(1).says("discarded 20 of 20").says("exit status 42").says("no such 7");
    }
}

#[test]
fn a_validator_may_print_more_than_an_output_can_hold() {
    let desk = desk_with_problem("wordy validator", "input\n{7..7}\n");
    let validator = "head -c 270000000 /dev/zero";
    desk.run(&["stress", "p", "-c", "cat", "--reference", "cat", "--runs", "1", "--validator", validator], 0)
        .prints(", 0 discarded");
}
