//! The menus, made from the command table, the switch between the views, and the buttons for files.

use egui::{Align, Button, Layout, MenuBar, Ui, UiBuilder, vec2};
use lucide_icons::Icon;

use super::menu_keys::MenuKeys;
use crate::app::{
    Command, DialogCommand, DialogKind, EditCommand, FileCommand, Menu, Next, TABLE, ViewCommand,
};
use crate::pgn::CodePage;
use crate::store::file_name;
use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::{IconButton, Segment, command_button, segments, shortcuts};

pub const MENUS: [(Menu, &str); 8] = [
    (Menu::File, "File"),
    (Menu::Edit, "Edit"),
    (Menu::Moves, "Moves"),
    (Menu::Game, "Game"),
    (Menu::View, "View"),
    (Menu::Study, "Study"),
    (Menu::Practice, "Practice"),
    (Menu::Help, "Help"),
];

const HEIGHT: f32 = 30.0;
const VIEW_WIDTH: f32 = 86.0;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, keys: &mut MenuKeys) {
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let mut part = |rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    let menus = MenuBar::new().ui(&mut part(bar, Layout::left_to_right(Align::Center)), |ui| {
        ui.spacing_mut().button_padding.x = if bar.width() < 1000.0 { 7.0 } else { 10.0 };
        ui.spacing_mut().item_spacing.x = 2.0;
        let titles = MENUS.map(|(menu, title)| {
            let contents = |ui: &mut Ui| {
                let height = ui.ctx().content_rect().height() - 56.0;
                let area =
                    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                area.show(ui, |ui| menu_contents(ui, scene, menu));
            };
            ui.menu_button(title, contents).response
        });
        keys.remember(&titles);
        titles[titles.len() - 1].rect.right()
    });
    let left = (bar.center().x - 1.5 * VIEW_WIDTH).max(menus.inner + space::M).round();
    views(&mut part(bar.with_min_x(left), Layout::left_to_right(Align::Center)), scene);
    let ui = &mut part(bar, Layout::right_to_left(Align::Center));
    ui.spacing_mut().item_spacing.x = space::XS;
    for (command, icon, words) in [
        (Command::from(DialogCommand::Show(DialogKind::Share)), Icon::Share2, "Share"),
        (DialogCommand::Show(DialogKind::Print).into(), Icon::Printer, "Print"),
        (FileCommand::Save.into(), Icon::Save, "Save"),
        (FileCommand::Open.into(), Icon::FolderOpen, "Open"),
    ] {
        let has_room = bar.right() - left > 3.0 * VIEW_WIDTH + 325.0;
        let button = if has_room {
            IconButton::with_words(icon, words)
        } else {
            IconButton::new(icon, words)
        };
        command_button(ui, scene, command, button);
    }
}

fn views(ui: &mut Ui, scene: &mut Scene<'_>) {
    let app = scene.app;
    // Each with the command that leads to it from any other view, and from itself to the board.
    let all = [
        (None, app.board().is_some(), Icon::Grid2x2, "Board", "Board view"),
        (Some(&ViewCommand::SwitchGames), app.games().is_some(), Icon::List, "Games", "Games view"),
        (
            Some(&ViewCommand::SwitchSheet),
            app.is_in_the_sheet_view(),
            Icon::ClipboardPen,
            "Sheet",
            "Sheet view",
        ),
    ];
    let all = all.map(|(value, is_on, icon, words, name)| Segment {
        value,
        is_on,
        icon: Some(icon),
        words,
        name,
        width: VIEW_WIDTH,
    });
    let now = all.iter().find(|view| view.is_on).and_then(|view| view.value);
    if let Some(wanted) = segments(ui, &all, HEIGHT) {
        scene.send_all(app.practice().map(|_| ViewCommand::StopPractice));
        scene.send_all(wanted.or(now).filter(|_| wanted != now).cloned());
    }
}

fn menu_contents(ui: &mut Ui, scene: &mut Scene<'_>, menu: Menu) {
    prepare_menu(ui);
    let mut last_group = 0;
    for listing in TABLE {
        let Some((_, group)) = listing.place.filter(|&(place, _)| place == menu) else {
            continue;
        };
        if group != std::mem::replace(&mut last_group, group) {
            ui.separator();
        }
        item(ui, scene, listing.command.clone());
        if listing.command == FileCommand::Open.into() {
            files_to_return_to(ui, scene);
            backups(ui, scene);
            encodings(ui, scene);
        }
    }
}

pub fn prepare_menu(ui: &mut Ui) {
    ui.set_min_width(190.0);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().button_padding.x = 10.0;
    ui.spacing_mut().item_spacing.y = 1.0;
}

/// The menu item for a command of the table.
pub fn item(ui: &mut Ui, scene: &mut Scene<'_>, command: impl Into<Command>) {
    let command = command.into();
    let Some(listing) = command.listing() else {
        return;
    };
    let app = scene.app;
    let step = match command {
        Command::Edit(EditCommand::Undo) if app.input().is_unfinished() => Some("Typing"),
        _ if app.for_the_scans(&command).is_some() => None,
        Command::Edit(EditCommand::Undo) => app.editor().undo_name(),
        Command::Edit(EditCommand::Redo) => app.editor().redo_name(),
        _ => None,
    };
    let label = step.map_or(listing.label.into(), |step| format!("{} {step}", listing.label));
    let aside = shortcuts::spelled(ui.ctx(), listing);
    entry(ui, scene, command, &label, &aside);
}

pub fn entry(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    command: impl Into<Command>,
    label: &str,
    aside: &str,
) -> egui::Response {
    let command = command.into();
    let button = Button::new(label).shortcut_text(aside).gap(14.0);
    let response = ui.add_enabled(scene.app.can(&command), button);
    if response.clicked() {
        scene.send(command);
        ui.close();
    }
    response
}

fn tick(on: bool) -> &'static str {
    if on { "✓" } else { "" }
}

fn files_to_return_to(ui: &mut Ui, scene: &mut Scene<'_>) {
    let app = scene.app;
    ui.add_enabled_ui(!app.settings().recent_files().is_empty(), |ui| {
        ui.menu_button("Open Recent", |ui| {
            prepare_menu(ui);
            for path in app.settings().recent_files() {
                let folder = path.parent().map(file_name).unwrap_or_default();
                entry(ui, scene, FileCommand::OpenFile(path.clone()), &file_name(path), &folder)
                    .on_hover_text(path.to_string_lossy());
            }
        });
    });
    if !app.files.other_drafts.is_empty() {
        ui.menu_button("Resume Draft", |ui| {
            prepare_menu(ui);
            for draft in &app.files.other_drafts {
                entry(
                    ui,
                    scene,
                    FileCommand::ResumeDraft(draft.folder.clone()),
                    &draft.description,
                    "",
                );
            }
        });
    }
}

fn backups(ui: &mut Ui, scene: &mut Scene<'_>) {
    let backups = &scene.app.files.listed_backups;
    ui.add_enabled_ui(!backups.is_empty(), |ui| {
        ui.menu_button("Restore Backup", |ui| {
            prepare_menu(ui);
            for backup in backups {
                entry(
                    ui,
                    scene,
                    FileCommand::RestoreBackup(backup.clone()),
                    &backup.description,
                    "",
                )
                .on_hover_text(backup.original.to_string_lossy());
            }
        });
    });
}

/// Only a file with text that is not UTF-8 has a guess to override.
fn encodings(ui: &mut Ui, scene: &mut Scene<'_>) {
    let Some(in_use) = scene.app.editor().document().source().code_page() else {
        return;
    };
    ui.menu_button("Read in Encoding", |ui| {
        prepare_menu(ui);
        for (page, languages) in CodePage::COMMON {
            let label = format!("{languages} ({})", page.name());
            entry(
                ui,
                scene,
                FileCommand::Proceed(Next::Reload(Some(page))),
                &label,
                tick(page == in_use),
            );
        }
    });
}
