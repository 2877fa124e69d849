//! The dialogs that change many games at once.

pub mod copies;
pub mod rename;
