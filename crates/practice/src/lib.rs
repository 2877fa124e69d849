//! Exercises in notation and from a player's own mistakes, and their scoring.

#[macro_use]
extern crate scorebook_text;

mod drill;
mod ending;
mod guide;
mod judge;
mod level;
mod mistakes;
mod positions;
mod setup;
mod task;
mod topic;

pub use drill::{Answer, Drill, Stage};
pub use guide::GUIDE;
pub use level::Level;
pub use mistakes::{Attempt, Mistake};
pub use setup::{Exercise, Setup};
pub use task::Task;

#[cfg(test)]
mod tests;
