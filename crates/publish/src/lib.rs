//! Games for other people: as pages, a web page, a Word file, text, pictures or a link.
//!
//! All that reads like a book is set from one `Outline` of each game.

#[macro_use]
extern crate scorebook_text;

mod animation;
mod cleaning;
mod diagram;
mod draw;
mod hidden_copy;
mod job;
mod link;
mod manual;
mod options;
mod outline;
mod paper;
mod text;
mod web;
mod word;

pub use animation::Animation;
pub use cleaning::{Cleaning, LeftOut};
pub use diagram::Diagram;
pub use draw::fonts::MARKS_FONT;
pub use draw::page::Page;
pub use draw::pieces::drawing;
pub use hidden_copy::{Shown, hidden_copy};
pub use job::{FrontMatter, Job, PublishError};
pub use link::{link_to_the_line, link_to_the_position};
pub use manual::manual_files;
pub use options::{
    DiagramOptions, DiagramSize, Exercises, Format, Grid, Options, Pace, PageLayout, Paper,
    ShareOptions,
};
pub use text::{RichText, move_list};

#[cfg(test)]
mod tests;
