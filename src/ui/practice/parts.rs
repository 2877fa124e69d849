//! What all kinds of practice have beside the board.

use egui::{Frame, Id, Label, Margin, Panel, RichText, TextEdit, Ui, vec2};

use crate::ui::theme::{self, RADIUS, palette, size};
use crate::ui::widgets::{announce, focus_by_default, take_enter};

pub fn side_panel(ui: &Ui) -> Panel {
    let frame = Frame::new().fill(palette(ui).panel).inner_margin(Margin::symmetric(18, 14));
    let width = (ui.available_width() * 0.331).clamp(320.0, 460.0).round();
    Panel::right("exercise").exact_size(width).resizable(false).frame(frame)
}

/// Returns its text if that has changed, and whether Enter was pressed.
pub fn answer_field(ui: &mut Ui, typed: &str, takes_keys: bool) -> (Option<String>, bool) {
    let id = Id::unique("answer");
    if takes_keys {
        focus_by_default(ui.ctx(), id);
    }
    let is_entered = ui.memory(|memory| memory.has_focus(id)) && take_enter(ui.ctx());
    let mut text = typed.to_owned();
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .font(theme::bold(size::LARGE))
        .margin(vec2(10.0, 8.0))
        .desired_width(f32::INFINITY)
        .char_limit(24)
        .return_key(None);
    let hint = RichText::new(tr!("Your answer, then Enter")).font(theme::plain(size::BODY));
    ui.add(field.hint_text(hint)).accessible_name(tr!("Answer"));
    (Some(text).filter(|text| text != typed), is_entered)
}

/// `is_right` is `None` for what judges no answer.
pub fn feedback(ui: &mut Ui, text: &str, is_right: Option<bool>) {
    if text.is_empty() {
        return;
    }
    let (sign, fill) = match is_right {
        Some(true) => ("✓", palette(ui).accent_tint),
        Some(false) => ("✗", palette(ui).hint_tint),
        None => ("→", palette(ui).hint_tint),
    };
    Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        announce(&ui.add(Label::new(format!("{sign}  {text}")).wrap()));
    });
}
