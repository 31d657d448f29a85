//! `println!`, `exit` and `stdin()` beside the library's buffers.

use crate::desk::Desk;
use crate::process::feed;

/// The `body` is on line 5, after `a` has been written to `out`.
fn program(imports: &str, body: &str) -> String {
    format!(
        "#![allow(unused)]\nuse mazekit::*; use std::io::Write; {imports}\nfn main() {{ run(solve); }}\n\
         fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {{ write!(out, \"a\")?;\n{body} }}\n"
    )
}

const BYPASSES: [(&str, &str); 9] = [
    ("", "print!(\"b\"); Ok(write!(out, \"c\")?)"),
    ("", "write!(out, \"bc\")?; let exit = 0; std::process::exit(exit)"),
    ("", "if false { out.flush()?; } print![\"bc\"]; Ok(())"),
    ("", "std::io::stderr().flush()?; print!(\"bc\"); Ok(())"),
    ("", "write!(out, \"bc\")?; let quit = std::process::exit; quit(0)"),
    ("use std::io::stdout;", "Ok(write!(stdout(), \"bc\")?)"),
    ("use std::process::{exit, id};", "write!(out, \"bc\")?; exit(0)"),
    ("use std::process::*;", "write!(out, \"bc\")?; exit(1 - 1)"),
    ("use std::process::{exit as quit};", "write!(out, \"bc\")?; quit(0)"),
];

#[test]
fn println_keeps_its_place_and_exit_loses_nothing() {
    let desk = Desk::new("bypass");
    for (imports, body) in &BYPASSES[..2] {
        desk.write("a.rs", program(imports, body));
        assert_eq!(desk.run(&["run", "a"], 0).says("a.rs:5: this goes past the buffer").stdout, "abc");
        desk.run(&["bundle", "a", "-o", "one.rs"], 0);
        assert_eq!(feed(&mut desk.build("one", &["--edition=2021"]), "").stdout, "abc");
    }
}

#[test]
fn only_a_program_that_may_go_past_the_buffer_loses_it() {
    let desk = Desk::new("buffers");
    let bundle = |imports, body| {
        desk.write("a.rs", program(imports, body));
        feed(desk.command(&["bundle", "a"]).env("RUSTC", "false"), "")
    };
    for (imports, body) in BYPASSES {
        bundle(imports, body).ends_with_status(0).prints("IS_BUFFERED: bool = false");
    }
    for (imports, body) in [
        ("", "out.flush()?; std::process::exit(0)"),
        ("", "out.flush().unwrap(); println!(\"b\"); Ok(())"),
        ("", "eprintln!(\"bad\"); std::process::exit(1)"),
        ("use std::process::exit;", "exit(-1)"),
        ("", "let exit = |code| code; let print = exit(0); Ok(())"),
    ] {
        bundle(imports, body).ends_with_status(0).says_nothing().prints("IS_BUFFERED: bool = true");
    }
}

#[test]
fn a_program_that_prints_only_with_println_hears_nothing_of_it() {
    let desk = Desk::new("println only");
    desk.write("a.rs", "fn main() { mazekit::run(|_, _| Ok(println!(\"7\"))); }");
    assert_eq!(desk.run(&["run", "a"], 0).says_nothing().stdout, "7\n");
}

#[test]
fn stdin_is_refused_once_the_scanner_has_read_ahead() {
    let desk = Desk::new("stdin");
    let read_line = "std::io::stdin().read_line(&mut String::new())?;";
    desk.write("a.rs", program("", &format!("input.size()?; {read_line} Ok(())")));
    desk.run(&["bundle", "a"], 1).says("a.rs:5: the Scanner has read ahead");
    desk.write("a.rs", program("", &format!("{read_line} input.size()?; Ok(())")));
    desk.run(&["bundle", "a"], 0).says_nothing();
}
