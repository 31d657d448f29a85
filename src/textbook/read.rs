//! The input of both problems, as `docs/formats.md` defines it.

use crate::error::{Error, Result};
use crate::grid::board::MAX_CELLS;
use crate::grid::cell::Cell;
use crate::grid::values::Grid;
use crate::sets::cpu::Cpu;
use crate::sets::pack::fewest_rows;
use crate::text::cell_sets::read_bits;
use crate::text::place::too_large;
use crate::text::rows::Rows;
use crate::text::source::{is_separator, is_separator_in_line, Source};
use crate::textbook::format::Format;
use crate::textbook::maze::{Engine, Maze, Packed, Store};
use std::io::Read;

/// Reads and checks a maze. With a size line, it returns as soon as the last row is in.
///
/// ```
/// use mazekit::{mark_first_path, read_maze, Engine, Format};
///
/// let mut maze = read_maze("2 3\nS..\n**T\n".as_bytes(), Format::L, Engine::Tuned)?;
/// assert!(mark_first_path(&mut maze));
/// let mut answer = Vec::new();
/// maze.write(&mut answer)?;
/// assert_eq!(answer, b"SLL\n**T\n");
/// # Ok::<(), mazekit::Error>(())
/// ```
///
/// # Errors
/// If the input is no maze of that format. The message names the cause and the place.
#[inline(never)]
pub fn read_maze(input: impl Read, format: Format, engine: Engine) -> Result<Maze> {
    let source = &mut Source::new(input);
    let rules = format.rules();
    let mut rows = Rows::new(rules.glyphs, read_size(source, format)?);
    rows.start_glyph = rules.start_glyph();
    rows.takes_lower_case = true;
    let store = read_cells(source, rows, format.wall(), engine)?;
    source.finish("no more rows than the size says")?;

    let (top_left, bottom_right) = store.board().corners();
    let start = match rules.start_glyph() {
        Some(glyph) => {
            find(&store, glyph).0.ok_or_else(|| Error::new(format!("the maze has no {}", char::from(glyph))))?
        }
        None => top_left,
    };
    let (target, targets) = rules.target_glyph().map_or((Some(bottom_right), 1), |glyph| find(&store, glyph));
    Ok(Maze { format, store, start, target, has_more_targets: targets > 1 })
}

/// The first cell that holds `glyph`, and how many do.
#[inline(never)]
fn find(store: &Store, glyph: u8) -> (Option<Cell>, usize) {
    match store {
        Store::Plain(grid) => first_and_count(grid.find_all(glyph)),
        Store::Packed(packed) => first_and_count(packed.marks.find_all(glyph)),
    }
}

fn first_and_count(mut cells: impl Iterator<Item = Cell>) -> (Option<Cell>, usize) {
    let first = cells.next();
    (first, usize::from(first.is_some()) + cells.count())
}

#[inline(never)]
fn read_size(source: &mut Source<'_>, format: Format) -> Result<Option<(usize, usize)>> {
    let first = source.skip(&is_separator)?.ok_or_else(|| Error::new("the input is empty"))?;
    if format == Format::Ox && !has_ox_size(source, first)? {
        return Ok(None);
    }
    let place = source.place;
    let rows = source.side("the number of rows", 1)?;
    let is_square = format == Format::Ox && matches!(source.skip(&is_separator_in_line)?, None | Some('\n'));
    let cols = if is_square { rows } else { source.side("the number of columns", rows)? };
    match source.skip(&is_separator_in_line)? {
        _ if rows > MAX_CELLS / cols => Err(too_large(place)),
        None | Some('\n') => Ok(Some((rows, cols))),
        found => Err(source.unexpected("the end of the size line", found)),
    }
}

/// Whether the line that begins with `first` is meant as a size. Where digits are glyphs, only two numbers are.
fn has_ox_size(source: &mut Source<'_>, first: char) -> Result<bool> {
    let rules = Format::Ox.rules();
    if rules.road().is_ascii_digit() || Format::Ox.wall().is_ascii_digit() {
        let line = String::from_utf8_lossy(source.buffer.line_ahead()?);
        let words = line.split(is_separator).filter(|word| !word.is_empty());
        let sides: Vec<usize> = words.map(|word| word.parse().unwrap_or(0)).collect();
        return Ok(sides.len() == 2 && !sides.contains(&0));
    } else if first == '0' {
        let road = char::from(rules.road());
        return Err(source.place.error(&format!("found '0': a size is at least 1, a road the letter {road}")));
    }
    Ok(first.is_ascii_digit() || (first == '-' && !rules.glyphs.contains(&b'-')))
}

/// Rows go into a plain grid until there are enough for a bit grid to pay.
fn read_cells(source: &mut Source<'_>, mut rows: Rows<'_>, wall: u8, engine: Engine) -> Result<Store> {
    let tuned = Cpu::detect().tuned.filter(|_| engine == Engine::Tuned);
    let mut grid = Grid::default();
    let tuned = loop {
        if let Some(tuned) = tuned.filter(|_| grid.board().rows() >= fewest_rows(grid.board().cols())) {
            break tuned;
        }
        match rows.next_row(source)? {
            Some((row, _)) => grid.append(row)?,
            None => return Ok(Store::Plain(grid)),
        }
    };
    let (open, marks) = tuned.run(
        #[inline(always)]
        move || read_bits(grid, rows, source, move |glyph| glyph != wall),
    )?;
    Ok(Store::Packed(Packed { open, tuned, marks, path: None }))
}
