//! The guide to notation. Each example plays on a small board.

use egui::{Label, RichText, Ui, vec2};
use scorebook_app::{DialogCommand, GuideDialog};
use scorebook_chess::notation::{self, Ply, Situation, Spelling, Style};
use scorebook_practice::GUIDE;
use scorebook_text::translated;
use shakmaty::{Color, Position};

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{size, space};
use crate::ui::widgets::board::{Board, Setting};
use crate::ui::widgets::{
    board, button_row, chip, chip_width, dialog, piece_letters, primary_button, quiet, take_enter,
    take_escape,
};

const BOARD_SIDE: f32 = 272.0;
/// How long the position stands before its move is played.
const PAUSE_SECONDS: f64 = 0.7;

#[derive(Default)]
pub struct Guide {
    board: Board,
    rule: usize,
    chosen_at: Option<f64>,
}

impl DrawDialog for GuideDialog {
    type Widgets = Guide;

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, _: &mut (), widgets: &mut Guide) {
        let ctx = &ui.ctx().clone();
        let spelling = Spelling { style: Style::Short, ..scene.app.settings().spelling() };
        dialog(ctx, tr!("Guide to notation"), 810.0, |ui| {
            let closed = take_enter(ctx) || take_escape(ctx);
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(
                    vec2(810.0 - BOARD_SIDE - 20.0, 0.0),
                    egui::Layout::top_down(egui::Align::Min),
                    |ui| widgets.rules(ui, spelling),
                );
                ui.add_space(space::S);
                ui.vertical(|ui| widgets.example(ui, spelling));
            });
            button_row(ui, |ui| {
                if ui.add(primary_button(ui, tr!("Close"))).clicked() || closed {
                    scene.send(DialogCommand::Close);
                }
                ui.label(quiet(
                    ui,
                    tr!("Click a move to see it played. The Practice menu has exercises."),
                ));
            });
        });
    }
}

impl Guide {
    fn rules(&mut self, ui: &mut Ui, spelling: Spelling) {
        ui.set_min_width(ui.available_width());
        for (index, (rule, (position, played))) in
            GUIDE.iter().filter_map(|rule| Some((rule, rule.example()?))).enumerate()
        {
            ui.horizontal(|ui| {
                let text = notation::write(Ply::Move(played), Situation::of(&position), spelling);
                if chip(ui, &text, index == self.rule).clicked() {
                    (self.rule, self.chosen_at) = (index, None);
                }
                ui.add_space((68.0 - chip_width(ui, &text)).max(0.0));
                ui.add(
                    Label::new(
                        RichText::new(translated(rule.text)).font(theme::plain(size::SMALL)),
                    )
                    .wrap(),
                );
            });
        }
    }

    fn example(&mut self, ui: &mut Ui, spelling: Spelling) {
        let Some((before, played)) = GUIDE[self.rule].example() else { return };
        let now = ui.input(|input| input.time);
        let wait = *self.chosen_at.get_or_insert(now) + PAUSE_SECONDS - now;
        let position = if wait > 0.0 { before.clone() } else { Ply::Move(played).after(&before) };
        if wait > 0.0 {
            ui.ctx().request_repaint_after_secs(wait as f32);
        }
        let (_, room) = ui.allocate_space(vec2(BOARD_SIDE, BOARD_SIDE));
        let setting = Setting {
            last_move: Ply::Move(played).path().filter(|_| wait <= 0.0),
            ..Setting::still(position.board(), Color::White)
        };
        self.board.show_still(ui, board::largest_in(ui, room), &setting);
        ui.add(Label::new(quiet(ui, notation::in_words(Ply::Move(played), &before))).truncate());
        piece_letters(ui, spelling.language);
    }
}
