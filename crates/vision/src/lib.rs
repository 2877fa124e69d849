//! Pictures: decoding them, geometry, and running a network. It knows no chess.

#[macro_use]
extern crate scorebook_text;

mod decoding;
mod geometry;
mod network;

pub use decoding::{DecodeError, MOST_PIXELS, check_header, decoded, on_white};
pub use geometry::{Point, Quad};
pub use network::Network;
