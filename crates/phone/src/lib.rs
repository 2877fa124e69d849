//! Takes photos from a phone: a small page on the local network, served only while an [`Inbox`] lives.

#[macro_use]
extern crate scorebook_text;

mod inbox;
mod network;
mod page;
mod requests;

pub use inbox::Inbox;
pub use network::{Network, local_networks};
pub use requests::{Keep, MOST_BYTES, MOST_PHOTOS};

#[cfg(test)]
mod tests;
