//! The text fields of a dialog.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Id, Response, TextEdit, Ui};

use super::{focus_by_default, text_field};

/// PGN's limit for a tag's value.
const LONGEST_VALUE: usize = 255;

/// Reaching one by keyboard selects its text, ready to be typed over.
#[derive(Default)]
pub struct Fields {
    last_focused: Option<Id>,
}

impl Fields {
    /// Gives the focus to the first field, or back to the one that had it last.
    pub fn focus_first(&self, ctx: &Context, first: Id) {
        focus_by_default(ctx, self.last_focused.unwrap_or(first));
    }

    pub fn show(&mut self, ui: &mut Ui, text: &mut String, id: Id, hint: &str) -> Response {
        let length = text.chars().count();
        let reached =
            ui.memory(|memory| memory.has_focus(id)) && self.last_focused.replace(id) != Some(id);
        if reached {
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(length))));
            TextEdit::store_state(ui.ctx(), id, state);
        }
        let response = ui.add(
            text_field(text)
                .id(id)
                .hint_text(hint.to_owned())
                .char_limit(LONGEST_VALUE.max(length)),
        );
        if response.is_pointer_button_down_on() || response.clicked() {
            self.last_focused = Some(id);
        } else if reached {
            response.scroll_to_me(None);
        }
        response
    }
}
