//! What the reference file has in the position on the board: its moves, where the game left it, and its games.

use egui::{Align2, Label, Popup, ProgressBar, Role, Sense, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;
use scorebook_app::{Departure, ReferenceCommand, ReferenceStage, SideCommand, StepCommand};
use scorebook_chess::game::{NamedLine, Tags};
use scorebook_store::LookedUp;

use super::{ROW_HEIGHT, moves};
use crate::ui::panels::bars::menu_bar;
use crate::ui::panels::tabs::position::heading;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette, size, space};
use crate::ui::widgets::{IconButton, command_button, one_line, paint_line, plain_button};

pub fn menu_button(ui: &mut Ui, scene: &mut Scene<'_>) {
    let name = tr!("More for the reference");
    Popup::menu(&ui.add(IconButton::new(Icon::Ellipsis, name)).on_hover_text(name)).show(|ui| {
        menu_bar::prepare_menu(ui);
        for command in
            [ReferenceCommand::Choose, ReferenceCommand::Rebuild, ReferenceCommand::Remove]
        {
            menu_bar::item(ui, scene, command);
        }
    });
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let reference = &scene.app.reference;
    match (&reference.stage, &reference.found) {
        (ReferenceStage::Opening(job), _) if job.progress().fraction() > 0.0 => {
            let words = tr!("Scorebook is building the index. That is needed only once.");
            ui.add(Label::new(words).wrap());
            let bar = ProgressBar::new(job.progress().fraction()).desired_height(6.0);
            ui.add(bar.fill(palette(ui).accent)).accessible_name(words);
            command_button(ui, scene, ReferenceCommand::Stop, plain_button(tr!("Stop")));
        }
        (ReferenceStage::Stopped(why), _) => {
            ui.add(Label::new(why).wrap());
            command_button(ui, scene, ReferenceCommand::Rebuild, plain_button(tr!("Try Again")));
        }
        (_, Some(found)) => answer(ui, scene, found),
        (_, None) => _ = ui.label(tr!("Reading the file…")),
    }
}

fn answer(ui: &mut Ui, scene: &mut Scene<'_>, found: &LookedUp) {
    departure(ui, scene);
    if let Some(next) = moves(ui, scene, &found.explored) {
        scene.send(SideCommand::Follow(NamedLine::of(next.ply, scene.app.shown().cursor())));
    }
    if !found.games.is_empty() {
        heading(ui, tr!("Games with this position"));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, tags) in &found.games {
            scene.send_all(game(ui, *number, tags).then_some(ReferenceCommand::Visit(*number)));
        }
    });
}

fn departure(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (game, spelling) = (scene.app.shown().game(), scene.app.settings().brief_spelling());
    if !game.has_moves() || scene.app.side_board().is_some_and(|it| it.is_visiting()) {
        return;
    }
    let Some(Departure::WithThisMove(id)) = scene.app.reference.departure else {
        ui.label(match scene.app.reference.departure {
            Some(Departure::Never) => tr!("The reference has this line to its end."),
            Some(Departure::FromTheStart) => tr!("The reference has no position of this game."),
            // The rows below must not jump while it is being found.
            _ => "",
        });
        return;
    };
    let played = game.numbered(id, spelling).unwrap_or_default();
    let sentence = egui::RichText::new(tr!("The game leaves the reference with {played}.", played));
    let link = ui.add(
        Label::new(sentence.color(palette(ui).accent).underline()).wrap().sense(Sense::click()),
    );
    if link.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        scene.send_all(game[id].parent.map(StepCommand::GoTo));
    }
}

/// Returns whether it was clicked.
fn game(ui: &mut Ui, number: usize, tags: &Tags) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let unnamed = || {
        tags.get("Event").map_or_else(|| tr!("Game {number}", number = number + 1), String::from)
    };
    let (palette, name) =
        (palette(ui), tags.pairing().and(tags.short_pairing()).unwrap_or_else(unnamed));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, palette.button);
    }
    let inside = rect.with_max_x(rect.left() + rect.width().min(480.0)).shrink2(vec2(6.0, 0.0));
    let year = tags.get("Date").and_then(|date| date.get(..4)?.parse::<u16>().ok());
    let year = year.map(|year| year.to_string()).unwrap_or_default();
    for (text, font, ink, left, width) in [
        (
            name.as_str(),
            theme::plain(size::BODY),
            palette.text,
            0.0,
            inside.width() - 80.0 - space::S,
        ),
        (tags.shown_result(), theme::bold(size::SMALL), palette.text, inside.width() - 80.0, 44.0),
        (&year, theme::plain(size::SMALL), palette.quiet_text, inside.width() - 34.0, 40.0),
    ] {
        paint_line(
            ui,
            inside.left_center() + vec2(left, 0.0),
            Align2::LEFT_CENTER,
            one_line(ui, text, font, ink, width),
        );
    }
    let about = [tags.pairing(), tags.occasion(), tags.shown_date()];
    response.on_hover_text(Vec::from_iter(about.into_iter().flatten()).join("\n")).clicked()
}
