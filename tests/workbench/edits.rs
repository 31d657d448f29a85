//! A student's edits to the programs, each built and held against a search that shares no code with them.

use crate::desk::Desk;
use crate::process::feed;
use mazekit::Random;
use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::process::Command;

type Position = (isize, isize);

const FOUR: &[Position] = &[(1, 0), (0, 1), (-1, 0), (0, -1)];
const KING: &[Position] = &[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const KNIGHT: &[Position] = &[(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
const ONE_WAY: &[Position] = &[(0, 3), (1, 0), (1, -5)];
const DOWN_ONLY: &[Position] = &[(2, 0), (1, 0)];

/// A program's name and its constants.
struct Edit<'a> {
    name: &'a str,
    /// The road, the wall, the path, the start and the target.
    glyphs: [char; 5],
    order: &'a [Position],
}

struct Maze {
    rows: Vec<Vec<char>>,
    start: Position,
    exit: Position,
}

impl Edit<'_> {
    /// It serves a count of cases, and prints the number of moves before each answer.
    fn source(&self) -> String {
        let mut source = plain_source(self.name);
        let constants = ["ROAD", "WALL", "PATH", "START", "TARGET"];
        for (constant, glyph) in constants.iter().zip(self.glyphs).take(if self.name == "lmaze" { 5 } else { 3 }) {
            source = with_value(&source, constant, &format!("b{glyph:?}"));
        }
        source = with_value(&source, "ORDER", &format!("&{:?}", self.order));
        let search = if self.name == "oxbfs" { "mark_shortest_path" } else { "mark_first_path" };
        let several_cases = format!(
            "fn main() {{
                let mut input = io::stdin().lock();
                for _ in 0..read_line(&mut input).unwrap().unwrap().trim_start_matches('n').parse().unwrap() {{
                    let mut maze = read_maze(&mut input).unwrap();
                    let moves = {search}(&mut maze);
                    println!(\"{{moves:?}}\");
                    print_answer(&maze, moves).unwrap();
                }}
            }}"
        );
        source.replace("fn main()", "fn one_case()") + &several_cases
    }

    fn any_maze(&self, (rows, cols): (usize, usize), random: &mut Random) -> Maze {
        let [road, wall, _, start_glyph, target_glyph] = self.glyphs;
        let wall_percent = random.below(35);
        let mut cell = |_| if random.below(100) < wall_percent { wall } else { road };
        let mut grid: Vec<Vec<char>> = (0..rows).map(|_| (0..cols).map(&mut cell).collect()).collect();
        let mut ends = [(0, 0), (rows - 1, cols - 1)];
        if self.name == "lmaze" {
            ends = ends.map(|_| (random.below(rows), random.below(cols)));
            grid[ends[1].0][ends[1].1] = target_glyph;
            grid[ends[0].0][ends[0].1] = start_glyph;
        }
        let [start, exit] = ends.map(|(row, col)| (row as isize, col as isize));
        Maze { rows: grid, start, exit }
    }

    fn is_open(&self, maze: &Maze, (row, col): Position) -> bool {
        let glyph = maze.rows.get(row as usize).and_then(|line| line.get(col as usize));
        glyph.is_some_and(|&glyph| glyph != self.glyphs[1])
    }

    /// The cells from the exit back to the start. A stack of offers makes it a DFS, and a queue a BFS.
    fn path(&self, maze: &Maze) -> Option<Vec<Position>> {
        let mut parents: BTreeMap<Position, Option<Position>> = BTreeMap::new();
        let mut offers = VecDeque::from([(maze.start, None)]);
        while !parents.contains_key(&maze.exit) {
            let (cell, parent) = offers.pop_front()?;
            if !self.is_open(maze, cell) || parents.contains_key(&cell) {
                continue;
            }
            parents.insert(cell, parent);
            let onwards = self.order.iter().map(|(down, right)| ((cell.0 + down, cell.1 + right), Some(cell)));
            if self.name == "oxbfs" {
                offers.extend(onwards);
            } else {
                onwards.rev().for_each(|offer| offers.push_front(offer));
            }
        }
        let path: Vec<Position> = std::iter::successors(Some(maze.exit), |cell| parents[cell]).collect();
        // An L maze whose start has replaced its target has no way out.
        (self.name != "lmaze" || path.len() > 1).then_some(path)
    }

    fn answer(&self, maze: &Maze) -> String {
        let (header, indent, no_path) = if self.name == "lmaze" {
            ("", "", "地图没有出口！\n")
        } else {
            ("一条迷宫路径: \n", " ", "")
        };
        let Some(path) = self.path(maze) else { return format!("{header}{no_path}") };
        let mut rows = maze.rows.clone();
        for (row, col) in path {
            let glyph = &mut rows[row as usize][col as usize];
            if *glyph == self.glyphs[0] {
                *glyph = self.glyphs[2];
            }
        }
        header.to_string() + &lines(&rows, indent)
    }

    fn check(&self) {
        let desk = Desk::new(&format!("edit {} {}", self.name, self.order.len()));
        desk.write("edited.rs", self.source());
        let mut random = Random::new(32);
        let mut input = String::from("n300\n");
        let mut expected = String::new();
        for _ in 0..300 {
            let (rows, cols) = (1 + random.below(12), 1 + random.below(12));
            let maze = self.any_maze((rows, cols), &mut random);
            input += &format!("{rows} {cols}\n{}", lines(&maze.rows, ""));
            expected += &format!("{:?}\n{}", self.path(&maze).map(|path| path.len() - 1), self.answer(&maze));
        }
        assert!(expected.matches("Some").count() >= 10 && expected.contains("None"));
        let ran = feed(&mut desk.build("edited", &["-Adead_code"]), input);
        assert!(ran.says_nothing().stdout == expected, "{} with {:?} {:?}", self.name, self.glyphs, self.order);
    }
}

fn plain_source(name: &str) -> String {
    fs::read_to_string(format!("bin/plain/{name}.rs")).unwrap()
}

fn lines(rows: &[Vec<char>], indent: &str) -> String {
    rows.iter().map(|row| format!("{indent}{}\n", String::from_iter(row))).collect()
}

/// The source with another value for one constant.
fn with_value(source: &str, constant: &str, value: &str) -> String {
    let line = source.lines().find(|line| line.starts_with(&format!("const {constant}:"))).unwrap();
    let (declaration, _) = line.split_once(" = ").unwrap();
    source.replace(line, &format!("{declaration} = {value};"))
}

fn check_edits(name: &str) {
    let five_around: Vec<Position> = (-5..=5).flat_map(|down| (-5..=5).map(move |right| (down, right))).collect();
    for (glyphs, order) in [
        (['0', '1', '*', '2', '3'], KING),
        ([' ', '#', '.', 'S', 'T'], KNIGHT),
        (['.', 'x', 'o', 'O', 'X'], ONE_WAY),
        (['o', 'O', '~', 's', 'S'], DOWN_ONLY),
        ([',', ';', ' ', '\\', '\''], FOUR),
        (['1', ' ', '0', '-', '+'], &five_around),
    ] {
        Edit { name, glyphs, order }.check();
    }
}

#[test]
#[ignore = "slow"]
fn lmaze_takes_any_glyphs_any_moves_and_several_cases() {
    check_edits("lmaze");
}

#[test]
#[ignore = "slow"]
fn oxdfs_takes_any_glyphs_any_moves_and_several_cases() {
    check_edits("oxdfs");
}

#[test]
#[ignore = "slow"]
fn oxbfs_takes_any_glyphs_any_moves_and_several_cases() {
    check_edits("oxbfs");
}

#[test]
#[ignore = "slow"]
fn a_loop_round_solve_loses_no_maze_and_width_gives_coordinates() {
    let desk = Desk::new("loop");
    let corner = "一条迷宫路径: \n   X\n X  \n";
    for (name, maze, marked) in [
        ("lmaze", "2 3\nS.*\n*.T\n", "(0, 1)(1, 1)SL*\n*LT\n".to_string()),
        ("oxdfs", "2 3\nOOX\nXOO\n", format!("(0, 0)(0, 1)(1, 1)(1, 2){corner}")),
        ("oxbfs", "2 3\nOOX\nXOO\n", format!("(0, 0)(0, 1)(1, 1)(1, 2){corner}")),
    ] {
        let source = plain_source(name);
        let (solving, rest) = source.split_once("// ---- Searching").unwrap();
        let kept: Vec<&str> = solving.lines().filter(|line| !line.contains("is_large_file")).collect();
        let print_path = "for cell in (0..maze.cells.len()).filter(|&cell| maze.cells[cell] == PATH) {
            print!(\"{:?}\", (cell / maze.width, cell % maze.width));
        }
        match print_answer";
        let edited = kept.join("\n").replace("match print_answer", print_path);
        let edited = edited.replace("solve(&mut input)", "(0..3).try_for_each(|_| solve(&mut input))");
        desk.write("edited.rs", format!("{edited}\n//{rest}"));
        let ran = feed(&mut desk.build("edited", &["-Adead_code"]), maze.repeat(3));
        assert_eq!(ran.says_nothing().stdout, marked.repeat(3));
    }
}

#[test]
#[ignore = "slow"]
fn an_edit_that_cannot_work_does_not_build() {
    let desk = Desk::new("bad edits");
    for (name, constant, value, cause) in [
        ("lmaze", "WALL", "b'T'", "two glyphs are the same"),
        ("lmaze", "PATH", "'●' as u8", "printable ASCII"),
        ("oxdfs", "PATH", "b'X'", "two glyphs are the same"),
        ("oxdfs", "WALL", "b'\\t'", "printable ASCII"),
        ("oxbfs", "ROAD", "b' '", "two glyphs are the same"),
        ("oxbfs", "ORDER", "&[UP; 129]", "128 moves"),
    ] {
        desk.write("edited.rs", with_value(&plain_source(name), constant, value));
        let errors = feed(desk.at_work(Command::new("rustc")).args(["--error-format=short", "edited.rs"]), "");
        errors.ends_with_status(1).says(cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn with_digits_as_glyphs_both_versions_take_a_size_or_none() {
    let desk = Desk::new("digits");
    desk.bash(&format!("cp -r {0}/src {0}/bin {0}/Cargo.toml .", env!("CARGO_MANIFEST_DIR")));
    desk.write("src/textbook/format.rs", desk.read("src/textbook/format.rs").replace("b\"OX\"", "b\"01\""));
    desk.run(&["bundle", "oxbfs", "-o", "tuned.rs"], 0);
    desk.write("plain.rs", with_value(&with_value(&desk.read("bin/plain/oxbfs.rs"), "ROAD", "b'0'"), "WALL", "b'1'"));
    let edit = Edit { name: "oxbfs", glyphs: ['0', '1', ' ', 'S', 'T'], order: &mazekit::SIDES };
    let mut random = Random::new(33);
    for mut program in [desk.build("tuned", &[]), desk.build("plain", &[])] {
        for rows in [1, 2, 9, 10, 11, 20, 101] {
            for cols in [1, 2, 10, 11, 19, 100] {
                let maze = edit.any_maze((rows, cols), &mut random);
                for size in [format!("{rows} {cols}\n"), format!("\u{feff}{rows}, {cols}\r\n"), String::new()] {
                    let input = size + &lines(&maze.rows, "");
                    assert_eq!(feed(&mut program, &input).stdout, edit.answer(&maze), "{input}");
                }
            }
        }
        assert_eq!(feed(&mut program, "0 1\n0 0\n").stdout, "一条迷宫路径: \n  1\n   \n");
        feed(&mut program, "40000 40000\n").is_refusal(1).says("too large");
        feed(&mut program, "2\n00\n00\n").is_refusal(1).says("found '2'");
    }
}
