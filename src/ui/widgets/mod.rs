//! Small parts that several widgets share.

pub mod board;
pub mod fields;
pub mod shortcuts;

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Button, Color32, Context, FontId, Frame, Galley, Id, Key, Margin, Modal, Modifiers,
    Pos2, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::scene::Scene;
use super::theme::{self, RADIUS, palette};
use crate::app::Command;

pub fn quiet(ui: &Ui, text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::plain(12.0)).color(palette(ui).quiet_text)
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

/// One line of text, cut short with an ellipsis where it does not fit.
pub fn one_line(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

pub fn paint_line(ui: &Ui, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
    rect
}

/// A button for a command of the table, with its name and keys as the tooltip.
pub fn command_button(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    command: impl Into<Command>,
    button: Button<'_>,
) -> Response {
    let command = command.into();
    let mut response = ui.add_enabled(scene.app.can(&command), button);
    if let Some(listing) = command.listing() {
        response = response.on_hover_text(shortcuts::tooltip(ui.ctx(), listing));
    }
    if response.clicked() {
        scene.send(command);
    }
    response
}

pub fn primary_button(ui: &Ui, label: &str) -> Button<'static> {
    let palette = palette(ui);
    centred_button(RichText::new(label).color(palette.on_accent))
        .fill(palette.accent)
        .min_size(vec2(76.0, 28.0))
}

/// A move or a mark to pick.
pub fn chip(ui: &mut Ui, text: &str, chosen: bool) -> Response {
    let palette = palette(ui);
    let (fill, ink) = if chosen {
        (palette.accent, palette.on_accent)
    } else {
        (palette.accent_tint, palette.accent)
    };
    let galley = ui.painter().layout_no_wrap(text.into(), theme::bold(13.0), ink);
    let (rect, response) = ui.allocate_exact_size(vec2(chip_width(ui, text), 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, text));
    let outline = if response.hovered() || response.has_focus() {
        Stroke::new(1.5, palette.accent)
    } else {
        Stroke::NONE
    };
    ui.painter().rect(rect, RADIUS, fill, outline, StrokeKind::Inside);
    paint_line(ui, rect.center(), Align2::CENTER_CENTER, galley);
    response
}

pub fn chip_width(ui: &Ui, text: &str) -> f32 {
    let galley = ui.painter().layout_no_wrap(text.into(), theme::bold(13.0), Color32::PLACEHOLDER);
    (galley.size().x + if text.chars().count() > 2 { 18.0 } else { 11.0 }).max(28.0).ceil()
}

/// A row of options of which one is on. Returns the one that was chosen.
/// It is one stop for Tab, and the arrow keys change it.
pub fn switch<T: Copy>(ui: &mut Ui, options: &[(T, &str, bool)], option_size: Vec2) -> Option<T> {
    let palette = palette(ui);
    let size = vec2(option_size.x * options.len() as f32, option_size.y);
    let (track, whole) = ui.allocate_exact_size(size, Sense::focusable_noninteractive());
    let current = options.iter().position(|&(.., on)| on);
    whole.widget_info(|| {
        WidgetInfo::labeled(
            Role::RadioGroup,
            true,
            Vec::from_iter(options.iter().map(|o| o.1)).join(", "),
        )
    });
    let outline = if whole.has_focus() { Stroke::new(1.5, palette.accent) } else { Stroke::NONE };
    ui.painter().rect(track, RADIUS + 1, palette.button, outline, StrokeKind::Inside);
    let mut chosen = None;
    if whole.has_focus() {
        let arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(whole.id, arrows));
        ui.data_mut(|data| data.insert_temp(Id::unique(FOCUSED_SWITCH), whole.id));
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let steps = presses(Key::ArrowRight) + presses(Key::ArrowLeft) * (options.len() - 1);
        if steps > 0 {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            chosen = Some(options[current.map_or(0, |index| (index + steps) % options.len())].0);
        }
    }
    for (index, &(value, label, on)) in options.iter().enumerate() {
        let rect =
            Rect::from_min_size(track.min + vec2(option_size.x * index as f32, 0.0), option_size);
        let response = ui.interact(rect, whole.id.with(index), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, label));
        if on {
            ui.painter().rect_filled(rect.shrink(2.0), RADIUS - 1, palette.panel);
        }
        let font = if on { theme::bold(12.0) } else { theme::plain(12.0) };
        let ink = if on || response.hovered() { palette.text } else { palette.quiet_text };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, ink);
        chosen = chosen.or(response.clicked().then_some(value));
    }
    chosen
}

const FOCUSED_SWITCH: &str = "focused switch";

pub fn text_field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(Margin::symmetric(8, 6)).desired_width(f32::INFINITY)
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

/// Takes a press of Enter, unless it is meant for a button that has the focus.
pub fn take_enter(ctx: &Context) -> bool {
    let focused = ctx.memory(|memory| memory.focused());
    let for_a_button = focused.is_some() && !ctx.text_edit_focused() && !is_a_switch_focused(ctx);
    !for_a_button && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

pub fn take_escape(ctx: &Context) -> bool {
    ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}

/// A dialog inside the window.
pub fn dialog(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let style = ctx.global_style();
    let frame =
        Frame::popup(&style).inner_margin(20).corner_radius(style.visuals.window_corner_radius);
    Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(width);
        ui.label(RichText::new(title).heading());
        ui.add_space(6.0);
        contents(ui);
    });
}

/// The row of buttons at the foot of a dialog, added from the right.
pub fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(egui::Align::Center), buttons);
}

pub fn plain_button(label: &str) -> Button<'_> {
    centred_button(label).min_size(vec2(76.0, 28.0))
}

/// egui puts the text of a wide button at its left edge.
pub fn centred_button<'a>(text: impl Into<egui::WidgetText>) -> Button<'a> {
    Button::new((egui::Atom::grow(), text.into(), egui::Atom::grow())).gap(0.0)
}

/// A line that may hold figurines, which the font draws too small beside its letters.
pub fn with_figurines(ui: &Ui, text: &str, font: FontId, colour: Color32) -> Arc<Galley> {
    let is_figurine = |c| matches!(c, '♔'..='♟');
    let mut job = LayoutJob::default();
    for part in text.split_inclusive(is_figurine) {
        let (letters, figurine) = part.split_at(part.find(is_figurine).unwrap_or(part.len()));
        let format = |font_id| egui::TextFormat {
            valign: egui::Align::Center,
            ..egui::TextFormat::simple(font_id, colour)
        };
        job.append(letters, 0.0, format(font.clone()));
        if !figurine.is_empty() {
            job.append(figurine, 0.0, format(theme::plain(font.size * 1.35)));
        }
    }
    ui.painter().layout_job(job)
}

pub fn colour_image(pixels: &image::RgbaImage) -> egui::ColorImage {
    egui::ColorImage::from_rgba_unmultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        pixels,
    )
}

/// For a picture that is shown smaller than it is.
pub fn texture(ctx: &Context, pixels: &image::RgbaImage) -> egui::TextureHandle {
    let options = egui::TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    ctx.load_texture("picture", colour_image(pixels), options)
}

/// A drop-down list. Returns the option that was chosen.
pub fn chooser<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    now: T,
    options: &[(T, &str)],
) -> Option<T> {
    let shown = options.iter().find(|&&(value, _)| value == now).map_or("", |&(_, label)| label);
    let list = egui::ComboBox::from_id_salt(name)
        .width(width)
        .height(380.0)
        .truncate()
        .selected_text(shown);
    let list = list.show_ui(ui, |ui| {
        options
            .iter()
            .filter(|&&(value, label)| ui.selectable_label(value == now, label).clicked())
            .last()
            .map(|&(value, _)| value)
    });
    list.response.accessible_name(name);
    list.inner.flatten()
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

/// Has a screen reader read a widget out whenever its text changes.
pub fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

pub fn is_a_switch_focused(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused()).is_some_and(|focused| {
        Some(focused) == ctx.data(|data| data.get_temp(Id::unique(FOCUSED_SWITCH)))
    })
}

/// A switch between values that are compared.
pub fn pick<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    now: T,
    options: [(T, &str); N],
) -> Option<T> {
    if !label.is_empty() {
        ui.label(quiet(ui, label));
    }
    switch(
        ui,
        &options.map(|(value, label)| (value, label, value == now)),
        vec2(width / N as f32, 28.0),
    )
}
