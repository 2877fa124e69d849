//! A review of the game: how each player did, and the moves that went wrong.

use egui::{Grid, Label, ProgressBar, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{BoardCommand, StepCommand};
use scorebook_chess::notation::{self, Nag, side_label};
use scorebook_engine::Review;
use shakmaty::Color;

use crate::ui::scene::Scene;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{IconButton, chip, command_button, command_row, quiet, strong};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, review: &Review) {
    if !review.is_complete() {
        ui.label(tr!("The engine is going through the game."));
        let bar = ProgressBar::new(review.progress()).desired_height(6.0).fill(palette(ui).accent);
        ui.add(bar).accessible_name(tr!("Review"));
        command_button(
            ui,
            scene,
            BoardCommand::DropReview,
            IconButton::with_words(Icon::X, tr!("Cancel")).filled(),
        );
        return;
    }
    summary(ui, scene, review);
    let buttons = [
        (BoardCommand::ApplyReview.into(), Icon::Highlighter, tr!("Add marks")),
        (BoardCommand::AddBetterLines(None).into(), Icon::GitBranchPlus, tr!("Add better lines")),
        (BoardCommand::DropReview.into(), Icon::X, tr!("Close")),
    ];
    command_row(ui, scene, buttons);
    marked_moves(ui, scene, review);
}

fn summary(ui: &mut Ui, scene: &Scene<'_>, review: &Review) {
    let (tags, sides) = (scene.app.editor().game().tags(), [Color::White, Color::Black]);
    let (both, width) =
        (sides.map(|side| review.summary(side)), ui.available_width() / 3.0 - space::S);
    Grid::new("summary")
        .min_row_height(18.0)
        .min_col_width(width)
        .max_col_width(width)
        .spacing([space::S, 2.0])
        .show(ui, |ui| {
            ui.label("");
            for side in sides {
                ui.add(
                    Label::new(strong(tags.player(side).unwrap_or(side_label(side)), size::SMALL))
                        .truncate(),
                );
            }
            ui.end_row();
            for (words, mark, counts) in [
                (tr!("Blunders"), Nag::BLUNDER, both.each_ref().map(|own| own.blunders)),
                (tr!("Mistakes"), Nag::MISTAKE, both.each_ref().map(|own| own.mistakes)),
                (tr!("Dubious moves"), Nag::DUBIOUS, both.each_ref().map(|own| own.dubious_moves)),
            ] {
                ui.label(quiet(ui, words).color(palette(ui).mark(mark)));
                for count in counts {
                    ui.label(count.to_string());
                }
                ui.end_row();
            }
            ui.label(quiet(ui, tr!("Average loss")))
                .on_hover_text(tr!("This is what a move gave away on average, in pawns."));
            for own in &both {
                ui.label(format!("{:.2}", own.average_loss as f32 / 100.0));
            }
        });
}

/// Each is a click away.
fn marked_moves(ui: &mut Ui, scene: &mut Scene<'_>, review: &Review) {
    let (editor, spelling) = (scene.app.editor(), scene.app.settings().brief_spelling());
    if review.marks().next().is_none() {
        ui.label(tr!("The engine found no mistake."));
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        for (id, nag) in review.marks() {
            let text = editor.game().numbered(id, spelling).unwrap_or_default() + &nag.label();
            if chip(ui, &text, id == editor.cursor()).clicked() {
                scene.send(StepCommand::GoTo(id));
            }
        }
    });
    let Some(better) = review.better_than(editor.cursor()) else {
        ui.label(quiet(ui, tr!("Choose a move to see a better one.")));
        return;
    };
    ui.horizontal_wrapped(|ui| {
        let at = editor.game().situation_before(editor.cursor());
        ui.label(tr!("Better was {played}.", played = notation::numbered(better, at, spelling)));
        let button = IconButton::with_words(Icon::GitBranchPlus, tr!("Add this line")).filled();
        command_button(ui, scene, BoardCommand::AddBetterLines(Some(editor.cursor())), button);
    });
}
