//! A question that must be answered before anything else.

use egui::{Context, Id, Label};
use scorebook_app::{MessageCommand, Prompt};

use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::{
    button_row, dialog, focus_by_default, plain_button, primary_button, put_caret_at_end,
    take_enter, take_escape, text_field,
};

pub fn show(ctx: &Context, scene: &mut Scene<'_>, prompt: &Prompt) {
    let answer =
        |(index, &(label, _)): (usize, &(&'static str, _))| (label, MessageCommand::Answer(index));
    let mut answers = Vec::from_iter(prompt.answers.iter().enumerate().map(answer));
    answers.push((prompt.way_out(), MessageCommand::DismissPrompt));
    let mut chosen = None;
    dialog(ctx, &prompt.title, 440.0, |ui| {
        let entered = take_enter(ctx);
        ui.add(Label::new(&prompt.text).wrap());
        if let Some((_, typed)) = &prompt.asks_for_path {
            let (mut path, id) = (typed.clone(), Id::unique("path"));
            if ctx.read_response(id).is_none() {
                put_caret_at_end(ctx, id);
            }
            ui.add_space(space::XS);
            focus_by_default(ctx, id);
            ui.add(text_field(&mut path).id(id)).accessible_name(tr!("Path"));
            scene.send_all((path != *typed).then_some(MessageCommand::TypePath(path)));
            answers.insert(0, (tr!("OK"), MessageCommand::AnswerWithPath));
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
        scene.send(command);
    }
}
