//! Writes the comment on a move. Every key goes straight into the game.

use egui::{Align, Context, Key, KeyboardShortcut, Label, Layout, Margin, Modifiers, TextEdit, Ui};
use scorebook_app::{App, Field, InputCommand};
use scorebook_chess::game::{NodeId, Slot};
use scorebook_store::GameId;

use crate::ui::scene::Scene;
use crate::ui::theme::{self, size, space};
use crate::ui::widgets::{
    button_row, focus_by_default, is_breaking_a_line, primary_button, put_caret_at_end, quiet,
    take_enter, take_escape, take_typing, text_area_id,
};

#[derive(Default)]
pub struct CommentEditor {
    edited: Option<(GameId, NodeId, Slot)>,
    /// As it was typed. The game keeps no trailing space or empty paragraph.
    text: String,
}

impl CommentEditor {
    /// Call it in every frame, also while no comment is edited.
    pub fn refresh(&mut self, ctx: &Context, app: &App) {
        let edited = match app.input().field() {
            Field::Comment(anchor, slot) => Some((anchor.game_id, anchor.node, *slot)),
            _ => None,
        };
        if std::mem::replace(&mut self.edited, edited) != edited
            && let Some((_, id, slot)) = edited
        {
            put_caret_at_end(ctx, text_area_id());
            self.text = app.editor().game().comment(id, slot).paragraphs();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) {
        let Some((_, id, slot)) = self.edited else { return };
        let ctx = &ui.ctx().clone();
        let is_done =
            takes_keys && ((!is_breaking_a_line(ctx) && take_enter(ctx)) || take_escape(ctx));
        if takes_keys {
            take_typing(ctx, text_area_id());
            focus_by_default(ctx, text_area_id());
        }
        let hint = match (
            scene.app.editor().game().numbered(id, scene.app.settings().brief_spelling()),
            slot,
        ) {
            (Some(text), Slot::After) => tr!("Write a comment on {text}", text),
            (Some(text), Slot::Before) => tr!("Write a comment before {text}", text),
            (None, _) => tr!("Write a comment before the first move").into(),
        };
        ui.spacing_mut().item_spacing.y = space::XS;
        let field = TextEdit::multiline(&mut self.text)
            .id(text_area_id())
            .font(theme::plain(size::TEXT))
            .margin(Margin::symmetric(6, 6))
            .desired_width(f32::INFINITY)
            .desired_rows(2)
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
            .hint_text(hint);
        if ui.add(field).accessible_name(tr!("Comment")).changed() {
            scene.send(InputCommand::TypeComment(self.text.clone()));
        }
        let advice = match self.text.contains(['{', '}']) {
            true => tr!("Braces are saved as round brackets."),
            false => tr!("Shift+Enter starts a paragraph."),
        };
        button_row(ui, |ui| {
            if ui.add(primary_button(ui, tr!("Done"))).clicked() || is_done {
                scene.send(InputCommand::Cancel);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(quiet(ui, advice)).truncate())
            });
        });
    }
}
