//! Keeps the insides of a public trait to the library.

/// A method that takes this can be neither called nor written by a user, who cannot name it.
#[derive(Clone, Copy)]
pub struct Private;
