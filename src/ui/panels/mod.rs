//! The parts that views are put together from.

pub mod analysis;
mod comment_editor;
pub mod entry;
pub mod evaluation_graph;
pub mod game_header;
pub mod game_list;
pub mod menu_bar;
pub mod menu_keys;
pub mod messages;
pub mod move_box;
pub mod move_list;
pub mod navigation;
mod pending_editor;
pub mod player;
pub mod recording_bar;
pub mod status_bar;
pub mod time_chart;
pub mod time_field;
