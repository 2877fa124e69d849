//! Small arrangements that recur.

use egui::{Align, Frame, Layout, Margin, Ui};

use crate::ui::theme::{RADIUS, palette};

/// Fills what a row that was laid out from the right has left.
pub fn from_the_left(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::left_to_right(Align::Center), contents);
}

/// Around something that needs a look.
pub fn warning_frame(ui: &Ui) -> Frame {
    Frame::new()
        .fill(palette(ui).hint_tint)
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(12, 4))
}
