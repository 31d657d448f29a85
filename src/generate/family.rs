//! The named families.

use crate::generate::patterns::{comb, draw, pillars, sealed, snake_cols, snake_rows, spiral, stairs};
use crate::generate::random::Random;
use crate::generate::seeded::{braided, perfect, rooms, scattered};
use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::values::Grid;

/// A kind of maze that can be generated at any size.
///
/// ```
/// let grid = mazekit::Family::named("snake-rows").unwrap().generate(3, 3, 1);
/// assert_eq!(grid.row(1), [false, false, true]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Family {
    name: &'static str,
    about: &'static str,
    build: fn(usize, usize, Random) -> Grid<bool>,
}

impl Family {
    /// Every family. Later releases may add to it.
    pub const ALL: &'static [Family] = &[
        Family { name: "open", about: "no walls", build: |r, c, _| Grid::filled(r, c, true) },
        Family { name: "random", about: "25% walls", build: |r, c, x| scattered(r, c, 25, x) },
        Family { name: "dense", about: "38% walls", build: |r, c, x| scattered(r, c, 38, x) },
        Family { name: "perfect", about: "one way between any two cells", build: perfect },
        Family { name: "braided", about: "a perfect maze with loops", build: braided },
        Family { name: "rooms", about: "19x19 rooms with doors", build: rooms },
        Family { name: "snake-rows", about: "one corridor, left and right", build: |r, c, _| draw((r, c), snake_rows) },
        Family { name: "snake-cols", about: "one corridor, down and up", build: |r, c, _| draw((r, c), snake_cols) },
        Family { name: "sealed", about: "open, with the exit walled in", build: |r, c, _| draw((r, c), sealed) },
        Family { name: "spiral", about: "one corridor, to the middle and out", build: |r, c, _| spiral((r, c)) },
        Family { name: "comb", about: "long dead ends off one spine", build: |r, c, _| draw((r, c), comb) },
        Family {
            name: "stairs",
            about: "one corridor that turns at every cell",
            build: |r, c, _| draw((r, c), stairs),
        },
        Family {
            name: "pillars",
            about: "a wall in every other row and column",
            build: |r, c, _| draw((r, c), pillars),
        },
    ];

    /// The family with this name.
    pub fn named(name: &str) -> Option<Family> {
        Family::ALL.iter().copied().find(|family| family.name == name)
    }

    /// Its name, such as `snake-rows`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What it looks like, in a few words.
    pub fn about(self) -> &'static str {
        self.about
    }

    /// Which cells are open, in O(cells) time. The top-left and bottom-right ones always are,
    /// and a path joins them in every family but `sealed`.
    ///
    /// # Panics
    /// If the size is zero or over [`MAX_CELLS`](crate::MAX_CELLS).
    pub fn generate(self, rows: usize, cols: usize, seed: u64) -> Grid<bool> {
        assert!(rows > 0 && cols > 0, "a maze needs a cell");
        let mut grid = (self.build)(rows, cols, Random::new(seed));
        let (first, last) = grid.board().corners();
        grid[first] = true;
        grid[last] = true;
        if self.name != "sealed" {
            join_corners(&mut grid);
        }
        grid
    }
}

/// Floods from the first cell, and whenever that ends short of the last one, opens the next wall
/// beyond the farthest cell. Drawing mazes until one is solvable would never end on a thin grid.
fn join_corners(grid: &mut Grid<bool>) {
    let board = grid.board();
    let (first, last) = board.corners();
    let mut free = grid.clone();
    let mut stack = vec![first];
    let mut farthest = (0, 0);
    loop {
        while let Some(cell) = stack.pop() {
            if cell == last {
                return;
            }
            let (row, col) = board.position(cell);
            if row + col > farthest.0 + farthest.1 {
                farthest = (row, col);
            }
            for next in board.around(cell, Direction::ALL) {
                if free[next] {
                    free[next] = false;
                    stack.push(next);
                }
            }
        }
        let (row, col) = farthest;
        let beyond = if board.rows() - row > board.cols() - col { (row + 1, col) } else { (row, col + 1) };
        let wall = Cell::new(beyond, board.cols());
        grid[wall] = true;
        stack.push(wall);
    }
}
