//! What the search suggests, for the user to accept, to browse or to settle move by move.

use egui::{CursorIcon, Label, RichText, ScrollArea, Sense, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{Command, SheetCommand, SheetView};
use scorebook_chess::notation::move_number;
use scorebook_sheet::repair::Suggestion;

use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{IconButton, chip, primary_button, quiet, strong};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, view: &SheetView) {
    let Some(suggestion) = view.suggestion() else {
        let text = match view.sheet.cells[0].len() {
            _ if view.is_searching() => tr!("Looking for the game that was played…").into(),
            0 => tr!("Type what is written, even where it looks wrong. Suggestions appear here.")
                .into(),
            count => tr!("You have typed {n} move, and it is legal."
                | "You have typed {n} moves, and all are legal." % count.div_ceil(2)),
        };
        ui.add(Label::new(RichText::new(text).color(palette(ui).quiet_text)).wrap());
        return;
    };
    ui.add(Label::new(strong(suggestion.headline(&view.sheet) + ".", size::BODY)).wrap());
    ui.horizontal(|ui| {
        let accept = Command::Sheet(SheetCommand::Accept);
        if ui
            .add_enabled(scene.app.can(&accept), primary_button(ui, tr!("Accept")))
            .on_hover_text("F4")
            .clicked()
        {
            scene.send(accept);
        }
        if view.suggestions.len() > 1 {
            for (step, sign, name) in [
                (-1, Icon::ChevronLeft, tr!("Previous suggestion")),
                (1, Icon::ChevronRight, tr!("Next suggestion")),
            ] {
                if ui
                    .add(IconButton::new(sign, name).filled())
                    .on_hover_text(tr!("F8 shows the next"))
                    .clicked()
                {
                    scene.send(SheetCommand::Browse(step));
                }
            }
            ui.label(quiet(
                ui,
                tr!(
                    "{number} of {count}",
                    number = view.chosen + 1,
                    count = view.suggestions.len()
                ),
            ));
        }
    });
    ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(ui, |ui| details(ui, scene, view, suggestion));
}

fn details(ui: &mut Ui, scene: &mut Scene<'_>, view: &SheetView, suggestion: &Suggestion) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    let changes = suggestion.changes.iter().map(|change| {
        let text = suggestion.explanation(change, &view.sheet);
        (
            change.sheet,
            change.cell,
            if change.sheet == 1 { tr!("Other sheet: {text}", text) } else { text },
        )
    });
    let stop = suggestion
        .stop(&view.sheet)
        .filter(|_| suggestion.changes.iter().any(|change| change.sheet == 0));
    for (side, cell, text) in changes.chain(stop.map(|stop| (0, suggestion.read[0], stop))) {
        let ink = if (side, cell) == (view.side, view.cell) {
            palette(ui).accent
        } else {
            palette(ui).text
        };
        let line = Label::new(RichText::new(text).font(theme::plain(size::SMALL)).color(ink))
            .wrap()
            .sense(Sense::click());
        if ui.add(line).on_hover_cursor(CursorIcon::PointingHand).clicked() {
            scene.send(SheetCommand::GoTo(side, cell));
        }
    }
    if !suggestion.doubts.is_empty() {
        ui.add_space(space::XS);
        ui.label(quiet(ui, tr!("These moves are uncertain. Choose one if you know it:")));
    }
    for doubt in &suggestion.doubts {
        ui.horizontal_wrapped(|ui| {
            ui.label(quiet(ui, move_number(suggestion.situation(doubt.ply).position)));
            for (index, (pick, text)) in
                doubt.picks.iter().zip(suggestion.pick_texts(doubt, &view.sheet)).enumerate()
            {
                if chip(ui, &text, index == 0).clicked() {
                    scene.send(SheetCommand::Settle(*pick, text));
                }
            }
        });
    }
}
