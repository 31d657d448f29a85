//! Faults that maze solvers are known to have.

use crate::process::answer;

const HEADER: &str = "一条迷宫路径: \n";
const NO_EXIT: &str = "地图没有出口！\n";

#[test]
fn small_l_mazes() {
    for (input, expected) in [
        ("1 5/S...T", "SLLLT/"),
        ("5 1/S/./././T", "S/L/L/L/T/"),
        ("1 2/ST", "ST/"),
        ("2 2/S*/*T", NO_EXIT),
        ("6 5/...../.***./.*T*./.*.../.****/S****", "LLLLL/L***L/L*T*L/L*LLL/L****/S****/"),
    ] {
        assert_eq!(answer("lmaze", input.replace('/', "\n")), expected.replace('/', "\n"));
    }
}

#[test]
fn a_sealed_exit_is_no_path_at_once() {
    let maze = format!("10 10\nS.........\n{}.........*\n........*T\n", "..........\n".repeat(7));
    assert_eq!(answer("lmaze", maze), NO_EXIT);
}

#[test]
fn ox_ends_may_coincide_or_be_walls() {
    for program in ["oxdfs", "oxdfs --all", "oxbfs"] {
        assert_eq!(answer(program, "O"), format!("{HEADER}  \n"));
        for maze in ["X", "XO\nOO", "OO\nOX", "XO\nOO\nOO\nOO", "OO\nOO\nOO\nOX"] {
            assert_eq!(answer(program, maze), HEADER);
        }
    }
}

#[cfg(target_os = "linux")]
mod under_limits {
    use super::HEADER;
    use crate::process::{binary, feed, Ran};
    use std::process::Command;

    fn run(program: &str, kilobytes: u32, input: &str) -> Ran {
        let script = format!("ulimit -v {kilobytes} && ulimit -s 1024 && exec \"$0\"");
        feed(Command::new("sh").args(["-c", &script]).arg(binary(program)), input)
    }

    #[test]
    #[ignore = "slow"]
    fn five_million_cells_in_one_row_or_column() {
        const CELLS: usize = 5_000_000;
        for (size, gap) in [(format!("1 {CELLS}"), ""), (format!("{CELLS} 1"), "\n")] {
            let line = |glyph| format!("S{gap}{}T\n", format!("{glyph}{gap}").repeat(CELLS - 2));
            assert!(run("lmaze", 300_000, &format!("{size}\n{}", line('.'))).stdout == line('L'));
        }
        for program in ["oxdfs", "oxbfs"] {
            let across = run(program, 300_000, &"O".repeat(CELLS)).stdout;
            assert!(across == format!("{HEADER} {}\n", " ".repeat(CELLS)));
            let down = run(program, 300_000, &"O\n".repeat(CELLS)).stdout;
            assert!(down == HEADER.to_string() + &"  \n".repeat(CELLS));
        }
    }

    #[test]
    #[ignore = "slow"]
    fn five_million_targets() {
        let row = format!("S{}\n", "T".repeat(4_999_999));
        assert!(run("lmaze", 300_000, &format!("1 5000000\n{row}")).stdout == row);
    }

    #[test]
    fn a_long_snake_needs_no_stack() {
        let open = "O".repeat(2001);
        let wall = "X".repeat(2000);
        let maze = format!("{open}\n{wall}O\n{open}\nO{wall}\n").repeat(500) + &open;
        let expected = format!("{HEADER} {}\n", maze.replace('O', " ").replace('\n', "\n "));
        assert!(run("oxdfs", 300_000, &maze).stdout == expected);
        assert!(run("oxbfs", 300_000, &maze).stdout == expected);
    }

    #[test]
    fn memory_never_follows_the_size_line_alone() {
        for size in ["32000 32000", "1 1000000000", "1000000000 1"] {
            for (program, row) in [("lmaze", "S.T"), ("oxbfs", "OOO"), ("cses1192", "...")] {
                let ran = run(program, 100_000, &format!("{size}\n{row}\n"));
                assert_eq!(ran.status, Some(1));
                ran.says("line 2");
            }
        }
    }
}
