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

/// Shares a row out among things that each have a usual width and one that their words need.
///
/// Longer words take from their neighbours first. Then the row grows, as far as there is room.
pub fn fitted_widths(usual_and_needed: &[(f32, f32)], room: f32) -> Vec<f32> {
    let all = usual_and_needed.iter();
    let (usual, needed) = all.clone().fold((0.0, 0.0), |sum, own| (sum.0 + own.0, sum.1 + own.1));
    let spare: f32 = all.clone().map(|(usual, needed)| (usual - needed).max(0.0)).sum();
    let fitted = |&(own_usual, own_needed): &(f32, f32)| match needed < usual {
        true => own_needed + (own_usual - own_needed).max(0.0) * (usual - needed) / spare,
        false => own_needed * (room.max(usual) / needed).min(1.0),
    };
    all.map(|own| (fitted(own) + 0.01).floor()).collect()
}
