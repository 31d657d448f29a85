//! When a search entered and left each cell, and so how each looks at any moment.

use crate::system::console::counted;
use mazekit::{Cell, CellSet, DepthFirst, Direction, Distances, Grid, Path, Visit};

/// Steps in the shading from cells reached early to those reached late.
pub const SHADES: usize = 6;
/// A moment later than all of a search.
pub const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Traversal {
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
    search: Traversal,
    /// In the order in which they were entered.
    explored: Vec<Cell>,
}

impl Story {
    pub fn new(scene: &Scene, search: Traversal) -> Story {
        let blank = Record { entered: NEVER, left: NEVER, ..Record::default() };
        let mut cells = scene.open.map(|is_open| Record { is_wall: !is_open, ..blank });
        for &target in &scene.targets {
            cells[target].is_target = true;
        }
        let mut story = Story { cells, start: scene.start, path: None, end: 0, search, explored: Vec::new() };
        match search {
            Traversal::DepthFirst => story.record_depth_first(scene),
            Traversal::BreadthFirst => story.record_breadth_first(scene),
        }
        for (rank, &cell) in story.explored.iter().enumerate() {
            story.cells[cell].shade = (rank * SHADES / story.explored.len()) as u8;
        }
        for cell in story.path.iter().flat_map(Path::cells) {
            story.cells[cell].is_on_path = true;
        }
        story
    }

    /// Each step in and each step back takes a moment.
    fn record_depth_first(&mut self, scene: &Scene) {
        let mut walker = DepthFirst::new(&scene.open, scene.start, scene.order, |is_open| is_open);
        while let Some(visit) = walker.next() {
            let now = self.end;
            self.end += 1;
            match visit {
                Visit::Leave(cell) => self.cells[cell].left = now,
                Visit::Enter(cell) => {
                    self.cells[cell].entered = now;
                    self.explored.push(cell);
                    if self.cells[cell].is_target {
                        self.path = Some(walker.path().clone());
                        return;
                    }
                }
            }
        }
    }

    /// This search has no current path, so it leaves each cell as it enters it.
    fn record_breadth_first(&mut self, scene: &Scene) {
        let distances = Distances::new(&scene.open, [scene.start], |is_open| is_open);
        for &cell in distances.reached() {
            self.cells[cell].entered = self.end;
            self.cells[cell].left = self.end;
            self.end += 1;
            self.explored.push(cell);
            if self.cells[cell].is_target {
                let open = CellSet::from_grid(&scene.open, |is_open| is_open);
                self.path = open.shortest_path(scene.start, cell, Direction::ALL);
                return;
            }
        }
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
        let name = if self.search == Traversal::DepthFirst { "DFS" } else { "BFS" };
        let outcome = match &self.path {
            Some(path) => format!("a path of {}", counted(path.moves().len(), "move")),
            None => "no path".into(),
        };
        format!("{name}: {outcome}, {} explored", counted(self.explored.len(), "cell"))
    }
}
