//! Fields for text.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Id, Margin, Response, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use super::{focus_by_default, paint_icon};
use crate::ui::theme;
use crate::ui::theme::{palette, size};

/// PGN's limit for a tag's value.
const LONGEST_VALUE: usize = 255;

/// The fields of a dialog. Reaching one by keyboard selects its text, ready to be typed over.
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

pub fn text_field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(Margin::symmetric(8, 6)).desired_width(f32::INFINITY)
}

/// With a magnifying glass.
pub fn search_field(ui: &mut Ui, text: &mut String, id: Id, hint: &'static str) -> Response {
    let margin = Margin { left: 28, right: 6, top: 6, bottom: 6 };
    let room = ui.available_width() - margin.sum().x;
    let fits = super::text_width(ui, hint, theme::plain(size::BODY)) <= room;
    let hint = if fits { hint } else { tr!("Search") };
    let response = ui.add(text_field(text).id(id).margin(margin).hint_text(hint));
    let centre = response.rect.left_center() + vec2(15.0, 0.0);
    paint_icon(ui, centre, Icon::Search, size::BODY, palette(ui).quiet_text);
    response
}

/// Enter is left to the dialog, and Shift+Enter starts a new line.
pub fn lines(text: &mut String) -> TextEdit<'_> {
    let new_line = egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, egui::Key::Enter);
    TextEdit::multiline(text)
        .margin(Margin::symmetric(8, 6))
        .desired_width(f32::INFINITY)
        .return_key(new_line)
}

pub fn text_area_id() -> Id {
    Id::unique("text area")
}

/// A few lines of text, in which Enter means "done".
pub fn text_area(ui: &mut Ui, text: &mut String, name: &str, hint: &'static str) -> Response {
    let field = TextEdit::multiline(text)
        .id(text_area_id())
        .margin(Margin::symmetric(8, 6))
        .desired_width(f32::INFINITY)
        .desired_rows(3)
        .return_key(None)
        .hint_text(hint);
    focus_by_default(ui.ctx(), text_area_id());
    let scroll =
        egui::ScrollArea::vertical().id_salt(name).max_height(96.0).min_scrolled_height(96.0);
    scroll.show(ui, |ui| ui.add(field)).inner.accessible_name(name)
}
