//! Page descriptions, and how they are drawn as PDF, SVG or pixels.

pub mod fonts;
pub mod page;
pub mod pdf;
pub mod picture;
pub mod pieces;
pub mod system_fonts;
