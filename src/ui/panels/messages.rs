//! What the window tells and asks: the notice, the reader's remarks and the prompt.

use egui::{
    Align, Button, Context, Frame, Id, Label, Layout, Margin, RichText, ScrollArea, Ui, vec2,
};

use crate::app::{Command, Correction, Notice, Prompt, Tone};
use crate::notation::excerpt;
use crate::pgn::Severity;
use crate::ui::Scene;
use crate::ui::theme::{self, RADIUS, palette};
use crate::ui::widgets::{
    announce, button_row, chip, dialog, focus_by_default, plain_button, primary_button,
    put_caret_at_end, strong, take_enter, take_escape, text_field,
};

/// The notice, and what a correction is waiting for.
pub fn notice(ui: &mut Ui, scene: &mut Scene<'_>) {
    if let Some(notice) = &scene.app.notice {
        banner(ui, scene, notice, Command::DismissNotice);
    }
    if let Some(text) = scene.app.correction_prompt() {
        banner(ui, scene, &Notice::passing(text), Command::Correct(Correction::Cancel));
    }
}

/// The link between the two parts of a game in which an illegal move stood.
pub fn other_part(ui: &mut Ui, scene: &mut Scene<'_>) {
    let tags = scene.app.editor.game().tags();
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
                scene.send(Command::OtherPart);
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
                if notice
                    .action
                    .as_ref()
                    .is_some_and(|action| ui.add(link(action.label)).on_hover_text("F4").clicked())
                {
                    scene.send(Command::AcceptOffer);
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
    let remarks = scene.app.editor.remarks();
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

#[derive(Default)]
pub struct PromptDialog {
    /// The path being typed, for as long as a prompt asks for one.
    path: Option<String>,
}

impl PromptDialog {
    pub fn show(&mut self, ctx: &Context, scene: &mut Scene<'_>, prompt: &Prompt) {
        let mut answers: Vec<(&str, Command)> =
            prompt.answers.iter().map(|a| (a.label, a.command.clone())).collect();
        let mut chosen = None;
        dialog(ctx, &prompt.title, 440.0, |ui| {
            let entered = take_enter(ctx);
            ui.add(Label::new(&prompt.text).wrap());
            if let Some((purpose, start)) = &prompt.asks_for_path {
                let path = self.path.get_or_insert_with(|| {
                    put_caret_at_end(ctx, Id::unique("path"));
                    start.clone()
                });
                ui.add_space(4.0);
                focus_by_default(ctx, Id::unique("path"));
                ui.add(text_field(path).id(Id::unique("path"))).accessible_name("Path");
                answers.insert(0, ("OK", Command::UseTypedPath(purpose.clone(), path.clone())));
            }
            ui.add_space(12.0);
            button_row(ui, |ui| {
                for (index, (label, command)) in answers.iter().enumerate() {
                    let button =
                        if index == 0 { primary_button(ui, label) } else { plain_button(label) };
                    if ui.add(button).clicked() || (index == 0 && entered) {
                        chosen = Some(command.clone());
                    }
                }
            });
        });
        if let Some(command) = chosen.or_else(|| take_escape(ctx).then_some(Command::DismissPrompt))
        {
            self.path = None;
            scene.send(command);
        }
    }
}
