//! Games on paper: a plain description of each page, and the PDF, SVG or picture drawn from it.

mod booklet;
mod columns;
mod diagram;
mod draw;
mod job;
mod manual;
mod options;
mod qr;
mod scoresheet;
mod text;
mod worksheet;

pub use diagram::Diagram;
pub use draw::fonts::MARKS_FONT;
pub use draw::page::Page;
pub use draw::pieces::drawing;
pub use job::{Job, PrintError};
pub use manual::manual_files;
pub use options::{DiagramOptions, DiagramSize, Grid, Layout, Options, Paper};
pub use text::move_list;

#[cfg(test)]
mod tests;
