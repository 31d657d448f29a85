//! The plain programs that `bundle --plain` writes, against the samples and the tuned programs.

use crate::desk::Desk;
use crate::process::{answer, feed, solutions};
use mazekit::Random;
use std::fs;

fn random_input(name: &str, random: &mut Random) -> String {
    let (rows, cols, walls) = (1 + random.below(12), 2 + random.below(12), random.below(40));
    let glyphs = if name == "lmaze" { b".*" } else { b"OX" };
    let mut cells: Vec<u8> = (0..rows * cols).map(|_| glyphs[usize::from(random.below(100) < walls)]).collect();
    let mut size = String::new();
    if name == "lmaze" {
        (0..random.below(4)).for_each(|_| cells[random.below(rows * cols)] = b'T');
        cells[random.below(rows * cols)] = b'S';
        size = format!("{rows} {cols}\n");
    }
    size + &cells.chunks(cols).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>()
}

#[test]
fn plain_programs_are_short_and_answer_as_the_tuned_ones() {
    let (desk, mut random) = (Desk::new("plain"), Random::new(12));
    for (name, bad_inputs) in [
        ("lmaze", &["", "x", "0 0", "1 2/.T", "1 2/SS", "2 2/ST/.", "1 2/S#", "1 2/ST/..", "1 99999999999999/ST"][..]),
        ("oxdfs", &["", "OO/O", "O0", "2/OO/OO", "Ｏ"]),
        ("oxbfs", &["", "OO/O", "O0", "2/OO/OO", "Ｏ"]),
    ] {
        let source = desk.run(&["bundle", name, "--plain"], 0).stdout;
        assert!(
            source.lines().count() <= 80 && ["mod ", "unsafe", "mazekit"].iter().all(|word| !source.contains(word))
        );
        desk.write(&format!("{name}.rs"), source);
        let mut program = desk.build(name, &[]);

        let samples = solutions().into_iter().find(|solution| solution.0 == name).unwrap().1;
        // One sample shows spellings that only the tuned programs take.
        for sample in samples.iter().filter(|sample| !sample.ends_with("samples/5.in")) {
            let input = fs::read_to_string(sample).unwrap();
            let is_size = |line: &&str| name != "lmaze" && line.starts_with(|symbol: char| symbol.is_ascii_digit());
            let rows: String = input.split_inclusive('\n').skip_while(is_size).collect();
            assert_eq!(feed(&mut program, rows).stdout, fs::read_to_string(sample.with_extension("out")).unwrap());
        }
        for round in 0..200 {
            let input = random_input(name, &mut random).replace('\n', ["\n", "\r\n"][round % 2]);
            assert_eq!(feed(&mut program, &input).stdout, answer(name, &input), "{input}");
        }
        let snake = desk.run(&["gen", name, "snake-rows", "701", "701"], 0).stdout;
        assert!(feed(&mut program, &snake).stdout == answer(name, &snake));
        for input in bad_inputs {
            let ran = feed(&mut program, input.replace('/', "\n"));
            assert_eq!((ran.status, ran.stdout.len(), ran.stderr.lines().count()), (Some(1), 0, 1), "{input}");
        }
    }
    assert!(desk.run(&["bundle", "cses1192", "--plain"], 2).stderr.contains("lmaze oxbfs oxdfs"));
}
