//! What surrounds every view: the menus, the status line and the notices.

pub mod live_bar;
pub mod menu_bar;
pub mod menu_keys;
pub mod notices;
pub mod status_bar;
