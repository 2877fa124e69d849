//! The games of the open file.

pub mod gestures;
mod row;
pub mod search_field;

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, ProgressBar, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{GamesCommand, IndexStage, ListCommand, SettingsCommand};
use scorebook_text::grouped;

use self::gestures::ListScroller;
pub use self::search_field::find_field_id;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, CONTROL, palette, size, space};
use crate::ui::widgets::{IconButton, command_button, from_the_left, quiet, strong, text_width};

#[derive(Default)]
pub struct GameList {
    scroller: ListScroller,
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
                narrowing(ui, scene);
            },
        );
        let foot = Frame::new().inner_margin(Margin { left: 12, right: 12, top: 4, bottom: 6 });
        Panel::bottom("add game").show_separator_line(false).frame(foot).show(ui, |ui| {
            progress(ui, scene);
            let is_narrowed = app.rows().count() != app.editor().document().game_count();
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                let add = IconButton::fitting(
                    ui,
                    Icon::Plus,
                    tr!("Add game"),
                    if is_narrowed { 96.0 } else { 0.0 },
                );
                command_button(ui, scene, GamesCommand::Add, add);
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), CONTROL),
                    Layout::right_to_left(Align::Center),
                    |ui| count(ui, scene),
                );
            });
        });
        let area = ui.available_rect_before_wrap();
        if app.rows().count() == 0 {
            ui.add_space(space::XL);
            ui.vertical_centered(|ui| ui.label(quiet(ui, tr!("No game matches."))));
        }
        let scroller = self.scroller.refresh(app, area.height() / row::HEIGHT);
        scroller.show(ui, area, app.rows().count(), row::HEIGHT, |ui, index, rect| {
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
            from_the_left(ui, |ui| {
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
            tr!("{number} of {count}", number = grouped(listed), count = grouped(all))
        }
        1 if ui.available_width() < 52.0 + 9.0 * grouped(all).len() as f32 => grouped(all),
        1 => tr!("{n} game" | "{n} games" % all),
        selected if ui.available_width() < 100.0 => format!("✓ {}", grouped(selected)),
        selected => tr!("{n} selected" | "{n} selected" % selected),
    };
    if text_width(ui, &count, theme::plain(size::SMALL)) <= ui.available_width() {
        ui.label(quiet(ui, count));
    }
}

/// Says that games are left out for a reason that the search field does not show.
fn narrowing(ui: &mut Ui, scene: &mut Scene<'_>) {
    let list = &scene.app.workspace.list;
    let words = match (list.follows_the_board, list.filter.has_more_than_text()) {
        (true, _) => tr!("With this position"),
        (false, true) => tr!("Filtered"),
        (false, false) if list.found_by_comments > 0 => {
            let words = tr!("{n} by a comment" | "{n} by comments" % list.found_by_comments);
            return status_row(ui, scene, &words, tr!("Hide"), ListCommand::LeaveOutComments);
        }
        (false, false) => return,
    };
    status_row(ui, scene, words, tr!("Show all"), ListCommand::ShowAll);
}

fn status_row(ui: &mut Ui, scene: &mut Scene<'_>, text: &str, button: &str, command: ListCommand) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 20.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            if ui.add(Button::new(quiet(ui, button)).small()).clicked() {
                scene.send(command);
            }
            from_the_left(ui, |ui| _ = ui.add(Label::new(quiet(ui, text)).truncate()));
        },
    );
}

/// Of reading the file or searching it, while that goes on.
pub fn progress(ui: &mut Ui, scene: &mut Scene<'_>) {
    let list = &scene.app.workspace.list;
    let (text, button, command) = match list.index_stage() {
        Some(IndexStage::Indexing) => {
            (tr!("Reading the file…"), tr!("Cancel"), ListCommand::StopIndexing)
        }
        Some(IndexStage::Checking) => {
            (tr!("Checking moves…"), tr!("Cancel"), ListCommand::StopIndexing)
        }
        None if list.search_progress().is_some() => {
            (tr!("Searching…"), tr!("Cancel"), ListCommand::ShowAll)
        }
        None if scene.app.editor().document().source().is_indexed() => return,
        None => (tr!("More games follow."), tr!("Go on"), ListCommand::ResumeIndexing),
    };
    status_row(ui, scene, text, button, command);
    if let Some(done) = list.index_job.as_ref().map(|job| job.fraction()).or(list.search_progress())
    {
        ui.add(ProgressBar::new(done).desired_height(4.0).fill(palette(ui).accent))
            .accessible_name(text);
    }
}
