//! The scanner, against `str::parse` and its documentation.

use crate::spellings::Trickle;
use mazekit::{Grid, Random, Result, Scanner};

fn error<T>(text: &str, read: impl FnOnce(&mut Scanner) -> Result<T>) -> String {
    read(&mut Scanner::new(text.as_bytes())).err().unwrap().to_string()
}

#[test]
fn numbers_match_parse_however_the_reads_fall() {
    let mut random = Random::new(9);
    let mut text = format!("{} {} -0 007 ", i64::MIN, i64::MAX);
    for _ in 0..40_000 {
        let gap = [" ", "\n", "\r\n", "\t ", "\u{a0}"][random.below(5)];
        text += &format!("{}{gap}", random.word() as i64 >> random.below(64));
    }
    for most in [1, 7, usize::MAX] {
        let mut input = Scanner::new(Trickle(text.as_bytes(), most));
        for word in text.split_whitespace() {
            assert_eq!(input.number::<i64>().unwrap(), word.parse::<i64>().unwrap());
        }
        assert!(input.is_at_end().unwrap());
    }
}

#[test]
fn bad_numbers_are_named_with_their_place() {
    assert_eq!(error("\n 256", |i| i.number::<u8>()), "line 2, column 2: 256 is out of range");
    assert_eq!(error("-1", |i| i.number::<usize>()), "line 1, column 1: -1 is out of range");
    assert_eq!(error("18446744073709551616", |i| i.number::<u64>()), "line 1, column 1: the number is too large");
    assert_eq!(error("1.5", |i| i.number::<i32>()), "line 1, column 2: expected a digit, found '.'");
    assert_eq!(error("- 1", |i| i.number::<i32>()), "line 1, column 2: expected a number, found ' '");
    assert_eq!(error("9", |i| i.number_in(1..=5)), "line 1, column 1: expected 1 to 5, found 9");
    assert_eq!(error("1 0", |i| i.cell(&Grid::filled(2, 2, 0), 1)), "line 1, column 3: expected 1 to 2, found 0");
    assert_eq!(error("", |i| i.word().map(drop)), "line 1, column 1: expected a word, found the end of the input");
    assert!(error("1", |i| i.number_grid::<u8>(1 << 20, 1 << 20)).contains("2^30"));
    assert!(error(".", |i| i.glyph_grid(0, 1, b".")).contains("at least one row"));
}

#[test]
fn words_and_cases_follow_each_other() {
    let mut input = Scanner::new("a,é 2 3\n# #\n  #\nnext 1 2\nAa\n7".as_bytes());
    let mut grid = Grid::default();
    assert_eq!(input.word().unwrap(), "a,é");
    let (rows, cols) = input.size().unwrap();
    input.refill_glyphs(&mut grid, rows, cols, b" #").unwrap();
    assert_eq!([grid.row(0), grid.row(1)], [b"# #", b"  #"]);
    assert_eq!(input.word().unwrap(), "next");
    let (rows, cols) = input.size().unwrap();
    input.refill_glyphs(&mut grid, rows, cols, b"aA").unwrap();
    assert_eq!(grid.board().rows(), 1);
    assert_eq!(grid.row(0), b"Aa");
    assert!(input.finish().is_err());
}

#[test]
fn a_space_after_the_size_is_no_row_where_spaces_are_cells() {
    let mut input = Scanner::new("2 1 \r\n \r\n#\r\n".as_bytes());
    let (rows, cols) = input.size().unwrap();
    let grid = input.glyph_grid(rows, cols, b" #").unwrap();
    assert_eq!([grid.row(0), grid.row(1)], [b" ", b"#"]);
}

#[test]
fn an_overflow_stops_at_the_same_digit_however_the_reads_fall() {
    for most in [1, 7, usize::MAX] {
        let mut input = Scanner::new(Trickle(b"1000000000000000000000000", most));
        assert!(input.number::<u64>().is_err());
        assert_eq!(input.word().unwrap(), "00000");
    }
}

#[test]
fn nothing_is_read_past_a_ctrl_z_even_where_spaces_are_cells() {
    for most in [1, usize::MAX] {
        let read = |text| Scanner::new(Trickle(text, most)).glyph_grid_to_end(b" #").map_err(|e| e.to_string());
        assert_eq!(read(b"# \n\x1a  \n").unwrap().board().rows(), 1);
        assert_eq!(read(b"# \n\x1a #\n").unwrap_err(), "line 2, column 1: the input goes on after a Ctrl-Z");
    }
}

#[test]
fn a_line_is_the_rest_of_this_one_or_else_the_next() {
    let clean = "\nname\n7 \nUU RR \n\n 迷宫\n8 9,\n.#\nafter rows\n+\n\nlast";
    for line_end in ["\n", "\r\n", "\r"] {
        for (before, after, most) in [("", "", 1), ("\u{feff}", "\n", 1000), ("", "\n\u{1a}", 2)] {
            let text = format!("{before}{clean}{after}").replace('\n', line_end);
            let mut input = Scanner::new(Trickle(text.as_bytes(), most));
            assert_eq!(input.line().unwrap(), "name");
            assert_eq!(input.number::<u8>().unwrap(), 7);
            for line in ["UU RR ", "", " 迷宫"] {
                assert_eq!(input.line().unwrap(), line);
            }
            assert_eq!(input.number::<u8>().unwrap(), 8);
            assert_eq!(input.line().unwrap(), " 9,");
            input.glyph_grid(1, 2, b".#").unwrap();
            assert_eq!(input.line().unwrap(), "after rows");
            input.drawing(1, 1, b"+").unwrap();
            assert_eq!(input.line().unwrap(), "");
            assert_eq!(input.line().unwrap(), "last");
            assert!(input.line().unwrap_err().to_string().ends_with("expected a line, found the end of the input"));
        }
    }
}

#[test]
fn empty_lines_are_skipped_and_no_row_with_them() {
    for line_end in ["\n", "\r\n", "\r"] {
        for (gap, most) in [("", 1), ("\n", 1), ("\n\n\n", 1), ("", 1000), ("\n", 1000), ("\n\n\n", 1000)] {
            let text =
                format!("\u{feff}{gap} +\n{gap}  \n{gap}7 ,\t\n{gap}+\n{gap}8  a\n{gap}").replace('\n', line_end);
            let mut input = Scanner::new(Trickle(text.as_bytes(), most));
            let next_row = |input: &mut Scanner| {
                input.skip_empty_lines().unwrap();
                input.drawing(1, 2, b"+").unwrap().row(0).to_vec()
            };
            assert_eq!(next_row(&mut input), b" +");
            assert_eq!(next_row(&mut input), b"  ");
            assert_eq!(input.number::<u8>().unwrap(), 7);
            assert_eq!(next_row(&mut input), b"+ ");
            assert_eq!(input.number::<u8>().unwrap(), 8);
            input.skip_empty_lines().unwrap();
            assert_eq!(input.line().unwrap(), "  a");
            input.skip_empty_lines().unwrap();
            assert!(input.line().is_err());
        }
    }
}

#[test]
fn a_row_of_spaces_that_was_trimmed_never_vanishes() {
    for line_end in ["\n", "\r\n", "\r"] {
        for most in [1, 1000] {
            let read = |text: &str, glyphs: &[u8]| {
                let text = text.replace('\n', line_end);
                let grid = Scanner::new(Trickle(text.as_bytes(), most)).glyph_grid_to_end(glyphs);
                grid.map(|grid| grid.board().rows()).map_err(|error| error.to_string())
            };
            for (text, line) in [(" #\n\n# \n", 2), ("\n #\n##\n\n\n# ", 4), (" #\n\t\n  \n", 2)] {
                let refusal = read(text, b" #").unwrap_err();
                assert!(refusal.starts_with(&format!("line {line}, column 1: an empty line")), "{refusal}");
            }
            assert_eq!(read("\n\n #\n  \n# \n\n\n", b" #"), Ok(3));
            assert_eq!(read(".#\n\n#.\n", b".#"), Ok(2));
        }
    }
}
