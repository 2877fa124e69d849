//! What goes on while games are being played: an electronic board, and the file for a broadcast.

pub mod broadcast;
pub mod eboard;
