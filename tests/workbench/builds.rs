//! A build is what `rustc` would do in the user's folder, on the sources as they are now.

use crate::desk::Desk;
use crate::process::{binary, feed};
use std::fs;
use std::process::Stdio;

const PRINTS_ITS_FLAG: &str = "fn main() { print!(\"{}\", cfg!(ONLINE_JUDGE)) }";

#[test]
fn in_a_checkout_a_bundle_has_the_sources_as_they_are_now() {
    let desk = Desk::new("edited checkout");
    desk.bash(&format!("cp -r {0}/src {0}/bin {0}/Cargo.toml .; mkdir deep", env!("CARGO_MANIFEST_DIR")));
    desk.write("src/error.rs", desk.read("src/error.rs").replace("read or write", "say the answer"));
    desk.write("bin/plain/lmaze.rs", "fn main() {} // edited\n");
    desk.bash("cd deep; RUSTC=false mazekit bundle cses1192").prints("say the answer");
    assert_eq!(desk.bash("RUSTC=false mazekit bundle lmaze --plain").stdout, "fn main() {} // edited\n");
    desk.write("src/error.rs", "\nfn open() {\n");
    desk.run(&["bundle", "lmaze"], 1).says("src/error.rs:2: ");
}

#[test]
fn a_checkout_of_another_release_is_refused_with_the_command_that_installs_its_workbench() {
    let desk = Desk::new("other checkout");
    desk.write("Cargo.toml", "[package]\nname = \"mazekit\"\nversion = \"2.0.0\"\n");
    desk.write("bin/mazekit/main.rs", "");
    for call in ["bundle lmaze", "run lmaze", "test", "new a", "stress lmaze --plain", "time lmaze"] {
        let ran = desk.bash(&format!("mazekit {call}"));
        ran.is_refusal(2).says("release 2.0.0").says("cargo install --force --path . --bin mazekit");
    }
    desk.bash("cd bin; mazekit bundle lmaze").is_refusal(2).says("--path ../ --bin");
}

#[test]
#[ignore = "slow"]
fn a_broken_plain_version_is_seen_by_test_run_time_and_stress() {
    let desk = Desk::new("broken plain");
    desk.bash(&format!("cp -r {0}/src {0}/bin {0}/samples {0}/Cargo.toml .", env!("CARGO_MANIFEST_DIR")));
    let whole = desk.run(&["test", "lmaze"], 0);
    whole.prints("samples/1.in (tuned)\n").prints("samples/1.in (plain)\n");
    desk.run(&["stress", "lmaze", "--plain", "--runs", "20"], 0);

    desk.write("bin/plain/lmaze.rs", desk.read("bin/plain/lmaze.rs").replace("b'L'", "b'+'"));
    desk.run(&["test", "lmaze"], 1).prints("samples/1.in (tuned)\n").prints("samples/1.in (plain): line 2");
    assert_eq!(desk.feed(&["run", "lmaze", "--plain"], "1 3\nS.T\n").stdout, "S+T\n");
    desk.run(&["stress", "lmaze", "--plain"], 1).prints("expected: L↵\n    found:    +↵");
    let tuned = binary("lmaze").display().to_string();
    desk.run(&["time", "lmaze", "--plain", "--size", "9", "9", "--vs", &tuned], 1).says("WA");
    desk.run(&["run", "cses1192", "--plain"], 2).says("no plain version");
}

#[test]
fn the_compiler_runs_in_the_users_folder_and_a_new_one_builds_anew() {
    let desk = Desk::new("toolchain");
    desk.write("a.rs", PRINTS_ITS_FLAG);
    // Like rustup, it lets a file in the current folder choose the release.
    desk.write(
        "rustc",
        "#!/bin/sh\ntest $1 = -vV && exec cat toolchain\necho >>log\nexec rustc $(cat toolchain) \"$@\"\n",
    );
    let script = "chmod +x rustc; export RUSTC=./rustc
        for flag in '' '' --cfg=ONLINE_JUDGE; do echo $flag >toolchain; mazekit run a; wc -l <log; done";
    assert_eq!(desk.bash(script).stdout, "false1\nfalse1\ntrue2\n");
}

#[test]
#[ignore = "slow"]
fn a_judges_flag_counts_for_the_build_and_the_check() {
    let desk = Desk::new("flags");
    desk.write("a.rs", PRINTS_ITS_FLAG);
    assert_eq!(desk.bash("mazekit run a; RUSTFLAGS='--cfg ONLINE_JUDGE' mazekit run a").stdout, "falsetrue");
    desk.write("a.rs", "#[cfg(not(ONLINE_JUDGE))]\n#[macro_use]\nmod debug;\nfn main() {}\n");
    desk.run(&["bundle", "a"], 1);
    let ran = desk.bash("RUSTFLAGS='--cfg ONLINE_JUDGE' mazekit bundle a");
    ran.ends_with_status(0).says_nothing();
}

#[test]
#[ignore = "slow"]
fn a_variable_that_the_build_reads_makes_a_new_build() {
    let desk = Desk::new("variables");
    desk.write("a.rs", "fn main() { print!(\"{:?} \", option_env!(\"ONLINE_JUDGE\")) }");
    let runs = "mazekit run a; ONLINE_JUDGE=1 mazekit run a; ONLINE_JUDGE=2 mazekit run a";
    assert_eq!(desk.bash(runs).stdout, "None Some(\"1\") Some(\"2\") ");
}

#[test]
#[ignore = "slow"]
fn a_program_stays_while_another_call_rebuilds_it_or_the_cache_goes() {
    let desk = Desk::new("two calls");
    desk.write("a.rs", "fn main() { std::io::stdin().lines().for_each(|line| println!(\"{}\", line.unwrap())) }");
    desk.write(
        "edit.sh",
        "test -e edited || { echo >>a.rs 'fn f() {}'; echo 1 | mazekit run a; rm -r own; } >edited 2>&1; cat",
    );
    let stress = "XDG_CACHE_HOME=$PWD/own mazekit stress a --gen 'echo' --reference 'sh edit.sh' --runs 3";
    assert_eq!(desk.bash(stress).status, Some(0));
    assert!(desk.read("edited").ends_with("1\n"));
    assert_eq!(desk.bash("echo 1 | XDG_CACHE_HOME=/dev/null/cache mazekit run a").stdout, "1\n");
}

#[test]
fn only_an_error_of_the_compiler_is_reported_as_one() {
    let desk = Desk::new("check");
    desk.write("a.rs", "#[deprecated = \"see: error 5\"]\nfn old() {}\nfn main() { old() }\n");
    assert_eq!(desk.run(&["bundle", "a"], 0).stderr, "");
    desk.write("a.rs", desk.read("a.rs") + "fn unread() { let _ = || { let a = String::new(); drop(a); a }; }\n");
    desk.run(&["bundle", "a"], 0).says("a.rs:4: the bundle does not build here: error[E0382]");

    desk.write("rustc", "#!/bin/sh\necho 'error: interrupted' >&2\nkill -INT $PPID\nexit 1\n");
    let ran = desk.bash("chmod +x rustc; RUSTC=./rustc mazekit bundle a -o b.rs");
    ran.ends_with_status(130).says_nothing();
    assert!(!desk.has("b.rs"));
}

#[test]
fn a_users_program_is_not_replaced_by_ours_of_the_same_name() {
    let desk = Desk::new("namesake");
    desk.write("lmaze.rs", "fn main() {}\n");
    desk.run(&["bundle", "lmaze", "-o", "lmaze.rs"], 2).says("the input itself");
    assert_eq!(desk.read("lmaze.rs"), "fn main() {}\n");
}

#[test]
#[ignore = "slow"]
fn the_workbench_needs_no_other_binary_beside_it() {
    let desk = Desk::new("alone");
    // A link, as a copy that is still open for writing in a forked test cannot be started.
    let alone = crate::process::scratch("alone").join("mazekit");
    fs::hard_link(binary("mazekit"), &alone).unwrap();
    let ran = feed(desk.at_work(std::process::Command::new(alone)).args(["run", "lmaze"]), "1 3\nS.T\n");
    assert_eq!(ran.stdout, "SLT\n");
}

#[test]
fn a_program_ends_with_the_run_that_started_it() {
    let desk = Desk::new("orphan");
    desk.write("a.rs", "fn main() { println!(\"here\"); loop { std::thread::park() } }");
    for signal in ["TERM", "KILL"] {
        let mut run = desk.command(&["run", "a"]).stdout(Stdio::piped()).spawn().unwrap();
        std::io::Read::read_exact(run.stdout.as_mut().unwrap(), &mut [0; 5]).unwrap();
        desk.bash(&format!("kill -{signal} {}", run.id()));
        // The pipe closes only once the program has ended too.
        assert!(!run.wait_with_output().unwrap().status.success());
    }
}

#[test]
#[ignore = "slow"]
fn a_build_of_over_five_seconds_of_cpu_gets_a_note() {
    let desk = Desk::new("slow build");
    desk.write("a.rs", "fn main() {}");
    desk.run(&["run", "a"], 0).says_nothing();
    // It spins until the limit on its CPU time ends it. On a busy machine that can come a little early.
    desk.write("rustc", "#!/bin/sh\ntest $1 = -vV || (ulimit -t 6; while :; do :; done)\nexec rustc \"$@\"\n");
    desk.bash("chmod +x rustc; RUSTC=./rustc mazekit run a").says("some judges allow only 10 s");
}
