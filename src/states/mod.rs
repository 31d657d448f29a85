//! One search over any states: cells, cells with keys or fuel, or anything that hashes.

pub mod buckets;
pub mod hashed;
pub mod ledger;
pub mod search;
pub mod space;
