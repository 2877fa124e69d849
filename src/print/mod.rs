//! Games on paper: a plain description of each page, and the PDF, SVG or picture drawn from it.

mod booklet;
mod columns;
mod diagram;
mod fonts;
mod job;
mod options;
mod page;
mod pdf;
mod picture;
mod pieces;
mod qr;
mod scoresheet;
mod system_fonts;
mod text;
mod worksheet;

pub use diagram::Diagram;
pub use job::{Job, PrintError};
pub use options::{DiagramOptions, Grid, Layout, Options, Paper};
pub use page::Page;
pub use picture::PNG_SIDE;
pub use pieces::drawing;
pub use text::move_list;

#[cfg(test)]
mod tests;
