//! Growth that ends in an error, not an abort, when memory runs out.

use crate::error::{Error, Result};

/// The most that is set aside on the word of a size line.
const TRUSTED_BYTES: usize = 16 << 20;

/// Makes room for `more` items.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| out_of_memory())
}

/// Adds zeros until there are `length` items.
pub fn lengthen<T: Clone + Default>(items: &mut Vec<T>, length: usize) -> Result<()> {
    if length > items.len() {
        reserve(items, length - items.len())?;
        items.resize(length, T::default());
    }
    Ok(())
}

/// Spares the copying of growth. Memory that is never touched costs nothing.
pub fn hint_capacity<T>(items: &mut Vec<T>, count: usize) {
    let count = count.min(TRUSTED_BYTES / std::mem::size_of::<T>().max(1));
    // It is only a hint, so it may fail.
    let _ = items.try_reserve(count.saturating_sub(items.len()));
}

#[cold]
pub fn out_of_memory() -> Error {
    Error::new("out of memory: the input is too large")
}
