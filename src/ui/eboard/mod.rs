//! An electronic board: choosing its port, and what it asks the user.

pub mod dialog;
pub mod question;
