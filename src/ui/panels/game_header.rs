//! Above the moves: the event and the date, the tabs, and the switches for the notation.

use egui::{Align, CursorIcon, Frame, Label, Layout, Margin, Sense, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{
    BoardCommand, Command, DialogCommand, DialogKind, EditCommand, GamesCommand, MoveLayout,
    SettingsCommand, Tab, ViewCommand,
};
use scorebook_chess::notation::{Spelling, Style, excerpt};

use crate::ui::scene::Scene;
use crate::ui::theme::{self, palette, size, space};
use crate::ui::widgets::{
    IconButton, Segment, chip, command_button, quiet, segments, segments_width, shortcuts, strong,
    switch, tabs, text_width,
};

pub fn title(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (app, tags) = (scene.app, scene.app.shown().game().tags());
    let (event, pairing) = (tags.get("Event").map(str::to_owned), tags.pairing());
    // The sheet view has no other place for the players.
    let title = if app.is_in_the_sheet_view() { pairing.or(event) } else { event.or(pairing) };
    let facts = [
        tags.round().map(|round| tr!("Round {round}", round)),
        tags.board().map(|board| tr!("Board {board}", board)),
        tags.shown_date(),
        app.workspace.openings.at_the_cursor(app.shown()).map(|opening| opening.to_string()),
        tags.shown_time_control(),
        tags.get("Site").filter(|&site| Some(site) != tags.get("Event")).map(str::to_owned),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(" · ");
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 40.0),
        Layout::right_to_left(Align::Min),
        |ui| {
            let details = Command::from(DialogCommand::Show(DialogKind::DETAILS));
            let button = IconButton::of(Icon::Pencil, &details);
            command_button(ui, scene, details, button);
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for text in [
                    strong(title.unwrap_or_else(|| tr!("Add details…").into()), size::TITLE),
                    quiet(ui, facts),
                ] {
                    opens_details(ui.add(Label::new(text).truncate().sense(Sense::CLICK)), scene);
                }
            });
        },
    );
}

/// Makes a click on a detail of the game open the form that changes it.
pub fn opens_details(response: egui::Response, scene: &mut Scene<'_>) {
    let command = Command::from(DialogCommand::Show(DialogKind::DETAILS));
    let tooltip = command.listing().map(|listing| shortcuts::tooltip(&response.ctx, listing));
    if response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tooltip.unwrap_or_default())
        .clicked()
    {
        scene.send(command);
    }
}

pub fn tab_row(ui: &mut Ui, scene: &mut Scene<'_>, shown: Tab) {
    const HEIGHT: f32 = 33.0;
    let spare = ((ui.available_width() - 316.0) / 6.0).clamp(0.0, space::M).floor();
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), HEIGHT),
        Layout::left_to_right(Align::Min),
        |ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            ui.add_space(-space::XS - spare / 2.0);
            let all = [
                (Tab::Moves, tr!("Moves"), tr!("Moves tab"), 54.0),
                (Tab::Position, tr!("Position"), tr!("Position tab"), 64.0),
                (Tab::Engine, tr!("Engine"), tr!("Engine tab"), 56.0),
            ];
            let all = all.map(|(value, words, name, width)| Segment {
                value,
                is_on: value == shown,
                icon: None,
                words,
                name,
                width: width + spare,
            });
            scene.send_all(tabs(ui, &all, HEIGHT).map(BoardCommand::ShowTab));
            if shown == Tab::Moves {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    switches(ui, scene, spare / 2.0)
                });
            }
        },
    );
}

fn switches(ui: &mut Ui, scene: &mut Scene<'_>, spare: f32) {
    const HEIGHT: f32 = 27.0;
    let layouts = [
        (MoveLayout::Columns, Icon::Columns2, tr!("Columns")),
        (MoveLayout::Book, Icon::BookOpen, tr!("Book")),
    ];
    let layouts = layouts.map(|(value, icon, name)| Segment {
        value,
        is_on: value == scene.app.move_layout(),
        icon: Some(icon),
        words: "",
        name,
        width: 26.0 + spare,
    });
    let now = scene.app.settings().spelling();
    let styles = [(Style::Short, tr!("Short")), (Style::Long, tr!("Long"))]
        .map(|(style, words)| (style, words, style == now.style));
    let needed: f32 = styles
        .iter()
        .map(|(_, words, _)| text_width(ui, words, theme::medium(size::SMALL)) + space::S)
        .sum();
    // Preferences has the layouts too.
    if needed + segments_width(ui, &layouts, HEIGHT) <= ui.available_width() {
        let chosen = segments(ui, &layouts, HEIGHT);
        scene.send_all(chosen.map(|layout| SettingsCommand::MoveLayout(Some(layout))));
    }
    let chosen = switch(ui, &styles, vec2(43.0 + spare, HEIGHT));
    scene.send_all(chosen.map(|style| SettingsCommand::Spelling(Spelling { style, ..now })));
}

/// The link between the two parts of a game in which an illegal move stood.
pub fn other_part(ui: &mut Ui, scene: &mut Scene<'_>) {
    let tags = scene.app.shown().game().tags();
    let text = match tags.continues_after() {
        _ if tags.is_continued() => {
            tr!("After an illegal move, this goes on as another game.").into()
        }
        Some(illegal) => {
            tr!("This goes on after the illegal move {text}.", text = excerpt(illegal))
        }
        None => return,
    };
    Frame::new().fill(palette(ui).backdrop).inner_margin(Margin::symmetric(16, 6)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            ui.label(quiet(ui, text));
            if chip(
                ui,
                if tags.is_continued() { tr!("Next part") } else { tr!("Earlier part") },
                false,
            )
            .clicked()
            {
                scene.send(GamesCommand::OtherPart);
            }
        });
    });
}

/// At a move that was guessed from a photo or a repair.
pub fn uncertain_move(ui: &mut Ui, scene: &mut Scene<'_>) {
    if !scene.app.can(&EditCommand::Confirm.into()) {
        return;
    }
    Frame::new().fill(palette(ui).hint_tint).inner_margin(Margin::symmetric(16, 6)).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_wrapped(|ui| {
                let all: [(Command, _); 2] = [
                    (EditCommand::Confirm.into(), tr!("This Move Is Right")),
                    (ViewCommand::NextPhotoOfTheGame.into(), tr!("Show the Photo of the Sheet")),
                ];
                for (command, words) in all {
                    if scene.app.can(&command) && chip(ui, words, false).clicked() {
                        scene.send(command);
                    }
                }
            });
        },
    );
}
