//! A review of the game: how each player did, and the moves that went wrong.

use egui::{Frame, Grid, Label, Margin, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{ReviewCommand, StepCommand, ViewCommand};
use scorebook_chess::notation::{self, Nag, side_label};
use scorebook_engine::Review;
use shakmaty::Color;

use crate::ui::scene::Scene;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{
    IconButton, command_button, command_row, from_the_left, mark_chip, mark_shape, quiet, strong,
};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, review: &Review) {
    let app = scene.app;
    let forget = (ReviewCommand::Forget.into(), Icon::Trash2, tr!("Forget the review"));
    if review.is_complete() {
        summary(ui, scene, review);
    } else if app.reviews.is_reviewing(app.editor()) {
        ui.label(tr!("The engine is going through the game."));
    } else {
        ui.label(tr!("The review does not reach the end of the game."));
        command_row(
            ui,
            scene,
            [
                (ReviewCommand::CurrentGame.into(), Icon::ChartLine, tr!("Review the rest")),
                forget.clone(),
            ],
        );
    }
    marked_moves(ui, scene, review);
    if review.is_complete() {
        let adding = [
            (ReviewCommand::AddMarks.into(), Icon::Highlighter, tr!("Add marks")),
            (
                ReviewCommand::AddBetterLines(None).into(),
                Icon::GitBranchPlus,
                tr!("Add better lines"),
            ),
        ];
        command_row(ui, scene, adding);
        command_row(
            ui,
            scene,
            [
                (ViewCommand::PractiseMistakes.into(), Icon::Target, tr!("Practise mistakes")),
                forget,
            ],
        );
    }
}

/// What the review says of the move on the board, if that went wrong.
pub fn verdict(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (shown, spelling) = (scene.app.shown(), scene.app.settings().brief_spelling());
    let (game, id) = (shown.game(), shown.cursor());
    let Some((mark, better)) = scene.app.review().and_then(|review| review.verdict_on(id)) else {
        return;
    };
    let played = game.numbered(id, spelling).unwrap_or_default();
    let better = notation::numbered(better, game.situation_before(id), spelling);
    let sentence = match mark {
        Nag::BLUNDER => tr!("{played} is a blunder. Better was {better}.", played, better),
        Nag::MISTAKE => tr!("{played} is a mistake. Better was {better}.", played, better),
        _ => tr!("{played} is an inaccuracy. Better was {better}.", played, better),
    };
    let frame = Frame::new().fill(palette(ui).backdrop).inner_margin(Margin::symmetric(14, 2));
    frame.show(ui, |ui| {
        let row = vec2(ui.available_width(), 34.0);
        ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let add = IconButton::new(Icon::GitBranchPlus, tr!("Add this line"));
            command_button(ui, scene, ReviewCommand::AddBetterLines(Some(id)), add)
                .on_hover_text(tr!("Add this line"));
            from_the_left(ui, |ui| {
                mark_shape(ui, mark);
                ui.add(Label::new(quiet(ui, sentence).color(palette(ui).text)).wrap());
            });
        });
    });
}

fn summary(ui: &mut Ui, scene: &Scene<'_>, review: &Review) {
    let (tags, sides) = (scene.app.shown().game().tags(), [Color::White, Color::Black]);
    let (both, width) =
        (sides.map(|side| review.summary(side)), ui.available_width() / 3.0 - space::S);
    let grid = Grid::new("summary").min_row_height(18.0).min_col_width(width).max_col_width(width);
    grid.spacing([space::S, 2.0]).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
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
            (tr!("Inaccuracies"), Nag::DUBIOUS, both.each_ref().map(|own| own.inaccuracies)),
        ] {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::XS;
                mark_shape(ui, mark);
                ui.label(quiet(ui, words).color(palette(ui).mark(mark)));
            });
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
    let (cursor, spelling) = (scene.app.shown().cursor(), scene.app.settings().brief_spelling());
    if review.is_complete() && review.marks().next().is_none() {
        ui.label(tr!("The engine found no mistake."));
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        for (id, mark) in review.marks() {
            let text = review.game().numbered(id, spelling).unwrap_or_default() + &mark.label();
            if mark_chip(ui, &text, mark, id == cursor).clicked() {
                scene.send(StepCommand::GoTo(id));
            }
        }
    });
}
