//! The picture as SVG. It brings its own background, so a page's theme cannot spoil it.

use super::story::{Look, Story, NEVER, SHADES};
use mazekit::{Cell, Direction, Error, Path, Result};
use std::collections::BTreeMap;

const MOST_CELLS: usize = 300_000;
const PAPER: &str = "#fbfaf7";
const INK: &str = "#2b2f36";
const ORANGE: &str = "#ff9d1f";
const BLUES: [&str; SHADES] = ["#d3e7f8", "#aed2f2", "#86b8e8", "#5f9cdb", "#4080c9", "#2b62ad"];

const FRAMES: u32 = 80;
/// Frames for which the finished picture stays, before the loop starts again.
const REST: u32 = 40;
const SECONDS: u32 = 6;

/// In pixels.
const MARGIN: usize = 12;
const LEGEND_WIDTH: usize = 400;
const LEGEND_HEIGHT: usize = 48;

pub fn check_size((rows, cols): (usize, usize)) -> Result<()> {
    if rows * cols > MOST_CELLS {
        let advice = "draw a smaller one, or leave out --svg and send the text to a file";
        return Err(Error::new(format!("a {rows}x{cols} maze is over a picture's {MOST_CELLS} cells: {advice}")));
    }
    Ok(())
}

pub fn draw(story: &Story, animate: bool) -> String {
    let rows = story.cells.board().rows();
    let cols = story.cells.board().cols();
    let scale = (600 / rows.max(cols)).clamp(3, 40);
    let width = (cols * scale).max(LEGEND_WIDTH) + 2 * MARGIN;
    let height = rows * scale + LEGEND_HEIGHT + 2 * MARGIN;
    let left = (width - cols * scale) / 2;
    let legend_left = (width - LEGEND_WIDTH) / 2;
    let legend_top = MARGIN + rows * scale + 4;
    let outline = 2.0 / scale as f64;

    let summary = story.summary();
    let cells = cells(story, animate);
    let line = story.path.as_ref().map_or(String::new(), |path| appearing(&line(story, path), last_frame(animate)));
    let ends = ends(story, scale);
    let legend = legend();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">
<title>{summary}</title>
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g transform="translate({left} {MARGIN}) scale({scale})" fill="none">
<g transform="translate(0 .5)" shape-rendering="crispEdges">
{cells}</g>
<rect width="{cols}" height="{rows}" stroke="{INK}" stroke-width="{outline:.3}"/>
<g transform="translate(.5 .5)">
{line}{ends}</g>
</g>
<g transform="translate({legend_left} {legend_top})" fill="{INK}" font-size="13">
<text y="20" font-size="15" font-weight="bold">{summary}</text>
{legend}</g>
</svg>
"#
    )
}

/// The frame in which the path appears. A still picture has only frame 0.
fn last_frame(animate: bool) -> u32 {
    if animate {
        FRAMES
    } else {
        0
    }
}

/// Paints layer over layer: in each frame the cells entered, then those left.
fn cells(story: &Story, animate: bool) -> String {
    let frame = |moment: u32| {
        let frames_before = u64::from(moment) * u64::from(FRAMES - 1) / u64::from(story.end.max(1));
        1 + frames_before as u32
    };
    let mut layers: BTreeMap<(u32, &str), Vec<Cell>> = BTreeMap::new();
    let on_path = story.path.iter().flat_map(Path::cells).collect();
    layers.insert((last_frame(animate), ORANGE), on_path);
    for cell in story.cells.board().cells() {
        let record = story.cells[cell];
        let mut paint = |frame, colour| layers.entry((frame, colour)).or_default().push(cell);
        if record.is_wall {
            paint(0, INK);
        } else if animate && record.entered != NEVER {
            if record.left == NEVER || frame(record.entered) < frame(record.left) {
                paint(frame(record.entered), ORANGE);
            }
            if record.left != NEVER {
                paint(frame(record.left), BLUES[usize::from(record.shade)]);
            }
        } else if let Look::Explored(shade) = story.look(cell, story.end) {
            paint(0, BLUES[shade]);
        }
    }
    let layer = |((frame, colour), cells): ((u32, &str), Vec<Cell>)| {
        appearing(&format!(r#"<path stroke="{colour}" d="M0 0{}"/>"#, strokes(story, cells)), frame)
    };
    layers.into_iter().map(layer).collect()
}

/// Each horizontal run of `cells` as one stroke, placed relative to the one before.
fn strokes(story: &Story, mut cells: Vec<Cell>) -> String {
    cells.sort();
    let mut positions = cells.into_iter().map(|cell| story.cells.board().position(cell)).peekable();
    let mut text = String::new();
    let (mut pen_row, mut pen_col) = (0, 0);
    while let Some((row, col)) = positions.next() {
        let mut end = col + 1;
        while positions.next_if_eq(&(row, end)).is_some() {
            end += 1;
        }
        text += &format!("m{} {}h{}", col as isize - pen_col as isize, row - pen_row, end - col);
        (pen_row, pen_col) = (row, end);
    }
    text
}

/// Hides `shape` until `frame` of each loop. A viewer that does not animate shows the last frame.
fn appearing(shape: &str, frame: u32) -> String {
    if frame == 0 {
        return format!("{shape}\n");
    }
    let moment = f64::from(frame) / f64::from(FRAMES + REST);
    format!(
        r#"<g><animate attributeName="visibility" values="hidden;visible" keyTimes="0;{moment:.3}" calcMode="discrete" dur="{SECONDS}s" repeatCount="indefinite"/>{shape}</g>
"#
    )
}

/// Shows the way where the path's cells touch each other.
fn line(story: &Story, path: &Path) -> String {
    let (row, col) = story.cells.board().position(story.start);
    let mut text = format!("M{col} {row}");
    let mut moves = path.moves().iter().peekable();
    while let Some(direction) = moves.next() {
        let mut length = 1;
        while moves.next_if_eq(&direction).is_some() {
            length += 1;
        }
        let command = match direction {
            Direction::Up => "v-",
            Direction::Down => "v",
            Direction::Left => "h-",
            Direction::Right => "h",
        };
        text += &format!("{command}{length}");
    }
    format!(r##"<path stroke="#7a3500" stroke-width=".2" stroke-linejoin="round" d="{text}"/>"##)
}

/// The start and the targets, large enough to read unless there is a crowd of them.
fn ends(story: &Story, scale: usize) -> String {
    let of = |look| story.cells.board().cells().filter(move |&cell| story.look(cell, story.end) == look);
    let is_crowd = of(Look::Target).nth(100).is_some();
    let size = (18.0 / scale as f64).max(0.9) / 18.0;
    let badge = |cell, letter: &str| {
        let (row, col) = story.cells.board().position(cell);
        format!("<g transform=\"translate({col} {row}) scale({size:.3})\">{}</g>\n", badge(letter))
    };
    let targets = if is_crowd {
        let strokes = strokes(story, of(Look::Target).collect());
        format!("<path transform=\"translate(-.5 0)\" stroke=\"#c026a9\" d=\"M0 0{strokes}\"/>\n")
    } else {
        of(Look::Target).map(|cell| badge(cell, "T")).collect()
    };
    targets + &of(Look::Start).map(|cell| badge(cell, "S")).collect::<String>()
}

/// A letter in a disc 18 units across, around the origin.
fn badge(letter: &str) -> String {
    format!(
        r##"<circle r="8" fill="#fff" stroke="{INK}" stroke-width="2"/><text y="4" font-size="11" font-weight="bold" text-anchor="middle" fill="{INK}">{letter}</text>"##
    )
}

fn legend() -> String {
    let swatch = |x: usize, colour: &str| format!(r#"<rect x="{x}" y="30" width="12" height="12" fill="{colour}"/>"#);
    let label = |x: usize, text: &str| format!("<text x=\"{x}\" y=\"41\">{text}</text>\n");
    let shades: String = (0..SHADES).map(|shade| swatch(130 + 12 * shade, BLUES[shade])).collect();
    [
        swatch(0, ORANGE),
        label(17, "path"),
        swatch(66, INK),
        label(83, "wall"),
        shades,
        label(208, "explored, early to late"),
    ]
    .concat()
}
