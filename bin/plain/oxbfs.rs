//! The O/X maze by breadth-first search: blank out the shortest path from corner to corner.
//!
//! The search spreads like a ripple: first to the cells one move away, then to those two moves away,
//! and so on. So the first way into a cell is a shortest one. Each cell notes the move that entered it,
//! and those notes lead back from the exit. No cell is entered twice: O(cells).
//!
//! The maze lies in one flat array. A row takes `width` bytes, with the border that follows it:
//!
//! ```text
//! O O X O |     Up is `cell - width`, down `cell + width`, left `cell - 1` and right `cell + 1`.
//! X O O O |     The border is no road, so no move leaves a row at either side.
//! O O X O |     Above the first row and below the last, `get` finds nothing.
//! ```

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};

// The glyphs: any printable ASCII characters, each a different one.
const ROAD: u8 = b'O';
const WALL: u8 = b'X';
const PATH: u8 = b' ';
const HEADER: &str = "一条迷宫路径: ";

/// The moves, in the order in which they are tried. Add any others, such as `(1, 1)`.
const ORDER: &[(isize, isize)] = &[UP, RIGHT, DOWN, LEFT];

// A move is so many rows down and columns right.
const UP: (isize, isize) = (-1, 0);
const DOWN: (isize, isize) = (1, 0);
const LEFT: (isize, isize) = (0, -1);
const RIGHT: (isize, isize) = (0, 1);

/// What a row may hold.
const GLYPHS: [char; 2] = [ROAD as char, WALL as char];
/// What means nothing, besides white space. Some editors add the last two: a BOM and a Ctrl-Z.
const GAPS: [char; 6] = [',', ';', '，', '；', '\u{feff}', '\u{1a}'];

// The border and the notes cannot be printed, so no glyph is taken for one of them.
const BORDER: u8 = 0;
/// A cell's note is this, plus the place in the `ORDER` of the move that entered it.
const FIRST_NOTE: u8 = 128;
/// No move to the side may jump the border.
const BORDER_WIDTH: usize = longest_move_to_the_side();

const MOST_CELLS: usize = 1 << 30;
/// In bytes. With a limit, an endless line is refused before it fills the memory.
const LONGEST_LINE: usize = 1 << 25;
/// A little more than a pipe holds, so only a file can fill the buffer at once.
const BUFFER_BYTES: usize = 68 * 1024;

// An edit that cannot work does not build.
const _: () = check_glyphs(&[ROAD, WALL, PATH]);
const _: () = assert!(ORDER.len() <= 128, "a note cannot tell more than 128 moves apart");

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Maze {
    cells: Vec<u8>,
    rows: usize,
    /// A cell is in row `cell / width` and column `cell % width`.
    width: usize,
}

fn main() {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, io::stdin());
    if let Err(error) = solve(&mut input) {
        eprintln!("oxbfs: {error}");
        std::process::exit(1);
    }
}

/// For several mazes, call it in a loop, and take out the two lines with `is_large_file`: they refuse a second maze.
fn solve(input: &mut BufReader<io::Stdin>) -> Result<()> {
    let is_large_file = input.fill_buf()?.len() == BUFFER_BYTES;
    let mut maze = read_maze(input)?;
    expect_no_row(input, is_large_file).map_err(|why| format!("row {}: {why}", maze.rows + 1))?;
    let moves = mark_shortest_path(&mut maze);
    match print_answer(&maze, moves) {
        // A reader such as `head` has closed the pipe, and has all that it wanted.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => Ok(printed?),
    }
}

// ---- Searching ----

/// Returns the path's number of moves, if there is a path.
#[inline(never)] // In a function of its own, the loop has the registers to itself.
fn mark_shortest_path(maze: &mut Maze) -> Option<usize> {
    let steps = steps_in(maze);
    let start = 0;
    let exit = maze.cells.len() - BORDER_WIDTH - 1;
    let cells = &mut maze.cells[..];
    if cells[start] != ROAD || cells[exit] != ROAD {
        return None;
    }
    cells[start] = PATH;

    // The cells from `front` up to `rear` wait for their turn.
    let mut queue: Vec<u32> = vec![0; cells.len()];
    queue[0] = start as u32;
    let mut front = 0;
    let mut rear = 1;
    while cells[exit] == ROAD {
        if front == rear {
            return None;
        }
        // Move the cells that wait to the array's start now and then: memory that is never touched costs nothing.
        if front > 4096 && front > rear / 2 {
            queue.copy_within(front..rear, 0);
            rear -= front;
            front = 0;
        }
        let cell = queue[front] as usize;
        front += 1;
        for (way, &step) in steps.iter().enumerate() {
            let next = moved(cell, step);
            if cells.get(next) == Some(&ROAD) {
                cells[next] = FIRST_NOTE + way as u8;
                queue[rear] = next as u32;
                rear += 1;
            }
        }
    }

    // Follow the notes back, a straight stretch at a time.
    let mut moves = 0;
    let mut cell = exit;
    while cell != start {
        for (way, &step) in steps.iter().enumerate() {
            while cells[cell] == FIRST_NOTE + way as u8 {
                cells[cell] = PATH;
                cell = moved(cell, -step);
                moves += 1;
            }
        }
    }
    Some(moves)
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
    writeln!(out, "{HEADER}")?;
    if moves.is_some() {
        print_maze(maze, &mut out)?;
    }
    out.flush()
}

/// Many rows go out at once, as each write costs a call of the system.
fn print_maze(maze: &Maze, out: &mut impl Write) -> io::Result<()> {
    let mut text: Vec<u8> = Vec::new();
    for row in maze.cells.chunks(maze.width) {
        text.push(b' ');
        text.extend(row[..maze.width - BORDER_WIDTH].iter().map(|&cell| if cell >= FIRST_NOTE { ROAD } else { cell }));
        text.push(b'\n');
        if text.len() >= BUFFER_BYTES {
            out.write_all(&text)?;
            text.clear();
        }
    }
    out.write_all(&text)
}

// ---- Reading ----

/// Reads one maze, and no further. Without a size, its rows go on to the end of the input.
fn read_maze(input: &mut impl BufRead) -> Result<Maze> {
    let first_line = expect_line(input).map_err(|why| format!("row 1: {why}"))?;
    let mut maze = Maze { cells: Vec::new(), rows: 0, width: 0 };
    read_rows(&first_line, input, &mut maze).map_err(|why| format!("row {}: {why}", maze.rows + 1))?;
    // `O O X` is one row, but `OO XO` may be two.
    let is_only_line = maze.rows == 1 && size_in(&first_line)?.is_none();
    if is_only_line && (2..maze.width - BORDER_WIDTH).contains(&words(&first_line)?.count()) {
        return Err("the only line looks like several rows; put each on a line of its own".into());
    }
    Ok(maze)
}

fn read_rows(first_line: &str, input: &mut impl BufRead, maze: &mut Maze) -> Result<()> {
    if let Some((rows, cols)) = size_in(first_line)? {
        check_size(rows, cols)?;
        maze.width = cols + BORDER_WIDTH;
        while maze.rows < rows {
            add_row(maze, &expect_line(input)?)?;
        }
        return Ok(());
    }
    let cols: usize = words(first_line)?.map(str::len).sum();
    maze.width = cols + BORDER_WIDTH;
    add_row(maze, first_line)?;
    while let Some(line) = read_line(input)? {
        add_row(maze, &line)?;
    }
    Ok(())
}

/// The size is `rows cols`. One number stands for a square, unless digits are glyphs: it may then be a row.
fn size_in(line: &str) -> Result<Option<(usize, usize)>> {
    let first_words = words(line)?.flat_map(str::split_whitespace).take(3);
    let sides: Vec<usize> = first_words.map(|word| word.parse().unwrap_or(0)).collect();
    Ok(match sides[..] {
        [rows, cols] if rows > 0 && cols > 0 => Some((rows, cols)),
        [side] if side > 0 && !GLYPHS.iter().any(char::is_ascii_digit) => Some((side, side)),
        _ => None,
    })
}

fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows > MOST_CELLS / cols {
        return Err("the maze is too large: the limit is 2^30 cells".into());
    }
    Ok(())
}

fn add_row(maze: &mut Maze, line: &str) -> Result<()> {
    check_size(maze.rows + 1, maze.width - BORDER_WIDTH)?;
    let first = maze.cells.len();
    // Most rows are just roads and walls. With no early exit, the compiler copies and tests many cells at once.
    let mut is_clean = true;
    maze.cells.extend(line.as_bytes().iter().map(|&byte| {
        is_clean &= byte == ROAD || byte == WALL;
        byte
    }));
    if !is_clean {
        maze.cells.truncate(first);
        for symbol in words(line)?.flat_map(str::chars) {
            maze.cells.push(glyph_of(symbol)?);
        }
    }
    let found = maze.cells.len() - first;
    if found + BORDER_WIDTH != maze.width {
        return Err(format!("expected {} cells, found {found}", maze.width - BORDER_WIDTH).into());
    }
    maze.cells.resize(first + maze.width, BORDER);
    maze.rows += 1;
    Ok(())
}

fn expect_line(input: &mut impl BufRead) -> Result<String> {
    read_line(input)?.ok_or("expected cells, found the end of the input".into())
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
