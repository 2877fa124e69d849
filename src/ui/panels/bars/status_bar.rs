//! The bottom line: the position on the left, the state of the file on the right.

use egui::{Align, Button, Color32, Label, Layout, Rect, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{App, EditCommand, MessageCommand, StepCommand, Wait};
use scorebook_chess::game::Finish;
use scorebook_text::grouped;
use shakmaty::Position;

use super::notices;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, plain, size, space};
use crate::ui::widgets::{chip, paint_icon, quiet};

const HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let app = scene.app;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), HEIGHT),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.set_min_height(HEIGHT);
            if let Some(scans) = app.scans().filter(|scans| scans.kept.has_a_sheet()) {
                let (done, left) = (scans.kept.done + 1, scans.kept.waiting.len());
                let number = done + scans.kept.place.min(left);
                ui.label(quiet(ui, tr!("Sheet {number} of {count}", number, count = done + left)));
            } else if app.games().is_some() {
                ui.label(quiet(ui, game_count(app)));
            } else if !app.is_in_the_sheet_view() && !app.is_practising() {
                position(ui, scene);
            }
            ui.add_space(space::L);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let text = match app.busy() {
                    Some(busy) => {
                        if busy.wait == Wait::Cancellable
                            && ui.add(Button::new(quiet(ui, tr!("Cancel"))).small()).clicked()
                        {
                            scene.send(MessageCommand::CancelJob);
                        }
                        match (busy.progress.fraction() * 100.0) as u32 {
                            0 => quiet(ui, &busy.label),
                            percent => quiet(ui, format!("{} {percent}%", busy.label)),
                        }
                    }
                    None if app.files.draft_failure().is_some() => {
                        quiet(ui, app.saving_status()).color(palette(ui).alarm)
                    }
                    None => quiet(ui, app.saving_status()),
                };
                let place = ui.add(Label::new(text).truncate()).rect;
                let is_saved = app.editor().document().path().is_some()
                    && !app.editor().document().is_packed()
                    && !app.workspace.differs_from_the_file()
                    && !app.workspace.has_unsaved_work();
                if is_saved && app.busy().is_none() {
                    paint_icon(
                        ui,
                        place.left_center() - vec2(space::M, 0.0),
                        Icon::Check,
                        size::BODY,
                        palette(ui).quiet_text,
                    );
                }
            });
        },
    );
}

fn game_count(app: &App) -> String {
    match (app.rows().count(), app.editor().document().game_count()) {
        (listed, all) if listed == all => tr!("{n} game" | "{n} games" % all),
        (listed, all) => {
            tr!("{listed} of {n} game" | "{listed} of {n} games" % all, listed = grouped(listed))
        }
    }
}

fn position(ui: &mut Ui, scene: &mut Scene<'_>) {
    if let Some(gap) = scene.app.gap() {
        ui.label(quiet(
            ui,
            gap.position().turn().fold_wb(tr!("White to move"), tr!("Black to move")),
        ));
        return;
    }
    let status = scene.app.shown().position_status(scene.app.settings().brief_spelling());
    let facts = status.facts.join("  ·  ");
    let width = ui
        .painter()
        .layout_no_wrap(facts.clone(), plain(size::SMALL), Color32::PLACEHOLDER)
        .size()
        .x;
    let place = Rect::from_min_size(ui.cursor().min, vec2(width, HEIGHT));
    let colour = match status.claimable {
        // Half a word beside a notice looks like a fault.
        _ if notices::covers(ui, scene.app, place) => Color32::TRANSPARENT,
        true => palette(ui).text,
        false => palette(ui).quiet_text,
    };
    ui.add(Label::new(quiet(ui, facts).color(colour)).truncate());
    ui.spacing_mut().item_spacing.x = 4.0;
    if status.claimable
        && scene.app.side_board().is_none()
        && ui.add(Button::new(tr!("Claim")).small()).clicked()
    {
        scene.send(EditCommand::Finish(Finish::Claim));
    }
    fork(ui, scene);
}

/// The moves that can follow, where there are several.
fn fork(ui: &mut Ui, scene: &mut Scene<'_>) {
    const MOST_MOVES: usize = 5;
    let (editor, spelling) = (scene.app.shown(), scene.app.settings().brief_spelling());
    let moves = editor.fork();
    if moves.is_empty() {
        return;
    }
    ui.add_space(space::M);
    ui.label(quiet(ui, tr!("Choose with ↑ and ↓")));
    let chosen = moves.iter().position(|&id| editor.next_move() == Some(id)).unwrap_or(0);
    for id in moves.into_iter().skip((chosen + 1).saturating_sub(MOST_MOVES)).take(MOST_MOVES) {
        let text = editor.game().numbered(id, spelling).unwrap_or_default();
        if chip(ui, &text, editor.next_move() == Some(id)).clicked() {
            scene.send(StepCommand::GoTo(id));
        }
    }
}
