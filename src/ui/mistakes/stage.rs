//! The board before a mistake, with the move that was played and, once it is known, a better one.

use egui::{Ui, vec2};
use scorebook_app::{AnswerStage, MistakeQuestion, MistakesCommand};
use scorebook_chess::notation::Ply;
use shakmaty::{Color, Position};

use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::widgets::board::{self, Action, Arrow, Board, Setting, offers};

pub fn show(
    board: &mut Board,
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    asked: Option<&MistakeQuestion>,
) {
    let rect = board::largest_in(ui, ui.max_rect().shrink2(vec2(14.0, 28.0)));
    let Some(asked) = asked else {
        return board.show_still(
            ui,
            rect,
            &Setting::still(&shakmaty::Board::empty(), Color::White),
        );
    };
    let (mistake, before) = (&asked.mistake, asked.mistake.position());
    let played = mistake.game[mistake.node].ply().and_then(|it| Arrow::of(it, theme::BAD_ARROW));
    let best = Arrow::of(Ply::Move(mistake.best_move()), theme::BETTER_ARROW);
    let (given, arrows) = match asked.stage {
        AnswerStage::Asking => (None, Vec::from_iter(played)),
        AnswerStage::Shown => (None, played.into_iter().chain(best).collect()),
        AnswerStage::Checking(given, _) | AnswerStage::Solved(given) => {
            (Some(Ply::Move(given)), Vec::new())
        }
    };
    let position = given.map_or_else(|| before.clone(), |given| given.after(before));
    let setting = Setting {
        offers: if matches!(asked.stage, AnswerStage::Asking) {
            offers(before)
        } else {
            Vec::new()
        },
        last_move: given.or(asked.last_move()).and_then(Ply::path),
        check: position.board().king_of(position.turn()).filter(|_| position.is_check()),
        arrows,
        ..Setting::still(position.board(), before.turn())
    };
    if let Some(Action::Play(given)) = board.show(ui, rect, &setting) {
        scene.send(MistakesCommand::Play(given));
    }
}
