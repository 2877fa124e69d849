//! A question that must be answered before anything else.

use egui::{Context, Id, Label};
use scorebook_app::{MessageCommand, Prompt};

use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::{
    button_row, dialog, focus_by_default, plain_button, primary_button, put_caret_at_end,
    take_enter, take_escape, text_field,
};

#[derive(Default)]
pub struct PromptDialog {
    /// The path being typed, for as long as a prompt asks for one.
    path: Option<String>,
}

impl PromptDialog {
    pub fn show(&mut self, ctx: &Context, scene: &mut Scene<'_>, prompt: &Prompt) {
        let answer = |(index, &(label, _)): (usize, &(&'static str, _))| {
            (label, MessageCommand::Answer(index))
        };
        let mut answers = Vec::from_iter(prompt.answers.iter().enumerate().map(answer));
        answers.push((prompt.way_out(), MessageCommand::DismissPrompt));
        let mut chosen = None;
        dialog(ctx, &prompt.title, 440.0, |ui| {
            let entered = take_enter(ctx);
            ui.add(Label::new(&prompt.text).wrap());
            if let Some((_, start)) = &prompt.asks_for_path {
                let path = self.path.get_or_insert_with(|| {
                    put_caret_at_end(ctx, Id::unique("path"));
                    start.clone()
                });
                ui.add_space(space::XS);
                focus_by_default(ctx, Id::unique("path"));
                ui.add(text_field(path).id(Id::unique("path"))).accessible_name(tr!("Path"));
                answers.insert(0, ("OK", MessageCommand::AnswerWithPath(path.clone())));
            }
            ui.add_space(space::M);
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
        if let Some(command) =
            chosen.or_else(|| take_escape(ctx).then_some(MessageCommand::DismissPrompt))
        {
            self.path = None;
            scene.send(command);
        }
    }
}
