//! Small parts that several panels share.

pub mod board;
mod buttons;
mod choices;
mod dialog;
pub mod fields;
mod focus;
mod layout;
mod mark_shapes;
mod pictures;
mod piece_letters;
mod scroller;
pub mod shortcuts;
mod side_pane;
pub mod strip;
pub mod table;
mod text;

pub use buttons::{
    IconButton, centred_button, chip, chip_width, command_button, command_row, plain_button,
    primary_button,
};
pub use choices::{
    Segment, chevron, chooser, pick, segments, segments_width, switch, tabs, tick_box,
};
pub use dialog::{button_row, dialog};
pub use fields::{search_field, text_area, text_area_id, text_field};
pub use focus::{
    focus_by_default, is_a_switch_focused, is_breaking_a_line, keep_the_arrows, put_caret_at_end,
    ring_the_focus, take_enter, take_escape, take_typing,
};
pub use layout::{fitted_widths, from_the_left, warning_frame};
pub use mark_shapes::{mark_chip, mark_shape, paint_mark_shape};
pub use pictures::{colour_image, grey_texture, texture};
pub use piece_letters::piece_letters;
pub use scroller::Scroller;
pub use side_pane::SidePane;
pub use text::{
    announce, fitted_line, one_line, paint_icon, paint_line, quiet, strong, text_width,
    with_figurines,
};
