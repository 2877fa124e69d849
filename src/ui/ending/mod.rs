//! The dialog that records how a game ended. Each way has a digit for its key.

use egui::{Button, Event, Ui, vec2};
use scorebook_app::{DialogCommand, EditCommand, EndingDialog};
use scorebook_chess::game::{Finish, GameResult};
use scorebook_text::translated;
use shakmaty::Color::{Black, White};

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::{button_row, dialog, plain_button, quiet, take_escape};

const COLUMNS: [(&str, [(Finish, &str); 3]); 3] = [
    (
        tr_later!("White wins"),
        [
            (Finish::Resignation(Black), tr_later!("Black resigns")),
            (Finish::LossOnTime(Black), tr_later!("Black’s time is up")),
            (Finish::Forfeit(Black), tr_later!("Black forfeits")),
        ],
    ),
    (
        tr_later!("Nobody wins"),
        [
            (Finish::Agreement, tr_later!("Draw agreed")),
            (Finish::Claim, tr_later!("Draw claimed")),
            (Finish::DoubleForfeit, tr_later!("Both forfeit")),
        ],
    ),
    (
        tr_later!("Black wins"),
        [
            (Finish::Resignation(White), tr_later!("White resigns")),
            (Finish::LossOnTime(White), tr_later!("White’s time is up")),
            (Finish::Forfeit(White), tr_later!("White forfeits")),
        ],
    ),
];

impl DrawDialog for EndingDialog {
    type Widgets = ();

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, _: &mut (), _: &mut ()) {
        let ctx = &ui.ctx().clone();
        let pressed =
            |digit: u8| ctx.input(|input| input.events.contains(&Event::Text(digit.to_string())));
        dialog(ctx, tr!("End the game"), 690.0, |ui| {
            ui.columns(3, |columns| {
                let mut digit = 0;
                for (ui, (title, ways)) in columns.iter_mut().zip(COLUMNS) {
                    ui.label(quiet(ui, translated(title)));
                    for (finish, label) in ways {
                        digit += 1;
                        let label = translated(label);
                        let obstacle = scene.app.editor().game().obstacle_to(finish);
                        let button = Button::new(label)
                            .shortcut_text(digit.to_string())
                            .min_size(vec2(ui.available_width(), 36.0));
                        let response =
                            ui.add_enabled(obstacle.is_none(), button).accessible_name(label);
                        if response
                            .on_disabled_hover_text(
                                obstacle.map(scorebook_text::sentence).unwrap_or_default(),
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
            tr!("Resigning or running out of time is a draw if the opponent has nothing to mate with."),
        ));
            ui.add_space(space::S);
            button_row(ui, |ui| {
                if ui.add(plain_button(tr!("Cancel"))).clicked() || take_escape(ctx) {
                    scene.send(DialogCommand::Close);
                }
                if ui
                    .add(
                        Button::new(tr!("Not Finished"))
                            .shortcut_text("0")
                            .min_size(vec2(0.0, 28.0)),
                    )
                    .clicked()
                    || pressed(0)
                {
                    scene.send(EditCommand::SetResult(GameResult::Open));
                }
            });
        });
    }
}
