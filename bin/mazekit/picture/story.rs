//! When a search entered and left each cell, and so how each looks at any moment.

use mazekit::{Cell, CellSet, DepthFirst, Direction, Distances, Grid, Path, Visit};

/// Steps in the shading from cells reached early to those reached late.
pub const SHADES: usize = 6;
/// A moment later than all of a search.
pub const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    DepthFirst,
    BreadthFirst,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Wall,
    Road,
    Explored(usize),
    Path,
    Start,
    Target,
}

#[derive(Clone, Copy, Default)]
pub struct Record {
    pub is_wall: bool,
    /// The cell is on the search's current path from one moment until the other.
    pub entered: u32,
    pub left: u32,
    pub shade: u8,
    is_on_path: bool,
    is_target: bool,
}

/// What is searched.
pub struct Scene {
    pub open: Grid<bool>,
    pub start: Cell,
    pub targets: Vec<Cell>,
    /// The order in which depth-first search tries the directions.
    pub order: [Direction; 4],
}

pub struct Story {
    pub cells: Grid<Record>,
    pub start: Cell,
    pub path: Option<Path>,
    /// The moments count from 0. At this last one the path is shown.
    pub end: u32,
    search: Method,
    explored: usize,
}

impl Story {
    pub fn new(scene: &Scene, search: Method) -> Story {
        let (grid, start, passable) = (&scene.open, scene.start, |is_open| is_open);
        let mut cells =
            grid.map(|is_open| Record { is_wall: !is_open, entered: NEVER, left: NEVER, ..Record::default() });
        scene.targets.iter().for_each(|&target| cells[target].is_target = true);

        let (mut order, mut now, mut path) = (Vec::new(), 0, None);
        if search == Method::DepthFirst {
            let mut walker = DepthFirst::new(grid, start, scene.order, passable);
            while let Some(visit) = walker.next().filter(|_| path.is_none()) {
                match visit {
                    Visit::Leave(cell) => cells[cell].left = now,
                    Visit::Enter(cell) => {
                        cells[cell].entered = now;
                        order.push(cell);
                        path = cells[cell].is_target.then(|| walker.path().clone());
                    }
                }
                now += 1;
            }
        } else {
            for &cell in Distances::new(grid, [start], passable).reached() {
                (cells[cell].entered, cells[cell].left, now) = (now, now, now + 1);
                order.push(cell);
                if cells[cell].is_target {
                    path = CellSet::from_grid(grid, passable).shortest_path(start, cell, Direction::ALL);
                    break;
                }
            }
        }
        for (rank, &cell) in order.iter().enumerate() {
            cells[cell].shade = (rank * SHADES / order.len()) as u8;
        }
        path.iter().flat_map(Path::cells).for_each(|cell| cells[cell].is_on_path = true);
        Story { cells, start, path, end: now, search, explored: order.len() }
    }

    pub fn look(&self, cell: Cell, now: u32) -> Look {
        match self.cells[cell] {
            Record { is_wall: true, .. } => Look::Wall,
            _ if cell == self.start => Look::Start,
            Record { is_target: true, .. } => Look::Target,
            Record { is_on_path: true, .. } if now >= self.end => Look::Path,
            Record { left, shade, .. } if left <= now => Look::Explored(shade.into()),
            Record { entered, .. } if entered <= now => Look::Path,
            _ => Look::Road,
        }
    }

    pub fn summary(&self) -> String {
        let name = if self.search == Method::DepthFirst { "DFS" } else { "BFS" };
        let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let path = self.path.as_ref().map(|path| format!("a path of {}", counted(path.moves().len(), "move")));
        format!("{name}: {}, {} explored", path.unwrap_or("no path".into()), counted(self.explored, "cell"))
    }
}
