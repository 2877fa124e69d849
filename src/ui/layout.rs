//! Where each widget goes.

use egui::{CentralPanel, Frame, Margin, Panel, Ui};

use super::dialogs::Dialogs;
use super::keys;
use super::panels::entry::EntryPanel;
use super::panels::evaluation_graph::EvaluationGraph;
use super::panels::game_list::GameList;
use super::panels::menu_keys::MenuKeys;
use super::panels::move_list::MoveList;
use super::panels::time_chart::TimeChart;
use super::panels::{
    analysis, game_header, menu_bar, messages, move_box, navigation, recording_bar, status_bar,
};
use super::scene::Scene;
use super::theme::palette;
use super::views::board_area::BoardArea;
use super::views::practice::PracticePanes;
use super::views::recording;
use super::views::sheet::SheetPanes;
use crate::app::{View, WindowCommand};

/// The widgets that remember something from frame to frame.
#[derive(Default)]
pub struct Layout {
    pub menu_keys: MenuKeys,
    board_area: BoardArea,
    sheet: SheetPanes,
    game_list: GameList,
    move_list: MoveList,
    time_chart: TimeChart,
    graph: EvaluationGraph,
    practice: PracticePanes,
    entry: EntryPanel,
    dialogs: Dialogs,
}

fn padded(top: i8, bottom: i8) -> Frame {
    Frame::new().inner_margin(Margin { left: 14, right: 14, top, bottom })
}

impl Layout {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (app, ctx) = (scene.app, &ui.ctx().clone());
        let modal = app.is_covered();
        if !modal {
            keys::handle(ctx, scene);
        }
        if !modal && app.can(&WindowCommand::OpenMenus.into()) {
            self.menu_keys.handle(ctx);
        }
        let panel = Frame::new().fill(palette(ui).panel);
        if app.recording().is_none() {
            let bar = |x, y| panel.inner_margin(Margin::symmetric(x, y));
            Panel::top("menu bar")
                .frame(bar(8, 4))
                .show(ui, |ui| menu_bar::show(ui, scene, &mut self.menu_keys));
            Panel::bottom("status bar")
                .frame(bar(14, 0))
                .show(ui, |ui| status_bar::show(ui, scene));
        }
        match &app.view {
            View::Practice(practice) => self.practice.show(ui, scene, practice, !modal),
            View::Sheet(view) => self.sheet.show(ui, scene, view, !modal),
            View::Board(_) | View::Recording(_) => self.board_view(ui, scene, modal),
        }
        self.dialogs.show(ctx, scene);
    }

    fn board_view(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, modal: bool) {
        let ((width, height), panel) =
            (ui.available_size().into(), Frame::new().fill(palette(ui).panel));
        if scene.app.recording().is_some() {
            let side = Panel::right("recording")
                .exact_size(f32::clamp(width - height, 310.0, 480.0).round());
            side.resizable(false)
                .frame(panel)
                .show(ui, |ui| self.recording_panel(ui, scene, modal));
        } else {
            if scene.app.rows().are_shown() {
                let side =
                    Panel::left("games").exact_size((width * 0.183).clamp(190.0, 300.0).round());
                side.resizable(false).frame(panel).show(ui, |ui| self.game_list.show(ui, scene));
            }
            let side =
                Panel::right("moves").exact_size((width * 0.331).clamp(310.0, 520.0).round());
            side.resizable(false).frame(panel).show(ui, |ui| self.moves_panel(ui, scene, modal));
        }
        CentralPanel::default()
            .frame(panel.fill(palette(ui).backdrop))
            .show(ui, |ui| self.board_area.show(ui, scene));
    }

    fn moves_panel(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, modal: bool) {
        Panel::top("game header").frame(padded(11, 5)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            game_header::show(ui, scene);
            game_header::opening(ui, scene);
        });
        if let Some(engine) = scene.app.engine() {
            Panel::top("analysis")
                .frame(padded(2, 6))
                .show(ui, |ui| analysis::panel(ui, scene, engine));
        }
        Panel::bottom("entry").frame(padded(12, 12)).show(ui, |ui| {
            self.entry.show(ui, scene, !modal);
            ui.add_space(2.0);
            navigation::buttons(ui, scene);
            recording_bar::buttons(ui, scene);
        });
        Panel::bottom("captions").show_separator_line(false).frame(padded(6, 6)).show(ui, |ui| {
            messages::notices(ui, scene);
            navigation::fork(ui, scene);
            move_box::caption(ui, scene);
        });
        // A low window needs the room for the moves.
        if ui.available_height() > 140.0 {
            self.graph.show(ui, scene);
        }
        if ui.available_height() > 140.0 {
            self.time_chart.show(ui, scene);
        }
        messages::remarks(ui, scene);
        messages::other_part(ui, scene);
        self.move_list.show(ui, scene);
    }

    fn recording_panel(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, modal: bool) {
        Panel::top("players").frame(padded(11, 6)).show(ui, |ui| recording::head(ui, scene));
        Panel::bottom("recording entry").show_separator_line(false).frame(padded(6, 12)).show(
            ui,
            |ui| {
                messages::notices(ui, scene);
                move_box::caption(ui, scene);
                self.entry.show(ui, scene, !modal);
                recording::take_back(ui, scene);
                recording_bar::buttons(ui, scene);
            },
        );
        ui.add_space(6.0);
        recording::last_moves(ui, scene);
    }
}
