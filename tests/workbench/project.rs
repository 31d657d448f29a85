//! The cargo project that `mazekit new` keeps: it follows the folder, and harms nothing around it.

use crate::desk::Desk;

const CARGO: &str = concat!("'", env!("CARGO"), "' --offline --quiet");
const MANIFEST_OF_1_3_0: &str = r#"# `mazekit new` adds each solution to this file.

[package]
name = "solutions"
version = "0.0.0"
edition = "2021"

[workspace]

[dependencies]
mazekit = { path = ".mazekit" }

[[bin]]
name = "a"
path = "a.rs"

[[bin]]
name = "gone"
path = "gone.rs"
"#;

const TEXT_MODULE_OF_2_0_0: &str = "//! Text in and out.

pub mod args;
pub mod buffer;
pub mod cell_sets;
pub mod digits;
pub mod grids;
pub mod integers;
pub mod output;
pub mod place;
pub mod print;
pub mod rows;
pub mod scanner;
pub mod source;
";

fn write_package(desk: &Desk, folder: &str, name: &str) -> String {
    let manifest = format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n\n[dependencies]\n");
    desk.write(&format!("{folder}/Cargo.toml"), &manifest);
    desk.write(&format!("{folder}/src/main.rs"), "fn main() {}\n");
    manifest
}

/// The binaries that cargo finds in the project in `folder`, sorted.
#[track_caller]
fn binaries(desk: &Desk, folder: &str) -> Vec<String> {
    let ran = desk.bash(&format!("cd {folder} && {CARGO} metadata --no-deps --format-version=1"));
    ran.ends_with_status(0);
    let targets = ran.stdout.split("\"crate_types\":[\"bin\"],\"name\":\"").skip(1);
    let mut names: Vec<String> = targets.map(|rest| rest.split('"').next().unwrap().into()).collect();
    names.sort();
    names
}

/// Any `new`, `test` or `run` mends the project. This one builds nothing.
fn mend(desk: &Desk) -> crate::process::Ran {
    desk.write("cases/1.in", "x\n");
    desk.write("cases/1.out", "x\n");
    desk.run(&["test", "-c", "cat", "-d", "cases"], 0)
}

#[test]
#[ignore = "slow"]
fn the_binaries_are_the_programs_that_are_there() {
    let desk = Desk::new("follows");
    desk.bash("for name in a b c; do mazekit new $name; done").says_nothing();
    desk.bash("cp a.rs copy.rs && mv b.rs renamed.rs && rm c.rs").ends_with_status(0);
    desk.bash("mazekit bundle a > bundled.rs").ends_with_status(0);
    desk.write("helper.rs", "pub fn help() {}\n");
    desk.write("a - Copy.rs", desk.read("a.rs"));
    mend(&desk).says_nothing();
    assert_eq!(binaries(&desk, "."), ["a", "copy", "renamed"]);

    desk.bash("rm copy.rs && mazekit run a < samples/a/1.in").prints("5").says_nothing();
    assert_eq!(binaries(&desk, "."), ["a", "renamed"]);
    desk.bash("rm -r renamed.rs .mazekit && mazekit new d").says_nothing();
    assert_eq!(binaries(&desk, "."), ["a", "d"]);
    assert!(desk.has(".mazekit/src/lib.rs"));
}

#[test]
fn only_new_starts_a_project() {
    let desk = Desk::new("no start");
    desk.write("a.rs", "fn main() {}\n");
    mend(&desk);
    assert!(!desk.has("Cargo.toml"));
    assert!(!desk.has(".mazekit"));
}

#[test]
fn a_folder_of_release_1_3_0_is_mended_and_keeps_the_users_lines() {
    let users_lines =
        "# mine\n\n[profile.dev]\nopt-level = 1 # fast\n\n[[bin]]\nname = \"tool\"\npath = \"tools/x.rs\"\n";
    for line_end in ["\n", "\r\n"] {
        let desk = Desk::new("old folder");
        desk.write("Cargo.toml", format!("{MANIFEST_OF_1_3_0}{users_lines}").replace('\n', line_end));
        desk.write("a.rs", "fn main() {}\n");
        desk.write("tools/x.rs", "fn main() {}\n");
        desk.write(".mazekit/Cargo.toml", "[package]\nname = \"mazekit\"\nversion = \"1.3.0\"\nedition = \"2021\"\n");
        desk.write(".mazekit/src/text/mod.rs", TEXT_MODULE_OF_2_0_0.replace('\n', line_end));
        desk.write(".mazekit/src/retired.rs", TEXT_MODULE_OF_2_0_0);

        mend(&desk).says_nothing();
        assert_eq!(binaries(&desk, "."), ["a", "tool"]);
        assert!(desk.read("Cargo.toml").ends_with(&users_lines.replace('\n', line_end)));
        assert_eq!(desk.read(".mazekit/src/text/mod.rs"), include_str!("../../src/text/mod.rs"));
        assert!(!desk.has(".mazekit/src/retired.rs"));
        assert_eq!(desk.bash("find . -name '*~'").stdout, "");
    }
}

#[test]
fn the_library_copy_is_renewed_without_litter() {
    let desk = Desk::new("litter");
    desk.run(&["new", "a"], 0);
    desk.bash("find .mazekit Cargo.toml -type f | xargs sed -i 's/$/\\r/'").ends_with_status(0);
    desk.run(&["new", "b"], 0).says_nothing();
    assert_eq!(desk.bash("find . -name '*~'").stdout, "");
}

#[test]
fn what_is_not_ours_in_the_library_copy_is_kept() {
    for is_from_new in [true, false] {
        let desk = Desk::new("edits");
        if is_from_new {
            desk.run(&["new", "a"], 0);
        }
        let in_the_way = ["Cargo.toml", "src/error.rs", "rustfmt.toml"];
        let beside = ["src/mine.rs", "notes.txt"];
        for name in in_the_way.iter().chain(&beside) {
            desk.write(&format!(".mazekit/{name}"), format!("my {name}"));
        }
        let ran = desk.run(&["new", "b"], 0);
        assert_eq!(ran.says("never reaches a bundle").says("error.rs~").stderr.lines().count(), 1);
        mend(&desk).says_nothing();
        for name in in_the_way {
            assert_eq!(desk.read(&format!(".mazekit/{name}~")), format!("my {name}"));
        }
        for name in beside {
            assert_eq!(desk.read(&format!(".mazekit/{name}")), format!("my {name}"));
        }
        assert_eq!(desk.read(".mazekit/src/error.rs"), include_str!("../../src/error.rs"));
        assert_eq!(desk.bash("find . -name '*~'").stdout.lines().count(), in_the_way.len());
    }
}

/// A checkout's library stands for that of another release.
#[test]
fn a_copy_that_its_stamp_lists_is_replaced_without_litter() {
    let desk = Desk::new("other release");
    desk.write("kit/bin/mazekit/main.rs", "");
    desk.write("kit/Cargo.toml", "[package]\nname = \"mazekit\"\n");
    desk.write("kit/src/lib.rs", "mod retired;\n");
    desk.write("kit/src/retired.rs", "// retired\n");
    desk.write("kit/mazes/Cargo.toml", "[dependencies]\nmazekit = { path = \".mazekit\" }\n");
    desk.bash("cd kit/mazes; mazekit test -c cat; mv ../mazes ../..");
    assert!(desk.has("mazes/.mazekit/src/retired.rs"));
    desk.bash("cd mazes; mazekit test -c cat").never_says("note");
    assert!(!desk.has("mazes/.mazekit/src/retired.rs"));
    assert_eq!(desk.read("mazes/.mazekit/src/lib.rs"), include_str!("../../src/lib.rs"));
}

#[test]
#[ignore = "slow"]
fn rustfmt_and_clippy_have_nothing_to_say() {
    let desk = Desk::new("lints");
    desk.run(&["new", "a"], 0);
    desk.bash(&format!("{CARGO} fmt --all")).ends_with_status(0);
    desk.run(&["new", "b"], 0).says_nothing();
    desk.bash(&format!("{CARGO} clippy --quiet --target-dir target")).ends_with_status(0).says_nothing();
}

#[test]
fn git_is_told_once_to_ignore_builds() {
    let desk = Desk::new("git");
    desk.write(".gitignore", "*.o");
    desk.bash("mazekit new a && mazekit new b").ends_with_status(0);
    assert_eq!(desk.read(".gitignore"), "*.o\n/target\n");
}

/// What may lie above the folder `mazes`, which has the project `older` below it.
const MANIFESTS_ABOVE: [&str; 4] = [
    "",
    "[package]\nname = \"above\"\nversion = \"0.1.0\"\n[lib]\npath = \"lib.rs\"\n",
    "[workspace]\nmembers = [\"beside\"]\nexclude = [\"mazes\"]\n",
    "[workspace]\nmembers = [\"beside\"]\nexclude = [\"mazes/deep/older\"]\n",
];

#[test]
#[ignore = "slow"]
fn the_folder_and_every_project_around_it_load() {
    let of_2_0_0 = MANIFEST_OF_1_3_0.replace("[workspace]\n", "[workspace]\nexclude = [\".\"]\n");
    for above in MANIFESTS_ABOVE {
        for stored in ["", &of_2_0_0] {
            let desk = Desk::new("all load");
            write_package(&desk, "beside", "beside");
            write_package(&desk, "mazes/deep/older", "older");
            if !above.is_empty() {
                desk.write("Cargo.toml", above);
            }
            if stored.is_empty() {
                desk.bash("cd mazes && mazekit new a").ends_with_status(0).says_nothing();
            } else {
                desk.write("mazes/Cargo.toml", stored);
                desk.write("mazes/a.rs", "fn main() {}\n");
                desk.bash("cd mazes && mazekit test -c cat").never_says("note");
            }
            desk.bash(&format!("cd mazes && {CARGO} new --vcs none newer")).ends_with_status(0);
            for (folder, binary) in [("mazes", "a"), ("mazes/deep/older", "older"), ("mazes/newer", "newer")] {
                assert!(binaries(&desk, folder).contains(&binary.into()), "{above}{stored}");
            }
            assert_eq!(binaries(&desk, "beside"), ["beside"]);
        }
    }
}

#[test]
fn a_bare_workspace_is_never_touched() {
    let desk = Desk::new("bare workspace");
    desk.run(&["new", "a"], 0);
    let ours = desk.read("Cargo.toml");
    for table in ["[workspace]\n", "[workspace] # mine\n", "[workspace]\n# as cargo advises\n"] {
        let manifest = format!("{ours}\n{table}");
        desk.write("Cargo.toml", &manifest);
        mend(&desk).says_nothing();
        assert_eq!(desk.read("Cargo.toml"), manifest);
    }
    desk.run(&["new", "b"], 0);
    assert!(desk.read("Cargo.toml").starts_with(&format!("{ours}\n[workspace]\n# as cargo advises\n")));
}

#[test]
fn a_binary_that_the_user_wrote_or_edited_stays_when_its_file_is_gone() {
    let desk = Desk::new("own binaries");
    desk.run(&["new", "a"], 0);
    let users = "\n[[bin]]\nname = \"b\"\npath = \"b.rs\" # soon\n\n[[bin]]\nname = \"c\"\npath = \"d.rs\"\n\n\
                 [[bin]]\nname = \"e\"\npath = \"e.rs\"\ntest = false\n\n";
    let kept = desk.read("Cargo.toml") + users;
    desk.write("Cargo.toml", format!("{kept}[[bin]]\nname = \"f\"\npath = \"f.rs\"\n\n# the end\n"));
    mend(&desk).says_nothing();
    assert_eq!(desk.read("Cargo.toml"), format!("{kept}# the end\n"));
}

#[test]
fn the_users_lines_in_the_workspace_of_release_2_0_0_stay() {
    for (lines, users_part) in [
        ("exclude = [\".\"]\nmembers = [\"member\"]", "members = [\"member\"]"),
        ("exclude = [\".\"]\n# my remark", "# my remark"),
        ("exclude = [\".\", \"notes\"] # mine", ", \"notes\"] # mine"),
    ] {
        let desk = Desk::new("own workspace");
        let table = format!("[workspace]\n{lines}\n");
        desk.write("Cargo.toml", MANIFEST_OF_1_3_0.replace("[workspace]\n", &table));
        desk.write("a.rs", "fn main() {}\n");
        write_package(&desk, "member", "member");
        write_package(&desk, "other", "other");
        mend(&desk).says_nothing();
        let mended = desk.read("Cargo.toml");
        assert!(mended.contains(users_part) && !mended.contains("\".\""), "{mended}");
        assert!(binaries(&desk, "member").contains(&"member".into()));
        assert_eq!(binaries(&desk, "other"), ["other"]);
        mend(&desk);
        assert_eq!(desk.read("Cargo.toml"), mended);
    }
}

#[test]
fn with_the_last_solution_gone_the_projects_below_still_load() {
    let desk = Desk::new("no target");
    desk.bash("mazekit new a && rm a.rs").ends_with_status(0);
    write_package(&desk, "below", "below");
    mend(&desk).says_nothing();
    assert_eq!(binaries(&desk, "below"), ["below"]);
    desk.run(&["new", "b"], 0);
    assert_eq!(binaries(&desk, "."), ["b"]);
}

#[test]
#[ignore = "slow"]
fn a_solution_that_would_break_the_project_around_it_is_refused() {
    let desk = Desk::new("around");
    write_package(&desk, "package", "package");
    desk.write("contest/Cargo.toml", "[workspace]\nmembers = [\"rounds/*\"]\n");
    write_package(&desk, "contest/rounds/1", "first");
    for folder in ["package/src", "package/src/bin", "package/src/module", "contest/rounds/2"] {
        desk.bash(&format!("mkdir -p {folder} && cd {folder} && mazekit new a")).is_refusal(2).says("would break");
        assert_eq!(desk.0.join(folder).read_dir().unwrap().count(), usize::from(folder == "package/src"));
    }
    desk.bash("mkdir package/mazes && cd package/mazes && mazekit new a").ends_with_status(0).says_nothing();
    assert_eq!(binaries(&desk, "package"), ["package"]);
    assert_eq!(binaries(&desk, "package/mazes"), ["a"]);
}

#[test]
fn a_users_own_manifest_is_unchanged_and_the_advice_works_as_given() {
    let desk = Desk::new("own manifest");
    let mut manifest = write_package(&desk, ".", "mine");
    desk.write("bin/mazekit/main.rs", "// This does not make it the checkout.\n");
    for name in ["a", "b"] {
        let ran = desk.run(&["new", name], 0);
        assert_eq!(desk.read("Cargo.toml"), manifest);
        manifest += ran.stderr.split_once('\n').unwrap().1;
        desk.write("Cargo.toml", &manifest);
    }
    assert_eq!(binaries(&desk, "."), ["a", "b", "mine"]);
    desk.bash(&format!("{CARGO} tree")).prints("mazekit v");
}

#[test]
fn a_workspace_without_a_package_is_told_of_a_subfolder() {
    let desk = Desk::new("virtual");
    desk.write("Cargo.toml", "[workspace]\n");
    desk.run(&["new", "a"], 0).says("subfolder").never_says("[[bin]]");
    assert_eq!(desk.read("Cargo.toml"), "[workspace]\n");
}
