//! The O/X maze by depth-first search: blank out the first path from corner to corner.
//!
//! The search walks on while it can, and steps back when it cannot. It marks the path as it goes.
//! A cell that it steps back from leads nowhere and stays closed, so none is entered twice: O(cells).
//!
//! The maze lies in one flat array, just as it was typed. A row takes `width` bytes with its line end:
//!
//! ```text
//! O O X O \n     Up is `cell - width`, down `cell + width`, left `cell - 1` and right `cell + 1`.
//! X O O O \n     A line end is no road, so it is the wall on both sides.
//! O O X O \n     Above the first row and below the last, `get` finds nothing.
//! ```

use std::error::Error;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

const ROAD: u8 = b'O';
const WALL: u8 = b'X';
const PATH: u8 = b' ';
const ORDER: [(isize, isize); 4] = [UP, RIGHT, DOWN, LEFT];
const HEADER: &str = "一条迷宫路径: ";

// A direction is so many rows down and columns right.
const UP: (isize, isize) = (-1, 0);
const DOWN: (isize, isize) = (1, 0);
const LEFT: (isize, isize) = (0, -1);
const RIGHT: (isize, isize) = (0, 1);

const GLYPHS: [u8; 2] = [ROAD, WALL];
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
}

fn main() {
    if let Err(error) = solve() {
        eprintln!("oxdfs: {error}");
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
    let size = read_size(&mut input)?;
    // Without a size, the rows go on to the end of the input, and the first one gives the columns.
    let (rows, mut cols) = size.unwrap_or((usize::MAX, 0));

    let mut cells = Vec::new();
    let mut untidy = String::new();
    let mut word_count = 0;
    let mut row = 1;
    while row <= rows || has_more_at_hand(&input) {
        let first = cells.len();
        if !append_line(&mut input, &mut cells)? {
            break;
        }
        if !is_clean(&cells[first..]) {
            word_count += tidy_row(&mut cells, first, &mut untidy).map_err(|why| format!("row {row}: {why}"))?;
        }
        let found = cells.len() - first;
        if found == 0 {
            continue;
        } else if row > rows {
            return Err(format!("row {row}: expected no more rows than the size says").into());
        } else if cols == 0 {
            cols = found;
        } else if found != cols {
            return Err(format!("row {row}: expected {cols} cells, found {found}").into());
        }
        cells.push(b'\n');
        row += 1;
    }

    let rows_read = row - 1;
    if rows_read == 0 || (size.is_some() && rows_read < rows) {
        return Err(format!("row {row}: expected cells, found the end of the input").into());
    } else if size.is_none() && rows_read == 1 && (2..cols).contains(&word_count) {
        return Err("row 1: this looks like several rows; put each on a line of its own".into());
    }
    Ok(Maze { cells, width: cols + 1 })
}

/// The rows and the columns, if the input begins with them. One number stands for a square.
fn read_size(input: &mut Input) -> Result<Option<(usize, usize)>> {
    while let Some(b' ' | b'\t' | b'\r' | b'\n' | b',' | b';') = input.fill_buf()?.first() {
        input.consume(1);
    }
    let has_size = matches!(input.buffer().first(), Some(digit @ b'1'..=b'9') if !GLYPHS.contains(digit));
    if !has_size {
        return Ok(None);
    }
    let mut line = Vec::new();
    append_line(input, &mut line)?;
    match sides_in(&line)?[..] {
        [side] => Ok(Some((side, side))),
        [rows, cols] => Ok(Some((rows, cols))),
        _ => Err("the size: expected 1 or 2 numbers, found more".into()),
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

/// Takes the row from `first` on out of `cells`, and puts only its glyphs back. Returns how many words it had.
fn tidy_row(cells: &mut Vec<u8>, first: usize, untidy: &mut String) -> Result<usize> {
    untidy.clear();
    untidy.push_str(as_text(&cells[first..])?);
    cells.truncate(first);
    for symbol in words(untidy).flat_map(str::chars) {
        cells.push(glyph_of(symbol)?);
    }
    Ok(words(untidy).count())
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

/// Returns whether there is a path.
fn mark_first_path(maze: &mut Maze) -> bool {
    let steps = steps_in(maze);
    let cells = &mut maze.cells[..];
    let start = 0;
    // The very last byte is a line end.
    let exit = cells.len() - 2;
    if cells[start] != ROAD {
        return false;
    }
    cells[start] = PATH;

    // The moves from the start to `cell`, each as its place in the `ORDER`.
    let mut moves: Vec<u8> = Vec::new();
    let mut cell = start;
    while cell != exit {
        let is_open = |&step: &isize| cells.get(moved(cell, step)) == Some(&ROAD);
        if let Some(way) = steps.iter().position(is_open) {
            cell = moved(cell, steps[way]);
            cells[cell] = PATH;
            moves.push(way as u8);
        } else if let Some(way) = moves.pop() {
            cells[cell] = DEAD_END;
            cell = moved(cell, -steps[usize::from(way)]);
        } else {
            return false;
        }
    }
    true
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
    writeln!(out, "{HEADER}")?;
    if has_path {
        for row in maze.cells.chunks_mut(maze.width) {
            for cell in row.iter_mut() {
                *cell = if *cell == DEAD_END { ROAD } else { *cell };
            }
            out.write_all(b" ")?;
            out.write_all(row)?;
        }
    }
    out.flush()
}
