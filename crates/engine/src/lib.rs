//! A UCI engine as a child process, which is asked on a thread of its own.

#[macro_use]
extern crate scorebook_text;

mod analyst;
mod child;
mod error;
mod find;
mod process;
mod review;
mod reviewer;
mod uci;

pub use analyst::{Analyst, News};
pub use error::EngineError;
pub use find::installed;
pub use review::{Review, mark_for};
pub use reviewer::Reviewer;
pub use uci::{Line, Question};

#[cfg(all(test, unix))]
mod tests;
