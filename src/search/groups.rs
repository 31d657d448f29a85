//! Flood fill and connected components on any grid, by way of the bit grid.

use crate::grid::board::Cell;
use crate::grid::values::Grid;
use crate::sets::count_groups::Runs;
use crate::sets::flood::fill;
use crate::sets::pack::pack;
use crate::sets::plane::{BitGrid, Spot};
use crate::sets::runs::{bottoms, each, run_up};
use crate::sets::unpack::unpack;

/// Which cells can be reached from a passable source, in O(cells) time.
///
/// ```
/// use mazekit::{flood_fill, Scanner};
///
/// let grid = Scanner::new("S.*.\n..*T\n".as_bytes()).glyph_grid_to_end(b".*ST")?;
/// let reached = flood_fill(&grid, grid.find_all(b'S'), |glyph| glyph != b'*');
/// assert_eq!(reached.row(1), [true, true, false, false]);
/// # Ok::<(), mazekit::Error>(())
/// ```
pub fn flood_fill<T: Copy + Default>(
    grid: &Grid<T>,
    sources: impl IntoIterator<Item = Cell>,
    passable: impl Fn(T) -> bool,
) -> Grid<bool> {
    unpack(&fill(&pack(grid, passable), sources))
}

/// The connected groups of passable cells, numbered from 0 in reading order.
///
/// Finding them takes O(cells) time. No label is stored for a cell, only for a vertical run of them.
///
/// ```
/// use mazekit::{Components, Scanner};
///
/// let grid = Scanner::new("..#.\n.##.\n".as_bytes()).glyph_grid_to_end(b".#")?;
/// let rooms = Components::new(&grid, |glyph| glyph == b'.');
/// assert_eq!(rooms.sizes(), [3, 2]);
/// assert_eq!(rooms.of(grid.corners().1), Some(1));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Components {
    bits: BitGrid,
    /// In place of its parent, each run has its group's number in the order of the words.
    runs: Runs,
    /// For each of those numbers, the one in reading order.
    labels: Vec<u32>,
    sizes: Vec<usize>,
}

/// A group's first row and column, and its size.
#[derive(Clone, Copy)]
struct Group((u32, u32), u32);

impl Components {
    /// Finds the components of `grid`.
    pub fn new<T: Copy + Default>(grid: &Grid<T>, passable: impl Fn(T) -> bool) -> Self {
        Components::of_bits(pack(grid, passable))
    }

    pub(crate) fn of_bits(bits: BitGrid) -> Self {
        let mut runs = Runs::grouped(&bits);
        let groups = measure_groups(&bits, &mut runs);
        let labels = reading_order(&groups);
        let mut sizes = vec![0; groups.len()];
        groups.iter().zip(&labels).for_each(|(group, &label)| sizes[label as usize] = group.1 as usize);
        Components { bits, runs, labels, sizes }
    }

    /// The number of cells in each component. Its length is the number of components.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The number of the component that holds `cell`, or `None` if that is not passable.
    pub fn of(&self, cell: Cell) -> Option<usize> {
        let spot = Some(self.bits.spot_of(cell)).filter(|spot| spot.is_in(&self.bits.words))?;
        let group = self.runs.parents[self.runs.at(self.bits.words[spot.word], spot) as usize];
        Some(self.labels[group as usize] as usize)
    }
}

/// Replaces each run's parent with its group's number. A parent comes earlier, so it has one by then.
fn measure_groups(bits: &BitGrid, runs: &mut Runs) -> Vec<Group> {
    let (mut groups, mut run) = (Vec::with_capacity(runs.groups), 0);
    for (word, &column) in bits.words.iter().enumerate().filter(|&(_, &column)| column != 0) {
        let (last_row, col) = bits.position(Spot { word, cell: 1 });
        for bottom in each(bottoms(column)) {
            let height = 64 - run_up(column, bottom).leading_zeros();
            let first = (last_row as u32 + 1 - height, col as u32);
            let parent = runs.parents[run] as usize;
            runs.parents[run] = if parent == run { groups.len() as u32 } else { runs.parents[parent] };
            groups.extend((parent == run).then_some(Group(first, 0)));
            let group = &mut groups[runs.parents[run] as usize];
            *group = Group(group.0.min(first), group.1 + height - bottom.trailing_zeros());
            run += 1;
        }
    }
    groups
}

/// Each group's rank by its first cell. They come nearly sorted by column, so they are counted by row.
fn reading_order(groups: &[Group]) -> Vec<u32> {
    let rows = groups.iter().map(|group| group.0 .0 as usize + 1).max().unwrap_or(0);
    let mut ends = vec![0u32; rows + 1];
    groups.iter().for_each(|group| ends[group.0 .0 as usize + 1] += 1);
    (0..rows).for_each(|row| ends[row + 1] += ends[row]);
    let mut order = vec![0; groups.len()];
    for (number, group) in (0..).zip(groups) {
        let end = &mut ends[group.0 .0 as usize];
        order[*end as usize] = number;
        *end += 1;
    }
    order.sort_by_key(|&number: &u32| groups[number as usize].0);
    let mut ranks = vec![0; groups.len()];
    (0..).zip(order).for_each(|(rank, number)| ranks[number as usize] = rank);
    ranks
}
