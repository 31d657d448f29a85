//! Damaged input never panics, and every way of reading it agrees.

use crate::oracles::*;
use crate::spellings::Trickle;
use crate::twins::solve;
use mazekit::{mark_first_path, mark_shortest_path, Engine, Format, Random, Scanner};

/// What is put into a maze, with `|` between. The last two are an ideographic space and a BOM.
const PIECES: &[u8] = b"\n|\r|\r\n| |,|S|t|o|X|0|9|-|\x1a|\xff|\xe3\x80\x80|\xef\xbb\xbf";

#[test]
#[ignore = "slow"]
fn mutated_mazes_read_the_same_in_every_way() {
    let mut random = Random::new(10);
    let mut accepted = 0;
    let pieces: Vec<&[u8]> = PIECES.split(|&byte| byte == b'|').collect();
    for round in 0..6000 {
        let open = small_maze(&mut random, 10);
        let (format, text) = match round % 2 {
            0 => (Format::L, l_maze(&open, &[any_position(&open, &mut random), (0, 0)])),
            _ => (Format::Ox, text(&glyphs(&open, b'O', b'X'))),
        };
        let mut input = text.into_bytes();
        for _ in 0..1 + random.below(3) {
            let at = random.below(input.len());
            let removed = at..input.len().min(at + random.below(3) / 2);
            input.splice(removed, pieces[random.below(pieces.len())].iter().copied());
        }
        let search = if round % 4 < 2 { mark_first_path } else { mark_shortest_path };
        let shown = String::from_utf8_lossy(&input);
        let tuned = solve(&input[..], format, Engine::Tuned, search);
        assert_eq!(tuned, solve(&input[..], format, Engine::Plain, search), "{shown:?}");

        // A reader does not wait for what follows the last row, so it is judged on the bytes that it took.
        let mut trickle = Trickle(&input, 1);
        let trickled = solve(&mut trickle, format, Engine::Plain, search);
        let taken = &input[..input.len() - trickle.0.len()];
        assert_eq!(trickled, solve(taken, format, Engine::Tuned, search), "{shown:?}");
        accepted += usize::from(tuned.is_ok());

        let scan = |most| {
            let mut scanner = Scanner::new(Trickle(&input, most));
            let grid = scanner.size().and_then(|(rows, cols)| scanner.glyph_grid(rows, cols, b".*ST"));
            format!("{grid:?} {:?}", scanner.word())
        };
        assert_eq!(scan(1), scan(usize::MAX));
    }
    assert!((300..5000).contains(&accepted), "{accepted}");
}
