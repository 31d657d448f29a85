//! The L maze by depth-first search: mark the first path from the start to a target.
//!
//! The search walks on while it can, and steps back when it cannot. It marks the path as it goes.
//! A cell that it steps back from leads nowhere and stays closed, so none is entered twice: O(cells).
//!
//! The maze lies in one flat array. A row takes `width` bytes, with the border that follows it:
//!
//! ```text
//! S . . * |     Up is `cell - width`, down `cell + width`, left `cell - 1` and right `cell + 1`.
//! * * . . |     The border is no road, so no move leaves a row at either side.
//! . . . T |     Above the first row and below the last, `get` finds nothing.
//! ```

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};

// The glyphs: any printable ASCII characters, each a different one.
const ROAD: u8 = b'.';
const WALL: u8 = b'*';
const START: u8 = b'S';
const TARGET: u8 = b'T';
const PATH: u8 = b'L';
const NO_PATH: &str = "地图没有出口！";

/// The moves, in the order in which they are tried. Add any others, such as `(1, 1)`.
const ORDER: &[(isize, isize)] = &[UP, LEFT, DOWN, RIGHT];

// A move is so many rows down and columns right.
const UP: (isize, isize) = (-1, 0);
const DOWN: (isize, isize) = (1, 0);
const LEFT: (isize, isize) = (0, -1);
const RIGHT: (isize, isize) = (0, 1);

/// What a row may hold.
const GLYPHS: [char; 4] = [ROAD as char, WALL as char, START as char, TARGET as char];
/// What means nothing, besides white space. Some editors add the last two: a BOM and a Ctrl-Z.
const GAPS: [char; 6] = [',', ';', '，', '；', '\u{feff}', '\u{1a}'];

// These two cannot be printed, so no glyph is taken for one of them.
const BORDER: u8 = 0;
const DEAD_END: u8 = 1;
/// No move to the side may jump the border.
const BORDER_WIDTH: usize = longest_move_to_the_side();

const MOST_CELLS: usize = 1 << 30;
/// In bytes. With a limit, an endless line is refused before it fills the memory.
const LONGEST_LINE: usize = 1 << 25;
/// A little more than a pipe holds, so only a file can fill the buffer at once.
const BUFFER_BYTES: usize = 68 * 1024;

// An edit that cannot work does not build.
const _: () = check_glyphs(&[ROAD, WALL, START, TARGET, PATH]);
const _: () = assert!(ORDER.len() <= 256, "a byte of the stack cannot tell more than 256 moves apart");

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Maze {
    cells: Vec<u8>,
    rows: usize,
    /// A cell is in row `cell / width` and column `cell % width`.
    width: usize,
    start: Option<usize>,
}

fn main() {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, io::stdin());
    if let Err(error) = solve(&mut input) {
        eprintln!("lmaze: {error}");
        std::process::exit(1);
    }
}

/// For several mazes, call it in a loop, and take out the two lines with `is_large_file`: they refuse a second maze.
fn solve(input: &mut BufReader<io::Stdin>) -> Result<()> {
    let is_large_file = input.fill_buf()?.len() == BUFFER_BYTES;
    let mut maze = read_maze(input)?;
    expect_no_row(input, is_large_file).map_err(|why| format!("row {}: {why}", maze.rows + 1))?;
    let moves = mark_first_path(&mut maze);
    match print_answer(&maze, moves) {
        // A reader such as `head` has closed the pipe, and has all that it wanted.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => Ok(printed?),
    }
}

// ---- Searching ----

/// Returns the path's number of moves, if there is a path.
#[inline(never)] // In a function of its own, the loop has the registers to itself.
fn mark_first_path(maze: &mut Maze) -> Option<usize> {
    let steps = steps_in(maze);
    let mut cell = maze.start?;
    let cells = &mut maze.cells[..];
    // The `depth` moves from the start to `cell`, each as its place in the `ORDER`.
    let mut stack: Vec<u8> = vec![0; cells.len()];
    let mut depth: usize = 0;
    'walk: loop {
        for (way, &step) in steps.iter().enumerate() {
            let next = moved(cell, step);
            match cells.get(next) {
                Some(&ROAD) => {
                    cells[next] = PATH;
                    stack[depth] = way as u8;
                    depth += 1;
                    cell = next;
                    continue 'walk;
                }
                Some(&TARGET) => return Some(depth + 1),
                _ => {}
            }
        }
        // No move leads on, so take back the last one. If there is none, there is no path.
        depth = depth.checked_sub(1)?;
        cells[cell] = DEAD_END;
        cell = moved(cell, -steps[usize::from(stack[depth])]);
    }
}

/// What each move of the `ORDER` adds to a cell's index.
fn steps_in(maze: &Maze) -> [isize; ORDER.len()] {
    std::array::from_fn(|way| {
        let (down, right) = ORDER[way];
        down * maze.width as isize + right
    })
}

/// An index below 0 turns into a huge one, which is outside the maze too.
fn moved(cell: usize, step: isize) -> usize {
    (cell as isize + step) as usize
}

// ---- Printing ----

fn print_answer(maze: &Maze, moves: Option<usize>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match moves {
        Some(_) => print_maze(maze, &mut out)?,
        None => writeln!(out, "{NO_PATH}")?,
    }
    out.flush()
}

/// Many rows go out at once, as each write costs a call of the system.
fn print_maze(maze: &Maze, out: &mut impl Write) -> io::Result<()> {
    let mut text: Vec<u8> = Vec::new();
    for row in maze.cells.chunks(maze.width) {
        text.extend(row[..maze.width - BORDER_WIDTH].iter().map(|&cell| if cell == DEAD_END { ROAD } else { cell }));
        text.push(b'\n');
        if text.len() >= BUFFER_BYTES {
            out.write_all(&text)?;
            text.clear();
        }
    }
    out.write_all(&text)
}

// ---- Reading ----

/// Reads one maze, and no further.
fn read_maze(input: &mut impl BufRead) -> Result<Maze> {
    let (rows, cols) = read_size(input).map_err(|why| format!("the size: {why}"))?;
    let mut maze = Maze { cells: Vec::new(), rows, width: cols + BORDER_WIDTH, start: None };
    for row in 1..=rows {
        read_row(input, &mut maze).map_err(|why| format!("row {row}: {why}"))?;
    }
    maze.start.ok_or(format!("the maze has no {}", START as char))?;
    Ok(maze)
}

/// The rows and the columns, on one line or on two.
fn read_size(input: &mut impl BufRead) -> Result<(usize, usize)> {
    let mut sides: Vec<usize> = Vec::new();
    while sides.len() < 2 {
        let line = read_line(input)?.ok_or("expected 2 numbers, found the end of the input")?;
        for word in words(&line)?.flat_map(str::split_whitespace) {
            let side = word.parse().ok().filter(|&side| side > 0);
            sides.push(side.ok_or(format!("expected a number from 1 on, found {word:?}"))?);
        }
    }
    match sides[..] {
        [rows, cols] if rows > MOST_CELLS / cols => Err("the maze is too large: the limit is 2^30 cells".into()),
        [rows, cols] => Ok((rows, cols)),
        _ => Err(format!("expected 2 numbers, found {}", sides.len()).into()),
    }
}

fn read_row(input: &mut impl BufRead, maze: &mut Maze) -> Result<()> {
    let line = read_line(input)?.ok_or("expected cells, found the end of the input")?;
    let first = maze.cells.len();
    // Most rows are just roads and walls. With no early exit, the compiler copies and tests many cells at once.
    let mut is_clean = true;
    maze.cells.extend(line.as_bytes().iter().map(|&byte| {
        is_clean &= byte == ROAD || byte == WALL;
        byte
    }));
    if !is_clean {
        maze.cells.truncate(first);
        for symbol in words(&line)?.flat_map(str::chars) {
            let glyph = glyph_of(symbol)?;
            if glyph == START {
                if maze.start.is_some() {
                    return Err(format!("a second {}: a maze has one start", START as char).into());
                }
                maze.start = Some(maze.cells.len());
            }
            maze.cells.push(glyph);
        }
    }
    let found = maze.cells.len() - first;
    if found + BORDER_WIDTH != maze.width {
        return Err(format!("expected {} cells, found {found}", maze.width - BORDER_WIDTH).into());
    }
    maze.cells.resize(first + maze.width, BORDER);
    Ok(())
}

/// The next line that has more than gaps, without its line end.
fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = String::new();
    while line.chars().all(is_gap) {
        line.clear();
        // There is room for a CRLF and one byte more, so only a line that is too long uses it up.
        let mut room = input.take(LONGEST_LINE as u64 + 3);
        let bytes_read = room.read_line(&mut line);
        line.truncate(line.trim_end_matches(['\r', '\n']).len());
        if room.limit() == 0 || line.len() > LONGEST_LINE {
            return Err("the line is too long: the limit is 2^25 bytes".into());
        }
        if bytes_read? == 0 {
            return Ok(None);
        }
    }
    Ok(Some(line))
}

/// The parts of a line between its gaps.
fn words(line: &str) -> Result<impl Iterator<Item = &str>> {
    if line.contains('\r') {
        return Err("a line ends in CR alone; save the file with LF or CRLF line ends".into());
    }
    Ok(line.split(is_gap).filter(|word| !word.is_empty()))
}

fn is_gap(symbol: char) -> bool {
    (symbol.is_whitespace() || GAPS.contains(&symbol)) && !GLYPHS.contains(&symbol)
}

/// A lower-case letter that is no glyph stands for its capital.
fn glyph_of(symbol: char) -> Result<u8> {
    let glyph = if GLYPHS.contains(&symbol) { symbol } else { symbol.to_ascii_uppercase() };
    if !GLYPHS.contains(&glyph) {
        return Err(format!("expected one of {GLYPHS:?}, found {symbol:?}").into());
    }
    Ok(glyph as u8)
}

// ---- Looking for surplus rows ----

/// Only a file is read to its end. From a keyboard or a pipe, more than is in the buffer may never come.
fn expect_no_row(input: &mut BufReader<io::Stdin>, is_large_file: bool) -> Result<()> {
    let surplus = if is_large_file { read_line(input)? } else { read_line(&mut input.buffer())? };
    match surplus {
        Some(_) => Err("expected no more rows than the size says".into()),
        None => Ok(()),
    }
}

// ---- Worked out as the program is built, where `for` is not allowed ----

const fn longest_move_to_the_side() -> usize {
    let mut longest = 0;
    let mut way = 0;
    while way < ORDER.len() {
        let (_, right) = ORDER[way];
        if right.unsigned_abs() > longest {
            longest = right.unsigned_abs();
        }
        way += 1;
    }
    longest
}

#[allow(dead_code)] // Rust 1.63 overlooks a use in a `const _`.
const fn check_glyphs(glyphs: &[u8]) {
    let mut is_taken = [false; 128];
    let mut nth = 0;
    while nth < glyphs.len() {
        let glyph = glyphs[nth];
        assert!(matches!(glyph, b' '..=b'~'), "a glyph must be printable ASCII");
        assert!(!is_taken[glyph as usize], "two glyphs are the same");
        is_taken[glyph as usize] = true;
        nth += 1;
    }
}
