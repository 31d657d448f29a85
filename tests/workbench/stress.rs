//! `mazekit stress` finds planted bugs, and shrinks them.

use crate::desk::Desk;
use crate::process::{answer, binary};

/// An lmaze solution whose first argument is its direction order, and whose second is a bug.
const BUGGY: &str = r#"
fn search(maze: &mut Vec<Vec<u8>>, row: usize, col: usize, order: &str) -> bool {
    for letter in order.chars() {
        let (row, col) = match letter {
            'U' => (row.wrapping_sub(1), col),
            'D' => (row + 1, col),
            'L' => (row, col.wrapping_sub(1)),
            _ => (row, col + 1),
        };
        match maze.get(row).and_then(|line| line.get(col)) {
            Some(b'T') => return true,
            Some(b'.') => maze[row][col] = b'L',
            _ => continue,
        }
        if search(maze, row, col, order) {
            return true;
        }
        maze[row][col] = b'x';
    }
    false
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let bug = args[2].as_str();
    let mut maze: Vec<Vec<u8>> = std::io::stdin().lines().skip(1).map(|line| line.unwrap().into()).collect();
    let cols = maze[0].len();
    let start = maze.concat().iter().position(|&glyph| glyph == b'S').unwrap();
    if bug == "crash" && maze.len() > 6 && maze[6].contains(&b'*') {
        panic!("a wall in the seventh row");
    }
    while bug == "hang" && cols > 2 {
        std::thread::park();
    }
    if !search(&mut maze, start / cols, start % cols, &args[1]) {
        return println!("地图没有出口！");
    }
    if bug == "cols" {
        maze.resize(cols, Vec::new());
    }
    for row in maze {
        println!("{}", String::from_utf8(row).unwrap().replace('x', "."));
    }
}
"#;

#[test]
#[ignore = "slow"]
fn bugs_shrink_to_a_few_cells() {
    let desk = Desk::new("stress");
    desk.write("buggy.rs", BUGGY);
    desk.build("buggy", &["--edition=2021"]);
    for (line, verdict, most_cells) in [
        ("./buggy ULRD -", "WA", 9),
        ("./buggy LUDR -", "WA", 9),
        ("./buggy UDLR -", "WA", 9),
        ("./buggy URDL -", "WA", 9),
        ("./buggy ULDR cols", "WA", 3),
        ("./buggy ULDR crash", "RE", 7),
        ("./buggy ULDR hang", "TLE", 3),
    ] {
        let limit = if verdict == "TLE" { "0.5" } else { "10" };
        let ran = desk.run(&["stress", "lmaze", "-c", line, "--seed", "5", "-t", limit, "-o", "bug.in"], 1);
        assert!(ran.stdout.starts_with(verdict), "{line}: {}", ran.stdout);
        ran.prints("seed 5");
        let maze = desk.read("bug.in");
        assert!(maze.lines().skip(1).map(str::len).sum::<usize>() <= most_cells, "{line}: {}", ran.stdout);
        assert_eq!(desk.read("bug.out"), answer("lmaze", &maze));
    }
    desk.run(&["stress", "lmaze", "-c", "./buggy ULDR -", "--runs", "100"], 0).prints("100 mazes");

    for _ in 0..2 {
        desk.run(&["stress", "lmaze", "-c", "./buggy ULRD -"], 1);
    }
    assert_eq!(desk.read("samples/stress-1.in"), desk.read("samples/stress-2.in"));
    desk.run(&["test", "lmaze"], 0);
    desk.run(&["test", "lmaze", "-c", "./buggy ULRD -"], 1);
}

#[test]
#[ignore = "slow"]
fn every_problem_gets_valid_mazes() {
    let desk = Desk::new("valid");
    let known = desk.run(&["stress", "?", "-c", "true"], 2).stderr;
    let names: Vec<&str> = known.rsplit(": ").next().unwrap().split_whitespace().collect();
    assert!(names.len() >= 12);
    for name in names {
        desk.run(&["stress", name, "-c", binary(name).to_str().unwrap(), "--runs", "50"], 0);
    }
}

/// Each input that `stress` makes for the problem, also while it shrinks one, as its lines' words.
fn inputs_of(desk: &Desk, name: &str) -> Vec<Vec<Vec<String>>> {
    desk.write("inputs", "");
    let notes_it = "tee -a inputs; echo = >>inputs";
    desk.run(&["stress", name, "-c", "cat", "--reference", notes_it, "--runs", "40"], 0);
    desk.run(&["stress", name, "-c", "head -n 3", "--reference", notes_it], 1);
    let words = |input: &str| input.lines().map(|line| line.split(' ').map(String::from).collect()).collect();
    desk.read("inputs").split_terminator("=\n").map(words).collect()
}

#[test]
#[ignore = "slow"]
fn a_built_in_problem_gets_only_inputs_that_its_statement_allows() {
    let desk = Desk::new("allowed");
    for input in inputs_of(&desk, "ybt-refuel") {
        let side = input.len() - 1;
        assert!(side >= 2 && input[1][0] == "0" && input[side][side - 1] == "0", "{input:?}");
    }
    assert!(inputs_of(&desk, "poi-ridges").iter().all(|input| input.len() > 2));
    assert!(inputs_of(&desk, "po-hesthoppning").iter().all(|input| input.len() > 3 && input[1][0].len() >= 3));
    desk.run(&["stress", "po-hesthoppning", "-c", "cat", "--size", "2", "9"], 2).says("3 rows and columns or more");
}

#[test]
#[ignore = "slow"]
fn the_ends_of_a_promised_path_are_plain_roads() {
    let desk = Desk::new("plain ends");
    for (keys, ring) in [("", 0), ("border #\n", 1), ("target T\n", 0), ("begin middle\n", 0)] {
        desk.write(
            "samples/p/problem.txt",
            format!("road .\nwall #\nscatter x\npromise path\n{keys}input\n{{spaced}}\n"),
        );
        for input in inputs_of(&desk, "p") {
            let last_row = &input[input.len() - 1 - ring];
            assert!([".", "T"].contains(&input[ring][ring].as_str()), "{input:?}");
            assert!(keys.starts_with("target") || last_row[last_row.len() - 1 - ring] == ".", "{input:?}");
        }
    }
}

#[test]
fn a_crash_of_the_reference_is_reported() {
    let desk = Desk::new("reference");
    let ran = desk.run(&["stress", "lmaze", "-c", "cat", "--reference", "false"], 1);
    ran.says("the reference fails");
    desk.write("samples/problem.txt", "road ?\nwall *\ninput\n{grid}\n");
    desk.run(&["stress", "lmaze", "-c", "cat"], 1).says("our own solution fails");
}
