//! The arguments of a checker or a generator reach that program, or nothing runs.

use crate::desk::Desk;

#[test]
fn a_line_that_would_send_them_elsewhere_is_refused_before_anything_runs() {
    let desk = Desk::with_a_case("misled arguments");
    for rest in ["| tee log", "|| true", "; echo done", "\necho done", "& tee", "&>log", "# x", ">", "&&", "'a'\\\\;b"]
    {
        let line = format!("touch ran {rest}");
        for call in [
            &["test", "-c", "touch ran", "--judge-command"][..],
            &["stress", "lmaze", "-c", "touch ran", "--judge-command"],
            &["time", "lmaze", "--judge-command"],
            &["stress", "-c", "cat", "--reference", "cat", "--gen"],
        ] {
            desk.run(&[call, &[&line]].concat(), 2).is_refusal(2).says("put the line in a script");
        }
    }
    assert!(!desk.has("ran"));
    assert_eq!(desk.read("test/1.in"), "a b\n");
}

#[test]
fn the_manuals_wrapper_calls_a_kattis_validator_in_its_own_way() {
    let manual = include_str!("../../docs/workbench.md");
    let wrapper = manual.split("```sh\n").find(|listing| listing.starts_with("feedback=")).unwrap();
    let desk = Desk::new("kattis validator");
    desk.write("kattis.sh", wrapper.split("```").next().unwrap());
    desk.write("test/1.in", "2 3\n");
    desk.write("test/1.ans", "5\n");
    desk.write(
        "validator",
        "#!/bin/sh\nread found\ntest \"$(cat \"$1\")\" = '2 3' && test $found != crash || exit 1\n\
         test $found = $(cat \"$2\") && exit 42\necho \"not $found\" >\"$3judgemessage.txt\"\nexit 43\n",
    );
    desk.bash("chmod +x validator");
    let test = |program, status| desk.run(&["test", "-c", program, "--judge-command", "sh kattis.sh"], status);
    test("echo 5", 0);
    test("echo 6", 1).prints("WA").prints("not 6");
    test("echo crash", 1).never_prints("WA").says("the checker failed");
}

#[test]
fn any_other_line_gets_them() {
    let desk = Desk::new("arguments arrive");
    desk.write("x/gen.sh", "for last; do :; done; echo $last\n");
    for line in [
        "cd x && sh gen.sh",
        "sh x/gen.sh 2>/dev/null",
        "sh x/gen.sh 2>&1 <&-",
        "A=1 sh x/gen.sh 'a|b' \"c;\\\"|\" \\; a#b",
        "sh -c 'echo $0 | cat; true'",
    ] {
        desk.write("seen", "");
        desk.run(&["stress", "-c", "tee -a seen | cat", "--reference", "cat", "--runs", "3", "--gen", line], 0);
        assert_eq!(desk.read("seen"), "1\n2\n3\n", "{line}");
    }
}

#[test]
fn the_manuals_line_lets_a_kattis_input_validator_accept() {
    let line = "./validator; test $? = 42";
    assert!(include_str!("../../docs/workbench.md").contains(&format!("--validator '{line}'")));
    let desk = Desk::new("kattis input validator");
    desk.write("validator", "#!/bin/sh\ngrep -q 2 && exit 43\nexit 42\n");
    desk.bash("chmod +x validator");
    desk.run(
        &["stress", "--gen", "echo", "-c", "tee -a seen", "--reference", "cat", "--runs", "3", "--validator", line],
        0,
    );
    assert_eq!(desk.read("seen"), "1\n3\n4\n");
}
