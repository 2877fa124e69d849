//! What the user has asked to print or share, and its preview. Both are made on a thread.

mod order;
mod preview;

pub use order::{Clip, Product, PublishOrder, PublishOrderError, PublishScope, Published};
pub use preview::{Look, PublishPreview};
