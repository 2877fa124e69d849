//! The field beside the move box for the time that is left after a move.

use egui::{Id, Ui, vec2};
use scorebook_app::InputCommand;

use super::move_box;
use crate::ui::scene::Scene;
use crate::ui::widgets::{take_enter, take_escape, text_field};

pub const WIDTH: f32 = 62.0;

pub fn id() -> Id {
    Id::unique("clock time")
}

/// It takes room only while a game with a time control is recorded, or when it is asked for.
pub fn is_wanted(ui: &Ui, scene: &Scene<'_>) -> bool {
    let app = scene.app;
    ui.memory(|memory| memory.has_focus(id()) || memory.had_focus_last_frame(id()))
        || !app.input().typed_time().is_empty()
        || (app.is_game_being_recorded()
            && app.editor().game().tags().time_control().is_some()
            && app.own_clocks().is_none())
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let typed = scene.app.input().typed_time();
    if ui.memory(|memory| memory.had_focus_last_frame(id())) {
        let (entered, escaped) =
            (take_enter(ui.ctx()) || typed.ends_with(' '), take_escape(ui.ctx()));
        if entered || escaped {
            if !typed.is_empty() {
                scene.send(if entered { InputCommand::SubmitTime } else { InputCommand::Cancel });
            }
            ui.memory_mut(|memory| memory.request_focus(move_box::id()));
        }
    }
    let mut text = typed.to_owned();
    let field = text_field(&mut text)
        .id(id())
        .hint_text(tr!("Time"))
        .align(egui::Align2::CENTER_CENTER)
        .margin(vec2(4.0, 6.0));
    let response =
        ui.add_sized([WIDTH, move_box::HEIGHT], field).accessible_name(tr!("Clock time"));
    response.on_hover_text(tr!("The time left after the last move: 89, 1:29 or 1:29:30 (F3)"));
    if text != typed {
        scene.send(InputCommand::TypeTime(text));
    }
}
