//! All that the workbench knows of each problem: how to write an input and check an answer.

use crate::judge::case::{Case, Position, Tile};
use crate::judge::compare::{same_lines, Checker};
use crate::judge::walks;
use mazekit::{Error, Family, Result};
use std::ffi::OsStr;

/// How a problem's input gives the ends of its path.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    /// It does not: they are the corners, or there are none.
    Unstated,
    /// They are the corners, and a path is promised.
    JoinedCorners,
    /// As these two glyphs, in different cells.
    Glyphs([u8; 2]),
    /// As numbers, of different open cells.
    Numbers,
}

pub struct Problem {
    pub name: &'static str,
    pub checker: Checker,
    pub ends: Ends,
    /// The longest side of an input, where the work explodes or the solution stops at one.
    pub most_side: usize,
    /// Whether a start on the edge would leave nothing to search.
    starts_inside: bool,
    write: fn(&Problem, &Case) -> Vec<u8>,
}

const fn problem(name: &'static str, ends: Ends, write: fn(&Problem, &Case) -> Vec<u8>) -> Problem {
    Problem { name, checker: same_lines, ends, most_side: usize::MAX, starts_inside: false, write }
}

const PROBLEMS: [Problem; 12] = [
    problem("lmaze", Ends::Glyphs(*b"ST"), |p, case| p.glyph_rows(case, size(case), b".*.")),
    problem("oxdfs", Ends::Unstated, |p, case| p.glyph_rows(case, String::new(), b"OXO")),
    problem("oxbfs", Ends::Unstated, |p, case| p.glyph_rows(case, String::new(), b"OXO")),
    problem("cses1192", Ends::Unstated, |p, case| p.glyph_rows(case, size(case), b".#.")),
    Problem {
        checker: walks::labyrinth,
        ..problem("cses1193", Ends::Glyphs(*b"AB"), |p, case| p.glyph_rows(case, size(case), b".#."))
    },
    Problem {
        checker: walks::monsters,
        starts_inside: true,
        ..problem("cses1194", Ends::Glyphs(*b"AM"), |p, case| p.glyph_rows(case, size(case), b".#M"))
    },
    problem("kattis-coast", Ends::Unstated, |p, case| p.glyph_rows(case, size(case), b"010")),
    problem("jisuanke1595", Ends::Glyphs(*b"ST"), |p, case| p.glyph_rows(case, size(case), b".*.")),
    problem("lanqiao-maze", Ends::JoinedCorners, |p, case| p.glyph_rows(case, String::new(), b"010")),
    Problem { most_side: 100, ..problem("kickstart-dragon", Ends::Numbers, dragon_maze) },
    Problem { most_side: 5, ..problem("luogu1238", Ends::Numbers, spaced_digits) },
    Problem { most_side: 5, ..problem("luogu1605", Ends::Numbers, listed_walls) },
];

impl Problem {
    pub fn named(name: &OsStr) -> Result<&'static Problem> {
        PROBLEMS.iter().find(|problem| name == problem.name).ok_or_else(|| {
            let known = PROBLEMS.map(|problem| problem.name).join(" ");
            Error::usage(format!("unknown problem {name:?}; the known ones are: {known}"))
        })
    }

    /// The checker for any solution. A user's own problem has one right answer.
    pub fn checker_for(name: &str) -> Checker {
        Problem::named(name.as_ref()).map_or(same_lines, |problem| problem.checker)
    }

    pub fn has_free_ends(&self) -> bool {
        matches!(self.ends, Ends::Glyphs(_) | Ends::Numbers)
    }

    pub fn accepts(&self, case: &Case) -> bool {
        let is_road = |&end: &Position| case.tiles[case.index(end)] == Tile::Road;
        match self.ends {
            Ends::Unstated => true,
            Ends::JoinedCorners => case.joins_corners(),
            _ => case.ends[0] != case.ends[1] && case.ends.iter().all(is_road),
        }
    }

    pub fn input(&self, case: &Case) -> Vec<u8> {
        (self.write)(self, case)
    }

    /// The input that a family, size and seed stand for, unless it would be invalid.
    pub fn generate(&self, family: Family, size: Position, seed: u64) -> Option<Vec<u8>> {
        let mut case = Case::generate(family, size, seed);
        if self.starts_inside {
            let middle = case.index((size.0 / 2, size.1 / 2)).min(case.tiles.len().saturating_sub(2));
            let road = case.tiles[..=middle].iter().rposition(|&tile| tile == Tile::Road);
            case.ends[0] = case.position(road.unwrap_or(0));
        }
        self.accepts(&case).then(|| self.input(&case))
    }

    /// `glyphs` spells road, wall and special.
    fn glyph_rows(&self, case: &Case, header: String, glyphs: &[u8; 3]) -> Vec<u8> {
        let first = header.len();
        let mut text = header.into_bytes();
        for row in case.tiles.chunks(case.cols) {
            text.extend(row.iter().map(|&tile| glyphs[tile as usize]));
            text.push(b'\n');
        }
        if let Ends::Glyphs(marks) = self.ends {
            for (end, mark) in case.ends.into_iter().zip(marks) {
                text[first + case.index(end) + end.0] = mark;
            }
        }
        text
    }
}

fn size(case: &Case) -> String {
    format!("{} {}\n", case.rows(), case.cols)
}

/// Both ends, counted from `first`, with `gap` between them.
fn ends(case: &Case, first: usize, gap: &str) -> String {
    case.ends.map(|(row, col)| format!("{} {}", row + first, col + first)).join(gap) + "\n"
}

fn spaced_rows(case: &Case, words: [&str; 3]) -> String {
    let spell = |row: &[Tile]| row.iter().map(|&tile| words[tile as usize]).collect::<Vec<_>>();
    case.tiles.chunks(case.cols).map(|row| spell(row).join(" ") + "\n").collect()
}

fn dragon_maze(_: &Problem, case: &Case) -> Vec<u8> {
    format!("1\n{}{}{}", size(case), ends(case, 0, " "), spaced_rows(case, ["1", "-1", "7"])).into()
}

fn spaced_digits(_: &Problem, case: &Case) -> Vec<u8> {
    (size(case) + &spaced_rows(case, ["1", "0", "1"]) + &ends(case, 1, "\n")).into()
}

fn listed_walls(_: &Problem, case: &Case) -> Vec<u8> {
    let walls = (0..case.tiles.len()).filter(|&index| case.tiles[index] == Tile::Wall);
    let walls: Vec<String> =
        walls.map(|index| case.position(index)).map(|(r, c)| format!("{} {}\n", r + 1, c + 1)).collect();
    let header = format!("{} {} {}\n", case.rows(), case.cols, walls.len());
    (header + &ends(case, 1, " ") + &walls.concat()).into()
}
