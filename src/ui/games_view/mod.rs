//! The games view: a table of the games, their standings and their players.

mod faults;
mod filters;
mod game_table;
mod keys;
mod marks;
mod players;
mod preview;
mod standings;

use egui::{
    Align, CentralPanel, Context, Frame, Label, Layout, Margin, Panel, Popup, Rangef, Rect, Ui,
    UiBuilder,
};
use lucide_icons::Icon;
use scorebook_app::{
    Command, Destination, DialogCommand, DialogKind, FileCommand, GamesCommand, GamesTab,
    GamesView, ScanCommand, SurveyCommand,
};

use self::filters::Filters;
use self::players::PlayersTab;
use self::preview::Preview;
use self::standings::StandingsTab;
use crate::ui::game_list;
use crate::ui::game_list::gestures::{ListScroller, selection_menu};
use crate::ui::scene::Scene;
use crate::ui::theme::{CONTROL, palette, size, space};
use crate::ui::widgets::{
    IconButton, Segment, SidePane, button_row, command_button, from_the_left, quiet, strong, tabs,
};

#[derive(Default)]
pub struct GamesPanes {
    filters: Filters,
    scroller: ListScroller,
    preview: Preview,
    standings: StandingsTab,
    players: PlayersTab,
}

fn padded(top: i8, bottom: i8) -> Frame {
    Frame::new().inner_margin(Margin { left: 18, right: 18, top, bottom })
}

impl GamesPanes {
    /// Comes before the keys of the command table, since those would step through the game.
    pub fn take_keys(&mut self, ctx: &Context, scene: &mut Scene<'_>, view: &GamesView) {
        if Popup::is_any_open(ctx) {
            return;
        }
        match view.tab {
            GamesTab::Games => {
                keys::for_the_table(ctx, scene);
                self.preview.take_keys(ctx, scene.app);
            }
            GamesTab::Standings => self.standings.take_keys(ctx),
            GamesTab::Players => self.players.take_keys(ctx, scene, view),
        }
    }

    /// Returns the part of the view that notices may cover.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView) -> Rect {
        let whole = ui.available_rect_before_wrap();
        if view.tab == GamesTab::Games {
            let pane = SidePane {
                name: tr!("Divider of the preview"),
                is_on_the_left: false,
                usual_width: (whole.width() * 0.24).min(whole.height() * 0.5).clamp(220.0, 420.0),
                limits: Rangef::new(200.0, (whole.width() - 640.0).min(560.0)),
                remembered: |panes| &mut panes.preview,
            };
            pane.show(ui, scene, |ui, scene| self.preview.show(ui, scene, view));
        }
        CentralPanel::default().frame(Frame::new().fill(palette(ui).panel)).show(ui, |ui| {
            Panel::top("games tabs").frame(padded(4, 0)).show(ui, |ui| tab_row(ui, scene, view));
            ui.push_id(view.tab as u8, |ui| match view.tab {
                GamesTab::Games => self.games(ui, scene, view),
                GamesTab::Standings => self.standings.show(ui, scene, view),
                GamesTab::Players => self.players.show(ui, scene, view),
            });
        });
        whole
    }

    fn games(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView) {
        Panel::bottom("selection").frame(padded(10, 10)).show(ui, |ui| {
            game_list::progress(ui, scene);
            selection_bar(ui, scene);
        });
        padded(12, 0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::S;
            self.filters.show(ui, scene);
            faults::banner(ui, scene, view);
            filters::narrowing(ui, scene);
        });
        game_table::show(ui, scene, view, &mut self.scroller);
    }
}

fn tab_row(ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView) {
    const HEIGHT: f32 = 37.0;
    let (now, has_standings) =
        (view.tab, view.survey.as_ref().is_some_and(|it| !it.tournaments.is_empty()));
    let all = [
        (GamesTab::Games, tr!("Games"), tr!("Games tab"), 58.0),
        (GamesTab::Standings, tr!("Standings"), tr!("Standings tab"), 86.0),
        (GamesTab::Players, tr!("Players"), tr!("Players tab"), 68.0),
    ];
    let all = all.map(|(value, words, name, width)| Segment {
        value,
        is_on: value == now,
        icon: None,
        words,
        name,
        width,
    });
    let all = Vec::from_iter(
        all.into_iter().filter(|it| it.value != GamesTab::Standings || it.is_on || has_standings),
    );
    ui.horizontal(|ui| {
        scene.send_all(tabs(ui, &all, HEIGHT).map(SurveyCommand::ShowTab));
        ui.spacing_mut().item_spacing.x = space::XS;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let all = [
                (
                    Command::from(ScanCommand::Choose(Destination::Queue)),
                    Icon::Camera,
                    tr!("Read photos"),
                ),
                (FileCommand::ImportPairings.into(), Icon::Table, tr!("Import pairings")),
                (DialogCommand::Show(DialogKind::NEXT_BOARD).into(), Icon::Plus, tr!("Add game")),
            ];
            for (index, (command, icon, words)) in all.into_iter().enumerate() {
                let kept = (2 - index) as f32 * (CONTROL + space::XS);
                command_button(ui, scene, command, IconButton::fitting(ui, icon, words, kept));
            }
        });
    });
}

fn selection_bar(ui: &mut Ui, scene: &mut Scene<'_>) {
    let rows = scene.app.rows();
    button_row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        if !rows.is_selection_listed() {
            ui.disable();
        }
        let more =
            ui.add(IconButton::new(Icon::Ellipsis, tr!("More for the selected games")).filled());
        Popup::menu(&more.on_hover_text(tr!("More for the selected games")))
            .show(|ui| selection_menu(ui, scene));
        let is_narrow = ui.available_width() < 700.0;
        for (command, icon, words) in [
            (Command::from(GamesCommand::DeleteSelected), Icon::Trash2, tr!("Delete")),
            (DialogCommand::Show(DialogKind::SHARE).into(), Icon::Share2, tr!("Share…")),
            (DialogCommand::Show(DialogKind::PRINT).into(), Icon::Printer, tr!("Print…")),
            (FileCommand::AddSelectionToAFile.into(), Icon::FilePlus, tr!("Add to a file")),
            (DialogCommand::Show(DialogKind::DETAILS).into(), Icon::Pencil, tr!("Edit details")),
        ] {
            let speaks_for_itself = matches!(icon, Icon::Trash2 | Icon::Printer | Icon::Share2);
            let button = if is_narrow && speaks_for_itself {
                IconButton::new(icon, words)
            } else {
                IconButton::with_words(icon, words)
            };
            command_button(ui, scene, command, button.filled());
        }
        let count = match rows.is_selection_listed() {
            true => tr!("{n} game selected" | "{n} games selected" % rows.selected_count()),
            false => tr!("No game selected").into(),
        };
        from_the_left(ui, |ui| _ = ui.add(Label::new(strong(count, size::BODY)).truncate()));
    });
}

/// In the place of a table that has no rows.
fn instead_of_rows(ui: &mut Ui, area: Rect, sentence: &str) {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(area.with_min_y(area.top() + 64.0)));
    ui.vertical_centered(|ui| ui.label(quiet(ui, sentence)));
}
