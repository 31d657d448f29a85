//! `mazekit stress`: the smallest input on which a program differs from a reference.

use crate::commands::arguments::{Call, Subcommand, JUDGING_FLAGS, JUDGING_HELP};
use crate::judge::program::Program;
use crate::problem::Problem;
use crate::stress::{hunt_generated, hunt_mazes, Plan, Trial};
use crate::system::console;
use crate::system::files::Scratch;
use crate::system::writing::Target;
use crate::workspace::{problem_name, Solution, Workspace};
use mazekit::{Error, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "stress",
    about: "Find the smallest maze on which a program is wrong",
    help: || HELP.replace("{judging}\n", JUDGING_HELP),
    flags: &[
        &["-c=", "--reference=", "--gen=", "--size=", "--seed=", "--runs=", "-o="],
        &["--style=", "--size-line", "--unusual"],
        JUDGING_FLAGS,
    ],
    run,
};

const HELP: &str = "\
Usage: mazekit stress NAME [-c CMD] [--reference CMD] [OPTION]...
       mazekit stress --gen CMD --reference CMD -c CMD [OPTION]...

Holds a program against a reference on random mazes, as NAME's problem.txt spells them. The first
that fails is shrunk while it fails in the same way, then shown, and saved with its right answer.

  -c CMD                the program to test; by default your NAME.rs
  --reference CMD       the program that is right; by default our solution, or else your NAME.rs
  --gen CMD             makes the inputs instead; it gets the seed as its last argument
  --size ROWS COLS      how far the mazes grow, 40 40 by default
  --seed N              1 by default
  --runs N              the number of inputs, 500 by default
  -o FILE               where the input goes, with a .out beside it; by default a new sample of NAME
  --style STYLE         lmaze: the program prints as the cpp or the python listing does
  --size-line           begin the input with `rows cols`, as an O/X program may want
  --unusual             any number of targets, none included
  -t SECONDS            the time limit, 2 by default
{judging}

Example: mazekit stress lmaze -c ./a.out
";

fn run(call: &Call) -> Result<u8> {
    let (workspace, scratch) = (Workspace::find(), Scratch::new()?);
    let (word, generator) = (call.optional_operand("one NAME")?, call.programs("--gen").pop());
    let problem = match (word, &generator) {
        (Some(word), None) => varied(call, workspace.maze_problem(word)?)?,
        (Some(word), Some(_)) => workspace.problem(&problem_name(word))?,
        (None, Some(_)) => Problem::blank(""),
        (None, None) => return Err(Error::usage("expected NAME, or --gen CMD; try --help")),
    };
    let plan = Plan {
        seed: call.seed()?,
        runs: call.number("--runs", 1..=1_000_000_000)?.unwrap_or(500),
        size: call.size(&problem)?,
    };
    let (runner, checker) = (call.runner(&scratch, 2.0)?, call.checker(&problem)?);
    let [input_file, answer_file] = targets(call, &workspace, word)?;
    let (tested, reference) = programs(call, &workspace, word, &scratch)?;

    let reference_name = if call.args.has("--reference") { "the reference" } else { "our own solution" };
    let trial = Trial { runner, checker: &checker, tested: &tested, reference: &reference, reference_name };
    let found = match &generator {
        Some(generator) => hunt_generated(trial, generator, &plan),
        None => hunt_mazes(trial, &problem, &plan),
    };
    console::progress("");
    let Some(finding) = found? else {
        let noun = if generator.is_some() { "inputs" } else { "mazes" };
        console::say(&console::verdict(&format!("no difference in {} {noun} of seed {}", plan.runs, plan.seed), true));
        return Ok(0);
    };
    console::say(&finding.report());
    match input_file.write(&finding.input).and_then(|()| answer_file.write(&finding.expected)) {
        Ok(()) => drop(console::say(&format!("saved as {} with its answer", input_file.path.display()))),
        Err(error) => console::note(&format!("mazekit: {error}")),
    }
    Ok(1)
}

/// The problem with the input that the textbook's variants take.
fn varied(call: &Call, mut problem: Problem) -> Result<Problem> {
    let style = call.choice("--style", &["statement", "cpp", "python"])?;
    if style.is_some() && problem.name != "lmaze" {
        return Err(Error::usage("--style is for lmaze"));
    } else if call.args.has("--size-line") {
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

/// The program under test and the reference. The user's NAME.rs takes whichever part is left.
fn programs(call: &Call, workspace: &Workspace, word: Option<&OsStr>, scratch: &Scratch) -> Result<(Program, Program)> {
    let build = |solution: &Solution| workspace.program(solution, call.edition()?, scratch);
    let users = word.and_then(|word| workspace.users(word));
    let ours = word.and_then(|word| workspace.ours(problem_name(word).as_ref()));
    let (tested, reference) = (call.programs("-c").pop(), call.programs("--reference").pop());
    if let (Some(path), Some(_), Some(_), None) = (&users, &ours, &tested, &reference) {
        console::note(&format!("mazekit: note: the reference is the built-in solution, not your {path:?}"));
    }
    let mut spare = ours.into_iter().chain(users.map(Solution::File)).collect::<Vec<_>>();
    let tested = match tested {
        None if spare.len() + usize::from(reference.is_some()) < 2 => {
            return Err(Error::usage("expected -c CMD; try --help"))
        }
        None => build(&spare.remove(spare.len() - 1))?,
        Some(program) => program,
    };
    let missing = || Error::usage("expected --reference CMD, as there is no solution to hold it against");
    let reference = reference.map_or_else(
        || {
            let style = call.args.value("--style").into_iter().flat_map(|style| ["--style", style]);
            Ok::<_, Error>(build(spare.first().ok_or_else(missing)?)?.with_arguments(style))
        },
        Ok,
    )?;
    Ok((tested, reference))
}

/// Where the input and its answer will go.
fn targets(call: &Call, workspace: &Workspace, word: Option<&OsStr>) -> Result<[Target; 2]> {
    let name = word.map(problem_name);
    let folder = name.as_ref().map_or(PathBuf::new(), |name| workspace.samples(name));
    let mut unused = (1u64..).map(|number| folder.join(format!("stress-{number}.in")));
    let path = call
        .path("-o")
        .map(Path::to_path_buf)
        .or_else(|| unused.find(|path| !path.exists() && !path.with_extension("out").exists()));
    let path = path.filter(|path| !path.is_dir() && *path != path.with_extension("out"));
    let path = path.ok_or_else(|| Error::usage("-o names the input file, such as bug.in"))?;

    let programs = ["-c", "--reference", "--gen", "--judge-command"].map(|flag| call.programs(flag));
    let mut inputs: Vec<PathBuf> = programs.iter().flatten().flat_map(Program::files).collect();
    inputs.extend(
        word.and_then(|word| workspace.users(word)).into_iter().chain(name.map(|name| workspace.problem_file(&name))),
    );
    Ok([Target::new("stress", &path, &inputs)?, Target::new("stress", &path.with_extension("out"), &inputs)?])
}
