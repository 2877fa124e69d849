//! The keys, the guide to notation, the search for a command, and what Scorebook is.

pub mod about;
pub mod guide;
pub mod keys;
pub mod palette;
