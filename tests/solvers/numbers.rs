//! Numbers in and out, against std's.

use crate::spellings::Trickle;
use mazekit::{write_glyph_grid, write_number_grid, write_numbers, Random, Scanner};

fn numbers_of_every_length(random: &mut Random) -> Vec<i128> {
    let edges = (0..20).flat_map(|digits| [-1, 0, 1].map(|beside| 10i128.pow(digits) + beside));
    let any = (0..20_000).map(|_| i128::from(random.word() >> random.below(64)));
    edges.chain([u64::MAX.into()]).chain(any).flat_map(|number| [number, -number]).collect()
}

#[test]
fn numbers_print_as_display_does() {
    let numbers = numbers_of_every_length(&mut Random::new(30));
    for numbers in [&numbers[..], &numbers[..1], &[], &(0..200_000).collect::<Vec<_>>()] {
        let mut out = Vec::new();
        write_numbers(&mut out, numbers.iter().copied(), b',').unwrap();
        assert!(out == (numbers.iter().map(i128::to_string).collect::<Vec<_>>().join(",") + "\n").into_bytes());
    }
}

#[test]
fn a_grid_of_numbers_reads_and_prints_back_however_it_is_spaced() {
    let mut random = Random::new(31);
    let numbers = numbers_of_every_length(&mut random);
    let rows: Vec<Vec<String>> =
        numbers.chunks_exact(50).map(|row| row.iter().map(i128::to_string).collect()).collect();
    let clean: String = rows.iter().map(|row| row.join(" ") + "\n").collect();
    let loose: String =
        rows.concat().into_iter().map(|word| word + [" ", " ", ", ", "\r\n", "  "][random.below(5)]).collect();
    for (text, most) in [(&clean, usize::MAX), (&clean, 37), (&loose, usize::MAX)] {
        let grid = Scanner::new(Trickle(text.as_bytes(), most)).number_grid::<i128>(rows.len(), 50).unwrap();
        let mut out = Vec::new();
        write_number_grid(&mut out, &grid).unwrap();
        assert!(out == clean.as_bytes());
    }
}

#[test]
fn a_fault_deep_in_a_line_of_numbers_keeps_its_place() {
    for (word, message) in [
        ("256", "column 9: 256 is out of range"),
        ("1x", "column 10: expected a digit, found 'x'"),
        ("-", "column 10: expected a number, found ' '"),
    ] {
        let text = format!("\r\n1 22 3  {word} {}", "4 ".repeat(40));
        assert_eq!(
            Scanner::new(text.as_bytes()).number_grid::<u8>(1, 9).unwrap_err().to_string(),
            format!("line 2, {message}")
        );
    }
}

#[test]
fn a_grid_of_glyphs_prints_in_its_clean_spelling() {
    let grid = Scanner::new("S .\r\n#,#".as_bytes()).glyph_grid_to_end(b".#S").unwrap();
    let mut out = Vec::new();
    write_glyph_grid(&mut out, &grid).unwrap();
    assert_eq!(out, b"S.\n##\n");
}
