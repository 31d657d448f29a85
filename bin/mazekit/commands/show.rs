//! `mazekit show`: a picture of a search.

use crate::commands::arguments::{optional_operand, Subcommand};
use crate::picture::story::{Search, Story};
use crate::picture::{svg, terminal};
use crate::system::files;
use mazekit::{read_maze, Args, Engine, Error, Format, Result};
use std::io;
use std::path::Path;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "show",
    about: "Draw a search through a maze, in the terminal or as SVG",
    help: || HELP.into(),
    flags: &["--search=", "--animate", "--svg="],
    run,
};

const HELP: &str = "\
Usage: mazekit show [FILE] [--search dfs|bfs] [--animate] [--svg OUT]

Reads a maze in the format of lmaze or oxdfs, from FILE or stdin. Piped, the picture is plain text.

  --search dfs|bfs   dfs by default
  --animate          play the search, backtracking included, in a few seconds
  --svg OUT          write a self-contained picture, of at most 300000 cells, to OUT

Example: mazekit gen lmaze braided 21 39 | mazekit show --search bfs --animate
";

const INPUT_MEGABYTES: u64 = 16;

fn run(args: &Args) -> Result<u8> {
    let search = match args.value("--search").unwrap_or("dfs") {
        "dfs" => Search::DepthFirst,
        "bfs" => Search::BreadthFirst,
        other => return Err(Error::usage(format!("--search is dfs or bfs, not {other:?}"))),
    };
    let file = optional_operand(args, "one FILE")?.filter(|name| *name != "-").map(Path::new);
    let text = match file {
        Some(path) => files::read(path, INPUT_MEGABYTES)?,
        None => files::read_from(io::stdin(), Path::new("stdin"), INPUT_MEGABYTES)?,
    };
    let format = format_of(&text);
    let maze = read_maze(&text[..], format, Engine::Plain)?;

    let animate = args.has("--animate");
    match args.value("--svg").map(Path::new) {
        Some(output) => {
            svg::check_size(maze.size())?;
            file.map_or(Ok(()), |file| files::keep_apart(file, output))?;
            files::write(output, svg::draw(&Story::new(&maze, format, search), animate))?;
        }
        None => terminal::Screen::fitting(maze.size(), animate)?.show(&Story::new(&maze, format, search))?,
    }
    Ok(0)
}

/// The formats share no glyph, so the first one tells.
fn format_of(text: &[u8]) -> Format {
    match text.iter().map(u8::to_ascii_uppercase).find(|glyph| b".*STOX".contains(glyph)) {
        Some(b'O' | b'X') => Format::Ox,
        _ => Format::L,
    }
}
