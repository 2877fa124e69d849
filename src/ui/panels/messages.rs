//! What the window tells: the notices and the reader's remarks.

use egui::{Align, Button, Frame, Label, Layout, Margin, RichText, ScrollArea, Ui, vec2};

use crate::app::{Command, Correction, GamesCommand, MessageCommand, Notice, Tone};
use crate::notation::excerpt;
use crate::pgn::Severity;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette};
use crate::ui::widgets::{announce, chip, strong};

/// The notices, and what a correction is waiting for.
pub fn notices(ui: &mut Ui, scene: &mut Scene<'_>) {
    for notice in scene.app.notices() {
        banner(ui, scene, notice, MessageCommand::Dismiss(notice.id).into());
    }
    if let Some(text) = scene.app.correction_prompt() {
        banner(ui, scene, &Notice::passing(text), Command::Correct(Correction::Cancel));
    }
}

/// The link between the two parts of a game in which an illegal move stood.
pub fn other_part(ui: &mut Ui, scene: &mut Scene<'_>) {
    let tags = scene.app.editor().game().tags();
    let text = match tags.continues_after() {
        _ if tags.is_continued() => "After an illegal move, this goes on as another game.".into(),
        Some(illegal) => format!("This goes on after the illegal move {}.", excerpt(illegal)),
        None => return,
    };
    Frame::new().fill(palette(ui).backdrop).inner_margin(Margin::symmetric(14, 6)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(text).font(theme::plain(12.5)));
            if chip(ui, if tags.is_continued() { "Next part" } else { "Earlier part" }, false)
                .clicked()
            {
                scene.send(GamesCommand::OtherPart);
            }
        });
    });
}

fn banner(ui: &mut Ui, scene: &mut Scene<'_>, notice: &Notice, dismiss: Command) {
    let palette = palette(ui);
    let (fill, ink) = match notice.tone {
        Tone::Warning | Tone::Refusal => (palette.alarm_tint, palette.alarm),
        Tone::Passing | Tone::Standing => (palette.accent_tint, palette.accent),
    };
    let margin = Margin { left: 10, right: 2, top: 2, bottom: 2 };
    Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(margin).show(ui, |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 26.0),
            Layout::right_to_left(Align::Min),
            |ui| {
                let link = |text: &str| {
                    Button::new(strong(text, 12.5).color(ink)).frame_when_inactive(false)
                };
                if ui.add(link("×")).accessible_name("Dismiss").clicked() {
                    scene.send(dismiss);
                }
                if let Some(offer) = &notice.offer {
                    let mut button =
                        ui.add_enabled(scene.app.can(&offer.command), link(offer.label));
                    if scene.app.preferred_offer() == Some(notice.id) {
                        button = button.on_hover_text("F4");
                    }
                    if button.clicked() {
                        scene.send(MessageCommand::Accept(notice.id));
                    }
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    Frame::new().inner_margin(Margin::symmetric(0, 5)).show(ui, |ui| {
                        announce(&ui.add(
                            Label::new(RichText::new(&notice.text).font(theme::plain(12.5))).wrap(),
                        ));
                    });
                });
            },
        );
    });
}

/// What could not be read in the current game, with the line in the file.
pub fn remarks(ui: &mut Ui, scene: &Scene<'_>) {
    let remarks = scene.app.editor().remarks();
    if remarks.is_empty() {
        return;
    }
    let palette = palette(ui);
    let has_problem = remarks.iter().any(|remark| remark.severity != Severity::Note);
    let fill = if has_problem { palette.alarm_tint } else { palette.backdrop };
    Frame::new().fill(fill).inner_margin(Margin::symmetric(14, 8)).show(ui, |ui| {
        ScrollArea::vertical().id_salt("remarks").max_height(72.0).auto_shrink([false, true]).show(
            ui,
            |ui| {
                for line in remarks.iter().map(|remark| {
                    format!("Line {}, column {}: {}", remark.line, remark.column, remark.message)
                }) {
                    ui.add(Label::new(RichText::new(line).font(theme::plain(12.5))).wrap());
                }
            },
        );
    });
}
