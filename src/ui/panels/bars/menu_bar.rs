//! The menus, made from the command table, the switch between the views, and the buttons for files.

use egui::{Align, Button, Layout, MenuBar, Ui, UiBuilder, vec2};
use lucide_icons::Icon;
use scorebook_app::{
    App, BulkCommand, Command, DialogCommand, DialogKind, EditCommand, FileCommand, GamesCommand,
    Listing, Menu, MessageCommand, Next, Presence, ReviewCommand, SideCommand, TABLE, ViewCommand,
};
use scorebook_chess::pgn::CodePage;
use scorebook_store::file_name;
use scorebook_text::{capitalised, translated};

use super::menu_keys::MenuKeys;
use crate::ui::scene::Scene;
use crate::ui::theme::{CONTROL, space};
use crate::ui::widgets::{
    IconButton, Segment, command_button, segments, segments_width, shortcuts,
};

pub const MENUS: [(Menu, &str); 8] = [
    (Menu::File, tr_later!("File")),
    (Menu::Edit, tr_later!("Edit")),
    (Menu::Moves, tr_later!("Moves")),
    (Menu::Game, tr_later!("Game")),
    (Menu::View, tr_later!("View")),
    (Menu::Study, tr_later!("Study")),
    (Menu::Practice, tr_later!("Practice")),
    (Menu::Help, tr_later!("Help")),
];

const HEIGHT: f32 = 30.0;
const NARROW: f32 = 1000.0;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, keys: &mut MenuKeys) {
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let mut part = |rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    let menus = MenuBar::new().ui(&mut part(bar, Layout::left_to_right(Align::Center)), |ui| {
        ui.spacing_mut().button_padding.x = if bar.width() < NARROW { 7.0 } else { 10.0 };
        ui.spacing_mut().item_spacing.x = 2.0;
        let titles = MENUS.map(|(menu, title)| {
            let contents = |ui: &mut Ui| {
                let height = ui.ctx().content_rect().height() - 56.0;
                let area =
                    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                area.show(ui, |ui| menu_contents(ui, scene, menu));
            };
            ui.menu_button(translated(title), contents).response
        });
        keys.remember(&titles);
        titles[titles.len() - 1].rect.right()
    });
    let all_views = views(scene.app, bar.width() < NARROW);
    let width = segments_width(ui, &all_views, HEIGHT);
    let left = (bar.center().x - width / 2.0).max(menus.inner + space::M).round();
    let mut part = |rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    let switch = &mut part(bar.with_min_x(left), Layout::left_to_right(Align::Center));
    switch_views(switch, scene, &all_views);
    let rest = bar.with_min_x(left + width + space::XS);
    file_buttons(&mut part(rest, Layout::right_to_left(Align::Center)), scene);
}

/// They have words where there is room, and those that do not fit at all are left to the menu.
fn file_buttons(ui: &mut Ui, scene: &mut Scene<'_>) {
    ui.spacing_mut().item_spacing.x = space::XS;
    let all = [
        (Command::from(DialogCommand::Show(DialogKind::SHARE)), Icon::Share2, tr!("Share")),
        (DialogCommand::Show(DialogKind::PRINT).into(), Icon::Printer, tr!("Print")),
        (FileCommand::Save.into(), Icon::Save, tr!("Save")),
        (FileCommand::Open.into(), Icon::FolderOpen, tr!("Open")),
    ];
    let widths = all.iter().map(|&(_, icon, words)| IconButton::with_words(icon, words).width(ui));
    let has_room = widths.map(|width| width + space::XS).sum::<f32>() < ui.available_width();
    let fitting = ((ui.available_width() + space::XS) / (CONTROL + space::XS)) as usize;
    for (command, icon, words) in all.into_iter().skip(4_usize.saturating_sub(fitting)) {
        let button = if has_room {
            IconButton::with_words(icon, words)
        } else {
            IconButton::new(icon, words)
        };
        command_button(ui, scene, command, button);
    }
}

type ViewSegment = Segment<'static, Option<&'static ViewCommand>>;

/// Each with the command that leads to it from any other view, and from itself to the board.
fn views(app: &App, is_narrow: bool) -> [ViewSegment; 4] {
    let all = [
        (
            None,
            app.board().is_some(),
            Icon::Grid2x2,
            tr!("chessboard" => "Board"),
            tr!("Board view"),
        ),
        (
            Some(&ViewCommand::SwitchGames),
            app.games().is_some(),
            Icon::List,
            tr!("Games"),
            tr!("Games view"),
        ),
        (
            Some(&ViewCommand::SwitchSheet),
            app.is_in_the_sheet_view(),
            Icon::ClipboardPen,
            tr!("Sheet"),
            tr!("Sheet view"),
        ),
        (
            Some(&ViewCommand::SwitchRecording),
            false,
            Icon::CircleDot,
            tr!("a game" => "Record"),
            tr!("Recording view"),
        ),
    ];
    all.map(|(value, is_on, icon, words, name)| Segment {
        value,
        is_on,
        icon: Some(icon).filter(|_| !is_narrow),
        words,
        name,
        width: if is_narrow { 62.0 } else { 86.0 },
    })
}

fn switch_views(ui: &mut Ui, scene: &mut Scene<'_>, all: &[ViewSegment]) {
    let now = all.iter().find(|view| view.is_on).and_then(|view| view.value);
    if let Some(wanted) = segments(ui, all, HEIGHT) {
        scene.send_all(scene.app.is_practising().then_some(ViewCommand::StopPractice));
        scene.send_all(wanted.or(now).filter(|_| wanted != now).cloned());
    }
}

fn menu_contents(ui: &mut Ui, scene: &mut Scene<'_>, menu: Menu) {
    prepare_menu(ui);
    let mut last_group = 0;
    for listing in TABLE.iter().filter(|listing| is_present(listing, scene.app)).collect::<Vec<_>>()
    {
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

fn is_present(listing: &Listing, app: &App) -> bool {
    match listing.presence {
        Presence::Always => true,
        Presence::WhilePossible => app.can(&listing.command),
        Presence::WithSeveralGames => app.rows().are_shown(),
        Presence::InARound => app.editor().game().tags().round().is_some(),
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
    let Some(listing) = command.listing().filter(|listing| is_present(listing, scene.app)) else {
        return;
    };
    let label = particular_label(scene.app, &command).unwrap_or_else(|| listing.label().into());
    let aside = shortcuts::spelled(ui.ctx(), listing);
    entry(ui, scene, command, &label, &aside);
}

/// Says what a command would do just now, where that varies.
fn particular_label(app: &App, command: &Command) -> Option<String> {
    match command {
        Command::Message(MessageCommand::AcceptOffer) => {
            let id = app.preferred_offer()?;
            let notice = app.notices().iter().find(|notice| notice.id == id)?;
            Some(notice.offer.as_ref()?.label.into())
        }
        Command::Edit(EditCommand::Undo) if app.input().is_unfinished() => {
            Some(tr!("Undo Typing").into())
        }
        Command::Side(SideCommand::SwitchTrying) => Some(
            if app.side_board().is_some() { tr!("Back to the Game") } else { tr!("Try Moves") }
                .into(),
        ),
        _ if app.rows().is_only_the_current_game_selected()
            && let Some(label) = label_for_one_game(command) =>
        {
            Some(label.into())
        }
        _ if app.side_board().is_some() || app.for_the_scans(command).is_some() => None,
        Command::Edit(EditCommand::Undo) => {
            Some(tr!("Undo {step}", step = app.editor().to_undo()?.label()))
        }
        Command::Edit(EditCommand::Redo) => {
            Some(tr!("Redo {step}", step = app.editor().to_redo()?.label()))
        }
        _ => None,
    }
}

/// For the commands that work on the selected games.
fn label_for_one_game(command: &Command) -> Option<&'static str> {
    Some(match command {
        Command::File(FileCommand::ExportSelection) => tr!("Export This Game…"),
        Command::File(FileCommand::AddSelectionToAFile) => tr!("Add This Game to a File…"),
        Command::Games(GamesCommand::DeleteSelected) => tr!("Delete This Game"),
        Command::Bulk(BulkCommand::FillInOpenings) => tr!("Fill In the Opening"),
        Command::Bulk(BulkCommand::StripComments) => tr!("Remove Comments"),
        Command::Review(ReviewCommand::SelectedGames) => tr!("Review the Game"),
        _ => return None,
    })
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
    if !app.settings().recent_files().is_empty() {
        ui.menu_button(tr!("Open Recent"), |ui| {
            prepare_menu(ui);
            for path in app.settings().recent_files() {
                let folder = path.parent().map(file_name).unwrap_or_default();
                entry(ui, scene, FileCommand::OpenFile(path.clone()), &file_name(path), &folder)
                    .on_hover_text(path.to_string_lossy());
            }
        });
    }
    if !app.files.other_drafts.listed.is_empty() {
        ui.menu_button(tr!("Resume Draft"), |ui| {
            prepare_menu(ui);
            for draft in &app.files.other_drafts.listed {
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
    if !backups.is_empty() {
        ui.menu_button(tr!("Restore Backup"), |ui| {
            prepare_menu(ui);
            egui::ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
                for backup in backups {
                    let restore = FileCommand::RestoreBackup(backup.clone());
                    entry(ui, scene, restore, &backup.description, "")
                        .on_hover_text(backup.original.to_string_lossy());
                }
            });
        });
    }
}

/// Only a file with text that is not UTF-8 has a guess to override.
fn encodings(ui: &mut Ui, scene: &mut Scene<'_>) {
    let Some(in_use) = scene.app.editor().document().source().code_page() else {
        return;
    };
    ui.menu_button(tr!("Read in Encoding"), |ui| {
        prepare_menu(ui);
        for (page, languages) in CodePage::COMMON {
            let label = format!("{} ({})", capitalised(translated(languages)), page.name());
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
