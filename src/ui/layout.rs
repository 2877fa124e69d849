//! Where each part of the window goes.

use egui::{Frame, Margin, Panel, Ui};
use scorebook_app::{View, WindowCommand};

use super::dialogs::Dialogs;
use super::keys;
use super::panels::bars::menu_keys::MenuKeys;
use super::panels::bars::{live_bar, menu_bar, notices, status_bar};
use super::scans::ScanPanes;
use super::scene::Scene;
use super::theme::{palette, space};
use crate::ui::board::BoardPanes;
use crate::ui::eboard::question::EboardQuestion;
use crate::ui::engine::review_strip;
use crate::ui::games_view::GamesPanes;
use crate::ui::mistakes::MistakesPanes;
use crate::ui::practice::PracticePanes;
use crate::ui::recording::RecordingPanes;
use crate::ui::sheet::SheetPanes;

/// The widgets that remember something from frame to frame.
#[derive(Default)]
pub struct WindowLayout {
    pub menu_keys: MenuKeys,
    board: BoardPanes,
    games: GamesPanes,
    recording: RecordingPanes,
    sheet: SheetPanes,
    scans: ScanPanes,
    practice: PracticePanes,
    mistakes: MistakesPanes,
    question: EboardQuestion,
    dialogs: Dialogs,
}

impl WindowLayout {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (app, ctx) = (scene.app, &ui.ctx().clone());
        let (takes_keys, fills_the_view) = (!app.is_covered(), Dialogs::fills_the_view(app));
        if takes_keys {
            if let Some(view) = app.games() {
                self.games.take_keys(ctx, scene, view);
            }
            keys::handle(ctx, scene);
        }
        if takes_keys && app.can(&WindowCommand::OpenMenus.into()) {
            self.menu_keys.handle(ctx);
        }
        if app.recording().is_none() {
            let bar =
                |x, y| Frame::new().fill(palette(ui).panel).inner_margin(Margin::symmetric(x, y));
            let (top, bottom) = (bar(10, 5), bar(14, 0));
            Panel::top("menu bar").frame(top).show(ui, |ui| {
                ui.add_enabled_ui(!fills_the_view, |ui| {
                    menu_bar::show(ui, scene, &mut self.menu_keys)
                })
            });
            Panel::bottom("status bar").frame(bottom).show(ui, |ui| status_bar::show(ui, scene));
        }
        live_bar::show(ui, scene);
        review_strip::show(ui, scene);
        self.question.show(ui, scene, ui.available_rect_before_wrap());
        let lane = match &app.view {
            _ if fills_the_view => return self.dialogs.show(ui, scene),
            View::Board(view) => self.board.show(ui, scene, view, takes_keys),
            View::Games(view) => self.games.show(ui, scene, view),
            View::Recording(_) => self.recording.show(ui, scene, takes_keys),
            View::Sheet(view) => self.sheet.show(ui, scene, view, takes_keys),
            View::Mistakes(view) => self.mistakes.show(ui, scene, view, takes_keys),
            View::Scan => self.scans.show(ui, scene, takes_keys),
            View::Practice(practice) => self.practice.show(ui, scene, practice, takes_keys),
        };
        // Where there is a status line, the first notice lies over it.
        let bottom = if app.recording().is_none() {
            ctx.content_rect().bottom() - 1.0
        } else {
            lane.bottom()
        };
        notices::floating(ui, scene, lane.with_max_y(bottom).shrink2(egui::vec2(space::S, 0.0)));
        self.dialogs.show(ui, scene);
    }
}
