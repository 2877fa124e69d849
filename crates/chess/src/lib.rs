//! A move, a game tree, and their text.

#[macro_use]
extern crate scorebook_text;

pub mod game;
pub mod notation;
pub mod pgn;

#[cfg(test)]
mod tests;
