//! The Engine tab, and the best line above the moves.

pub mod evaluation_graph;
pub mod review;
pub mod review_strip;

use egui::{Align2, CursorIcon, Label, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;
use scorebook_app::{App, BoardCommand, Engine, ReviewCommand};
use scorebook_chess::notation::{self, Ply, Situation};
use scorebook_engine::Line;
use shakmaty::Position;

use crate::ui::panels::tabs::position::heading;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{RADIUS, palette, size, space};
use crate::ui::widgets::{command_row, one_line, paint_line};

const LINE_HEIGHT: f32 = 22.0;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let app = scene.app;
    match (app.engine(), app.review()) {
        (Some(engine), review) => {
            let title = match (&engine.name, engine.lines.first()) {
                (Some(name), Some(best)) => tr!("{name} · depth {depth}", name, depth = best.depth),
                (Some(name), None) => name.clone(),
                (None, _) => tr!("The engine is starting.").into(),
            };
            heading(ui, &title);
            lines(ui, scene, engine, if review.is_some() { 1 } else { 3 });
        }
        (None, Some(_)) => ui.add_space(space::XS),
        (None, None) => {
            ui.add_space(space::S);
            let text = tr!(
                "An engine shows the best moves in this position. It can also review the whole game, and find the mistakes."
            );
            ui.add(Label::new(text).wrap());
        }
    }
    if let Some(found) = app.review() {
        return review::show(ui, scene, found);
    }
    let switch = if app.engine().is_some() { tr!("Switch it off") } else { tr!("Switch it on") };
    let buttons = [
        (BoardCommand::SwitchEngine.into(), Icon::Cpu, switch),
        (ReviewCommand::CurrentGame.into(), Icon::ChartLine, tr!("Review the game")),
    ];
    command_row(ui, scene, buttons);
    if app.can(&ReviewCommand::ListedGames.into()) {
        let words =
            tr!("Review the {n} listed game" | "Review the {n} listed games" % app.rows().count());
        command_row(ui, scene, [(ReviewCommand::ListedGames.into(), Icon::ListChecks, &words)]);
    }
}

/// The room stays the same while the lines come and go.
pub fn lines(ui: &mut Ui, scene: &mut Scene<'_>, engine: &Engine, count: usize) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT * count as f32));
    for (index, found) in engine.lines.iter().take(count).enumerate() {
        let rect = Rect::from_min_size(
            room.min + vec2(0.0, LINE_HEIGHT * index as f32),
            vec2(room.width(), LINE_HEIGHT),
        );
        if line(ui, scene.app, found, index, rect) {
            scene.send(BoardCommand::AddLine(index));
        }
    }
}

/// Says whether it was clicked.
fn line(ui: &Ui, app: &App, line: &Line, index: usize, rect: Rect) -> bool {
    const MOST_SHOWN: usize = 12;
    let (mut position, mut wings, palette) =
        (app.shown().position().clone(), app.shown().situation().wings, palette(ui));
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
        rect.left_center() + vec2(2.0, 0.0),
        Align2::LEFT_CENTER,
        line.evaluation,
        theme::bold(size::BODY),
        palette.text,
    );
    paint_line(
        ui,
        rect.left_center() + vec2(56.0, 0.0),
        Align2::LEFT_CENTER,
        one_line(ui, &moves, theme::plain(size::BODY), palette.text, rect.width() - 56.0),
    );
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tr!("Add as a variation"))
        .clicked()
}
