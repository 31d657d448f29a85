//! The command lines of the three textbook programs.

use crate::process::{answer, run};

const HEADER: &str = "一条迷宫路径: \n";

#[test]
fn styles_follow_the_listings() {
    let wide = "1 3\nS.T\n";
    let tall = "3 1\nS\n.\nT\n";
    let sealed = "1 3\nS*T\n";
    assert_eq!(answer("lmaze --style statement", wide), "SLT\n");
    assert_eq!(answer("lmaze --style cpp", wide), "\nSLT\n\n\n\n");
    assert_eq!(answer("lmaze --style=cpp", tall), "\nS\nL\nT\n\n");
    assert_eq!(answer("lmaze --style cpp", sealed), "\n地图没有出口！\n\n");
    assert_eq!(answer("lmaze --style python", wide), "S L T\n");
    assert_eq!(answer("lmaze --style python", sealed), "迷宫没有出路！\n");
    assert_eq!(answer("lmaze", "1 2\nS.\n"), "地图没有出口！\n");
}

#[test]
fn the_trace_enters_cells_again() {
    let trace = "0 0\n1 0\n1 1\n0 1\n0 1\n1 1\n1 0\n地图没有出口！\n";
    assert_eq!(answer("lmaze --trace", "2 2\nS.\n..\n"), trace);
}

#[test]
fn the_ends_move() {
    let maze = "OOO\nOXO\nOOO\nOOO\n";
    let grid = |rows: &str| format!("{HEADER} {}\n", rows.replace('/', "\n "));
    assert_eq!(answer("oxdfs --from 2,0 --to 2,2", maze), grid("   / X / O /OOO"));
    assert_eq!(answer("oxbfs --from 2,0 --to 2,2", maze), grid("OOO/OXO/   /OOO"));
    assert_eq!(answer("oxbfs --from=3,2", maze), grid("OOO/OXO/OOO/OO "));
    assert_eq!(answer("oxdfs --to 1,1", maze), HEADER);
    assert_eq!(answer("oxdfs --all --to 1,1", maze), HEADER);
    assert_eq!(answer("oxdfs --count --to 1,1", maze), "0\n");
    assert_eq!(answer("oxdfs --count --from 0,1 --to 0,0", maze), "5\n");
}

#[test]
fn faults_get_one_line_and_their_status() {
    for (line, status, cause) in [
        ("lmaze --fast", 2, "unknown flag"),
        ("lmaze --trace=1", 2, "unknown flag"),
        ("lmaze --style", 2, "needs a value"),
        ("lmaze --style java", 2, "statement, cpp or python"),
        ("lmaze a b", 2, "more than one file"),
        ("oxbfs --all", 2, "unknown flag"),
        ("oxdfs --all --count", 2, "not both"),
        ("oxdfs --from 1", 2, "ROW,COL"),
        ("oxdfs --to -1,0", 2, "ROW,COL"),
        ("oxbfs --to 0,2", 1, "outside the maze"),
        ("oxdfs --from 1,0", 1, "outside the maze"),
        ("lmaze missing.txt", 1, "missing.txt"),
        ("lmaze samples", 1, "cannot"),
    ] {
        let ran = run(line, "OO\n");
        ran.is_refusal(status);
        ran.says(cause);
        assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    }
}

#[test]
fn help_and_version_need_no_input() {
    for name in ["lmaze", "oxdfs", "oxbfs"] {
        assert!(answer(&format!("{name} --help"), "").contains(&format!("Usage: {name}")));
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(answer(&format!("{name} --version"), ""), version);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = crate::process::command("lmaze samples/1.in").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"lmaze: cannot write the output"));
}
