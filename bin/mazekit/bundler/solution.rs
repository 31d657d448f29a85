//! What a solution takes from `mazekit`, and what it does that a judge would punish.

use super::code::Code;
use super::library::Library;
use crate::system::text::Fault;
use std::collections::BTreeSet;

/// Points the paths into `mazekit` at the bundled copy. Returns the names that they may take.
pub fn redirect(code: &mut Code, library: &Library) -> Result<BTreeSet<String>, Fault> {
    let (mut names, mut clashes) = (BTreeSet::new(), Vec::new());
    for index in code.indices() {
        // An import of the crate itself would clash with the bundled module.
        let is_import = |keyword| code.reads(keyword, "use mazekit ;") || code.reads(keyword, "extern crate mazekit ;");
        if matches!(code.text(index), "pub" | "use" | "extern") || code.reads(index, "# [") {
            clashes.extend(code.item_at(index).filter(|item| is_import(item.keyword)).map(|item| item.span));
        }
        if !code.reads(index, "mazekit ::") && !code.reads(index, "mazekit as") {
            continue;
        }
        let mut takes_any = code.text(index + 1) == "as";
        for path in if takes_any { Vec::new() } else { code.paths_below(index) } {
            match (code.text(path[0]), code.text(path[0] + 1)) {
                ("self", "as") | ("*" | "$", _) => takes_any = true,
                ("self", after) => clashes.push(path[0]..path[0] + 1 + usize::from(after == ",")),
                (name, _) if library.exports(name) => drop(names.insert(name.to_string())),
                (name, _) => return Err(code.fault(path[0], format!("mazekit has no {name}"))),
            }
        }
        if takes_any && !names.contains("*") {
            let plain = code.indices().filter(|&index| !code.follows_dot(index));
            names.extend(plain.flat_map(|index| code.names(index)).chain(["*"]).map(String::from));
        }
        if code.reads(index.wrapping_sub(2), "extern crate") {
            code.replace(index - 2, "use");
            clashes.push(index - 1..index);
        } else if code.before(index) == "::" {
            if matches!(code.before(index - 1), "crate" | "self" | "super") {
                continue;
            }
            clashes.push(index - 1..index);
        }
        code.replace(index, "crate::mazekit");
    }
    code.remove(clashes);
    Ok(names)
}

/// Refuses what needs a second file. Whether a `cfg` is switched on is for the compiler to say.
pub fn check_single_file(code: &Code) -> Result<(), Fault> {
    let mut index = 0;
    while code.indices().contains(&index) {
        let (word, next, third) = (code.text(index), code.text(index + 1), code.text(index + 2));
        let is_include = matches!(word, "include" | "include_str" | "include_bytes") && !code.has_macro(word);
        if word == "mod" && third == ";" {
            return Err(code.fault(index, format!("mod {next} lies in another file; write it inline")));
        } else if is_include && next == "!" && matches!(third, "(" | "[" | "{") {
            return Err(code.fault(index, format!("{word}! reads another file; paste it in")));
        } else if code.reads(index, "# [ cfg (") {
            while !matches!(code.text(index), ";" | "{" | "}" | "") {
                index = code.skip(index);
            }
        }
        index = if word == "#" { code.skip(index) } else { index + 1 };
    }
    Ok(())
}

/// Where output would be reordered or lost, in a program that writes to the library's buffer.
pub fn output_hazards(code: &Code, names: &BTreeSet<String>) -> Vec<Fault> {
    let writes =
        code.indices().any(|index| code.text(index).starts_with("write") && matches!(code.text(index + 1), "!" | "("));
    if !writes || !names.contains("run") && !names.contains("run_with_flags") {
        return Vec::new();
    }
    let follows_flush = |index: usize| {
        let earlier = (0..index).rev().map(|index| code.text(index)).filter(|word| matches!(*word, ";" | "flush"));
        earlier.take(2).any(|word| word == "flush")
    };
    let prints = |index| ["print ! (", "println ! (", "stdout ( )"].iter().any(|call| code.reads(index, call));
    let has_own_exit = code.find("fn exit").or(code.find("let exit")).is_some();
    let exits = |index| {
        code.reads(index, "process :: exit (")
            || code.reads(index, "exit (") && !has_own_exit && !matches!(code.before(index), "." | "::")
    };
    let first = |is_hazard: &dyn Fn(usize) -> bool, message: &str| {
        code.indices().find(|&index| is_hazard(index) && !follows_flush(index)).map(|index| code.fault(index, message))
    };
    let reordered =
        first(&prints, "this prints ahead of what waits in the output buffer; use writeln!(out, …) throughout");
    let lost = first(&exits, "exit drops what waits in the output buffer; return Ok(()), or call out.flush() first");
    reordered.into_iter().chain(lost).collect()
}
