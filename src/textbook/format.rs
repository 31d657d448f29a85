//! What differs between the two problems. The tuned programs take their glyphs and orders from here alone.

use crate::grid::direction::Direction::{self, Down, Left, Right, Up};

const L_MAZE: Rules = Rules { glyphs: b".*ST", path: b'L', order: [Up, Left, Down, Right] }.checked(4);
const OX_MAZE: Rules = Rules { glyphs: b"OX", path: b' ', order: [Up, Right, Down, Left] }.checked(2);

pub(crate) struct Rules {
    /// The road and the wall. Where the input marks the start and the target, those follow.
    pub(crate) glyphs: &'static [u8],
    pub(crate) path: u8,
    order: [Direction; 4],
}

impl Rules {
    /// It runs while compiling, so rules that cannot work do not build.
    const fn checked(self, glyph_count: usize) -> Rules {
        assert!(self.glyphs.len() == glyph_count, "a glyph is missing, or one too many");
        let mut seen: u128 = 1 << self.path;
        let mut nth = 0;
        while nth < glyph_count {
            let glyph = self.glyphs[nth];
            assert!(glyph.is_ascii_graphic() && glyph != b',' && glyph != b';', "a glyph must be visible, no , or ;");
            assert!(seen >> glyph & 1 == 0, "two glyphs are the same");
            seen |= 1 << glyph;
            nth += 1;
        }
        let [a, b, c, d] = self.order;
        assert!(1 << a as u8 | 1 << b as u8 | 1 << c as u8 | 1 << d as u8 == 15, "the order lacks a direction");
        self
    }

    pub(crate) fn road(&self) -> u8 {
        self.glyphs[0]
    }

    pub(crate) fn start_glyph(&self) -> Option<u8> {
        self.glyphs.get(2).copied()
    }

    pub(crate) fn target_glyph(&self) -> Option<u8> {
        self.glyphs.get(3).copied()
    }
}

/// A textbook maze problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The L maze: a size, then rows that hold one start and any number of targets.
    L,
    /// The O/X maze: an optional size, then rows. The path joins two corners.
    Ox,
}

impl Format {
    /// The order in which the problem tries the directions.
    pub fn order(self) -> [Direction; 4] {
        self.rules().order
    }

    /// The glyph of a wall.
    pub fn wall(self) -> u8 {
        self.rules().glyphs[1]
    }

    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Format::L => &L_MAZE,
            Format::Ox => &OX_MAZE,
        }
    }
}
