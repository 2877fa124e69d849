//! Exercises in notation, and their scoring.

mod drill;
mod guide;
mod judge;
mod positions;
mod setup;
mod task;
mod topic;

pub use drill::{Answer, Drill};
pub use guide::GUIDE;
pub use setup::{Exercise, Setup};
pub use task::Task;

#[cfg(test)]
mod tests;
