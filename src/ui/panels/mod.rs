//! The parts that views are put together from.

pub mod bars;
pub mod comment_editor;
pub mod eboard_question;
pub mod entry;
pub mod game_header;
pub mod game_list;
pub mod marks;
pub mod move_list;
mod move_menu;
pub mod player;
pub mod tabs;
