//! The choice of style, piece letters and habits, with a sample of each.

use egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use scorebook_app::{DialogCommand, NotationDialog, SettingsCommand};
use scorebook_chess::notation::{Habits, Language, Spelling, Style};
use scorebook_text::capitalised;

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{RADIUS, palette, size, space};
use crate::ui::widgets::{
    button_row, dialog, fitted_line, one_line, paint_line, primary_button, quiet, switch,
    take_enter, take_escape,
};

const WIDTH: f32 = 800.0;

impl DrawDialog for NotationDialog {
    type Widgets = ();

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, _: &mut (), _: &mut ()) {
        let ctx = &ui.ctx().clone();
        let now = scene.app.settings().spelling();
        dialog(ctx, tr!("Notation"), WIDTH, |ui| {
            let closed = take_enter(ctx) || take_escape(ctx);
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            let mut chosen = None;
            for style in Style::ALL {
                let spelling = Spelling { style, ..now };
                if option(
                    ui,
                    style.name(),
                    &scorebook_chess::notation::sample(spelling),
                    style == now.style,
                    WIDTH,
                    120.0,
                ) {
                    chosen = Some(spelling);
                }
            }
            heading(ui, tr!("Piece letters, also for typing"));
            for row in Language::by_name().chunks(4) {
                ui.horizontal(|ui| {
                    for &language in row {
                        if option(
                            ui,
                            language.name(),
                            &language.sample(),
                            language == now.language,
                            WIDTH / 4.0,
                            116.0,
                        ) {
                            chosen = Some(Spelling { language, ..now });
                        }
                    }
                });
            }
            heading(ui, tr!("Ways of writing"));
            if let Some(habits) = habits(ui, now.habits) {
                chosen = Some(Spelling { habits, ..now });
            }
            scene.send_all(chosen.map(SettingsCommand::Spelling));
            ui.add_space(space::M);
            button_row(ui, |ui| {
                if ui.add(primary_button(ui, tr!("Done"))).clicked() || closed {
                    scene.send(DialogCommand::Close);
                }
                ui.add_space(space::M);
                ui.label(quiet(ui, tr!("Saved PGN is always in English short algebraic.")));
            });
        });
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(space::M);
    ui.label(quiet(ui, text));
    ui.add_space(space::XS);
}

/// One of a set, with its sample beside it. Says whether it was clicked.
fn option(ui: &mut Ui, name: &str, sample: &str, on: bool, width: f32, sample_x: f32) -> bool {
    let palette = palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 25.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, name));
    let (fill, ink, quiet_ink) = match (on, response.hovered()) {
        (true, _) => (palette.accent, palette.on_accent, palette.on_accent),
        (false, true) => (palette.backdrop, palette.text, palette.quiet_text),
        (false, false) => (palette.panel, palette.text, palette.quiet_text),
    };
    let outline = if response.has_focus() { Stroke::new(1.5, palette.text) } else { Stroke::NONE };
    ui.painter().rect(Rect::shrink(rect, 0.5), RADIUS, fill, outline, StrokeKind::Inside);
    let name = fitted_line(ui, &capitalised(name), theme::plain(size::BODY), ink, sample_x - 12.0);
    paint_line(ui, rect.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, name);
    let sample = one_line(
        ui,
        sample,
        theme::plain(if width < WIDTH { size::SMALL } else { size::BODY }),
        quiet_ink,
        width - sample_x - 4.0,
    );
    paint_line(ui, rect.left_center() + vec2(sample_x, 0.0), Align2::LEFT_CENTER, sample);
    response.clicked()
}

fn habits(ui: &mut Ui, now: Habits) -> Option<Habits> {
    let pairs = [
        [
            (Habits { castling_zeros: false, ..now }, "O-O"),
            (Habits { castling_zeros: true, ..now }, "0-0"),
        ],
        [
            (Habits { equals_sign: true, ..now }, "a8=Q"),
            (Habits { equals_sign: false, ..now }, "a8Q"),
        ],
        [
            (Habits { en_passant_shown: false, ..now }, "exd6"),
            (Habits { en_passant_shown: true, ..now }, "exd6 e.p."),
        ],
    ];
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for pair in pairs {
            chosen = switch(
                ui,
                &pair.map(|(habits, label)| (habits, label, habits == now)),
                vec2(80.0, 28.0),
            )
            .or(chosen);
        }
    });
    chosen
}
