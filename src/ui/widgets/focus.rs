//! Where the keys go.

use egui::{Context, Event, Id, Key, Modifiers, Stroke, StrokeKind, Ui};

use crate::ui::theme::{RADIUS, palette};

pub(super) const FOCUSED_SWITCH: &str = "focused switch";

/// For a field whose text was just put there by the program.
pub fn put_caret_at_end(ctx: &Context, id: Id) {
    ctx.data_mut(|data| data.remove::<egui::text_edit::TextEditState>(id));
}

/// Gives a field the focus unless something else has it. Call it before the field is shown.
pub fn focus_by_default(ctx: &Context, id: Id) {
    if ctx.memory(|memory| memory.focused().is_none()) && !egui::Popup::is_any_open(ctx) {
        ctx.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Lets typing land in a field without a click, even from a button that has the focus.
pub fn take_typing(ctx: &Context, id: Id) {
    let is_typing = |event: &Event| matches!(event, Event::Text(text) if text != " ");
    if !ctx.text_edit_focused() && ctx.input(|input| input.events.iter().any(is_typing)) {
        egui::Popup::close_all(ctx);
        ctx.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Takes a press of Enter, unless it is meant for a button that has the focus.
pub fn take_enter(ctx: &Context) -> bool {
    let focused = ctx.memory(|memory| memory.focused());
    let for_a_button = focused.is_some() && !ctx.text_edit_focused() && !is_a_switch_focused(ctx);
    !for_a_button && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

pub fn take_escape(ctx: &Context) -> bool {
    ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}

/// Shows where the keys go, the same way for every widget but a text field, which has its own outline.
pub fn ring_the_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).filter(|_| !ui.ctx().text_edit_focused());
    if let Some(widget) = focused
        .and_then(|id| ui.ctx().read_response(id))
        .filter(|widget| widget.interact_rect.is_positive())
    {
        ui.ctx().layer_painter(widget.layer_id).rect_stroke(
            widget.interact_rect.expand(1.0),
            RADIUS + 1,
            Stroke::new(2.0, palette(ui).text),
            StrokeKind::Outside,
        );
    }
}

/// For a widget that has the focus, and uses the arrow keys as a switch does.
pub fn keep_the_arrows(ctx: &Context, id: Id) {
    ctx.data_mut(|data| data.insert_temp(Id::unique(FOCUSED_SWITCH), id));
}

pub fn is_a_switch_focused(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused()).is_some_and(|focused| {
        Some(focused) == ctx.data(|data| data.get_temp(Id::unique(FOCUSED_SWITCH)))
    })
}

/// Shift+Enter, which egui would also take for a plain Enter.
pub fn is_breaking_a_line(ctx: &Context) -> bool {
    let breaks = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if modifiers.shift);
    ctx.input(|input| input.events.iter().any(breaks))
}
