//! The board of an exercise, which shows the task and whether an answer was right.

use egui::{Rect, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::PracticeCommand;
use scorebook_chess::game::Brush;
use scorebook_chess::notation::Ply;
use scorebook_practice::{Answer, Drill, Stage, Task};
use shakmaty::{Color, Position};

use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size};
use crate::ui::widgets::board::{Action, Arrow, Board, Geometry, Setting, offers};
use crate::ui::widgets::{board, paint_icon};

pub fn show(board: &mut Board, ui: &mut Ui, scene: &mut Scene<'_>, drill: &Drill) {
    let mark =
        |(from, to)| Arrow { from, to, colour: theme::brush_colour(Brush::Blue), slim: false };
    let (mut position, pieces) = (drill.task.position().cloned(), drill.task.pieces());
    let (mut arrows, mut last) = (Vec::new(), None);
    let is_answered = drill.stage == Stage::Solved || (drill.is_over && !drill.done.is_empty());
    match drill.task {
        Task::Write(_, played) | Task::Play(_, played) if is_answered => {
            (position, last) =
                (position.map(|before| Ply::Move(played).after(&before)), Some(played))
        }
        Task::Find(_) | Task::Piece(_) if !drill.shows_the_solution => {}
        Task::Name(_) | Task::Letter(_) if is_answered => {}
        Task::Find(_) | Task::Piece(_) | Task::Name(_) | Task::Letter(_) => {
            arrows.extend(drill.task.square().map(|square| mark((square, square))))
        }
        Task::Write(_, played) => arrows.extend(Ply::Move(played).path().map(mark)),
        Task::Captures(_, ref found) => {
            arrows.extend(found.iter().filter_map(|&played| Ply::Move(played).path()).map(mark))
        }
        Task::Guess { played, .. } if drill.is_over => {
            (position, last) =
                (position.map(|before| Ply::Move(played).after(&before)), Some(played))
        }
        Task::Guess { last: before, .. } => last = before,
        Task::Result(..) | Task::Play(..) => {}
    }
    // Without the last move, nobody could know that en passant is possible.
    let double_step = position.as_ref().and_then(|position| {
        let (skipped, forward) = (position.legal_ep_square()?, position.turn().fold_wb(8, -8));
        skipped.offset(forward).zip(skipped.offset(-forward))
    });
    let takes_moves =
        matches!(drill.task, Task::Play(..) | Task::Guess { .. }) && !drill.is_over && !is_answered;
    let setting = Setting {
        mover: position.as_ref().map_or(Color::White, Position::turn),
        offers: position.as_ref().filter(|_| takes_moves).map(offers).unwrap_or_default(),
        last_move: last.and_then(|played| Ply::Move(played).path()).or(double_step),
        shows_coordinates: !drill.setup.without_coordinates,
        arrows,
        ..Setting::still(
            position.as_ref().map_or(&pieces, Position::board),
            Color::from_white(!drill.setup.from_blacks_side),
        )
    };
    let (rect, below) =
        (board::largest_in(ui, ui.max_rect().shrink2(vec2(14.0, 28.0))), vec2(0.0, 14.0));
    let sides =
        tr!("{side} sits here", side = scorebook_chess::notation::side_name(setting.bottom));
    ui.painter().text(
        rect.center_bottom() + below,
        egui::Align2::CENTER_CENTER,
        sides,
        theme::plain(size::SMALL),
        palette(ui).quiet_text,
    );
    let action = board.show(ui, rect, &setting);
    if let Some(square) = drill.feedback.square {
        let geometry = Geometry { rect, bottom: setting.bottom, sideways: false };
        paint_right_or_wrong(ui, geometry.square(square), drill.feedback.is_right);
    }
    let answer = match action {
        Some(Action::Play(played)) => Answer::Move(played),
        Some(Action::Touch(square)) if drill.task.takes_a_square() => Answer::Square(square),
        _ => return,
    };
    scene.send(PracticeCommand::Answer(answer));
}

/// A sign as well as a colour, for those who cannot tell red from green.
fn paint_right_or_wrong(ui: &Ui, square: Rect, is_right: bool) {
    let (icon, brush) = if is_right { (Icon::Check, Brush::Green) } else { (Icon::X, Brush::Red) };
    let (colour, radius) = (theme::brush_colour(brush).to_opaque(), square.width() * 0.2);
    let centre = square.right_top() + vec2(-radius, radius);
    ui.painter().rect_stroke(square, 0.0, (radius * 0.3, colour), egui::StrokeKind::Inside);
    ui.painter().circle_filled(centre, radius, colour);
    paint_icon(ui, centre, icon, radius * 1.5, egui::Color32::WHITE);
}
