//! The games of the open file.

mod row;
mod scroller;
mod search_field;

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, ProgressBar, Ui, vec2};
use lucide_icons::Icon;

pub use search_field::find_field_id;

use self::scroller::Scroller;
use crate::app::{GamesCommand, ListCommand, ScanKind, SettingsCommand};
use crate::store::{GameId, Order, Query};
use crate::ui::scene::Scene;
use crate::ui::theme::{CONTROL, palette, size, space};
use crate::ui::widgets::{IconButton, command_button, quiet, strong};

#[derive(Default)]
pub struct GameList {
    scroller: Scroller,
    /// The game and the listing for which the list was last scrolled.
    shown: Option<(GameId, (Query, Order, bool))>,
}

impl GameList {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let app = scene.app;
        Frame::new().inner_margin(Margin { left: 10, right: 10, top: 6, bottom: 0 }).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
                heading(ui, scene);
                search_field::show(ui, scene);
            },
        );
        let foot = Frame::new().inner_margin(Margin { left: 12, right: 12, top: 4, bottom: 6 });
        Panel::bottom("add game").show_separator_line(false).frame(foot).show(ui, |ui| {
            progress(ui, scene);
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                command_button(
                    ui,
                    scene,
                    GamesCommand::Add,
                    IconButton::with_words(Icon::Plus, "Add game"),
                );
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), CONTROL),
                    Layout::right_to_left(Align::Center),
                    |ui| count(ui, scene),
                );
            });
        });
        // An added game moves down the list for as long as the file is being indexed.
        if matches!(app.editor().id(), GameId::Added(_))
            && app.workspace.list.scan_kind() == Some(ScanKind::Indexing)
        {
            self.shown = None;
        }
        let area = ui.available_rect_before_wrap();
        if let Some(wanted) =
            app.workspace.list.listing_stamp().map(|stamp| (app.editor().id(), stamp))
            && self.shown.as_ref() != Some(&wanted)
        {
            let relisted = self.shown.as_ref().is_some_and(|(_, stamp)| *stamp != wanted.1);
            let from_the_top = relisted && wanted.1 != Default::default();
            self.scroller.reveal(
                app.rows().row_of(wanted.0).filter(|_| !from_the_top).unwrap_or(0),
                area.height() / row::HEIGHT,
            );
            self.shown = Some(wanted);
        }
        if app.rows().count() == 0 {
            ui.add_space(space::XL);
            ui.vertical_centered(|ui| ui.label(quiet(ui, "No game fits.")));
        }
        self.scroller.show(ui, area, app.rows().count(), row::HEIGHT, |ui, index, rect| {
            if let Some(id) = app.rows().game_in(index) {
                row::show(ui, scene, id, rect);
            }
        });
    }
}

/// All that is left of the list is the button that brings it back.
pub fn folded(ui: &mut Ui, scene: &mut Scene<'_>) {
    let frame = Frame::new().fill(palette(ui).panel).inner_margin(Margin::same(6));
    Panel::left("folded game list")
        .exact_size(CONTROL + space::M)
        .resizable(false)
        .frame(frame)
        .show(ui, |ui| {
            fold_button(ui, scene, Icon::PanelLeftOpen);
        });
}

fn fold_button(ui: &mut Ui, scene: &mut Scene<'_>, icon: Icon) {
    let command = SettingsCommand::SwitchGameList.into();
    let button = IconButton::of(icon, &command);
    command_button(ui, scene, command, button);
}

fn heading(ui: &mut Ui, scene: &mut Scene<'_>) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL),
        Layout::right_to_left(Align::Center),
        |ui| {
            fold_button(ui, scene, Icon::PanelLeftClose);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(space::XS);
                ui.add(
                    Label::new(strong(scene.app.editor().document_name(), size::BODY)).truncate(),
                );
            });
        },
    );
}

fn count(ui: &mut Ui, scene: &Scene<'_>) {
    let (listed, all) = (scene.app.rows().count(), scene.app.editor().document().game_count());
    let count = match scene.app.rows().selected_count() {
        1 if listed != all && !scene.app.workspace.list.is_sorting() => {
            format!("{} of {}", grouped(listed), grouped(all))
        }
        1 if ui.available_width() < 52.0 + 9.0 * grouped(all).len() as f32 => grouped(all),
        1 if all == 1 => "1 game".into(),
        1 => format!("{} games", grouped(all)),
        selected => format!("{} selected", grouped(selected)),
    };
    ui.add(Label::new(quiet(ui, count)).truncate());
}

/// 1,212,963
fn grouped(count: usize) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", grouped(count / 1000), count % 1000)
    }
}

fn progress(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (text, button, command) = match scene.app.workspace.list.scan_kind() {
        Some(ScanKind::Indexing) => ("Reading the file…", "Cancel", ListCommand::StopScan),
        Some(ScanKind::Checking) => ("Checking moves…", "Cancel", ListCommand::StopScan),
        Some(ScanKind::FindingPosition) => ("Searching…", "Cancel", ListCommand::StopScan),
        None if scene.app.editor().document().source().is_indexed() => return,
        None => ("Partly listed", "Go on", ListCommand::ResumeScan),
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 20.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            if ui.add(Button::new(quiet(ui, button)).small()).clicked() {
                scene.send(command);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(quiet(ui, text)).truncate())
            });
        },
    );
    if let Some(scan) = &scene.app.workspace.list.scan {
        ui.add(ProgressBar::new(scan.fraction()).desired_height(4.0).fill(palette(ui).accent))
            .accessible_name(text);
    }
}
