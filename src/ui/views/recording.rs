//! Beside the board in the recording view: the players, the last moves in large type, and Take Back.

use egui::{Align2, Label, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use shakmaty::{Color, Position};

use crate::app::{EditCommand, RecordingCommand, ViewCommand};
use crate::game::{NodeId, Verdict};
use crate::ui::panels::{player, recording_bar};
use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette};
use crate::ui::widgets::{
    centred_button, command_button, paint_line, quiet, strong, with_figurines,
};

const ROW_HEIGHT: f32 = 52.0;

pub fn head(ui: &mut Ui, scene: &mut Scene<'_>) {
    let sound = if scene.app.settings().move_sound { "Sound is on" } else { "Sound is off" };
    recording_bar::row(
        ui,
        scene,
        [
            (ViewCommand::TurnBoard.into(), "Turn board"),
            (RecordingCommand::SwitchSound.into(), sound),
            (ViewCommand::SwitchRecording.into(), "Leave view"),
        ],
    );
    for side in [Color::White, Color::Black] {
        let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 36.0));
        player::show(ui, scene, strip, side);
    }
}

pub fn take_back(ui: &mut Ui, scene: &mut Scene<'_>) {
    command_button(
        ui,
        scene,
        EditCommand::TakeBack,
        centred_button(strong("Take back", 22.0)).min_size(vec2(ui.available_width(), 68.0)),
    );
}

pub fn last_moves(ui: &mut Ui, scene: &Scene<'_>) {
    let (game, cursor, palette) =
        (scene.app.editor().game(), scene.app.editor().cursor(), palette(ui));
    let tags = game.tags();
    let is_stalled = game.pending_after(game.line_end(NodeId::ROOT)).is_some();
    let state = match tags.verdict() {
        _ if is_stalled => quiet(ui, "Moves are pending. Ctrl+M mends them.").color(palette.alarm),
        Some(Verdict::Open) => {
            quiet(ui, scene.app.editor().moves_to_the_control().unwrap_or_default())
        }
        _ => strong(format!("{}   {}", tags.shown_result(), tags.result_in_words()), 15.0),
    };
    ui.vertical_centered(|ui| ui.add(Label::new(state).truncate()));
    let area = ui.available_rect_before_wrap().shrink2(vec2(10.0, 0.0));
    let number = |id| game.position_before(id).fullmoves().get();
    let first = (number(cursor) + 1)
        .saturating_sub((area.height() / ROW_HEIGHT) as u32)
        .max(game.start().fullmoves().get());
    for id in game.ancestry(cursor).take_while(|&id| id != NodeId::ROOT && number(id) >= first) {
        let row = Rect::from_min_size(
            area.min + vec2(0.0, (number(id) - first) as f32 * ROW_HEIGHT),
            vec2(area.width(), ROW_HEIGHT),
        );
        let (gutter, both) = row.split_left_right_at_x(row.left() + 44.0);
        let (white, black) = both.split_left_right_at_fraction(0.5);
        let (mover, text) = (
            game.position_before(id).turn(),
            game.move_text(id, scene.app.settings().brief_spelling()).unwrap_or_default(),
        );
        let cell = mover.fold_wb(white, black).shrink(2.0);
        ui.interact(cell, egui::Id::unique(("last move", id)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
        if mover.is_white() || game[id].parent == Some(NodeId::ROOT) {
            ui.painter().text(
                gutter.right_center() - vec2(6.0, 0.0),
                Align2::RIGHT_CENTER,
                number(id),
                theme::plain(18.0),
                palette.quiet_text,
            );
        }
        if id == cursor {
            ui.painter().rect_filled(cell, RADIUS, palette.accent);
        }
        let line = |size| {
            with_figurines(
                ui,
                &text,
                theme::bold(size),
                if id == cursor { palette.on_accent } else { palette.text },
            )
        };
        let size = (30.0 * (cell.width() - 14.0) / line(30.0).size().x).min(30.0).floor();
        paint_line(ui, cell.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, line(size));
    }
}
