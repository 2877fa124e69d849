//! The sheet of keys and gestures.

use egui::{Context, Grid, Key, Modifiers, Ui, vec2};

use crate::app::{DialogCommand, TABLE};
use crate::ui::scene::Scene;
use crate::ui::widgets::{
    button_row, dialog, primary_button, quiet, shortcuts, take_enter, take_escape,
};

const GESTURES: [(&str, &str); 6] = [
    ("Move", "Drag, click twice, or type it and press Space"),
    ("Castle", "Move the king two squares or onto the rook"),
    ("Arrow or circle", "Right-drag or right-click; Shift, Alt or both for other colours"),
    ("Mark, time or result", "Type ! ? !? or 1:29 or 1-0 after the move"),
    ("Step", "Turn the wheel over the board"),
    ("Edit a line", "Right-click a move in the list"),
];

pub fn show(ctx: &Context, scene: &mut Scene<'_>) {
    dialog(ctx, "Keys and mouse", 800.0, |ui| {
        let closed = take_enter(ctx) || take_escape(ctx);
        ui.spacing_mut().interact_size.y = 18.0;
        let with_keys = TABLE.iter().filter(|listing| !listing.shortcuts.is_empty());
        let rows: Vec<_> = with_keys
            .map(|listing| (listing.label.trim_end_matches('…'), shortcuts::spelled(ctx, listing)))
            .collect();
        let height = ctx.content_rect().height() - 170.0;
        egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height.min(480.0))
            .show(ui, |ui| {
                for (key, distance) in [
                    (Key::ArrowDown, -40.0),
                    (Key::ArrowUp, 40.0),
                    (Key::PageDown, -height),
                    (Key::PageUp, height),
                ] {
                    if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                        ui.scroll_with_delta(vec2(0.0, distance));
                    }
                }
                ui.horizontal_top(|ui| {
                    for (index, column) in rows.chunks(rows.len().div_ceil(3)).enumerate() {
                        table(ui, index, column);
                        ui.add_space(14.0);
                    }
                });
                ui.separator();
                table(ui, usize::MAX, &GESTURES);
            });
        button_row(ui, |ui| {
            if ui.add(primary_button(ui, "Close")).clicked() || closed {
                scene.send(DialogCommand::Close);
            }
            let about = concat!(
                "Scorebook ",
                env!("CARGO_PKG_VERSION"),
                " is free software under the GNU GPL, version 3 or later."
            );
            ui.label(quiet(ui, about));
        });
    });
}

fn table(ui: &mut Ui, id: usize, rows: &[(&str, impl AsRef<str>)]) {
    Grid::new(id).spacing([12.0, 5.0]).show(ui, |ui| {
        for (what, how) in rows {
            ui.label(*what);
            ui.label(quiet(ui, how.as_ref()));
            ui.end_row();
        }
    });
}
