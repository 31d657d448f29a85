//! The picture in colour on a terminal, or as plain text.

use super::story::{Look, Story, SHADES};
use crate::system::{console, interrupt, os};
use mazekit::{Error, Result};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Of the 256 standard colours: pale to deep blue, which the orange path stands out from.
const BLUES: [u8; SHADES] = [153, 117, 75, 39, 33, 26];
const LEGEND_LINES: usize = 3;
/// How far a still picture may scroll.
const MOST_SCREENS: usize = 20;
const FRAME: Duration = Duration::from_millis(33);
const MOST_FRAMES: u32 = 120;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// A character a cell.
    Text,
    /// Two columns a cell, which is square.
    Blocks,
    /// One column and half a line a cell, which is square too.
    HalfBlocks,
}

impl Style {
    /// The lines and the columns that a maze takes.
    fn size_of(self, rows: usize, cols: usize) -> (usize, usize) {
        match self {
            Style::Text => (rows, cols),
            Style::Blocks => (rows, 2 * cols),
            Style::HalfBlocks => ((rows + 1) / 2, cols),
        }
    }
}

pub struct Screen {
    style: Style,
    animate: bool,
}

impl Screen {
    /// The largest style that fits. A still picture may scroll; a pipe takes any size, at rest.
    pub fn fitting((rows, cols): (usize, usize), animate: bool) -> Result<Screen> {
        if !io::stdout().is_terminal() {
            return Ok(Screen { style: Style::Text, animate: false });
        }
        let (lines, columns) = os::terminal_size().unwrap_or((24, 80));
        let styles: &[Style] = if console::has_colour() { &[Style::Blocks, Style::HalfBlocks] } else { &[Style::Text] };
        let fitting = |lines: usize| {
            styles.iter().copied().find(|style| {
                let (height, width) = style.size_of(rows, cols);
                height + LEGEND_LINES <= lines && width <= columns
            })
        };
        let scrolling = if animate { None } else { fitting(MOST_SCREENS * lines) };
        match fitting(lines).or(scrolling) {
            Some(style) => Ok(Screen { style, animate }),
            None => Err(Error::new(format!(
                "a {rows}x{cols} maze is too large for this terminal of {lines} lines and {columns} \
                 columns: enlarge it, use --svg OUT, or send the text to a file"
            ))),
        }
    }

    /// Whether it draws with characters, not colours.
    pub fn is_text(&self) -> bool {
        self.style == Style::Text
    }

    pub fn show(&self, story: &Story) -> Result<()> {
        let mut out = io::stdout();
        if self.animate {
            interrupt::defer(None);
            // The alternate screen, without a cursor, and back.
            write!(out, "\x1b[?1049h\x1b[?25l\x1b[2J")?;
            let played = self.play(story);
            write!(out, "\x1b[0m\x1b[?25h\x1b[?1049l")?;
            out.flush().and(played)?;
        }
        if !interrupt::has_come() {
            writeln!(out, "{}{}\n{}", self.frame(story, story.end), self.legend(), story.summary())?;
        }
        Ok(())
    }

    /// Follows the clock, so that a slow terminal drops frames and takes no longer.
    fn play(&self, story: &Story) -> io::Result<()> {
        let length = FRAME * (3 * story.end).clamp(1, MOST_FRAMES);
        let started = Instant::now();
        while started.elapsed() < length && !interrupt::has_come() {
            let now = started.elapsed().as_secs_f64() / length.as_secs_f64() * f64::from(story.end);
            let frame = format!("\x1b[H{}{}", self.frame(story, now as u32), self.legend());
            io::stdout().write_all(frame.as_bytes())?;
            io::stdout().flush()?;
            std::thread::sleep(FRAME);
        }
        Ok(())
    }

    fn frame(&self, story: &Story, now: u32) -> String {
        let look = |row, col| story.cells.board().cell(row, col).map(|cell| story.look(cell, now));
        let mut text = String::new();
        let rows_in_line = if self.style == Style::HalfBlocks { 2 } else { 1 };
        for row in (0..story.cells.board().rows()).step_by(rows_in_line) {
            for (col, upper) in (0..).map_while(|col| Some((col, look(row, col)?))) {
                match (self.style, look(row + 1, col)) {
                    (Style::Text, _) => text.push(glyph(upper)),
                    (Style::Blocks, _) => text += &block(upper),
                    (_, Some(lower)) => text += &format!("\x1b[38;5;{};48;5;{}m▀", colour(upper), colour(lower)),
                    (_, None) => text += &format!("\x1b[0;38;5;{}m▀", colour(upper)),
                }
            }
            text += if self.style == Style::Text { "\n" } else { "\x1b[0m\n" };
        }
        text
    }

    fn legend(&self) -> String {
        let sample = |look| match self.style {
            Style::Text => glyph(look).to_string(),
            _ => block(look) + "\x1b[0m",
        };
        let named = [
            (Look::Start, "start"),
            (Look::Target, "target"),
            (Look::Path, "path"),
            (Look::Wall, "wall"),
            (Look::Road, "unseen"),
        ];
        let shades: String = (0..SHADES).map(Look::Explored).map(sample).collect();
        let entries = named.map(|(look, name)| format!("{} {name}  ", sample(look)));
        format!("{}{shades} early to late", entries.concat())
    }
}

fn glyph(look: Look) -> char {
    match look {
        Look::Wall => '#',
        Look::Road => '.',
        Look::Explored(shade) => char::from(b'1' + shade as u8),
        Look::Path => '*',
        Look::Start => 'S',
        Look::Target => 'T',
    }
}

fn colour(look: Look) -> u8 {
    match look {
        Look::Wall => 238,
        Look::Road => 255,
        Look::Explored(shade) => BLUES[shade],
        Look::Path => 208,
        Look::Start => 226,
        Look::Target => 201,
    }
}

fn block(look: Look) -> String {
    let letter = if matches!(look, Look::Start | Look::Target) { glyph(look) } else { ' ' };
    format!("\x1b[38;5;16;48;5;{}m{letter} ", colour(look))
}
