//! Games as text: a move list for scripts, and paragraphs for a document or an e-mail.

mod markup;
mod move_list;
mod paragraphs;

pub use markup::escaped;
pub use move_list::move_list;
pub use paragraphs::RichText;
