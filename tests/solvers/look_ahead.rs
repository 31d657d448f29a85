//! `is_at_end` is a question: wherever it is asked, every other call of the scanner gives what it gives without it.

use crate::process::scratch;
use crate::spellings::Trickle;
use mazekit::{Grid, Random, Scanner};
use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

/// A letter for each reading method. In a script, `?` is the question and `!` is `finish`.
const CALLS: &str = "nNirwllllscepgGdddmMfkEE";
const GLYPHS: &[u8] = b".#";

/// What each call of the `script` gives, errors and their places included. The questions' answers come apart.
fn follow(script: &str, input: &mut Scanner) -> (String, String) {
    let mut results = String::new();
    let mut answers = String::new();
    let mut glyphs = Grid::filled(2, 2, 0);
    let mut numbers = Grid::<i32>::default();
    for call in script.chars() {
        results += &match call {
            '?' => {
                answers += &format!("{:?} ", input.is_at_end().ok());
                continue;
            }
            'n' => format!("{:?}", input.number::<i64>()),
            'N' => format!("{:?}", input.numbers::<u8, 2>()),
            'i' => format!("{:?}", input.number_in(1..=2)),
            'r' => format!("{:?}", input.real()),
            'w' => format!("{:?}", input.word()),
            'l' => format!("{:?}", input.line()),
            's' => format!("{:?}", input.size()),
            'c' => format!("{:?}", input.size_cols_first()),
            'e' => format!("{:?}", input.size_or_end()),
            'p' => format!("{:?}", input.cell(&Grid::filled(2, 2, 0), 1)),
            'g' => format!("{:?}", input.glyph_grid(1, 2, b" .#")),
            'G' => format!("{:?}", input.glyph_grid_to_end(GLYPHS)),
            'd' => format!("{:?}", input.drawing(2, 3, GLYPHS)),
            'm' => format!("{:?}", input.number_grid::<i32>(1, 2)),
            'M' => format!("{:?}", input.refill_numbers(&mut numbers, 2, 1).map(|()| &numbers)),
            'f' => format!("{:?}", input.refill_glyphs(&mut glyphs, 2, 2, GLYPHS).map(|()| &glyphs)),
            'k' => format!("{:?}", input.cell_set(1, 2, GLYPHS, |glyph| glyph == b'.').map(|(set, _)| set.len())),
            'E' => format!("{:?}", input.skip_empty_lines()),
            _ => format!("{:?}", input.finish()),
        };
        results.push('\n');
    }
    (results, answers)
}

fn any_text(random: &mut Random) -> Vec<u8> {
    const LINES: [&str; 14] = ["", "", "", " ", "\t,", "\u{3000}", "1", "2 1 ", " 1,2", ".#", " .", "##  ", "é", "0 0"];
    const LINE_ENDS: [&[&str]; 4] = [&["\n"], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]];
    let line_ends = LINE_ENDS[random.below(4)];
    let mut text = String::from(["", "", "\u{feff}"][random.below(3)]);
    for _ in 0..random.below(12) {
        // Some runs of blanks end near the edge of std's buffer or of the scanner's, or lie across several.
        if random.below(60) == 0 {
            let length = [8192, 69_632, 150_000][random.below(3)] - random.below(40);
            let blank = [" ", line_ends[0]][random.below(2)];
            text += &blank.repeat(length / blank.len());
        }
        text += LINES[random.below(LINES.len())];
        text += line_ends[random.below(line_ends.len())];
    }
    let endings: [&[u8]; 8] = [b"", b"", b"", b" ", b"1", b"\x1a\r\n", b"\x1a\n1", b"\xff"];
    [text.as_bytes(), endings[random.below(endings.len())]].concat()
}

/// A script with no question, and the same one with some.
fn any_scripts(random: &mut Random) -> (String, String) {
    let mut calls: Vec<char> =
        (0..1 + random.below(8)).map(|_| CALLS.as_bytes()[random.below(CALLS.len())].into()).collect();
    calls.push('!');
    let asking = calls.iter().flat_map(|&call| std::iter::repeat('?').take(random.below(3)).chain([call]));
    (calls.iter().collect(), asking.collect())
}

#[test]
fn a_question_changes_no_result_of_a_scanner_that_reads_ahead() {
    let mut random = Random::new(70);
    for round in 0..400 {
        let text = any_text(&mut random);
        let (silent, asking) = any_scripts(&mut random);
        let most = [1, 3, usize::MAX, usize::MAX][round % 4];
        // Of a pipe, `finish` sees only what has arrived, and a question waits for more.
        let calls = |script: &str| if most == usize::MAX { script.into() } else { script.replace('!', "l") };
        let results = |script| follow(&calls(script), &mut Scanner::new(Trickle(&text, most))).0;
        assert_eq!(results(&asking), results(&silent), "round {round}: {asking}");
    }
}

/// Only a process has a stdin of its own, so a `test` runs itself with a variable set. Gives its output, cut at `<<`.
fn run_itself(test: &str, (variable, value): (&str, &str), stdin: &Path) -> Vec<String> {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([test, "--include-ignored"]).env(variable, value).stdin(File::open(stdin).unwrap());
    let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
    printed.split("<<").map(String::from).collect()
}

#[test]
#[ignore = "slow"]
fn a_question_changes_no_result_of_a_scanner_that_shares_stdin() {
    if let Ok(script) = env::var("SCANNER_SCRIPT") {
        mazekit::run(|input, out| {
            let (results, answers) = follow(&script, input);
            Ok(writeln!(out, "<<{results}<<{answers}<<")?)
        });
        return;
    }
    let file = scratch("look ahead").join("input");
    let follow_on_stdin = |script: &str| {
        let parts = run_itself("a_scanner_that_shares_stdin", ("SCANNER_SCRIPT", script), &file);
        (parts[1].to_string(), parts[2].to_string())
    };
    let mut random = Random::new(71);
    for round in 0..60 {
        let text = any_text(&mut random);
        fs::write(&file, &text).unwrap();
        let (silent, asking) = any_scripts(&mut random);
        let (results, answers) = follow_on_stdin(&asking);
        assert_eq!(results, follow_on_stdin(&silent).0, "round {round}: {asking}");
        // What is no text at all is an error or "not at the end", by how far the scanner has read.
        let (_, answers_ahead) = follow(&asking, &mut Scanner::new(&text[..]));
        let [shared, ahead] = [answers, answers_ahead].map(|answers| answers.replace("None", "Some(false)"));
        assert_eq!(shared, ahead, "round {round}: {asking}");
    }
}

#[test]
fn the_line_after_the_empty_ones_is_left_to_std_wherever_its_buffer_ends() {
    if env::var("SKIP_AND_READ_LINE").is_ok() {
        mazekit::run(|input, out| {
            input.skip_empty_lines()?;
            let mut line = String::new();
            std::io::stdin().read_line(&mut line)?;
            Ok(writeln!(out, "<<{line}<<")?)
        });
        return;
    }
    let file = scratch("empty lines and std").join("input");
    // The full-width star begins with the same byte as a BOM.
    for line in ["é\n", "迷宫\n", "＊\n"] {
        for length in 8189..=8192 {
            fs::write(&file, format!("\u{feff}{}{line}next\n", "\n".repeat(length - 3))).unwrap();
            let parts = run_itself("the_line_after_the_empty_ones", ("SKIP_AND_READ_LINE", "1"), &file);
            assert_eq!(parts[1], line, "after {length} bytes");
        }
    }
}

fn lines_until_the_end(text: &str) -> Vec<String> {
    let mut input = Scanner::new(text.as_bytes());
    let mut lines = Vec::new();
    while !input.is_at_end().unwrap() {
        lines.push(input.line().unwrap().to_string());
    }
    lines
}

#[test]
fn empty_lines_stay_for_the_calls_that_read_them() {
    assert_eq!(lines_until_the_end("a\n\nb\n \n\n"), ["a", "", "b"]);
    // If each question looked at them all again, this would take minutes.
    assert_eq!(lines_until_the_end(&format!("a{}b", "\n".repeat(100_000))).len(), 100_001);

    let mut input = Scanner::new("2\n\n+\n".as_bytes());
    input.number::<u8>().unwrap();
    assert!(!input.is_at_end().unwrap());
    let drawing = input.drawing(2, 1, b"+").unwrap();
    assert_eq!([drawing.row(0), drawing.row(1)], [b" ", b"+"]);
}
