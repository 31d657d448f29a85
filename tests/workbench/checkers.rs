//! A checker can cost no file, and its word counts only once it has rejected something.

use crate::desk::Desk;

const COMPARES: &str = "cmp -s \"$2\" \"$3\"";

/// `cat` passes its two cases, and so does `p.rs`. The `script` is its checker.
fn desk_with_checker(name: &str, script: &str) -> Desk {
    let desk = Desk::new(name);
    for number in ["1", "2"] {
        desk.write(&format!("test/in/{number}.txt"), format!("{number}\n"));
        desk.write(&format!("test/out/{number}.txt"), format!("{number}\n"));
    }
    desk.write("p.rs", "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }");
    desk.write("tools/check.sh", script);
    desk
}

/// `test`, `stress` and `time`, each on this `program` with this `checker`.
fn calls<'a>(program: &'a str, checker: &'a str) -> [Vec<&'a str>; 3] {
    let calls: [&[&str]; 3] = [
        &["test", "-c"],
        &["stress", "--gen", "echo", "--runs", "2", "--reference", "cat", "-c"],
        &["time", "p", "-d", "test", "--runs", "1", "--vs"],
    ];
    calls.map(|call| [call, &[program, "--judge-command", checker]].concat())
}

#[test]
fn whatever_a_checker_does_to_its_files_the_cases_stay() {
    let desk = desk_with_checker("careless checkers", &format!("{COMPARES} || exit 1\nrm \"$@\"\n"));
    for checker in ["sh tools/check.sh", "cd tools && sh check.sh", "cmp \"$2\" \"$3\" && tee log"] {
        for call in calls("cat", checker) {
            desk.run(&call, 0);
            assert_eq!(desk.bash("cat test/*/*").stdout, "1\n2\n1\n2\n", "{call:?}");
        }
    }
}

#[test]
fn the_copies_have_absolute_paths_and_their_own_names() {
    let desk = desk_with_checker("names of copies", &format!("printf '%s\\n' \"$1\" \"$3\" >seen\n{COMPARES}"));
    desk.write("test/out/2.txt", "3\n");
    desk.run(&["test", "-c", "cat", "--judge-command", "sh tools/check.sh"], 1).prints("1 of 2");
    let seen = desk.read("seen");
    assert_eq!(seen.lines().filter(|path| path.starts_with('/') && path.ends_with("/2.txt")).count(), 2, "{seen}");
}
