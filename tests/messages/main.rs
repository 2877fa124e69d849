//! The messages of all crates, and the catalogues that translate them.

mod bypasses;
mod catalogues;
mod template;
