//! A DGT board: its messages, and the serial line that they come on.

pub mod port;
pub mod protocol;
