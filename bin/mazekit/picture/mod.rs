//! Pictures of a search: its story is recorded once, then drawn for a terminal or as SVG.

pub mod story;
pub mod svg;
pub mod terminal;
