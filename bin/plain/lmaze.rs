//! The L maze by depth-first search: mark the first path from the start to a target.
//!
//! The search walks on while it can, and steps back when it cannot. It marks the path as it goes.
//! A cell that it steps back from leads nowhere and stays closed, so none is entered twice: O(cells).
//!
//! The maze lies in one flat array, just as it was typed. A row takes `width` bytes with its line end:
//!
//! ```text
//! S . . * \n     Up is `cell - width`, down `cell + width`, left `cell - 1` and right `cell + 1`.
//! * * . . \n     A line end is no road, so it is the wall on both sides.
//! . . . T \n     Above the first row and below the last, `get` finds nothing.
//! ```

use std::error::Error;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

const ROAD: u8 = b'.';
const WALL: u8 = b'*';
const START: u8 = b'S';
const TARGET: u8 = b'T';
const PATH: u8 = b'L';
const ORDER: [(isize, isize); 4] = [UP, LEFT, DOWN, RIGHT];
const NO_PATH: &str = "地图没有出口！";

// A direction is so many rows down and columns right.
const UP: (isize, isize) = (-1, 0);
const DOWN: (isize, isize) = (1, 0);
const LEFT: (isize, isize) = (0, -1);
const RIGHT: (isize, isize) = (0, 1);

const GLYPHS: [u8; 4] = [ROAD, WALL, START, TARGET];
/// What the search leaves in a road that leads nowhere. It is no glyph.
const DEAD_END: u8 = 0;

/// A little more than a pipe holds, so that only a file can fill the buffer.
const BUFFER_BYTES: usize = 68 * 1024;
const MOST_BYTES: u64 = 1 << 30;
/// Some editors put these at the start and at the end of a file.
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
const CTRL_Z: u8 = 0x1A;

type Input = BufReader<io::Take<io::Stdin>>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Maze {
    cells: Vec<u8>,
    width: usize,
    start: usize,
}

fn main() {
    if let Err(error) = solve() {
        eprintln!("lmaze: {error}");
        std::process::exit(1);
    }
}

fn solve() -> Result<()> {
    let mut maze = read_maze()?;
    let has_path = mark_first_path(&mut maze);
    match print_answer(&mut maze, has_path) {
        // A reader such as `head` has closed the pipe, and has all that it wanted.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => Ok(printed?),
    }
}

// ---- Reading ----

fn read_maze() -> Result<Maze> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, io::stdin().take(MOST_BYTES));
    if input.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        input.consume(BYTE_ORDER_MARK.len());
    }
    let (rows, cols) = read_size(&mut input)?;

    let mut cells = Vec::new();
    let mut start = None;
    let mut untidy = String::new();
    let mut row = 1;
    while row <= rows || has_more_at_hand(&input) {
        let first = cells.len();
        if !append_line(&mut input, &mut cells)? {
            break;
        }
        if !is_clean(&cells[first..]) {
            tidy_row(&mut cells, first, &mut untidy, &mut start).map_err(|why| format!("row {row}: {why}"))?;
        }
        let found = cells.len() - first;
        if found == 0 {
            continue;
        } else if row > rows {
            return Err(format!("row {row}: expected no more rows than the size says").into());
        } else if found != cols {
            return Err(format!("row {row}: expected {cols} cells, found {found}").into());
        }
        cells.push(b'\n');
        row += 1;
    }

    if row <= rows {
        return Err(format!("row {row}: expected {cols} cells, found the end of the input").into());
    }
    let start = start.ok_or(format!("the maze has no {}", char::from(START)))?;
    Ok(Maze { cells, width: cols + 1, start })
}

/// The rows and the columns, on one line or on two.
fn read_size(input: &mut Input) -> Result<(usize, usize)> {
    let mut sides = Vec::new();
    let mut line = Vec::new();
    while sides.len() < 2 && append_line(input, &mut line)? {
        sides.extend(sides_in(&line)?);
        line.clear();
    }
    match sides[..] {
        [rows, cols] => Ok((rows, cols)),
        _ => Err(format!("the size: expected 2 numbers, found {}", sides.len()).into()),
    }
}

/// The numbers on a line of the size.
fn sides_in(line: &[u8]) -> Result<Vec<usize>> {
    let mut sides = Vec::new();
    for word in words(as_text(line)?) {
        match word.parse() {
            Ok(side) if side > 0 => sides.push(side),
            _ => return Err(format!("the size: expected a number from 1 on, found {word:?}").into()),
        }
    }
    Ok(sides)
}

/// Takes the row from `first` on out of `cells`, and puts only its glyphs back. Notes where the `start` is.
fn tidy_row(cells: &mut Vec<u8>, first: usize, untidy: &mut String, start: &mut Option<usize>) -> Result<()> {
    untidy.clear();
    untidy.push_str(as_text(&cells[first..])?);
    cells.truncate(first);
    for symbol in words(untidy).flat_map(str::chars) {
        let glyph = glyph_of(symbol)?;
        if glyph == START {
            if start.is_some() {
                return Err(format!("a second {}: a maze has one start", char::from(START)).into());
            }
            *start = Some(cells.len());
        }
        cells.push(glyph);
    }
    Ok(())
}

/// Appends the next line to `bytes`, without its line end. Returns whether there was one.
fn append_line(input: &mut Input, bytes: &mut Vec<u8>) -> Result<bool> {
    let first = bytes.len();
    let count = input.read_until(b'\n', bytes)?;
    if input.get_ref().limit() == 0 {
        return Err("the input is too large: the limit is 1 GB".into());
    }
    for ending in [CTRL_Z, b'\n', b'\r'] {
        if bytes[first..].last() == Some(&ending) {
            bytes.pop();
        }
    }
    Ok(count > 0)
}

/// Whether more can be read without waiting for someone to type it. A file comes in whole buffers until it ends.
fn has_more_at_hand(input: &Input) -> bool {
    let bytes_read = MOST_BYTES - input.get_ref().limit();
    let bytes_in_last_buffer = bytes_read as usize % BUFFER_BYTES;
    !input.buffer().is_empty() || bytes_in_last_buffer == 0
}

/// Whether a row holds only roads and walls. With no early exit, the compiler tests many cells at once.
fn is_clean(row: &[u8]) -> bool {
    row.iter().fold(true, |is_clean, &cell| is_clean & (cell == ROAD || cell == WALL))
}

fn as_text(line: &[u8]) -> Result<&str> {
    if line.contains(&b'\r') {
        return Err("a line ends in CR alone; save the file with LF or CRLF line ends".into());
    }
    Ok(std::str::from_utf8(line).map_err(|_| "not UTF-8; save the file as UTF-8")?)
}

/// The parts of a line between blanks, commas and semicolons.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |symbol: char| symbol == ',' || symbol == ';' || symbol.is_whitespace();
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// The glyph that `symbol` stands for, in upper or lower case.
fn glyph_of(symbol: char) -> Result<u8> {
    for glyph in GLYPHS {
        if symbol.eq_ignore_ascii_case(&char::from(glyph)) {
            return Ok(glyph);
        }
    }
    Err(format!("expected one of {:?}, found {symbol:?}", GLYPHS.map(char::from)).into())
}

// ---- Searching ----

/// Returns whether there is a path. Kept out of `main`, its loop has the registers to itself.
#[inline(never)]
fn mark_first_path(maze: &mut Maze) -> bool {
    let steps = steps_in(maze);
    let cells = &mut maze.cells[..];
    // The moves from the start to `cell`, each as its place in the `ORDER`.
    let mut moves: Vec<u8> = Vec::new();
    let mut cell = maze.start;
    loop {
        let is_open = |&step: &isize| matches!(cells.get(moved(cell, step)), Some(&ROAD) | Some(&TARGET));
        if let Some(way) = steps.iter().position(is_open) {
            cell = moved(cell, steps[way]);
            if cells[cell] == TARGET {
                return true;
            }
            cells[cell] = PATH;
            moves.push(way as u8);
        } else if let Some(way) = moves.pop() {
            cells[cell] = DEAD_END;
            cell = moved(cell, -steps[usize::from(way)]);
        } else {
            return false;
        }
    }
}

/// What a move in each direction of the `ORDER` adds to a cell's index.
fn steps_in(maze: &Maze) -> [isize; 4] {
    ORDER.map(|(down, right)| down * maze.width as isize + right)
}

/// An index below 0 turns into a huge one, which is outside the maze too.
fn moved(cell: usize, step: isize) -> usize {
    (cell as isize + step) as usize
}

// ---- Printing ----

fn print_answer(maze: &mut Maze, has_path: bool) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    if has_path {
        for row in maze.cells.chunks_mut(maze.width) {
            for cell in row.iter_mut() {
                *cell = if *cell == DEAD_END { ROAD } else { *cell };
            }
            out.write_all(row)?;
        }
    } else {
        writeln!(out, "{NO_PATH}")?;
    }
    out.flush()
}
