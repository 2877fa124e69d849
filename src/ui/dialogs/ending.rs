//! The dialog that records how a game ended. Each way has a digit for its key.

use egui::{Button, Context, Event, vec2};
use shakmaty::Color::{Black, White};

use crate::app::{DialogCommand, EditCommand};
use crate::game::{Finish, Verdict};
use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::{button_row, dialog, plain_button, quiet, take_escape};

const COLUMNS: [(&str, [(Finish, &str); 3]); 3] = [
    (
        "White wins",
        [
            (Finish::Resignation(Black), "Black resigns"),
            (Finish::LossOnTime(Black), "Black’s time is up"),
            (Finish::Forfeit(Black), "Black forfeits"),
        ],
    ),
    (
        "Nobody wins",
        [
            (Finish::Agreement, "Draw agreed"),
            (Finish::Claim, "Draw claimed"),
            (Finish::DoubleForfeit, "Both forfeit"),
        ],
    ),
    (
        "Black wins",
        [
            (Finish::Resignation(White), "White resigns"),
            (Finish::LossOnTime(White), "White’s time is up"),
            (Finish::Forfeit(White), "White forfeits"),
        ],
    ),
];

pub fn show(ctx: &Context, scene: &mut Scene<'_>) {
    let pressed =
        |digit: u8| ctx.input(|input| input.events.contains(&Event::Text(digit.to_string())));
    dialog(ctx, "End the game", 570.0, |ui| {
        ui.columns(3, |columns| {
            let mut digit = 0;
            for (ui, (title, ways)) in columns.iter_mut().zip(COLUMNS) {
                ui.label(quiet(ui, title));
                for (finish, label) in ways {
                    digit += 1;
                    let obstacle = scene.app.editor().game().obstacle_to(finish);
                    let button = Button::new(label)
                        .shortcut_text(digit.to_string())
                        .min_size(vec2(ui.available_width(), 36.0));
                    let response =
                        ui.add_enabled(obstacle.is_none(), button).accessible_name(label);
                    if response
                        .on_disabled_hover_text(
                            obstacle.map(crate::text::sentence).unwrap_or_default(),
                        )
                        .clicked()
                        || pressed(digit)
                    {
                        scene.send(EditCommand::Finish(finish));
                    }
                }
            }
        });
        ui.label(quiet(
            ui,
            "Resigning or running out of time is a draw if the opponent has nothing to mate with.",
        ));
        ui.add_space(space::S);
        button_row(ui, |ui| {
            if ui.add(plain_button("Cancel")).clicked() || take_escape(ctx) {
                scene.send(DialogCommand::Close);
            }
            if ui
                .add(Button::new("Not Finished").shortcut_text("0").min_size(vec2(0.0, 28.0)))
                .clicked()
                || pressed(0)
            {
                scene.send(EditCommand::SetResult(Verdict::Open));
            }
        });
    });
}
