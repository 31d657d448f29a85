//! `mazekit stress`: the smallest input on which a program differs from a reference.

use crate::commands::arguments::{Call, Subcommand};
use crate::commands::judging_flags::{JUDGING_FLAGS, JUDGING_HELP};
use crate::judge::program::{Program, BUILT_IN_RAN};
use crate::judge::rule::SILENCE_HINT;
use crate::problem::Problem;
use crate::stress::case_files::CaseFiles;
use crate::stress::trial::{Coverage, Trial};
use crate::stress::{Plan, USUAL_RUNS};
use crate::system::console;
use crate::system::files::{files_in, Scratch};
use crate::system::writing::{claim, take_back};
use crate::workspace::{problem_name, Solution, Workspace};
use mazekit::{Error, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "stress",
    about: "Find the smallest maze on which a program is wrong",
    help: || HELP.replace("{judging}\n", JUDGING_HELP),
    flags: &[
        &["-c=", "--reference=", "--gen=", "--validator=", "--size=", "--seed=", "--runs=", "-o="],
        &["--style=", "--size-line", "--unusual", "--plain", "--debug"],
        JUDGING_FLAGS,
    ],
    run,
};

const HELP: &str = "\
Usage: mazekit stress NAME [-c CMD] [--reference CMD] [OPTION]...
       mazekit stress --gen CMD --reference CMD -c CMD [OPTION]...

Compares a program with a reference on random inputs, made from NAME's problem.txt. The first input
that fails is made as small as possible, printed, and saved with its right answer.

  -c CMD                the program to test; by default your NAME.rs
  --reference CMD       the program that is right; by default the built-in solution, or else your NAME.rs
  --plain               test the plain version of lmaze, oxdfs or oxbfs; beside -c it is the reference
  --gen CMD             a program that prints the inputs; it gets a seed as its last argument
  --validator CMD       a program that reads an input; a status other than 0 discards that input
  --size ROWS COLS      how large the mazes get, 40 40 by default
  --seed N              1 by default
  --runs N              the number of inputs, 500 by default; those that are discarded do not count
  -o FILE               where to save the input, with a .out beside it; by default among NAME's samples
  --style STYLE         for lmaze: expect the output of the cpp or the python listing
  --size-line           begin each input with `rows cols`, as an O/X program may expect
  --unusual             allow any number of targets, none included
  --debug               build quickly, check for overflow, and name your line in a panic of the library
  -t SECONDS            the time limit, 2 by default
{judging}

Example: mazekit stress lmaze -c ./a.out
";

fn run(call: &Call) -> Result<u8> {
    let workspace = Workspace::find()?;
    let scratch = Scratch::new()?;
    let word = call.optional_operand("one NAME")?;
    let generator = call.program("--gen");
    if call.args.has("--style") && word.map(problem_name).as_deref() != Some("lmaze") {
        return Err(Error::usage("--style is for lmaze"));
    }
    let problem = match (word, &generator) {
        (Some(word), None) => varied(call, workspace.maze_problem(word)?)?,
        (Some(word), Some(_)) => workspace.problem(&problem_name(word))?,
        (None, Some(_)) => Problem::blank(""),
        (None, None) => return Err(Error::usage("expected NAME, or --gen CMD; try --help")),
    };
    let plan = Plan {
        seed: call.seed()?,
        runs: call.number("--runs", 1..=1_000_000_000)?.unwrap_or(USUAL_RUNS),
        size: call.size(&problem)?,
    };
    let runner = call.runner(&scratch, 2.0)?;
    let checker = call.checker(&problem)?;
    let samples = word.map(|word| workspace.samples(&problem_name(word)));
    let own_files = files_of_call(call, &workspace, word);
    let chosen_files = call.path("-o").map(|path| CaseFiles::new(path, samples.as_deref(), &own_files)).transpose()?;
    let (tested, reference) = programs(call, &workspace, word, &scratch)?;
    let whose = if tested.is_built_in { BUILT_IN_RAN } else { "" };
    let validator = call.program("--validator");

    let mut trial = Trial {
        runner,
        checker: &checker,
        tested: &tested,
        reference: &reference,
        reference_name: if call.args.has("--reference") { "the reference" } else { "our own solution" },
        validator: validator.as_ref(),
        coverage: Coverage::default(),
    };
    let found = match &generator {
        Some(generator) => trial.hunt_generated(generator, &plan),
        None => trial.hunt_mazes(&problem, &plan),
    };
    console::progress("");
    let Some(mut finding) = found? else {
        let summary = summary(&trial, &plan, generator.is_some())?;
        console::say(&console::verdict(&format!("{summary}{whose}"), true));
        return Ok(0);
    };
    console::say(&finding.report());
    let mut description = "its answer";
    if call.args.value("--style").is_some_and(|style| style != "statement") && is_saved_among_samples(call, &workspace)
    {
        // The other samples have the statement's style, and no program could pass both.
        let usual = workspace.program(&Solution::Ours(problem.name.clone()), &call.compiler()?, &scratch)?;
        let mut trial = Trial { reference: &usual, validator: None, coverage: Coverage::default(), ..trial };
        finding.expected = trial.ask_reference(&finding.input)?.unwrap_or_default();
        description = "the answer in the statement's style, like the other samples, and not the one shown";
    }
    let save = |files: CaseFiles| files.save(&finding, trial.coverage.has_reference_printed, description);
    let saved = match chosen_files {
        Some(files) => save(files),
        None => save_as_new_sample(&samples.unwrap_or_default(), &own_files, save),
    };
    // The status is that of the finding, even if it cannot be saved.
    match saved {
        Ok(saved) => {
            console::say(&format!("{saved}{whose}"));
        }
        Err(error) => console::report(&format!("mazekit: {error}")),
    }
    Ok(1)
}

/// What a run that found no difference has shown. It is an error if it could hardly have found one.
fn summary(trial: &Trial<'_>, plan: &Plan, is_generated: bool) -> Result<String> {
    let Coverage { inputs, answers, outputs, discarded, has_reference_printed, .. } = &trial.coverage;
    let Plan { runs, seed, .. } = *plan;
    let are_few_distinct = runs > 1 && inputs.len() <= (runs / 10).max(1);
    if is_generated && are_few_distinct {
        return Err(Error::new(format!(
            "the generator gave only {} in {runs} runs, so nothing is shown; it must print to stdout, and take its \
             seed from its last argument, not from the clock; if the problem has few inputs, give fewer --runs",
            console::counted(inputs.len(), "distinct input")
        )));
    }
    trial.checker.check_trust()?;
    let never_vary = answers.len() == 1 && outputs.len() == 1;
    let ignore_input = never_vary && inputs.len() > 1;
    // A checker may need no answer, but it does need an output.
    let are_all_empty = !has_reference_printed && (trial.checker.needs_answer() || never_vary);
    if ignore_input || are_all_empty {
        let cause =
            if ignore_input { "neither program's output changes with the input" } else { "every answer is empty" };
        return Err(Error::new(format!("{cause}, so nothing is shown; {SILENCE_HINT}, or try more --runs")));
    }
    let mut counts =
        vec![console::counted(inputs.len(), "distinct input"), console::counted(answers.len(), "distinct answer")];
    if trial.validator.is_some() {
        counts.push(format!("{discarded} discarded"));
    }
    let noun = if is_generated { "inputs" } else { "mazes" };
    Ok(format!("no difference in {runs} {noun} of seed {seed}: {}", counts.join(", ")))
}

/// The problem with the input that the textbook's variants take.
fn varied(call: &Call, mut problem: Problem) -> Result<Problem> {
    let style = call.choice("--style", &["statement", "cpp", "python"])?;
    if call.args.has("--size-line") {
        problem.begin_with_size(" ");
    } else if style == Some("python") {
        // That listing reads the size from two lines.
        problem.begin_with_size("\n");
    }
    if call.args.has("--unusual") {
        problem.allow_any_targets()?;
    }
    Ok(problem)
}

/// The program under test, and the reference.
fn programs(call: &Call, workspace: &Workspace, word: Option<&OsStr>, scratch: &Scratch) -> Result<(Program, Program)> {
    let users = word.and_then(|word| workspace.users(word)).map(Solution::File);
    let ours = word.and_then(|word| workspace.ours(problem_name(word).as_ref()));
    let compiler = call.compiler()?;
    let build = |solution: Solution| workspace.program(&solution, &compiler, scratch);
    let build_reference = |solution: Solution| -> Result<Program> {
        let style = call.args.value("--style").map_or(Vec::new(), |style| vec!["--style", style]);
        Ok(build(solution)?.with_arguments(style.into_iter()))
    };

    // The rows of the manual's table. A solution takes whichever part the flags leave open.
    if call.args.has("--plain") {
        let plain = workspace.plain(word.unwrap_or_default())?;
        let tuned = Solution::Ours(plain.name());
        return match (call.program("-c"), call.program("--reference")) {
            _ if call.args.has("--style") => Err(Error::usage("a plain version has no --style")),
            (None, None) => Ok((build(plain)?, build(tuned)?)),
            (None, Some(reference)) => Ok((build(plain)?, reference)),
            (Some(tested), None) => Ok((tested, build(plain)?)),
            (Some(_), Some(_)) => Err(Error::usage("-c and --reference leave no part for --plain")),
        };
    }
    match (call.program("-c"), call.program("--reference"), users, ours) {
        (None, None, Some(users), Some(ours)) => Ok((build(users)?, build_reference(ours)?)),
        (None, Some(reference), Some(tested), _) => Ok((build(tested)?, reference)),
        (None, Some(reference), None, Some(ours)) if workspace.checkout.is_some() => Ok((build(ours)?, reference)),
        (None, ..) => Err(Error::usage("expected -c CMD, the program to test, or a NAME.rs of yours; try --help")),
        (Some(tested), None, users, Some(ours)) => {
            if let Some(Solution::File(path)) = users {
                console::note(&format!("the reference is the built-in solution, not your {path:?}"));
            }
            Ok((tested, build_reference(ours)?))
        }
        (Some(tested), None, Some(users), None) => Ok((tested, build_reference(users)?)),
        (Some(_), None, None, None) => {
            Err(Error::usage("expected --reference CMD, as there is no solution to compare with"))
        }
        (Some(tested), Some(reference), ..) => Ok((tested, reference)),
    }
}

/// Whether `test lmaze` would find the case.
fn is_saved_among_samples(call: &Call, workspace: &Workspace) -> bool {
    let Some(path) = call.path("-o") else { return true };
    let samples = workspace.samples("lmaze");
    let is_samples = |folder: &Path| folder.canonicalize().is_ok_and(|real| samples.canonicalize().ok() == Some(real));
    path.starts_with(&samples) || Path::new(".").join(path).ancestors().any(is_samples)
}

fn save_as_new_sample(
    folder: &Path,
    own_files: &[PathBuf],
    save: impl Fn(CaseFiles) -> Result<String>,
) -> Result<String> {
    let path = new_sample(folder)?;
    let saved = CaseFiles::new(&path, Some(&Path::new(".").join(folder)), own_files).and_then(save);
    if saved.is_err() {
        take_back(&path);
    }
    saved
}

/// The first unused name in the `folder` of samples. It is taken at once, so that a run beside this one gets another.
fn new_sample(folder: &Path) -> Result<PathBuf> {
    let neighbours = files_in(&Path::new(".").join(folder));
    let mut number = 1;
    loop {
        let stem = format!("stress-{number}.");
        let has_stem = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().starts_with(&stem);
        let path = folder.join(format!("{stem}in"));
        if !neighbours.iter().any(has_stem) && claim(&path)? {
            return Ok(path);
        }
        number += 1;
    }
}

/// Those that the call reads or runs. A finding must replace none of them.
fn files_of_call(call: &Call, workspace: &Workspace, word: Option<&OsStr>) -> Vec<PathBuf> {
    let mut inputs = Vec::new();
    for flag in ["-c", "--reference", "--gen", "--validator", "--judge-command"] {
        inputs.extend(call.programs(flag).iter().flat_map(Program::files));
    }
    if let Some(word) = word {
        inputs.extend(workspace.users(word));
        inputs.push(workspace.problem_file(&problem_name(word)));
    }
    inputs
}
