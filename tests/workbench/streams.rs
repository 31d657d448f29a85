//! A program means the same however it is built: `read_line`, `println!` and `exit` work beside the library.

use crate::desk::Desk;
use crate::process::{feed, solutions, Ran};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

const MAIN: &str = "fn main() { run(solve); }";

/// The `main` is on line 3, and the `body` on line 5.
fn program(main: &str, body: &str) -> String {
    format!(
        "#![allow(unused)]\nuse mazekit::*; use std::io::Write;\n{main}\n\
         fn solve(input: &mut Scanner, out: &mut Output) -> Result<()> {{\n{body}\nOk(()) }}\n"
    )
}

/// Whether the bundle has the large buffers for input and for output, and the run that made it.
fn buffers(desk: &Desk, name: &str) -> ([bool; 2], Ran) {
    let ran = feed(desk.command(&["bundle", name, "--limit", "999999"]).env("RUSTC", "false"), "");
    ran.ends_with_status(0);
    (["scanner_reading_ahead", "holding_back"].map(|function| ran.stdout.contains(function)), ran)
}

#[test]
#[ignore = "slow"]
fn a_buffer_stays_off_for_a_program_that_may_notice_it() {
    let desk = Desk::new("buffers off");
    let expect = |main: &str, body: &str, wanted, warning| {
        desk.write("a.rs", program(main, &format!("{body}; write!(out, \"a\")?;")));
        let (found, ran) = buffers(&desk, "a");
        assert_eq!(found, wanted, "{main} {body}");
        ran.says(warning);
    };
    for body in [
        "print![\"b\"]",
        "out.flush()?; println!()",
        "use std::print as say",
        "use std::io::stdout",
        "std::process::exit(1)",
        "std::process::abort()",
        "use std::process::*",
        "use std::process::{exit as quit}",
        "use std::process as p",
    ] {
        expect(MAIN, body, [true, false], "a.rs:5: this may print or exit beside `out`");
    }
    for body in [
        "use std::io::stdin as keyboard",
        "std::fs::read(\"/dev/stdin\")",
        "File::from_raw_fd(0)",
        "extern \"C\" { fn getchar() -> i32; }",
        "use proconio::input",
        "use {std::fmt, proconio::input}",
        "text_io::read!()",
        "mod stdin { pub fn line() { std::io::stdin(); } }",
        "Args::default().input()",
        "struct stdin; std::io::stdin()",
        "enum Command {} std::process::Command::new(\"cat\")",
        "mod own { struct Command; } use std::process::*; Command::new(\"cat\")",
    ] {
        expect(MAIN, body, [false, false], "a.rs:5: this may read stdin beside the Scanner");
    }
}

#[test]
fn everyday_programs_get_both_buffers() {
    let desk = Desk::new("buffers on");
    for (main, body) in [
        (MAIN, "eprintln!(\"bad\"); let exit = |code| code; exit(0); print(process(usize::MAX));"),
        (MAIN, "use std::{cmp, collections::HashMap}; cmp::min(1, 2); \"1\".parse::<u8>(); Solver::run(); a.run();"),
        (MAIN, "enum Command { Go } mod own {} use Command::*; own::help(Command::Go); let run = 1;"),
        ("use std::process::ExitCode; fn main() -> ExitCode { mazekit::run(|a, b| solve(a, b)) }", ""),
        ("fn main() { std::thread::Builder::new().spawn(move || run(solve)); }", ""),
        ("fn main() { std::thread::Builder::new().spawn(real_main); } fn real_main() { run(solve); }", ""),
        ("fn main() { for _ in 0..9 { run(1); } mazekit::run(solve); } fn run(steps: u8) {}", "run(2);"),
        ("use std::process::ExitCode; fn main() -> ExitCode { run(solve) }", "enum Command { Go } Command::Go;"),
        (MAIN, "fn print(out: &mut Output) {} print(out);"),
    ] {
        desk.write("a.rs", program(main, body));
        let (found, ran) = buffers(&desk, "a");
        assert_eq!(found, [true, true], "{main} {body}: {}", ran.stderr);
        ran.says_nothing();
    }
}

#[test]
#[ignore = "slow"]
fn every_built_in_solution_gets_its_buffers() {
    let desk = Desk::new("built-in buffers");
    for (name, _) in solutions() {
        let has_scanner = !["lmaze", "oxdfs", "oxbfs"].contains(&name.as_str());
        assert_eq!(buffers(&desk, &name).0, [has_scanner, true], "{name}");
    }
}

#[test]
fn a_program_that_prints_only_with_println_reads_fast_and_hears_nothing() {
    let desk = Desk::new("println only");
    desk.write("a.rs", "fn main() { mazekit::run(|_, _| Ok(println!(\"7\"))); }");
    let (found, ran) = buffers(&desk, "a");
    assert_eq!(found, [true, false]);
    ran.says_nothing();
}

#[test]
fn a_name_of_the_programs_own_costs_no_buffer_where_it_cannot_be_stds_or_ours() {
    let desk = Desk::new("own names");
    desk.write("a.rs", "struct Args; enum Command {} fn main() { mazekit::run(|_, _| Ok(())); }");
    assert_eq!(buffers(&desk, "a").0, [true, true]);
    desk.write("a.rs", "enum Command {} fn main() { mazekit::run(|_, _| std::process::exit(0)); }");
    assert_eq!(buffers(&desk, "a").0, [true, false]);
}

const HELPER: &str = "fn main() { run(solve); }
    fn next() -> String { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap(); line }";

const OWN_STDIN: &str = "fn main() { run(solve); }
    mod stdin { pub fn line() -> String { std::io::stdin().lines().next().unwrap().unwrap() } }";

const LARGE_STACK: &str = "fn main() -> std::process::ExitCode {
    std::thread::Builder::new().stack_size(1 << 28).spawn(|| run(solve)).unwrap().join().unwrap() }";

/// The changelog's step, for drawings that empty lines part.
const DRAWINGS: &str = "while !input.is_at_end()? {
    input.skip_empty_lines()?; write_glyph_grid(out, &input.drawing(2, 2, b\"+\")?)?; }";
const SKIPS: &str = "input.skip_empty_lines()?; write!(out, \"{}\", next())?;
    input.number::<u8>()?; input.skip_empty_lines()?; write!(out, \"{}\", next())?;";

/// A name, a `main` and a body.
const PROGRAMS: [(&str, &str, &str); 13] = [
    ("drawings", MAIN, DRAWINGS),
    ("skips", HELPER, SKIPS),
    ("helper", HELPER, "let n: u8 = input.number()?; write!(out, \"{n} {}\", next())?; input.finish()?;"),
    ("cases", HELPER, "while !input.is_at_end()? { write!(out, \"{}{}\", next(), input.number::<u8>()?)?; }"),
    ("mixed", MAIN, "writeln!(out, \"a\")?; println!(\"b\"); write!(out, \"c\")?; std::process::exit(0);"),
    ("leaves", MAIN, "writeln!(out, \"a\")?; std::process::exit(3);"),
    ("fails", LARGE_STACK, "writeln!(out, \"a\")?; input.number::<u8>()?;"),
    ("panics", MAIN, "write!(out, \"a\")?; panic!();"),
    ("joins", MAIN, "writeln!(out, \"a\")?; std::thread::spawn(|| println!(\"b\")).join(); writeln!(out, \"c\")?;"),
    ("own-stdin", OWN_STDIN, "let n: u8 = input.number()?; write!(out, \"{n} {}\", stdin::line())?;"),
    ("twice", "fn main() { let go = run; go(solve); go(solve); }", "writeln!(out, \"{}\", input.number::<u8>()?)?;"),
    ("ends", MAIN, "let word = input.word()?.len(); input.finish()?; writeln!(out, \"{word}\");"),
    ("asks", MAIN, "write!(out, \"size?\")?; let n: u8 = input.number()?; writeln!(out, \"{}\", n + 1)?;"),
];

/// A program, its input, and what it prints and ends with.
fn runs() -> Vec<(&'static str, String, String, i32)> {
    let mut runs: Vec<_> = [
        ("helper", "7\nUU RR\n", "7 UU RR\n", 0),
        ("helper", "\u{feff}7 \r\nUU RR", "7 UU RR", 0),
        ("helper", "7\nUU RR\nmore\n", "7 UU RR\n", 1),
        ("cases", "one\n1\n\n 二\r\n2\n \n\u{1a}", "one\n1 二\r\n2", 0),
        ("skips", "\u{feff}\r\n\r\none\r\n7 \r\n\r\n \r\n", "one\r\n \r\n", 0),
        ("skips", "one\n7\ntwo", "one\ntwo", 0),
        ("mixed", "", "a\nb\nc", 0),
        ("leaves", "", "a\n", 3),
        ("fails", "x", "a\n", 1),
        ("panics", "", "a", 101),
        ("joins", "", "a\nb\nc\n", 0),
        ("fails", "7", "a\n", 0),
        ("own-stdin", "3\nUU R\n", "3 UU R", 0),
        ("twice", "1\n2\n", "1\n", 1),
    ]
    .map(|(name, input, output, status)| (name, input.to_string(), output.to_string(), status))
    .into();
    // Lines that end on either side of the end of std's buffer, or of the scanner's.
    for length in [8190, 8191, 8192, 16383, 69630, 69631, 69632] {
        let word = "w".repeat(length);
        runs.push(("ends", format!("{word}\n\n"), format!("{length}\n"), 0));
        runs.push(("ends", format!("{word}\nmore\n"), String::new(), 1));
        runs.push(("helper", format!("{}7\r\nUU\n", " ".repeat(length - 1)), "7 UU\n".into(), 0));
    }
    for line_end in ["\n", "\r\n", "\r"] {
        for (top, between) in [(0, 0), (0, 1), (1, 0), (1, 3), (3, 1), (70_000, 8191)] {
            let [top, between] = [top, between].map(|count| "\n".repeat(count));
            let input = format!("{top}+\n\n{between}  \n +\n{between}").replace('\n', line_end);
            runs.push(("drawings", input, "+ \n  \n  \n +\n".into(), 0));
        }
    }
    for length in 65534..65538 {
        runs.push(("helper", format!("{}7\r\nUU\n", "0".repeat(length)), "7 UU\n".into(), 0));
    }
    runs
}

fn expect_behaviour(desk: &Desk, folder: &Path) {
    for (name, input, output, status) in runs() {
        desk.write("input", &input);
        let ran = Command::new(folder.join(name)).stdin(File::open(desk.0.join("input")).unwrap()).output().unwrap();
        let found = (String::from_utf8(ran.stdout).unwrap(), ran.status.code());
        assert_eq!(found, (output, Some(status)), "{folder:?} {name}, {} bytes", input.len());
    }

    // The pipes stay open, as a terminal does.
    let start = |name| {
        let mut command = Command::new(folder.join(name));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    };
    for (input, status) in [("word\n", 0), ("word\n\n ", 0), ("word\nmore", 1)] {
        let mut child = start("ends");
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{folder:?} {input:?}");
    }
    let mut child = start("asks");
    let mut prompt = [0; 5];
    child.stdout.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    assert_eq!(&prompt, b"size?");
    child.stdin.as_mut().unwrap().write_all(b"4\n").unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "5");
    assert!(child.wait().unwrap().success());

    feed(&mut Command::new(folder.join("twice")), "1\n2\n").says("call it once, and loop over the cases inside it");

    desk.write("input", "word\n");
    let ran = desk.bash(&format!("'{}/ends' < input > /dev/full", folder.display()));
    ran.is_refusal(1).says("ends: cannot write the output");
}

#[test]
#[ignore = "slow"]
fn a_bundle_a_new_folder_and_the_checkout_give_the_same_program() {
    let desk = Desk::new("three ways");
    let manifest = format!(
        "[package]\nname = \"a\"\nversion = \"0.0.0\"\nedition = \"2021\"\n[workspace]\n\
         [dependencies]\nmazekit = {{ path = {:?} }}\n",
        env!("CARGO_MANIFEST_DIR")
    );
    desk.write("checkout/Cargo.toml", manifest);
    for (name, main, body) in PROGRAMS {
        desk.write(&format!("checkout/src/bin/{name}.rs"), program(main, body));
        desk.write(&format!("new/{name}.rs"), program(main, body));
        let bundled = feed(desk.command(&["bundle", &format!("new/{name}.rs")]).env("RUSTC", "false"), "");
        desk.write(&format!("{name}.rs"), bundled.stdout);
        desk.build(name, &["--edition=2021"]);
    }
    expect_behaviour(&desk, &desk.0);

    desk.bash("cd new && mazekit new a").ends_with_status(0);
    for folder in ["new", "checkout"] {
        let cargo = env!("CARGO");
        desk.bash(&format!("cd {folder} && '{cargo}' build --offline --target-dir target")).ends_with_status(0);
        expect_behaviour(&desk, &desk.0.join(folder).join("target/debug"));
    }
}
