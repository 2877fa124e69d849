//! Finds games in a document, and puts them in order.

pub mod filter;
pub mod positions;
pub mod query;
pub mod sorting;
