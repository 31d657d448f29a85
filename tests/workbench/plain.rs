//! The plain programs that `bundle --plain` writes, against the samples and the tuned programs.

use crate::desk::Desk;
use crate::process::{answer, feed, run, samples_of, scratch};
use mazekit::Random;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

const NAMES: [&str; 3] = ["lmaze", "oxdfs", "oxbfs"];

/// The plain program, as handed in and built by bare rustc.
fn plain(name: &str) -> Command {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let folder = FOLDER.get_or_init(|| {
        let desk = Desk::new("plain");
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("plain");
        fs::create_dir_all(&folder).unwrap();
        for name in NAMES {
            desk.run(&["bundle", name, "--plain", "-o", &format!("{name}.rs")], 0);
            // Renamed into place, as another process of tests may be running the same program.
            let built = folder.join(format!("{name}-{}", std::process::id()));
            desk.build(name, &["-o", built.to_str().unwrap()]);
            fs::rename(built, folder.join(format!("{name}{EXE_SUFFIX}"))).unwrap();
        }
        folder
    });
    Command::new(folder.join(name))
}

fn pick<'a>(choices: &[&'a str], random: &mut Random) -> &'a str {
    choices[random.below(choices.len())]
}

/// A valid maze, spelled in one of the ways that a plain program must accept.
fn untidy_input(name: &str, random: &mut Random) -> String {
    let rows = 1 + random.below(9);
    let cols = 1 + random.below(9);
    let wall_percent = random.below(40);
    let glyphs = if name == "lmaze" { [".", "*"] } else { ["O", "X"] };
    let mut cells: Vec<&str> =
        (0..rows * cols).map(|_| glyphs[usize::from(random.below(100) < wall_percent)]).collect();
    if name == "lmaze" {
        for _ in 0..random.below(4) {
            cells[random.below(rows * cols)] = "T";
        }
        cells[random.below(rows * cols)] = "S";
    }

    let line_end = pick(&["\n", "\r\n", " \n", "\n\n", "\r\n \r\n"], random);
    let gap = pick(&["", "", " ", ",", ", ", "\t", ";", "\u{a0}", "，", "；"], random);
    let mut text = pick(&["", "", "\u{feff}", "\n", "\u{a0}"], random).to_string();
    if name == "lmaze" {
        text += &format!("{rows}{}{cols}{line_end}", pick(&[" ", ", ", line_end], random));
    } else if rows == cols {
        text += &format!("{rows}{line_end}");
    } else if random.below(2) == 0 {
        text += &format!("{rows} {cols}{line_end}");
    }
    let lines: Vec<String> = cells.chunks(cols).map(|row| row.join(gap)).collect();
    text += &lines.join(line_end);
    text += pick(&[line_end, line_end, "", "\n\x1a", "\x1a\r\n"], random);
    if random.below(3) == 0 {
        text = text.to_lowercase();
    }
    text
}

fn damaged(input: String, random: &mut Random) -> Vec<u8> {
    let pieces = "|\n|\r| |,|S|T|O|X|.|0|1|2|+|-|\x1a|\u{feff}|\u{3000}|\u{85}|，|＊|\0|\nOO\n";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let mut bytes = input.into_bytes();
    for _ in 0..1 + random.below(2) {
        let first = random.below(bytes.len() + 1);
        let end = bytes.len().min(first + random.below(2));
        bytes.splice(first..end, pick(&pieces, random).bytes());
    }
    bytes
}

#[test]
fn a_plain_program_stands_alone() {
    let desk = Desk::new("plain sources");
    for name in NAMES {
        desk.run(&["bundle", name, "--plain"], 0).never_prints("mod ").never_prints("unsafe").never_prints("mazekit");
    }
    desk.run(&["bundle", "cses1192", "--plain"], 2).says("lmaze oxbfs oxdfs");
}

#[test]
fn every_sample_passes_as_it_is() {
    for name in NAMES {
        for sample in samples_of(name) {
            let expected = fs::read_to_string(sample.with_extension("out")).unwrap();
            let ran = feed(&mut plain(name), fs::read(&sample).unwrap());
            assert_eq!(ran.ends_with_status(0).stdout, expected, "{sample:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn untidy_input_gives_the_tuned_programs_bytes() {
    let mut random = Random::new(12);
    for name in NAMES {
        for _ in 0..200 {
            let input = untidy_input(name, &mut random);
            assert_eq!(feed(&mut plain(name), &input).stdout, answer(name, &input), "{input:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn damaged_input_gives_those_bytes_or_is_refused() {
    let mut random = Random::new(13);
    for name in NAMES {
        let mut answered = 0;
        for _ in 0..400 {
            let input = damaged(untidy_input(name, &mut random), &mut random);
            let ran = feed(&mut plain(name), &input);
            if ran.status == Some(0) {
                // To a plain program these two are gaps wherever they stand.
                let text = String::from_utf8(input).unwrap().replace(['\u{feff}', '\x1a'], " ");
                assert_eq!(ran, run(name, &text), "{text:?}");
                answered += 1;
            } else {
                ran.is_refusal(1);
            }
        }
        assert!((30..370).contains(&answered), "{name} answered {answered}");
    }
}

#[test]
#[ignore = "slow"]
fn a_maze_of_many_buffers_gives_the_tuned_programs_bytes() {
    let desk = Desk::new("plain large");
    for name in NAMES {
        for family in ["snake-rows", "braided"] {
            let maze = desk.run(&["gen", name, family, "501", "501"], 0).stdout;
            assert!(feed(&mut plain(name), &maze).stdout == answer(name, &maze), "{name} on {family}");
        }
    }
}

#[test]
fn a_refusal_names_the_row_and_the_fault() {
    let l_faults = [
        ("", "the size: expected 2 numbers, found the end of the input"),
        ("1 2 3/ST", "the size: expected 2 numbers, found 3"),
        ("1 2\rST\r", "the size: a line ends in CR alone"),
        ("Maze/1 2/ST", "the size: expected a number from 1 on, found \"Maze\""),
        ("0 2", "the size: expected a number from 1 on, found \"0\""),
        ("1 2/.T", "the maze has no S"),
        ("2 2/ST/.s", "row 2: a second S"),
        ("2 2/ST/.", "row 2: expected 2 cells, found 1"),
        ("2 2/ST", "row 2: expected cells, found the end of the input"),
        ("1 2/S＊", "row 1: expected one of ['.', '*', 'S', 'T'], found '＊'"),
        ("1 2/ST//..", "row 2: expected no more rows"),
        ("40000 40000", "the size: the maze is too large: the limit is 2^30 cells"),
        ("32768 32768/ST", "row 1: expected 32768 cells, found 2"),
    ];
    let ox_faults = [
        ("", "row 1: expected cells, found the end of the input"),
        ("OO/O", "row 2: expected 2 cells, found 1"),
        ("0X/OO", "row 1: expected one of ['O', 'X'], found '0'"),
        ("OO\rXO\r", "row 1: a line ends in CR alone"),
        ("OO XO", "the only line looks like several rows"),
        ("1 2 3/OO", "row 1: expected one of ['O', 'X'], found '1'"),
        ("O\rO\r", "row 1: a line ends in CR alone"),
        ("1 2/OO//OO", "row 2: expected no more rows"),
        ("40000 40000", "the maze is too large: the limit is 2^30 cells"),
        ("40000", "the maze is too large: the limit is 2^30 cells"),
        ("99999999 2/OO", "row 2: expected cells, found the end of the input"),
    ];
    for (name, faults) in [("lmaze", &l_faults[..]), ("oxdfs", &ox_faults), ("oxbfs", &ox_faults)] {
        for (input, message) in faults {
            feed(&mut plain(name), input.replace('/', "\n")).is_refusal(1).says(message);
        }
        feed(&mut plain(name), b"\xff\xfe1\0").is_refusal(1).says("UTF-8");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn an_endless_line_is_refused_by_name_in_little_memory() {
    let desk = Desk::new("plain endless");
    for (name, maze) in [("lmaze", "1 2\\nST"), ("oxdfs", "OO"), ("oxbfs", "1 2\\nOO")] {
        let program = plain(name).get_program().to_owned();
        // The last one is cut in the middle of a character.
        for endless in ["tr '\\0' O </dev/zero", "tr '\\0' ' ' </dev/zero", "yes 迷 | tr -d '\\n'"] {
            let script = format!("(printf '{maze}'; {endless}) 2>/dev/null | (ulimit -v 256000 && exec {program:?})");
            desk.bash(&script).is_refusal(1).says("the line is too long: the limit is 2^25 bytes");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_limit_on_a_line_is_exact_and_a_longer_one_is_never_two_rows() {
    const LONGEST: usize = 1 << 25;
    for line_end in ["\n", "\r\n"] {
        // A line within the limit gets as far as its first word.
        let line = |length: usize| format!("x{}{line_end}", " ".repeat(length - 1));
        feed(&mut plain("lmaze"), line(LONGEST)).is_refusal(1).says("found \"x\"");
        feed(&mut plain("lmaze"), line(LONGEST + 1)).is_refusal(1).says("the line is too long");
    }
    feed(&mut plain("oxdfs"), "O".repeat(2 * LONGEST)).is_refusal(1).says("row 1: the line is too long");
}

/// The size of the program's buffer, as its source gives it.
fn buffer_bytes(name: &str) -> usize {
    let source = fs::read_to_string(format!("bin/plain/{name}.rs")).unwrap();
    let product = source.split("const BUFFER_BYTES: usize = ").nth(1).unwrap().split(';').next().unwrap();
    product.split(" * ").map(|factor| factor.parse::<usize>().unwrap()).product()
}

#[test]
fn with_a_size_the_answer_comes_while_the_input_stays_open() {
    for (name, maze) in [("lmaze", "1 3\nS.T\n"), ("oxdfs", "2\nOO\nXO\n\n "), ("oxbfs", "1 2\r\nOO\r\n")] {
        for length in [maze.len(), buffer_bytes(name), 2 * buffer_bytes(name)] {
            let mut child = plain(name).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let mut open_stdin = child.stdin.take().unwrap();
            open_stdin.write_all(("\n".repeat(length - maze.len()) + maze).as_bytes()).unwrap();
            assert_eq!(child.wait_with_output().unwrap().stdout, answer(name, maze).as_bytes());
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_surplus_row_in_a_file_is_refused_wherever_the_buffer_ends() {
    let file = scratch("plain surplus").join("maze");
    for (name, maze, surplus) in [("lmaze", "1 2\nST\n", ".."), ("oxdfs", "1\nO\n", "O"), ("oxbfs", "1\nO\n", "O")] {
        let edge = buffer_bytes(name) - maze.len();
        for (before, after) in [(edge - 1, 0), (edge, 0), (edge + 1, 0), (0, edge), (0, 3 * edge)] {
            fs::write(&file, ["\n".repeat(before), maze.into(), "\n".repeat(after), surplus.into()].concat()).unwrap();
            let output = plain(name).stdin(File::open(&file).unwrap()).output().unwrap();
            assert!(String::from_utf8_lossy(&output.stderr).contains("row 2: expected no more rows"), "{name}");
            assert_eq!(output.status.code(), Some(1), "{name}");
        }
    }
}
