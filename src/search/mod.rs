//! Searches on a [`Grid`](crate::Grid). The caller says which values are passable.

pub mod buckets;
pub mod cheapest_first;
pub mod distances;
pub mod forest;
pub mod groups;
pub mod hashed;
pub mod ledger;
pub mod space;
pub mod tuples;
