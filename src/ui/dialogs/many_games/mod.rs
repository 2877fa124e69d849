//! The dialogs that add or change many games at once.

pub mod copies;
pub mod many_details;
pub mod pairings;
pub mod rename;
