//! In any folder, each pair of files runs or is named, and what `stress` saves is what the next `test` runs.

use crate::desk::Desk;
use crate::process::Ran;
use mazekit::Random;
use std::collections::BTreeSet;
use std::path::Path;

const TOP: &str = "samples/p";
const FOLDERS: [&str; 14] = [
    "",
    "",
    "",
    "in/",
    "out/",
    "input/",
    "expected/",
    "data/",
    "data/secret/",
    "data/secret/1.files/",
    "data/bad/",
    "a/b/c/d/e/f/g/",
    "invalid_input/",
    ".git/",
];
const STEMS: [&str; 11] =
    ["1", "2", "input", "output", "in1", "out1", "sampleinput", "sampleoutput", "notes", "stress-1", ".x"];
const ENDINGS: [&str; 18] = [
    "",
    ".in",
    ".in",
    ".out",
    ".out",
    ".ans",
    ".txt",
    ".a",
    ".OUT",
    ".out.txt",
    ".dat",
    ".expected",
    ".cmd",
    ".py",
    ".in~",
    ".out~",
    ".in.statement",
    ".ans.statement",
];

/// A folder of samples in which each file holds its own path. Half are Kattis packages too.
struct RandomFolder {
    desk: Desk,
    paths: BTreeSet<String>,
    folders: [&'static str; 3],
    stems: [&'static str; 3],
}

fn pick(list: &[&'static str], random: &mut Random) -> &'static str {
    list[random.below(list.len())]
}

impl RandomFolder {
    fn new(name: &str, count: usize, endings: &[&'static str], random: &mut Random) -> RandomFolder {
        let folders = ["", pick(&FOLDERS, random), pick(&FOLDERS, random)];
        let stems = [(); 3].map(|()| pick(&STEMS, random));
        let mut names = vec!["sure.in".to_string(), "sure.out".into()];
        names.extend((0..count).map(|_| [&folders[..], &stems, endings].map(|list| pick(list, random)).concat()));
        names.retain(|name| name != "input");
        if random.below(2) == 0 {
            names.extend(["problem.yaml", "data/sample/1.in", "data/sample/1.ans"].map(String::from));
        }
        let desk = Desk::new(name);
        let paths: BTreeSet<String> = names.iter().map(|name| format!("{TOP}/{name}")).collect();
        for path in &paths {
            desk.write(path, format!("{path}\n"));
        }
        desk.write(&format!("{TOP}/problem.txt"), "input\nfound {1..1}\n");
        RandomFolder { desk, paths, folders, stems }
    }

    /// The run, and for each case its input and its answer on one line.
    fn test(&self, folder: &str) -> (Ran, Vec<String>) {
        self.desk.write("used", "");
        let checker = "sh -c 'test ! -s \"$1\" && echo $(cat \"$0\" \"$2\") >>used'";
        let ran = self.desk.run(&["test", "p", "-c", "true", "-d", folder, "--judge-command", checker], 0);
        (ran, self.desk.read("used").lines().map(String::from).collect())
    }
}

/// Whether the summary names the file, or a folder that it is in.
fn is_named(path: &str, summary: &Ran) -> bool {
    let lists = summary.stdout.lines().filter(|line| !line.starts_with("AC ")).filter_map(|line| line.split_once(": "));
    lists.flat_map(|(_, names)| names.split(", ")).any(|name| Path::new(path).starts_with(name))
}

#[test]
#[ignore = "slow"]
fn every_pair_runs_or_is_named_and_so_is_every_lone_file_that_could_be_part_of_one() {
    let mut random = Random::new(28);
    let (mut ran, mut named) = (0, 0);
    for round in 0..50 {
        // Less can be claimed of a folder with commands, so most have none.
        let endings: Vec<&str> = ENDINGS.into_iter().filter(|&ending| ending != ".cmd" || round % 5 == 0).collect();
        let folder = RandomFolder::new("random trees", 50, &endings, &mut random);
        let (summary, cases) = folder.test(TOP);
        // A case with a command is named by its input alone, and many of them by their number.
        let left_for_commands = summary.stdout.lines().find(|line| line.contains("in a .cmd file"));
        for path in &folder.paths {
            let uses = cases.iter().flat_map(|case| case.split(' ')).filter(|used| used == path).count();
            let is_second_answer = summary.stderr.contains(&format!("{path:?} differs"));
            let accounts = uses + usize::from(is_named(path, &summary)) + usize::from(is_second_answer);

            let is_other = path.contains("/.x") || [".py", "~", ".statement"].iter().any(|end| path.ends_with(end));
            let has_answer = |(input, answer)| {
                path.strip_suffix(input).is_some_and(|stem| folder.paths.contains(&format!("{stem}{answer}")))
            };
            let pairs = [(".in", ".out"), (".in~", ".out~"), (".in.statement", ".ans.statement")];
            let is_input_of_pair = pairs.into_iter().any(has_answer);
            let may_go_unnamed = if is_input_of_pair {
                left_for_commands.is_some_and(|line| line.ends_with(" cases"))
            } else {
                is_other || left_for_commands.is_some()
            };
            assert!(accounts == 1 || (accounts == 0 && may_go_unnamed), "{path} in {:#?}: {summary:#?}", folder.paths);
            ran += uses;
            named += accounts - uses;
        }
    }
    assert!(ran > 200 && named > 200, "{ran}, {named}");
}

#[test]
#[ignore = "slow"]
fn the_next_test_runs_what_stress_has_saved_with_its_answer_and_nothing_is_lost() {
    let mut random = Random::new(29);
    let (mut chosen_names, mut refused) = (0, 0);
    for round in 0..60 {
        let folder = RandomFolder::new("random findings", 25, &ENDINGS, &mut random);
        let parts = [&folder.folders[..], &folder.stems, &[".in", ".in", ".txt"]].map(|list| pick(list, &mut random));
        let chosen = format!("{TOP}/{}", parts.concat());
        let is_chosen = round % 3 > 0 && !chosen.contains("/.x");
        let (_, cases_before) = folder.test(TOP);

        let stress = ["stress", "p", "-c", "true", "--reference", "echo right", "-o", &chosen];
        let ran = folder.desk.feed(&stress[..if is_chosen { 8 } else { 6 }], "");
        if is_chosen && ran.status == Some(2) {
            ran.is_refusal(2).says("give -o another name");
            assert_eq!(folder.test(TOP).1, cases_before);
            refused += 1;
            continue;
        }
        chosen_names += usize::from(is_chosen);
        let context = format!("{chosen} in {:#?}: {ran:#?}", folder.paths);
        let is_saved_case = |case: &&String| case.starts_with("found");
        let (summary, cases) = folder.test(TOP);
        // A folder that is left out runs once it is asked for.
        let own_folder = Path::new(&chosen).parent().unwrap().to_str().unwrap();
        let with_saved =
            if is_chosen && is_named(&chosen, &summary) { folder.test(own_folder).1 } else { cases.clone() };
        assert_eq!(Vec::from_iter(with_saved.iter().filter(is_saved_case)), ["found 1 right"], "{context}");

        let is_replaced = |case: &String| is_chosen && case.split(' ').next() == Some(&chosen);
        assert!(cases_before.iter().all(|case| cases.contains(case) || is_replaced(case)), "{context}");
        let kept = folder.desk.bash("find samples -type f | xargs cat").stdout;
        assert!(folder.paths.iter().all(|path| kept.lines().any(|line| line == path)), "{context}");
    }
    assert!(chosen_names > 15 && refused > 2, "{chosen_names}, {refused}");
}
