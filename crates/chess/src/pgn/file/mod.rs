//! A file as bytes: its type, its encoding, and where each game lies in it.

mod byte_search;
pub mod charset;
pub mod file_type;
pub mod indexer;
pub mod split;
