//! The moves that the games of the file, or of the reference, play from the position on the board.

mod reference;

use egui::{
    Align2, Label, ProgressBar, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use lucide_icons::Icon;
use scorebook_app::{ListCommand, ReferenceCommand, SideCommand};
use scorebook_chess::game::NamedLine;
use scorebook_chess::notation::{self, Situation};
use scorebook_store::{Continuation, Explored, file_name};
use scorebook_text::grouped;
use scorebook_tournament::Score;

use crate::ui::panels::tabs::position::heading;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{BLACK_SIDE, RADIUS, WHITE_SIDE, palette, size, space};
use crate::ui::widgets::{
    IconButton, button_row, command_button, from_the_left, one_line, paint_line, pick, quiet,
    tick_box, with_figurines,
};

const ROW_HEIGHT: f32 = 26.0;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let app = scene.app;
    let (own, title) = match app.workspace.list.filter.lets_all_through() {
        true => (tr!("This file"), tr!("Played from here in this file")),
        false => (tr!("The filtered games"), tr!("Played from here in the filtered games")),
    };
    let Some(name) = app.settings().reference.as_deref().map(file_name) else {
        if app.rows().are_shown() {
            heading(ui, title);
            open_file(ui, scene);
        }
        ui.add_space(space::XS);
        let choose = IconButton::with_words(Icon::Library, tr!("Compare with a reference file…"));
        command_button(ui, scene, ReferenceCommand::Choose, choose.filled());
        return;
    };
    let shows_the_reference = app.shows_the_reference();
    ui.add_space(space::XS);
    button_row(ui, |ui| {
        reference::menu_button(ui, scene);
        from_the_left(ui, |ui| {
            if app.rows().are_shown() && app.side_board().is_none() {
                let chosen = pick(
                    ui,
                    "",
                    ui.available_width().min(360.0),
                    shows_the_reference,
                    [(true, tr!("Reference")), (false, own)],
                );
                scene.send_all(chosen.map(ReferenceCommand::Show));
            } else {
                ui.add(Label::new(quiet(ui, tr!("Played from here in {name}", name))).truncate());
            }
        });
    });
    if shows_the_reference { reference::show(ui, scene) } else { open_file(ui, scene) }
}

fn open_file(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (app, list) = (scene.app, &scene.app.workspace.list);
    let Some(explorer) = app.board().map(|board| &board.explorer) else { return };
    match (&explorer.found, explorer.progress()) {
        (_, Some(done @ 0.001..0.9)) => {
            _ = ui.add(ProgressBar::new(done).desired_height(4.0).fill(palette(ui).accent))
        }
        (Some(found), _) => match (moves(ui, scene, found), app.side_board()) {
            (Some(next), None) => scene.send(ListCommand::Explore(next.ply, next.example)),
            (Some(next), Some(_)) => {
                scene.send(SideCommand::Follow(NamedLine::of(next.ply, app.shown().cursor())))
            }
            (None, _) => {}
        },
        (None, _) => {}
    }
    let mut follows = list.follows_the_board;
    if ui.add(tick_box(&mut follows, tr!("List only the games with this position"))).clicked() {
        scene.send(ListCommand::FindPosition);
    }
    if app.can(&ListCommand::StopExploring.into()) {
        let back =
            IconButton::with_words(Icon::Undo2, tr!("Back to the game you came from")).filled();
        command_button(ui, scene, ListCommand::StopExploring, back);
    }
}

/// Returns the move that was clicked.
fn moves(ui: &mut Ui, scene: &Scene<'_>, found: &Explored) -> Option<Continuation> {
    let count = match found.games {
        0 => tr!("No game has this position in its main line.").into(),
        games => tr!("{n} game has this position." | "{n} games have this position." % games),
    };
    ui.add(Label::new(count).wrap());
    found.moves.first()?;
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        for (words, cell) in
            [tr!("Move"), tr!("Games"), tr!("White’s score")].into_iter().zip(cells(top))
        {
            let words =
                one_line(ui, words, theme::plain(size::SMALL), palette(ui).quiet_text, 120.0);
            paint_line(ui, cell.left_center(), Align2::LEFT_CENTER, words);
        }
        for continuation in &found.moves {
            // The answer for the position before stays for a moment, and must not be clicked.
            if row(ui, scene, found, continuation)
                && found.position == *scene.app.shown().position()
            {
                clicked = Some(*continuation);
            }
        }
    });
    clicked
}

/// For the move, the games, the score and its bar.
fn cells(row: Rect) -> [Rect; 4] {
    let edges = [6.0, 96.0, 166.0, 212.0, row.width().min(480.0) - 6.0];
    std::array::from_fn(|cell| {
        row.with_min_x(row.left() + edges[cell]).with_max_x(row.left() + edges[cell + 1])
    })
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, scene: &Scene<'_>, found: &Explored, continuation: &Continuation) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (palette, Continuation { ply, games, score, .. }) = (palette(ui), *continuation);
    let written =
        notation::write(ply, Situation::of(&found.position), scene.app.settings().brief_spelling());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            format!("{written}, {}", tr!("{n} game" | "{n} games" % games)),
        )
    });
    if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, palette.button);
    }
    let [first, second, third, bar] = cells(rect);
    paint_line(
        ui,
        first.left_center(),
        Align2::LEFT_CENTER,
        with_figurines(ui, &written, theme::bold(size::BODY), palette.text),
    );
    let percent = score.percent().map(|percent| format!("{percent}%")).unwrap_or_default();
    for (text, cell) in [(grouped(games), second), (percent, third)] {
        paint_line(
            ui,
            cell.left_center(),
            Align2::LEFT_CENTER,
            one_line(ui, &text, theme::plain(size::BODY), palette.text, cell.width()),
        );
    }
    paint_bar(ui, bar.shrink2(vec2(0.0, space::S)), score);
    let Score { wins, draws, losses } = score;
    response
        .on_hover_text(tr!(
            "White won: {wins}\nDrawn: {draws}\nBlack won: {losses}",
            wins,
            draws,
            losses
        ))
        .clicked()
}

fn paint_bar(ui: &Ui, bar: Rect, score: Score) {
    if score.games() == 0 {
        return;
    }
    let mut left = bar.left();
    for (games, colour) in [
        (score.wins, WHITE_SIDE),
        (score.draws, WHITE_SIDE.lerp_to_gamma(BLACK_SIDE, 0.5)),
        (score.losses, BLACK_SIDE),
    ] {
        let right = left + bar.width() * games as f32 / score.games() as f32;
        ui.painter().rect_filled(
            Rect::from_min_max(pos2(left, bar.top()), pos2(right, bar.bottom())),
            0,
            colour,
        );
        left = right;
    }
    ui.painter().rect_stroke(
        bar,
        0,
        Stroke::new(1.0, palette(ui).quiet_text.gamma_multiply(0.5)),
        StrokeKind::Outside,
    );
}
