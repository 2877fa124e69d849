//! A UCI engine as a child process, which is asked on a thread of its own.

#[macro_use]
extern crate scorebook_text;

mod analyst;
mod child;
mod error;
mod find;
mod process;
mod review;
mod uci;

pub use analyst::{Analyst, News};
pub use find::installed;
pub use review::Review;
pub use uci::{Line, Question};

#[cfg(all(test, unix))]
mod tests;
