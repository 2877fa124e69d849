//! The engine's lines and review above the move list, and its bar beside the board.

use egui::{
    Align, Align2, Button, CursorIcon, Label, Layout, ProgressBar, Rect, Role, ScrollArea, Sense,
    Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use shakmaty::{Color, Position};

use crate::app::{App, BoardCommand, Command, Engine, StepCommand};
use crate::engine::{Line, Review};
use crate::notation::{self, Nag, Ply, Situation};
use crate::text::counted;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette};
use crate::ui::widgets::{chip, one_line, paint_line, primary_button, quiet};

const LINE_HEIGHT: f32 = 22.0;

pub fn panel(ui: &mut Ui, scene: &mut Scene<'_>, engine: &Engine) {
    let mut send = |command| scene.commands.push(Command::Board(command));
    ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
    ui.spacing_mut().button_padding.x = 7.0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 26.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            if ui
                .add(Button::new("×").frame_when_inactive(false))
                .accessible_name("Engine off")
                .clicked()
            {
                send(BoardCommand::SwitchEngine);
            }
            if engine.review().is_none()
                && ui
                    .add(
                        Button::new(quiet(ui, "Review the game").color(palette(ui).accent))
                            .frame_when_inactive(false),
                    )
                    .clicked()
            {
                send(BoardCommand::Review);
            }
            let depth = engine
                .lines
                .first()
                .map(|line| format!(", depth {}", line.depth))
                .unwrap_or_default();
            let title = engine
                .name
                .as_ref()
                .map_or("Starting the engine…".into(), |name| format!("{name}{depth}"));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(quiet(ui, title)).truncate())
            });
        },
    );
    if engine.review().is_none_or(Review::is_complete) {
        for index in 0..3 {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
            if engine.lines.get(index).is_some_and(|found| line(ui, scene.app, found, index, rect))
            {
                send(BoardCommand::AddLine(index));
            }
        }
    }
    if let Some(found) = engine.review() {
        review(ui, found, &mut send);
        marked_moves(ui, scene, found);
    }
}

/// Says whether it was clicked.
fn line(ui: &Ui, app: &App, line: &Line, index: usize, rect: Rect) -> bool {
    const MOST_SHOWN: usize = 12;
    let (mut position, mut wings, palette) =
        (app.editor().position().clone(), app.editor().situation().wings, palette(ui));
    let spelled = |(count, &played): (usize, _)| {
        let (ply, at) = (Ply::Move(played), Situation { position: &position, wings });
        let write = if count == 0 || position.turn().is_white() {
            notation::numbered
        } else {
            notation::write
        };
        let text = write(ply, at, app.settings().brief_spelling());
        (position, wings) = (ply.after(&position), wings.after(ply));
        text
    };
    let moves =
        Vec::from_iter(line.moves.iter().take(MOST_SHOWN).enumerate().map(spelled)).join(" ");
    let response = ui.interact(rect, egui::Id::unique(("engine line", index)), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{} {moves}", line.evaluation))
    });
    if response.hovered() {
        ui.painter().rect_filled(rect.expand2(vec2(4.0, 0.0)), RADIUS - 1, palette.accent_tint);
    }
    ui.painter().text(
        rect.left_center() + vec2(46.0, 0.0),
        Align2::RIGHT_CENTER,
        line.evaluation,
        theme::bold(12.5),
        palette.text,
    );
    paint_line(
        ui,
        rect.left_center() + vec2(56.0, 0.0),
        Align2::LEFT_CENTER,
        one_line(ui, &moves, theme::plain(12.5), palette.text, rect.width() - 56.0),
    );
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text("Add as a variation").clicked()
}

fn review(ui: &mut Ui, review: &Review, send: &mut impl FnMut(BoardCommand)) {
    ui.add_space(4.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            if ui.button(if review.is_complete() { "Close" } else { "Cancel" }).clicked() {
                send(BoardCommand::DropReview);
            }
            if !review.is_complete() {
                ui.add(
                    ProgressBar::new(review.progress())
                        .desired_height(6.0)
                        .fill(palette(ui).accent),
                )
                .accessible_name("Review");
                return;
            }
            if ui
                .add(primary_button(ui, "Add marks"))
                .on_hover_text("Also stores the evaluations. One undo takes it back.")
                .clicked()
            {
                send(BoardCommand::ApplyReview);
            }
            let kinds = [
                (Nag::BLUNDER, "blunder"),
                (Nag::MISTAKE, "mistake"),
                (Nag::DUBIOUS, "dubious move"),
            ];
            let counts = kinds
                .map(|(nag, noun)| (review.marks().filter(|&(_, mark)| mark == nag).count(), noun));
            let found = Vec::from_iter(
                counts
                    .into_iter()
                    .filter(|&(count, _)| count > 0)
                    .map(|(count, noun)| counted(count, noun)),
            )
            .join(", ");
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(
                    Label::new(quiet(ui, if found.is_empty() { "No mistakes" } else { &found }))
                        .wrap(),
                )
            });
        },
    );
}

/// The moves that a finished review would mark, each a click away.
fn marked_moves(ui: &mut Ui, scene: &mut Scene<'_>, review: &Review) {
    if !review.is_complete() || review.marks().next().is_none() {
        return;
    }
    let (editor, spelling) = (scene.app.editor(), scene.app.settings().brief_spelling());
    ui.add_space(4.0);
    ScrollArea::horizontal().id_salt("marked moves").show(ui, |ui| {
        ui.horizontal(|ui| {
            for (id, nag) in review.marks() {
                let text =
                    editor.game().numbered(id, spelling).unwrap_or_default() + &Nag::suffix(&[nag]);
                if chip(ui, &text, id == editor.cursor()).clicked() {
                    scene.send(StepCommand::GoTo(id));
                }
            }
        });
    });
    let better = review.better_than(editor.cursor()).map(|ply| {
        let at = editor.game().situation_before(editor.cursor());
        format!("Better was {}.", notation::numbered(ply, at, spelling))
    });
    ui.add_space(4.0);
    ui.label(quiet(ui, better.as_deref().unwrap_or("Choose a move to see a better one.")));
}

pub fn bar(ui: &Ui, app: &App, rect: Rect, bottom: Color) {
    if app.engine().is_none() {
        return;
    }
    // Between two positions it keeps its last height.
    let id = egui::Id::unique("evaluation bar");
    let evaluation = app
        .engine()
        .and_then(|engine| engine.evaluation(app.editor()))
        .or_else(|| ui.data(|data| data.get_temp(id)));
    evaluation
        .into_iter()
        .for_each(|evaluation| _ = ui.data_mut(|data| data.insert_temp(id, evaluation)));
    let share = (1.0
        + evaluation.map_or(0.0, |evaluation| evaluation.chances()) * bottom.fold_wb(1.0, -1.0))
        / 2.0;
    let (top, foot) = rect.split_top_bottom_at_fraction(1.0 - share);
    for (part, side) in [(top, !bottom), (foot, bottom)] {
        ui.painter().rect_filled(part, 0, side.fold_wb(theme::WHITE_SIDE, theme::BLACK_SIDE));
    }
    ui.painter().rect_stroke(rect, 0, Stroke::new(1.0, palette(ui).quiet_text), StrokeKind::Inside);
    ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(2.0, theme::CHECK));
    let text = evaluation.map(|evaluation| evaluation.to_string()).unwrap_or_default();
    ui.interact(rect, id, Sense::hover())
        .on_hover_text(&text)
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Evaluation {text}")));
}
