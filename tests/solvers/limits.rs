//! Endless input ends in one line and exit status 1, also when memory runs out.

use crate::process::{binary, feed};
use std::process::Command;

#[test]
#[ignore = "slow"]
fn endless_input_is_refused() {
    for (source, program, cause) in [
        ("yes ''", "lmaze", "too many blanks"),
        ("echo 2 2; yes ' , '", "cses1192", "too many blanks"),
        ("printf '1 2\\nS'; tr '\\0' ' ' </dev/zero", "lmaze", "too many blanks"),
        ("printf '\\032'; yes ''", "oxdfs", "Ctrl-Z"),
        ("tr '\\0' 0 </dev/zero", "cses1193", "too large"),
        ("echo 99999999999; yes '1 1 0 0 0 0 1'", "kickstart-dragon", "expected 0 to 100000"),
        ("echo 2 2 99999999999; yes '1 1'", "luogu1605", "expected 0 to 1000000"),
        ("tr '\\0' O </dev/zero", "oxbfs", "out of memory"),
        ("yes $(printf '%04000d' 0)", "lanqiao-maze", "out of memory"),
        ("echo 1 1000000000; tr '\\0' . </dev/zero", "cses1192", "out of memory"),
    ] {
        let script = format!("({source}) 2>/dev/null | (ulimit -v 40000 && exec \"$0\")");
        let ran = feed(Command::new("sh").args(["-c", &script]).arg(binary(program)), "");
        ran.is_refusal(1);
        ran.says(cause);
    }
}

#[test]
fn a_character_that_a_pipe_cuts_is_read_whole() {
    let lmaze_on = |first: &str, second: &str| {
        let script = format!("(printf '{first}'; sleep 0.1; printf '{second}') | \"$0\"");
        feed(Command::new("sh").args(["-c", &script]).arg(binary("lmaze")), "")
    };
    // A full-width space, and a mark that begins with the same byte.
    assert_eq!(lmaze_on(r"1 2\nS\343", r"\200\200T\n").ends_with_status(0).stdout, "ST\n");
    lmaze_on(r"1 2\nS\343", r"\200\201T\n").is_refusal(1).says("found '、'");
    // After the last row, half a character is no error.
    assert_eq!(lmaze_on(r"1 2\nST\n\343", "").ends_with_status(0).stdout, "ST\n");
}

#[test]
fn a_programs_own_io_error_keeps_the_systems_words() {
    let error = || std::fs::File::open("no such file").unwrap_err();
    let converted = mazekit::Error::from(error());
    assert_eq!(converted.to_string(), format!("cannot read or write: {}", error()));
    assert_eq!(converted.status(), 1);
}
