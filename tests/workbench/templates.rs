//! Templates of whole inputs: what they print, the bugs that they find, and their mistakes.

use crate::desk::Desk;

const EVERY_FIELD: &str = "road .\nwall #\ninput\n{t=1..4}\n{repeat t}\n{rows} {cols} {0..9} {N|E|S|W}\n{grid}\n\
                           {spaced 1..100}\n{q=0..5}\n{repeat q}\n{cell}\n{end}\n{end}\n";

/// Sums up each case of that template. Its argument is a bug.
const SOLUTION: &str = r#"
fn main() {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut word = || words.next().unwrap();
    let number = |word: &str| word.parse::<usize>().unwrap();
    let mut walls = 0;
    for _ in 0..number(word()) {
        let rows = number(word());
        let cols = number(word());
        let mut digit = number(word());
        let mut heading = word();
        let maze: String = (0..rows).map(|_| word()).collect();
        let mut heights: Vec<usize> = (0..rows * cols).map(|_| number(word())).collect();
        let mut asked: Vec<[usize; 2]> = (0..number(word())).map(|_| [number(word()), number(word())]).collect();
        assert_eq!(maze.len(), rows * cols);
        assert!(digit <= 9);
        assert!("NESW".contains(heading));
        assert!(asked.len() <= 5);
        assert!(heights.iter().all(|height| (1..=100).contains(height)));
        assert!(asked.iter().all(|&[row, col]| (1..=rows).contains(&row) && (1..=cols).contains(&col)));
        match bug.as_str() {
            "digit" => digit = digit.min(6),
            "word" if "SW".contains(heading) => heading = "N",
            "height" => heights.retain(|&height| height < 64),
            "queries" => asked.truncate(2),
            "cell" => asked.retain(|cell| cell[0] < 3),
            "odd" => assert!(digit % 2 == 1),
            _ => {}
        }
        if bug != "reset" {
            walls = 0;
        }
        walls += maze.matches('#').count();
        println!("{walls} {digit} {heading} {} {asked:?}", heights.iter().sum::<usize>());
    }
    assert_eq!(words.next(), None);
}
"#;

#[test]
#[ignore = "slow"]
fn a_bug_of_each_kind_is_found_and_its_input_shrunk() {
    let desk = Desk::new("kinds");
    desk.write("samples/whole/problem.txt", EVERY_FIELD);
    desk.write("sums.rs", SOLUTION);
    desk.build("sums", &["--edition=2021"]);
    let stress = |bug: &str, more: &[&str], status| {
        let tested = format!("./sums {bug}");
        let call = ["stress", "whole", "--reference", "./sums", "-c", &tested, "--size", "5", "5", "-o", "bug.in"];
        desk.run(&[&call, more].concat(), status)
    };
    let shrunk = |bug: &str, more: &[&str]| {
        stress(bug, more, 1);
        desk.read("bug.in")
    };
    assert_eq!(shrunk("digit", &[]), "1\n1 1 7 N\n.\n1\n0\n");
    assert_eq!(shrunk("word", &[]), "1\n1 1 0 S\n.\n1\n0\n");
    assert_eq!(shrunk("height", &[]), "1\n1 1 0 N\n.\n64\n0\n");
    assert_eq!(shrunk("queries", &[]), "1\n1 1 0 N\n.\n1\n3\n1 1\n1 1\n1 1\n");
    assert_eq!(shrunk("cell", &[]), "1\n3 1 0 N\n.\n.\n.\n1\n1\n1\n1\n3 1\n");
    assert_eq!(shrunk("reset", &[]), "2\n1 1 0 N\n#\n1\n0\n1 1 0 N\n.\n1\n0\n");

    // The validator has its say while shrinking too.
    assert_eq!(shrunk("word", &["--validator", "./sums odd"]), "1\n1 1 1 S\n.\n1\n0\n");
    let summary = stress("none", &["--validator", "./sums odd", "--runs", "60"], 0).stdout;
    assert!(summary.contains(" discarded"), "{summary}");
    assert!(!summary.contains(" 0 discarded"), "{summary}");
    stress("none", &["--validator", "false", "--runs", "20"], 1).says("discarded 20 of 20");

    let generated = desk.run(&["gen", "whole", "dense", "4", "3", "--seed", "2"], 0).stdout;
    desk.write("cases/1.in", generated);
    assert_eq!(desk.bash("./sums < cases/1.in").status, Some(0));
    desk.write("whole.rs", SOLUTION);
    let table = desk.run(&["time", "whole", "--vs", "./sums", "--size", "4", "3", "--runs", "1"], 0).stdout;
    assert!(table.contains("vs1: geometric mean"), "{table}");
}

#[test]
fn a_mistake_in_a_template_is_named_with_its_line() {
    let desk = Desk::new("template mistakes");
    let too_deep = "{repeat 1..1}\n".repeat(9);
    for (template, line, cause) in [
        ("{9..1}", 2, "the lower first"),
        ("{1..99999999999999999999}", 2, "two whole numbers"),
        ("{rows=1..3}", 2, "cannot name"),
        ("{repeat n}\n{end}", 2, "unknown field"),
        ("{repeat 1..2}\n{n=1..2}\n{end}\n{n}", 5, "unknown field"),
        ("{repeat -1..2}\n{end}", 2, "negative"),
        ("{1..2}\n{repeat 1..2}\n{1..2}", 3, "no {end}"),
        ("{1..2}\n{end}", 3, "closes no"),
        ("x {repeat 1..2}\n{end}", 2, "a line of its own"),
        (&too_deep, 10, "too deep"),
        ("{repeat 1..99999}\n{repeat 1..99999}\n{1..2}\n{end}\n{end}", 4, "too many"),
    ] {
        desk.write("samples/bad/problem.txt", format!("input\n{template}\n"));
        let said = desk.run(&["gen", "bad", "open", "3", "3"], 2).stderr;
        assert!(said.contains(&format!(":{line}:")), "{template}: {said}");
        assert!(said.contains(cause), "{template}: {said}");
    }
    desk.write("samples/bad/problem.txt", EVERY_FIELD);
    desk.run(&["gen", "bad", "open", "9000", "9000"], 2).says("over all the rounds");

    desk.write("samples/bad/problem.txt", "road .\nwall #\ninput\n{grid}\nscatter aA\n");
    let ran = desk.run(&["gen", "bad", "open", "1", "2"], 0);
    assert_eq!(ran.stdout, "..\nscatter aA\n", "{ran:?}");
    ran.says(":5:");
}

const WALLED: &str = "road .\nwall *\nborder #\nstart S\ntarget T\ninput\n{rows} {cols}\n{grid}\n";

#[test]
fn a_border_is_a_ring_round_the_maze_and_counts_in_its_size() {
    let desk = Desk::new("border");
    desk.write("samples/p/problem.txt", format!("{WALLED}{{target}}\n{{wall-count}}\n"));
    let maze = desk.run(&["gen", "p", "snake-rows", "5", "4"], 0).stdout;
    assert_eq!(maze, "5 4\n####\n#S.#\n#*.#\n#.T#\n####\n4 3\n15\n");
    desk.feed(&["show", "--problem", "p"], &maze).prints("####\n#S*#\n##*#\n#.T#\n####\n");
    desk.run(&["gen", "p", "open", "2", "9"], 2).says("three rows and three columns");
    desk.run(&["gen", "p", "open", "3", "3"], 2).says("two cells or more inside its border");
}

#[test]
#[ignore = "slow"]
fn shrinking_keeps_the_border() {
    let desk = Desk::new("border shrunk");
    desk.write("samples/p/problem.txt", WALLED.replace("start S\ntarget T\n", ""));
    // The reference fails on any row that is not walled in, which would end the run with no finding.
    let reference = "tail -n +2 >rows; ! grep -qv '^#.*#$' rows && cat rows";
    desk.run(&["stress", "p", "--reference", reference, "-c", "tail -n +2 | head -n 5", "-o", "bug.in"], 1);
    assert_eq!(desk.read("bug.in"), "6 3\n###\n#.#\n#.#\n#.#\n#.#\n###\n");
}

#[test]
#[ignore = "slow"]
fn a_road_cell_is_never_a_wall_even_while_shrinking() {
    let desk = Desk::new("road cell");
    desk.write("samples/p/problem.txt", "road .\nwall #\nborder #\ninput\n{road-cell}\n{grid}\n");
    desk.write("glyph.sh", "read row col; sed -n \"${row}p\" | cut -c $col | tee -a glyphs");
    desk.run(&["stress", "p", "--reference", "sh glyph.sh", "-c", "echo .", "--runs", "60"], 1).says("neither program");
    // Wrong from the fourth row on, so that the cell has a way to go.
    let wrong = "read row col; test $row -lt 4 && echo .";
    desk.run(&["stress", "p", "--reference", "sh glyph.sh", "-c", wrong, "-o", "bug.in"], 1);
    assert_eq!(desk.read("bug.in"), "4 2\n###\n#.#\n#.#\n#.#\n###\n");
    assert_eq!(desk.read("glyphs").replace(".\n", ""), "");
}

#[test]
fn a_stored_template_may_still_call_a_number_road_cell() {
    let desk = Desk::new("old name");
    desk.write("samples/p/problem.txt", "input\n{road-cell=7..7} {road-cell}\n");
    assert_eq!(desk.run(&["gen", "p", "open", "1", "1"], 0).stdout, "7 7\n");
}
