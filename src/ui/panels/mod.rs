//! The parts that views are put together from.

pub mod bars;
pub mod comment_editor;
pub mod game_header;
pub mod marks;
pub mod move_menu;
pub mod player;
pub mod tabs;
