//! A set of cells, a bit each.

use crate::grid::board::Board;
use crate::grid::cell::Cell;
use crate::grid::direction::Direction;
use crate::grid::offsets::{as_order, Offset};
use crate::grid::path::Path;
use crate::grid::values::Grid;
use crate::private::Private;
use crate::sets::bit_grid::BitGrid;
use crate::sets::chase::first_safe_goal;
use crate::sets::count_groups::count_groups;
use crate::sets::cpu::Cpu;
use crate::sets::flood::{flood, Sources};
use crate::sets::pack::pack;
use crate::sets::shortest::path_by_levels;
use crate::sets::unpack::unpack;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

/// A set of a board's cells. It takes a bit a cell, and works on up to 64 of them at once.
///
/// `a & &b`, `a | &b`, `a ^ &b`, `a - &b` and `!a` are the set operations. They reuse the memory
/// of `a`, so clone one that is still needed. They panic if the boards differ in size, and the
/// searches panic for a cell that is not on the board. A set cannot move or search across the edge of a board
/// that wraps, so those calls panic there.
///
/// ```
/// let mut input = mazekit::Scanner::new("AA.#\n".as_bytes());
/// let (floor, marks) = input.cell_set(1, 4, b".#A", |glyph| glyph != b'#')?;
/// let letters = marks.set_of(b'A');
/// assert_eq!((floor.clone() & &letters).len(), 2);
/// assert_eq!((floor.clone() | &letters).len(), 3);
/// assert_eq!((floor.clone() ^ &letters).len(), 1);
/// assert_eq!((floor.clone() - &letters).len(), 1);
/// assert_eq!((!floor).to_grid().row(0), [false, false, false, true]);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone)]
pub struct CellSet {
    pub(crate) bits: BitGrid,
    /// Which build of the hot loops it runs.
    pub(crate) cpu: Cpu,
    wraps: bool,
}

impl CellSet {
    /// The set of these `cells` of a `board`.
    ///
    /// ```
    /// use mazekit::{Board, CellSet};
    ///
    /// let board = Board::new(3, 3);
    /// let edge = CellSet::new(board, board.edge());
    /// assert_eq!(edge.len(), 8);
    /// ```
    pub fn new(board: Board, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        let mut set = CellSet::from_bits(BitGrid::empty(board.rows(), board.cols()));
        set.wraps = board.wraps;
        for cell in cells {
            set.insert(cell);
        }
        set
    }

    /// The cells of `grid` whose value `is_member`.
    ///
    /// ```
    /// use mazekit::{CellSet, Grid};
    ///
    /// let mut heights = Grid::filled(2, 2, 0);
    /// heights[(1, 0)] = 7;
    /// let land = CellSet::from_grid(&heights, |height| height > 0);
    /// assert_eq!(land.to_grid().row(1), [true, false]);
    /// ```
    pub fn from_grid<T: Clone>(grid: &Grid<T>, is_member: impl Fn(T) -> bool) -> CellSet {
        CellSet::from_bits(pack(grid, is_member))
    }

    pub(crate) fn from_bits(bits: BitGrid) -> CellSet {
        debug_assert!(bits.is_sound());
        CellSet { bits, cpu: Cpu::detect(), wraps: false }
    }

    /// A grid that is `true` in the set's cells.
    pub fn to_grid(&self) -> Grid<bool> {
        unpack(&self.bits)
    }

    /// The board that the cells are on.
    #[inline]
    pub fn board(&self) -> Board {
        let mut board = self.bits.board();
        board.wraps = self.wraps;
        board
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.bits.spot_of(cell).is_in(&self.bits.words)
    }

    /// Adds `cell`.
    ///
    /// ```
    /// use mazekit::{Board, CellSet};
    ///
    /// let board = Board::new(2, 2);
    /// let (first, last) = board.corners();
    /// let mut set = CellSet::new(board, [first]);
    /// set.insert(last);
    /// set.remove(first);
    /// assert!(set.contains(last));
    /// assert_eq!(set.cells().collect::<Vec<_>>(), [last]);
    /// ```
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let spot = self.bits.spot_of(cell);
        self.bits.words[spot.word] |= spot.mask;
    }

    /// Takes `cell` out.
    pub fn remove(&mut self, cell: Cell) {
        let spot = self.bits.spot_of(cell);
        self.bits.words[spot.word] &= !spot.mask;
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.cpu.run(
            #[inline(always)]
            || self.bits.words.iter().map(|word| word.count_ones() as usize).sum(),
        )
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.bits.words.iter().all(|&word| word == 0)
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.bits.cells()
    }

    /// Every cell after one move. Those that leave the board are lost.
    ///
    /// ```
    /// use mazekit::{Board, CellSet, Direction};
    ///
    /// let board = Board::new(1, 3);
    /// let all = CellSet::new(board, board.cells());
    /// assert_eq!(all.shifted(Direction::Right).to_grid().row(0), [false, true, true]);
    /// ```
    pub fn shifted(&self, step: impl Offset) -> CellSet {
        self.with_shifts_added(BitGrid::empty(self.bits.rows, self.bits.cols()), &[step.down_and_right(Private)])
    }

    /// The set's cells, and those that one of the `moves` leads to from them.
    ///
    /// ```
    /// use mazekit::{Board, CellSet, KING, SIDES};
    ///
    /// let board = Board::new(3, 3);
    /// let middle = CellSet::new(board, board.cell(1, 1));
    /// assert_eq!(middle.grown(SIDES).len(), 5);
    /// assert_eq!(middle.grown(KING).len(), 9);
    /// ```
    pub fn grown<const N: usize>(&self, moves: [impl Offset; N]) -> CellSet {
        self.with_shifts_added(self.bits.clone(), &moves.map(|step| step.down_and_right(Private)))
    }

    fn with_shifts_added(&self, mut bits: BitGrid, offsets: &[(isize, isize)]) -> CellSet {
        self.check_flat();
        for &offset in offsets {
            bits.add_shifted(&self.bits, offset);
        }
        CellSet::from_bits(bits.trimmed())
    }

    /// The cells that are joined by sides, through the set's own cells, to a source in the set. O(cells).
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new("A.#\n##.".as_bytes());
    /// let (floor, marks) = input.cell_set(2, 3, b".#A", |glyph| glyph != b'#')?;
    /// assert_eq!(floor.flood(marks.find_all(b'A')).len(), 2);
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn flood(&self, sources: impl IntoIterator<Item = Cell>) -> CellSet {
        self.check_flat();
        let sources = Sources::new(&self.bits, sources);
        CellSet::from_bits(self.cpu.run(
            #[inline(always)]
            || flood::<false>(&self.bits, sources),
        ))
    }

    /// Like [`Self::flood`], with eight neighbours.
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new("A.#\n##.".as_bytes());
    /// let (floor, marks) = input.cell_set(2, 3, b".#A", |glyph| glyph != b'#')?;
    /// assert_eq!(floor.flood_with_diagonals(marks.find_all(b'A')).len(), 3);
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn flood_with_diagonals(&self, sources: impl IntoIterator<Item = Cell>) -> CellSet {
        self.check_flat();
        let sources = Sources::new(&self.bits, sources);
        CellSet::from_bits(self.cpu.run(
            #[inline(always)]
            || flood::<true>(&self.bits, sources),
        ))
    }

    /// The number of groups of cells that are joined by their sides. O(cells).
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new(".#.\n#.#".as_bytes());
    /// let (floor, _) = input.cell_set(2, 3, b".#", |glyph| glyph != b'#')?;
    /// assert_eq!(floor.count_groups(), 3);
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn count_groups(&self) -> usize {
        self.check_flat();
        self.cpu.run(
            #[inline(always)]
            || count_groups::<false>(&self.bits),
        )
    }

    /// Like [`Self::count_groups`], with eight neighbours.
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new(".#.\n#.#".as_bytes());
    /// let (floor, _) = input.cell_set(2, 3, b".#", |glyph| glyph != b'#')?;
    /// assert_eq!(floor.count_groups_with_diagonals(), 1);
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn count_groups_with_diagonals(&self) -> usize {
        self.check_flat();
        self.cpu.run(
            #[inline(always)]
            || count_groups::<true>(&self.bits),
        )
    }

    /// A shortest path through the set's cells, or `None` if there is none. O(cells).
    ///
    /// Of several it is the one that sorts first by `order`, which a FIFO search that tries the moves in that
    /// order finds too.
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new("A#B\n...".as_bytes());
    /// let (floor, marks) = input.cell_set(2, 3, b".#AB", |glyph| glyph != b'#')?;
    /// let path = floor.shortest_path(marks.find_one(b'A')?, marks.find_one(b'B')?, mazekit::SIDES);
    /// assert_eq!(path.unwrap().letters(), "DRRU");
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `order` leaves a direction out.
    pub fn shortest_path(&self, from: Cell, to: Cell, order: [impl Offset; 4]) -> Option<Path> {
        self.check_flat();
        path_by_levels(self, [from, to], as_order(order))
    }

    /// A shortest path to any of the `goals` that gets to each of its cells before any of the
    /// `chasers` can. These are monsters, fire or water. They spread as fast, from where they stand into the set. O(cells).
    ///
    /// ```
    /// let mut input = mazekit::Scanner::new("E..AME".as_bytes());
    /// let (floor, marks) = input.cell_set(1, 6, b".#AME", |glyph| glyph != b'#')?;
    /// let path = floor.escape(marks.find_one(b'A')?, &marks.set_of(b'E'), marks.set_of(b'M'));
    /// assert_eq!(path.unwrap().letters(), "LLL");
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn escape(&self, from: Cell, goals: &CellSet, chasers: CellSet) -> Option<Path> {
        for set in &[self, goals, &chasers] {
            self.check_size(set);
            set.check_flat();
        }
        let goal = first_safe_goal(self, self.bits.spot_of(from), &goals.bits.words, chasers.bits.words)?;
        // A chaser that could cut off a shortest path could be at its goal in time too.
        self.shortest_path(from, self.bits.cell_at(goal), Direction::ALL)
    }

    fn check_flat(&self) {
        assert!(!self.wraps, "a CellSet cannot move or search on a board that wraps; use Search or Groups");
    }

    fn check_size(&self, other: &CellSet) {
        assert!(self.bits.board() == other.bits.board(), "the sets are on boards of different sizes");
    }

    fn combined(mut self, other: &CellSet, combine: impl Fn(u64, u64) -> u64) -> CellSet {
        self.check_size(other);
        self.bits.words.iter_mut().zip(&other.bits.words).for_each(|(word, &other)| *word = combine(*word, other));
        self.wraps |= other.wraps;
        self
    }
}

impl PartialEq for CellSet {
    fn eq(&self, other: &CellSet) -> bool {
        self.bits == other.bits
    }
}

impl Eq for CellSet {}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.cells()).finish()
    }
}

impl BitAnd<&CellSet> for CellSet {
    type Output = CellSet;

    fn bitand(self, other: &CellSet) -> CellSet {
        self.combined(other, |own, other| own & other)
    }
}

impl BitOr<&CellSet> for CellSet {
    type Output = CellSet;

    fn bitor(self, other: &CellSet) -> CellSet {
        self.combined(other, |own, other| own | other)
    }
}

impl BitXor<&CellSet> for CellSet {
    type Output = CellSet;

    fn bitxor(self, other: &CellSet) -> CellSet {
        self.combined(other, |own, other| own ^ other)
    }
}

impl Sub<&CellSet> for CellSet {
    type Output = CellSet;

    fn sub(self, other: &CellSet) -> CellSet {
        self.combined(other, |own, other| own & !other)
    }
}

impl Not for CellSet {
    type Output = CellSet;

    fn not(mut self) -> CellSet {
        self.bits.words.iter_mut().for_each(|word| *word = !*word);
        CellSet { bits: self.bits.trimmed(), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::family::Family;
    use crate::generate::random::Random;
    use crate::sets::shortest::path_by_queue;

    const PORTABLE: Cpu = Cpu { tuned: None };

    /// The other tests hold the build that this processor gets against plain solvers.
    #[test]
    fn the_portable_build_answers_alike() {
        let mut random = Random::new(2);
        for family in Family::ALL.iter().cycle().take(130) {
            let grid = family.generate(1 + random.below(200), 1 + random.below(200), random.word());
            let board = grid.board();
            let [from, to, chaser] =
                [(); 3].map(|()| board.cell(random.below(board.rows()), random.below(board.cols())).unwrap());
            let answers = |cpu| {
                let set = CellSet { cpu, ..CellSet::from_grid(&grid, |open| open) };
                let escape = set.escape(from, &CellSet::new(board, board.edge()), CellSet::new(board, [chaser]));
                let counts = [set.len(), set.count_groups(), set.count_groups_with_diagonals()];
                let floods = [set.flood([from]), set.flood_with_diagonals([from])];
                (counts, floods, set.shortest_path(from, to, Direction::ALL), escape)
            };
            assert_eq!(answers(PORTABLE), answers(Cpu::detect()));
            let plain = path_by_queue(&CellSet::from_grid(&grid, |open| open), [from, to], Direction::ALL);
            assert_eq!(answers(PORTABLE).2, plain);
        }
    }
}
