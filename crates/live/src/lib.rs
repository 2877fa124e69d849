//! A game that is recorded as it is played: one [`Session`], which takes the observations of a [`Source`].

#[macro_use]
extern crate scorebook_text;

mod clock;
mod dgt;
mod follower;
mod sequences;
mod session;
mod source;

pub use dgt::port::{PortError, is_built_in, ports};
use follower::Outcome;
pub use follower::{Answer, Follower, Phase, Question};
pub use session::{Games, News, Session};
pub use source::{ClockFace, Report, Signal, Source};

#[cfg(test)]
mod tests;
