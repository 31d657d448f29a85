//! `mazekit show`: a picture of a search.

use crate::commands::arguments::{Call, Subcommand};
use crate::picture::story::{Scene, Story, Traversal};
use crate::picture::{svg, terminal};
use crate::system::console;
use crate::system::files;
use crate::system::writing::Target;
use crate::workspace::Workspace;
use mazekit::{read_maze, Engine, Format, Result};
use std::io;
use std::path::Path;

pub const SUBCOMMAND: Subcommand = Subcommand {
    name: "show",
    about: "Draw a search through a maze, in the terminal or as SVG",
    help: || HELP.into(),
    flags: &[&["--search=", "--animate", "--svg=", "--problem="]],
    run,
};

const HELP: &str = "\
Usage: mazekit show [FILE] [--problem NAME] [--search dfs|bfs] [--animate] [--svg OUT]

Reads a maze in the format of lmaze or oxdfs, from FILE or stdin. Sent to a file or a pipe,
the picture is plain text. It has its own symbols, whatever the input's: # is a wall, and * the path.

  --problem NAME     read it in the format that NAME's problem.txt describes
  --search dfs|bfs   dfs by default
  --animate          play the search, backtracking included, in a few seconds
  --svg OUT          write a self-contained picture, of at most 300000 cells, to OUT

Example: mazekit gen lmaze braided 21 39 | mazekit show --search bfs --animate
";

const INPUT_MEGABYTES: u64 = 16;

fn run(call: &Call) -> Result<u8> {
    let method = match call.choice("--search", &["dfs", "bfs"])? {
        Some("bfs") => Traversal::BreadthFirst,
        _ => Traversal::DepthFirst,
    };
    let animate = call.args.has("--animate");
    let workspace = Workspace::find()?;
    let problem = call.path("--problem").map(|name| workspace.maze_problem(name.as_os_str())).transpose()?;
    let file = call.optional_operand("one FILE")?.filter(|name| *name != "-").map(Path::new);
    let mut inputs = vec![file.unwrap_or("/dev/stdin".as_ref()).to_path_buf()];
    inputs.extend(problem.as_ref().map(|problem| workspace.problem_file(&problem.name)));
    let picture = call.path("--svg").map(|path| Target::new("show", path, &inputs)).transpose()?;

    let text = match file {
        Some(path) => files::read(path, INPUT_MEGABYTES)?,
        None => files::read_from(io::stdin(), Path::new("stdin"), INPUT_MEGABYTES)?,
    };
    let scene = match problem {
        Some(problem) => {
            let (open, start, targets) = problem.read(&text, (INPUT_MEGABYTES * files::MEGABYTE) as usize)?;
            Scene { open, start, targets, order: problem.order }
        }
        None => textbook_scene(&text)?,
    };
    let board = scene.open.board();
    let size = (board.rows(), board.cols());
    if let Some(picture) = picture {
        svg::check_size(size)?;
        let drawing = svg::draw(&Story::new(&scene, method), animate);
        picture.write(drawing.as_bytes())?;
        return Ok(0);
    }
    let screen = terminal::Screen::fitting(size, animate)?;
    screen.show(&Story::new(&scene, method))?;
    if screen.is_text() && text.contains(&b'*') {
        console::report("In this picture * is only the path. A wall is drawn as #, even if the input has * for it.");
    }
    Ok(0)
}

fn textbook_scene(text: &[u8]) -> Result<Scene> {
    let format = format_of(text);
    let maze = read_maze(text, format, Engine::Plain)?;
    let targets = maze.grid().find_all(b'T').chain(maze.target()).collect();
    Ok(Scene {
        open: maze.grid().map(|glyph| glyph != format.wall()),
        start: maze.start(),
        targets,
        order: format.order(),
    })
}

/// The formats share no glyph, so the first one tells.
fn format_of(text: &[u8]) -> Format {
    match text.iter().map(u8::to_ascii_uppercase).find(|glyph| b".*STOX".contains(glyph)) {
        Some(b'O' | b'X') => Format::Ox,
        _ => Format::L,
    }
}
