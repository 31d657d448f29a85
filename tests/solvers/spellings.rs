//! Every accepted spelling and every refusal of `docs/formats.md`.

use crate::process::{answer, command, feed, run, scratch};
use crate::twins::solve;
use mazekit::{mark_first_path, Engine, Format};
use std::io::{self, Read, Write};
use std::process::Stdio;

const L_MAZE: &str = "4 3\nS.*\n*..\n.*.\n.T.\n";
const L_ANSWER: &str = "SL*\n*LL\n.*L\n.TL\n";
const OX_MAZE: &str = "OOX\nXOO\nOXO\nOOO\n";
const OX_ANSWER: &str = "一条迷宫路径: \n   X\n X  \n OX \n OO \n";

/// Hands over at most so many bytes at a time.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn respell(clean: &str) -> Vec<String> {
    let mut spellings = vec![
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replacen('\n', "\r", 1).replacen('\n', "\r\n", 2),
        clean.trim_end().to_string(),
        format!("\u{feff}{clean}"),
        format!("{clean}\x1a"),
        format!("{}\x1a\r\n", clean.trim_end()),
        format!("\n \n{}\n\t\n", clean.replace('\n', "\n\n,;\n")),
        clean.to_lowercase(),
    ];
    for gap in [" ", "\t", "\u{a0}", "\u{3000}", ",", ";", ", ", "，"] {
        spellings.push(clean.chars().map(|symbol| format!("{gap}{symbol}")).collect());
    }
    spellings
}

#[test]
fn every_spelling_gives_the_clean_answer() {
    for input in respell(L_MAZE).into_iter().chain(respell(&L_MAZE.replace(' ', "\n"))) {
        assert_eq!(answer("lmaze", &input), L_ANSWER, "{input:?}");
    }
    for input in respell(OX_MAZE).into_iter().chain(respell(&format!("4 3\n{OX_MAZE}"))) {
        assert_eq!(answer("oxdfs", &input), OX_ANSWER, "{input:?}");
        assert_eq!(answer("oxbfs", &input), OX_ANSWER, "{input:?}");
    }
    assert_eq!(answer("oxbfs", "2\nOO\nXO\n"), "一条迷宫路径: \n   \n X \n");
}

#[test]
fn gaps_in_one_row_are_accepted_where_it_cannot_be_several() {
    for input in ["O O O O", " OOOO ", "1 4\nOO OO"] {
        assert_eq!(answer("oxbfs", input), "一条迷宫路径: \n     \n", "{input:?}");
    }
}

#[test]
fn reads_may_end_anywhere() {
    for input in respell(L_MAZE) {
        for most in 1..8 {
            let solved = solve(Trickle(input.as_bytes(), most), Format::L, Engine::Tuned, mark_first_path);
            assert_eq!(solved, Ok((true, L_ANSWER.into())), "{input:?} by {most}");
        }
    }
}

/// How much the library asks for in its first read.
fn buffer_bytes() -> usize {
    let plenty = vec![b'?'; 1 << 24];
    let mut rest = &plenty[..];
    solve(&mut rest, Format::L, Engine::Tuned, mark_first_path).unwrap_err();
    assert!(!rest.is_empty());
    plenty.len() - rest.len()
}

#[test]
fn anything_may_straddle_the_buffers_edge() {
    let edge = buffer_bytes();
    let tail = "\r\n\u{3000}0004 3\r\nS.*\r\n*..\r\n.*.\r\n.T.\r\n";
    for before_edge in 0..tail.len() + 2 {
        let input = " ".repeat(edge - before_edge) + tail;
        let solved = |input: &str| solve(input.as_bytes(), Format::L, Engine::Tuned, mark_first_path);
        assert_eq!(solved(&input), Ok((true, L_ANSWER.into())));
        assert!(solved(&(input + "...")).unwrap_err().starts_with("line 7, column 1: expected no more"));
    }
}

#[test]
fn a_pasted_maze_is_answered_while_the_input_stays_open() {
    for line_end in ["\n", "\r\n", "\r"] {
        let mut child = command("lmaze").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(L_MAZE.replace('\n', line_end).as_bytes()).unwrap();
        assert_eq!(child.wait_with_output().unwrap().stdout, L_ANSWER.as_bytes());
    }
}

fn assert_refused(program: &str, input: impl AsRef<[u8]>, message: &str) {
    let ran = run(program, input);
    ran.is_refusal(1);
    assert_eq!(ran.stderr, format!("{program}: {message}\n"));
}

#[test]
fn lmaze_names_each_fault() {
    for (input, message) in [
        ("", "the input is empty"),
        (" \r\n\n", "the input is empty"),
        ("Maze 1\n1 2\nST", "line 1, column 1: expected the number of rows, found 'M'"),
        ("1\nST", "line 2, column 1: expected the number of columns, found 'S'"),
        ("1x2\nST", "line 1, column 2: expected a digit, found 'x'"),
        ("1 2 3\nST", "line 1, column 5: expected the end of the size line, found '3'"),
        ("0 2\n", "line 1, column 1: the number of rows must be at least 1"),
        ("1 -2\nST", "line 1, column 3: the number of columns must be at least 1"),
        ("1 99999999999999999999\n", "line 1, column 3: the number is too large"),
        ("32768 32769\n", "line 1, column 7: the grid is too large: the limit is 2^30 cells"),
        ("2 3\nS..\n.T", "line 3, column 3: the row is too short: expected 3 cells, found 2"),
        ("2 3\r\nS..\r\n.T..", "line 3, column 4: the row is too long: expected 3 cells"),
        ("2 3\rS.T\r....\r", "line 3, column 4: the row is too long: expected 3 cells"),
        ("3 2\nST\n..\n", "line 4, column 1: expected row 3, found the end of the input"),
        ("1 2\nST\n\n..\n", "line 4, column 1: expected no more rows than the size says, found '.'"),
        ("1 2\n.T\n", "the maze has no S"),
        ("2 2\nST\n.s\n", "line 3, column 2: a second S: a maze has one start"),
        ("2 4\nS..T\n...#", "line 3, column 4: expected one of . * S T, found '#'"),
        ("1 3\nS\u{3000}＊T", "line 2, column 3: expected one of . * S T, found '＊'"),
        ("1 3\nS\x1bT", "line 2, column 2: expected one of . * S T, found '\\u{1b}'"),
        ("2 2\nST\x1a..", "line 2, column 3: the input goes on after a Ctrl-Z"),
    ] {
        assert_refused("lmaze", input, message);
    }
    assert_refused("lmaze", b"\xff\xfe1\0 \x002\0", "line 1, column 1: not UTF-8; save the file as UTF-8");
    assert_refused("lmaze", b"1 2\nS\xe3\x80", "line 2, column 2: not UTF-8; save the file as UTF-8");
}

#[test]
fn the_ox_programs_name_each_fault() {
    for (input, message) in [
        ("", "the input is empty"),
        ("迷宫\nOO", "line 1, column 1: expected one of O X, found '迷'"),
        ("0X\n00", "line 1, column 1: found '0': a size is at least 1, a road the letter O"),
        ("OX\nO0", "line 2, column 2: expected one of O X, found '0'"),
        ("-2\nOO\nOO", "line 1, column 1: the number of rows must be at least 1"),
        ("32769\nO", "line 1, column 1: the grid is too large: the limit is 2^30 cells"),
        ("OOO\nOO\nOOO", "line 2, column 3: the row is too short: expected 3 cells, found 2"),
        ("OO\nOOO\n", "line 2, column 3: the row is too long: expected 2 cells"),
        ("OO XO", "the only line looks like several rows; put each on a line of its own"),
        ("\n oo,xo, o\r\n\n", "the only line looks like several rows; put each on a line of its own"),
        ("2\nOO\n", "line 3, column 1: expected row 2, found the end of the input"),
        ("1 2\nOO\nOO\n", "line 3, column 1: expected no more rows than the size says, found 'O'"),
    ] {
        assert_refused("oxdfs", input, message);
        assert_refused("oxbfs", input, message);
    }
}

#[test]
fn a_file_is_read_to_its_end() {
    let file = scratch("surplus").join("a maze.txt");
    let blank = "\n".repeat(5 * buffer_bytes());
    std::fs::write(&file, format!("{L_MAZE}{blank}")).unwrap();
    assert_eq!(feed(command("lmaze").arg(&file), "").stdout, L_ANSWER);
    std::fs::write(&file, format!("{L_MAZE}{blank}...\n")).unwrap();
    feed(command("lmaze").arg(&file), "").says(&format!("line {}, column 1", blank.len() + 6));
    let redirected = command("lmaze").stdin(std::fs::File::open(&file).unwrap()).output().unwrap();
    assert_eq!(redirected.status.code(), Some(1));
    assert_eq!(redirected.stdout, b"");
}
