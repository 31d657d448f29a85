//! [`Search`](crate::Search) for any states, and beside it distances and groups on a grid.

pub mod agenda;
pub mod buckets;
pub mod cheapest_first;
pub mod distances;
pub mod groups;
pub mod hashed;
pub mod ledger;
pub mod space;
pub mod tuples;
pub mod union_find;
