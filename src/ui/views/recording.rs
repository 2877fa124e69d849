//! The recording view: a large board, and beside it the players, the last moves and Take Back.

use egui::{
    Align2, CentralPanel, Frame, Label, Margin, Panel, Rect, Role, Sense, Ui, WidgetInfo, vec2,
};
use lucide_icons::Icon;
use shakmaty::{Color, Position};

use super::board::stage::Stage;
use crate::app::{EditCommand, Field, RecordingCommand, ViewCommand};
use crate::game::{NodeId, Verdict};
use crate::ui::panels::comment_editor::CommentEditor;
use crate::ui::panels::entry::{EntryPanel, recording_bar};
use crate::ui::panels::{marks, player};
use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette, size, space};
use crate::ui::widgets::{
    centred_button, command_button, command_row, paint_line, quiet, strong, with_figurines,
};

const ROW_HEIGHT: f32 = 52.0;

/// Notices float in this much room under the last moves.
const NOTICE_ROOM: f32 = 48.0;

#[derive(Default)]
pub struct RecordingPanes {
    stage: Stage,
    entry: EntryPanel,
    comment_editor: CommentEditor,
}

impl RecordingPanes {
    /// Returns the part of the view that notices may cover.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) -> Rect {
        let width = f32::clamp(ui.available_width() - ui.available_height(), 344.0, 480.0).round();
        let side = Panel::right("recording")
            .exact_size(width)
            .resizable(false)
            .frame(Frame::new().fill(palette(ui).panel));
        let lane = side.show(ui, |ui| self.side(ui, scene, takes_keys)).inner;
        CentralPanel::default()
            .frame(Frame::new().fill(palette(ui).backdrop))
            .show(ui, |ui| self.stage.show(ui, scene));
        lane
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) -> Rect {
        let padded = Frame::new().inner_margin(Margin::symmetric(14, 10));
        Panel::top("players").frame(padded).show(ui, |ui| head(ui, scene));
        Panel::bottom("recording entry").show_separator_line(false).frame(padded).show(ui, |ui| {
            self.comment_editor.follow(ui.ctx(), scene.app);
            if matches!(scene.app.input().field(), Field::Comment(..)) {
                marks::strip(ui, scene);
                self.comment_editor.show(ui, scene, takes_keys);
            } else {
                self.entry.show(ui, scene, takes_keys);
            }
            take_back(ui, scene);
            recording_bar::show(ui, scene);
        });
        ui.add_space(space::S);
        let lane = ui.available_rect_before_wrap();
        last_moves(ui, scene);
        lane
    }
}

fn head(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (icon, sound) = match scene.app.settings().move_sound {
        true => (Icon::Volume2, tr!("Sound is on")),
        false => (Icon::VolumeOff, tr!("Sound is off")),
    };
    let buttons = [
        (ViewCommand::TurnBoard.into(), Icon::RotateCw, tr!("Turn board")),
        (RecordingCommand::SwitchSound.into(), icon, sound),
        (ViewCommand::SwitchRecording.into(), Icon::Minimize2, tr!("Leave view")),
    ];
    command_row(ui, scene, buttons);
    for side in [Color::White, Color::Black] {
        let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 36.0));
        player::show(ui, scene, strip, side);
    }
}

fn take_back(ui: &mut Ui, scene: &mut Scene<'_>) {
    command_button(
        ui,
        scene,
        EditCommand::TakeBack,
        centred_button(strong(tr!("Take back"), size::HUGE))
            .min_size(vec2(ui.available_width(), 68.0)),
    );
}

fn last_moves(ui: &mut Ui, scene: &Scene<'_>) {
    let (game, cursor, palette) =
        (scene.app.editor().game(), scene.app.editor().cursor(), palette(ui));
    let tags = game.tags();
    let pending = game.pending_after(game.line_end(NodeId::ROOT)).map(|(_, pending)| pending);
    let state = match tags.verdict() {
        _ if let Some(pending) = pending.filter(|_| scene.app.gap().is_some()) => {
            let moves = Vec::from_iter(pending.moves());
            strong(moves[moves.len().saturating_sub(6)..].join("  "), size::LARGE)
                .color(palette.hint)
        }
        _ if pending.is_some() => {
            quiet(ui, tr!("Some moves are pending. Ctrl+M helps to correct them."))
                .color(palette.alarm)
        }
        Some(Verdict::Open) => {
            quiet(ui, scene.app.editor().moves_to_the_control().unwrap_or_default())
        }
        _ => strong(format!("{}   {}", tags.shown_result(), tags.result_in_words()), size::TEXT),
    };
    ui.vertical_centered(|ui| ui.add(Label::new(state).truncate()));
    let area = ui.available_rect_before_wrap().shrink2(vec2(10.0, 0.0));
    let number = |id| game.position_before(id).fullmoves().get();
    let first = (number(cursor) + 1)
        .saturating_sub(((area.height() - NOTICE_ROOM) / ROW_HEIGHT).max(1.0) as u32)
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
            game.shown_move(id, scene.app.settings().brief_spelling()).unwrap_or_default(),
        );
        let cell = mover.fold_wb(white, black).shrink(2.0);
        ui.interact(cell, egui::Id::unique(("last move", id)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
        if mover.is_white() || game[id].parent == Some(NodeId::ROOT) {
            ui.painter().text(
                gutter.right_center() - vec2(6.0, 0.0),
                Align2::RIGHT_CENTER,
                number(id),
                theme::plain(size::LARGE),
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
