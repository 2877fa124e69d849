//! An electronic board: its port, what it reports, and the game that follows from that.
//!
//! Only `dgt` knows a make. Another one is a further [`Protocol`].

#[macro_use]
extern crate scorebook_text;

mod clock;
mod dgt;
mod follower;
mod port;
mod sequences;

pub use dgt::Dgt;
pub use follower::{Answer, Follower, Outcome, Phase, Question};
pub use port::{PortError, Signal, is_built_in, listen, ports};
use scorebook_chess::game::ClockTime;
use shakmaty::{Board, Piece, Square};

/// Squares are named as the board numbers them, whichever way round the pieces stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    AllSquares(Board),
    OneSquare(Square, Option<Piece>),
    Clock(ClockFace),
    /// Something arrived that was no message, so a change may have been missed.
    Noise,
}

/// Index 0 is the left clock, and 1 the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockFace {
    pub times: [ClockTime; 2],
    /// Which way the lever stands while a clock runs. Boards differ in which clock that means.
    pub lever: Option<bool>,
}

pub trait Protocol: Default {
    const BAUD_RATE: u32;
    /// Makes the board report each change, until its power is cut.
    const START: &[u8];
    /// Asks for [`Report::AllSquares`].
    const ASK: &[u8];

    /// Takes one byte, and returns the report that it completes.
    fn read(&mut self, byte: u8) -> Option<Report>;
}

#[cfg(test)]
mod tests;
