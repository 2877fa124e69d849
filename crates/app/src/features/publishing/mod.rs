//! What the user has asked to print or share, and its preview. Both are made on a thread.

pub mod commands;
pub mod dialog;
mod order;
mod preview;

pub use self::order::{Clip, Product, PublishOrder, PublishOrderError, PublishScope, Published};
pub use self::preview::{Look, PublishPreview};

#[cfg(test)]
mod tests;
