//! `gen`, `time` and the help pages.

use crate::desk::Desk;
use crate::process::{answer, solutions};
use mazekit::Family;

#[test]
fn every_problem_accepts_its_generated_inputs() {
    let desk = Desk::new("gen");
    let spelled =
        |name: &String| std::fs::read_to_string(format!("samples/{}/problem.txt", name.replace("lmaze", "."))).unwrap();
    let names: Vec<String> = solutions().into_iter().map(|solution| solution.0).collect();
    let (with_template, without): (Vec<_>, Vec<_>) = names.iter().partition(|name| spelled(name).contains("input\n"));
    assert!(with_template.len() >= 15);
    for name in with_template {
        for (family, rows, cols) in [("dense", 5, 4), ("perfect", 1, 2), ("spiral", 4, 1)] {
            let cols = if spelled(name).contains("{side}") { rows } else { cols };
            let border = if spelled(name).contains("border") { 2 } else { 0 };
            let [rows, cols] = &[rows, cols].map(|side| (side + border).to_string());
            assert!(!answer(name, desk.run(&["gen", name, family, rows, cols, "--seed", "3"], 0).stdout).is_empty());
        }
    }
    for name in without {
        desk.run(&["gen", name, "open", "3", "3"], 2).says("spells its input");
    }
    assert_eq!(desk.run(&["gen", "lmaze", "snake-rows", "3", "4"], 0).stdout, "3 4\nS...\n***.\n...T\n");
    assert_eq!(desk.run(&["gen", "oxbfs", "sealed", "2", "3"], 0).stdout, "OOX\nOXO\n");
    assert_eq!(desk.run(&["gen", "cses1194", "open", "3", "3"], 0).stdout, "3 3\n...\n.A.\n..M\n");
}

#[test]
fn wrong_calls_exit_2_with_the_reason() {
    let desk = Desk::new("calls");
    for (line, cause) in [
        ("gen lmaze open 100000 100000", "too large"),
        ("gen lmaze open 0 5", "ROWS is a number"),
        ("gen lmaze open 1 1", "two cells"),
        ("gen lanqiao-maze sealed 5 5", "a path"),
        ("gen lmaze swirl 5 5", "snake-rows"),
        ("gen lmaze open 5", "expected NAME FAMILY ROWS COLS"),
        ("time lmaze --size 5", "expected NAME"),
        ("time lmaze --runs 0", "--runs is a number"),
        ("stress lmaze", "-c CMD"),
        ("test -t nan -c x", "-t is a number"),
        ("test lmaze -d tmp", "holds no .in file"),
        ("test lmaze --compare words", "lines, trimmed or tokens"),
        ("gen poi-ridges open 2 3", "as many rows as columns"),
        ("stress lmaze -c true --size 1 1", "two cells"),
        ("show --search astar", "dfs or bfs"),
        ("show tmp", "tmp"),
        ("frobnicate", "unknown subcommand"),
    ] {
        let ran = desk.run(&line.split(' ').collect::<Vec<_>>(), 2);
        assert_eq!(ran.stdout, "");
        ran.says(cause);
    }
}

#[test]
fn every_subcommand_has_help_with_an_example() {
    let desk = Desk::new("help");
    for name in ["new", "run", "test", "stress", "bundle", "gen", "time", "check", "show"] {
        desk.run(&["--help"], 0).prints(&format!("  {name} "));
        let help = desk.run(&[name, "--help"], 0).stdout;
        assert!(help.split("Example:").nth(1).unwrap().contains(&format!("mazekit {name} ")));
    }
    let help = desk.run(&["gen", "--help"], 0).stdout;
    assert!(Family::ALL.iter().all(|family| help.contains(family.name())));
}

#[test]
#[ignore = "slow"]
fn time_compares_only_programs_that_agree() {
    let desk = Desk::new("time");
    let rival = |name| crate::process::binary(name).to_str().unwrap().to_string();
    let time =
        |rival: &str, status| desk.run(&["time", "oxbfs", "--size", "30", "40", "--runs", "2", "--vs", rival], status);
    let table = time(&rival("oxbfs"), 0).stdout;
    assert!(Family::ALL.iter().all(|family| table.contains(&format!("\n{} ", family.name()))));
    assert!(table.contains("Mcells/s"));
    assert!(table.contains("vs1: geometric mean"));
    time(&rival("oxdfs"), 1).says("gets WA on");
}

#[test]
fn a_start_in_the_middle_has_its_promised_path_for_every_seed() {
    let desk = Desk::new("middle");
    let keys = "road .\nwall *\nstart S\ntarget T\nbegin middle\n";
    desk.write("samples/any/problem.txt", format!("{keys}input\n{{rows}} {{cols}}\n{{grid}}\n"));
    desk.write("samples/promised/problem.txt", format!("promise path\n{}", desk.read("samples/any/problem.txt")));
    let has_path = |maze: &str| answer("lmaze", maze) != "地图没有出口！\n";
    let mut moved = 0;
    for seed in 0..30 {
        let maze_of = |name| desk.run(&["gen", name, "dense", "15", "15", "--seed", &seed.to_string()], 0).stdout;
        let any = maze_of("any");
        let promised = maze_of("promised");
        assert!(has_path(&promised), "{promised}");
        assert_eq!(promised == any, has_path(&any), "seed {seed}");
        moved += usize::from(promised != any);
    }
    assert!(moved > 0);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn time_leaves_out_what_a_validator_discards_and_else_suspects_the_input() {
    let desk = Desk::new("time validator");
    desk.write("samples/p/problem.txt", "road .\nwall #\ninput\n{grid}\n");
    desk.write("p.rs", "fn main() { assert!(std::io::read_to_string(std::io::stdin()).unwrap().contains('#')) }");
    let time = |flags: &[&str], status| {
        desk.run(&[&["time", "p", "--size", "30", "30", "--runs", "1"], flags].concat(), status)
    };
    time(&[], 1).says("The input may be the cause").says("a smaller --size");
    time(&["--validator", "grep -q '#'"], 0).says("discarded the input of open").prints("\nspiral ");
    time(&["--validator", "false"], 1).says("discarded every input").says("exit status 1");

    desk.write("samples/p/problem.txt", "input\n#{rows} {cols}\n{spaced 1..9}\n");
    let heading_and_one_row = 3;
    assert_eq!(time(&[], 0).stdout.lines().count(), heading_and_one_row);
}

const COPIES_ITS_INPUT: &str = "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
#[cfg(target_os = "linux")]
fn time_takes_every_count_at_its_largest() {
    let desk = Desk::new("largest counts");
    desk.write("p.rs", COPIES_ITS_INPUT);
    let template = "{t=1..100}\n{repeat t}\n{rows} {cols}\n{grid}\n{repeat 0..3}\nq\n{end}\n{end}\n";
    desk.write("samples/p/problem.txt", format!("road .\nwall #\ninput\n{template}"));
    desk.run(&["time", "p", "--size", "1", "2", "--family", "open", "--runs", "1", "--vs", "tee seen"], 0);
    assert_eq!(desk.read("seen"), format!("100\n{}", "1 2\n..\nq\nq\nq\n".repeat(100)));
    assert!(desk.run(&["gen", "p", "open", "1", "2"], 0).stdout.starts_with("37\n"));

    desk.write("samples/p/problem.txt", "input\n{1..9}\n");
    desk.run(&["time", "p", "--runs", "1"], 0).prints("p, seed 1,").never_prints("cells").never_prints("open");
}

#[test]
fn time_refuses_an_input_past_the_limits_before_it_builds_or_makes_anything() {
    let desk = Desk::new("time limits");
    for (case, side, cure) in [
        ("{grid}", "2000", "give a smaller size"),
        ("{spaced}", "1500", "give --size 1158 1158"),
        ("{spaced 0..999999999}", "1000", "give --size 518 518"),
        ("{walls}", "1000", "give --size 579 579"),
        ("{rows} {cols}", "2000", "give --size 1581 1581"),
    ] {
        let template = format!("{{repeat 1..100}}\n{case}\n{{end}}\n");
        desk.write("samples/p/problem.txt", format!("road .\nwall #\ninput\n{template}"));
        desk.run(&["time", "p", "--size", side, side], 2).is_refusal(2).says(cure);
    }
}
