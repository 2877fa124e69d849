//! The frame of a dialog inside the window.

use egui::{Context, Frame, Id, Modal, RichText, Ui, UiKind, vec2};

use crate::ui::theme::{CONTROL, space};

pub fn dialog(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let style = ctx.global_style();
    let frame = Frame::popup(&style)
        .inner_margin(space::L + space::XS)
        .corner_radius(style.visuals.window_corner_radius);
    Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        if let Some(modal) = ui.stack().iter().find(|outer| outer.kind() == Some(UiKind::Modal)) {
            ctx.accesskit_node_builder(modal.unique_id, |node| node.set_modal());
        }
        ui.set_width(width);
        ui.label(RichText::new(title).heading());
        ui.add_space(space::S);
        contents(ui);
    });
}

/// The row of buttons at the foot of a dialog, added from the right.
pub fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), CONTROL);
    ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(egui::Align::Center), buttons);
}
