//! The input of both problems, as `docs/formats.md` defines it.

use crate::error::{Error, Result};
use crate::grid::board::MAX_CELLS;
use crate::grid::values::Grid;
use crate::memory::reserve;
use crate::sets::cpu::Cpu;
use crate::sets::pack::{fewest_rows, Packer};
use crate::text::rows::Rows;
use crate::text::source::{is_separator, is_separator_in_line, too_large, Place, Source};
use crate::textbook::format::Format;
use crate::textbook::maze::{Engine, Maze, Store};
use std::io::Read;

/// What to set memory aside for.
const LIKELY_ROWS: usize = 4096;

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
pub fn read_maze(input: impl Read, format: Format, engine: Engine) -> Result<Maze> {
    let source = &mut Source::new(input);
    let size = read_size(source, format)?;
    let cpu = if engine == Engine::Tuned { Cpu::detect() } else { Cpu::PORTABLE };

    let (mut start, mut target, mut letters) = (None, None, Vec::new());
    let mut on_end = |glyph, position: (usize, usize), place: Place| {
        reserve(&mut letters, 1)?;
        letters.push((position.0 as u32, position.1 as u32, glyph));
        if glyph == b'T' {
            target.get_or_insert(position);
        } else if start.replace(position).is_some() {
            return Err(place.error("a second S: a maze has one start"));
        }
        Ok(())
    };
    let rows = Rows::new(if format == Format::L { b".*ST" } else { b"OX" }, size, Some(&mut on_end));
    let store = cpu.run(
        #[inline(always)]
        || read_cells(source, rows, format.wall(), engine),
    )?;
    source.finish("no more rows than the size says")?;

    let start = start.or((format == Format::Ox).then_some((0, 0))).ok_or_else(|| Error::new("the maze has no S"))?;
    let mut maze = Maze { format, cpu, store, start, target, letters };
    if format == Format::Ox {
        maze.target = Some((maze.size().0 - 1, maze.size().1 - 1));
    }
    Ok(maze)
}

fn read_size(source: &mut Source<'_>, format: Format) -> Result<Option<(usize, usize)>> {
    match (source.skip(is_separator)?, format) {
        (None, _) => return Err(Error::new("the input is empty")),
        (Some('0'), Format::Ox) => {
            return Err(source.place.error("found '0': a size is at least 1, a road the letter O"))
        }
        (Some('1'..='9' | '-'), _) | (_, Format::L) => {}
        _ => return Ok(None),
    }
    let place = source.place;
    let rows = source.side("the number of rows", 1)?;
    let is_square = format == Format::Ox && matches!(source.skip(is_separator_in_line)?, None | Some('\n'));
    let cols = if is_square { rows } else { source.side("the number of columns", rows)? };
    match source.skip(is_separator_in_line)? {
        _ if rows > MAX_CELLS / cols => Err(too_large(place)),
        None | Some('\n') => Ok(Some((rows, cols))),
        found => Err(source.unexpected("the end of the size line", found)),
    }
}

/// Rows go into a plain grid until there are enough for a bit grid to pay.
#[inline(always)]
fn read_cells(source: &mut Source<'_>, mut rows: Rows<'_>, wall: u8, engine: Engine) -> Result<Store> {
    let mut grid = Grid::default();
    while engine == Engine::Plain || grid.rows() < fewest_rows(grid.cols()) {
        match rows.next(source, |_| false)? {
            Some((row, _)) => grid.append(row)?,
            None => return Ok(Store::Plain(grid)),
        }
    }
    let mut packer = Packer::new(LIKELY_ROWS, grid.cols());
    (0..grid.rows()).try_for_each(|row| packer.push(grid.row(row), |glyph| glyph != wall))?;
    drop(grid);
    while let Some((row, _)) = rows.next(source, |_| false)? {
        packer.push(row, |glyph| glyph != wall)?;
    }
    Ok(Store::Bits(packer.finish(), None))
}
