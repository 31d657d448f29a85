//! Where in the input an error is.

use crate::error::Error;

/// A line and a column, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    #[cold]
    #[inline(never)]
    pub fn error(self, message: &str) -> Error {
        Error::new(format!("line {}, column {}: {message}", self.line, self.column))
    }
}

pub fn too_large(place: Place) -> Error {
    place.error("the grid is too large: the limit is 2^30 cells")
}
