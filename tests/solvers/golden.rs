//! Every sample through its real binary, byte for byte.

use crate::process::{answer, files, solutions};
use std::fs;
use std::path::Path;

fn check(line: &str, input: &Path) {
    let expected = fs::read_to_string(input.with_extension("out")).unwrap();
    assert_eq!(answer(line, fs::read(input).unwrap()), expected, "{input:?}");
}

#[test]
fn every_solution_passes_its_samples() {
    let solutions = solutions();
    let binaries = include_str!("../../Cargo.toml").matches("[[bin]]").count();
    assert_eq!(solutions.len(), binaries - 1, "every binary but the workbench is a solution");
    for (name, inputs) in solutions {
        assert!(inputs.len() >= 3, "{name} has too few samples");
        for input in inputs {
            check(&name, &input);
        }
    }
}

#[test]
fn samples_with_flags_pass() {
    let inputs = files(Path::new("samples/flags"), "in");
    assert!(inputs.len() >= 4);
    for input in inputs {
        check(&fs::read_to_string(input.with_extension("cmd")).unwrap(), &input);
    }
}
