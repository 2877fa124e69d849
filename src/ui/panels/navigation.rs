//! The buttons that step through the game, and the choice at a fork.

use egui::{Button, Rect, Shape, Stroke, Ui, vec2};

use crate::app::{BoardCommand, Command, StepCommand};
use crate::ui::scene::Scene;
use crate::ui::theme::palette;
use crate::ui::widgets::{centred_button, chip, command_button, quiet};

pub fn buttons(ui: &mut Ui, scene: &mut Scene<'_>) {
    const GAP: f32 = 6.0;
    const AUTOPLAY_WIDTH: f32 = 76.0;
    let room = ui.available_width() - 4.0 * GAP;
    let autoplay_width = (room / 5.0).max(AUTOPLAY_WIDTH);
    let size = vec2(((room - autoplay_width) / 4.0).floor(), 42.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 4.0;
        let step =
            |ui: &mut Ui, scene: &mut Scene<'_>, command: StepCommand, direction, to_the_end| {
                let command = Command::from(command);
                let name = command.listing().map_or("", |listing| listing.label);
                let button = command_button(ui, scene, command, Button::new("").min_size(size));
                paint_arrow(ui, button.rect, direction, to_the_end, button.enabled());
                button.accessible_name(name);
            };
        step(ui, scene, StepCommand::Start, -1.0, true);
        step(ui, scene, StepCommand::Back, -1.0, false);
        let label = if scene.app.board().is_some_and(|board| board.is_autoplaying()) {
            "Pause"
        } else {
            "Autoplay"
        };
        command_button(
            ui,
            scene,
            BoardCommand::Autoplay,
            centred_button(label).min_size(vec2(room - 4.0 * size.x, size.y)),
        );
        step(ui, scene, StepCommand::Forward, 1.0, false);
        step(ui, scene, StepCommand::End, 1.0, true);
    });
}

/// The font has no glyphs for these.
fn paint_arrow(ui: &Ui, button: Rect, direction: f32, with_bar: bool, enabled: bool) {
    let ink = palette(ui).button.lerp_to_gamma(palette(ui).text, if enabled { 0.85 } else { 0.25 });
    let shift = if with_bar { -2.0 } else { 1.0 };
    let at = |x: f32, y: f32| button.center() + vec2((x + shift) * direction, y);
    let clockwise = vec![at(-6.5, -8.5 * direction), at(6.5, 0.0), at(-6.5, 8.5 * direction)];
    ui.painter().add(Shape::convex_polygon(clockwise, ink, Stroke::NONE));
    if with_bar {
        ui.painter().rect_filled(Rect::from_two_pos(at(8.0, -8.5), at(10.5, 8.5)), 1, ink);
    }
}

pub fn fork(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (editor, spelling) = (scene.app.editor(), scene.app.settings().brief_spelling());
    let moves = editor.fork();
    if moves.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 4.0);
        ui.label(quiet(ui, "Next ↑↓"));
        for id in moves {
            let text = editor.game().numbered(id, spelling).unwrap_or_default();
            if chip(ui, &text, editor.next_move() == Some(id)).clicked() {
                scene.send(StepCommand::GoTo(id));
            }
        }
    });
}
