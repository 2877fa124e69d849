//! Ways to choose: switches, tabs, drop-down lists and boxes to tick.

use egui::{
    Align2, Id, Key, Modifiers, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::focus::FOCUSED_SWITCH;
use super::{fitted_line, fitted_widths, paint_icon, paint_line, quiet, text_width};
use crate::ui::theme::{self, CONTROL, RADIUS, palette, size, space};

/// One option of a switch or a row of tabs.
pub struct Segment<'a, T> {
    pub value: T,
    pub is_on: bool,
    pub icon: Option<Icon>,
    pub words: &'a str,
    /// For screen readers, and as the tooltip of an icon without words.
    pub name: &'a str,
    /// Unless its words or those of a neighbour need more.
    pub width: f32,
}

impl<T> Segment<'_, T> {
    fn icon_width(&self) -> f32 {
        self.icon.map_or(0.0, |_| size::TEXT + if self.words.is_empty() { 0.0 } else { 6.0 })
    }
}

fn widths<T>(ui: &Ui, options: &[Segment<'_, T>], text_size: f32) -> Vec<f32> {
    let needed = |option: &Segment<'_, T>| {
        option.icon_width() + text_width(ui, option.words, theme::medium(text_size)) + space::M
    };
    let both = Vec::from_iter(options.iter().map(|option| (option.width, needed(option))));
    fitted_widths(&both, ui.available_width())
}

/// Lays the options out as one stop for Tab, which the arrow keys change. Returns the one that was chosen.
fn choose<T: Copy>(
    ui: &mut Ui,
    options: &[Segment<'_, T>],
    (height, text_size): (f32, f32),
    paint_track: impl FnOnce(&Ui, Rect),
    paint: impl Fn(&Ui, &Segment<'_, T>, &Response),
) -> Option<T> {
    let widths = widths(ui, options, text_size);
    let (track, whole) = ui
        .allocate_exact_size(vec2(widths.iter().sum(), height), Sense::focusable_noninteractive());
    let names = || Vec::from_iter(options.iter().map(|option| option.name)).join(", ");
    whole.widget_info(|| WidgetInfo::labeled(Role::RadioGroup, true, names()));
    paint_track(ui, track);
    let (current, mut chosen) = (options.iter().position(|option| option.is_on), None);
    if whole.has_focus() {
        let arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(whole.id, arrows));
        ui.data_mut(|data| data.insert_temp(Id::unique(FOCUSED_SWITCH), whole.id));
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let steps = presses(Key::ArrowRight) + presses(Key::ArrowLeft) * (options.len() - 1);
        if steps > 0 {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            chosen =
                Some(options[current.map_or(0, |index| (index + steps) % options.len())].value);
        }
    }
    let mut left = track.left();
    for (index, option) in options.iter().enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + widths[index], track.y_range());
        left = rect.right();
        let response = ui.interact(rect, whole.id.with(index), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, option.is_on, option.name)
        });
        paint(ui, option, &response);
        paint_face(ui, option, &response, text_size);
        chosen = chosen.or(response.clicked().then_some(option.value));
        if option.words.is_empty() {
            response.on_hover_text(option.name);
        }
    }
    chosen
}

fn paint_face<T>(ui: &Ui, option: &Segment<'_, T>, response: &Response, size: f32) {
    let ink =
        if option.is_on || response.hovered() { palette(ui).text } else { palette(ui).quiet_text };
    let icon_width = option.icon_width();
    let room = response.rect.width() - icon_width - space::XS;
    let words = fitted_line(ui, option.words, theme::medium(size), ink, room);
    let content =
        Rect::from_center_size(response.rect.center(), vec2(icon_width + words.size().x, 0.0));
    if let Some(icon) = option.icon {
        paint_icon(ui, content.left_center() + vec2(size::TEXT / 2.0, 0.0), icon, size::TEXT, ink);
    }
    paint_line(ui, content.right_center(), Align2::RIGHT_CENTER, words);
}

/// A row of options of which one is on.
pub fn segments<T: Copy>(ui: &mut Ui, options: &[Segment<'_, T>], height: f32) -> Option<T> {
    let track = |ui: &Ui, rect| _ = ui.painter().rect_filled(rect, RADIUS + 2, palette(ui).button);
    choose(ui, options, (height, text_size_for(height)), track, |ui, option, response| {
        if option.is_on {
            let outline = Stroke::new(1.0, palette(ui).button_hovered);
            ui.painter().rect(
                response.rect.shrink(2.0),
                RADIUS,
                palette(ui).raised,
                outline,
                StrokeKind::Inside,
            );
        }
    })
}

pub fn segments_width<T>(ui: &Ui, options: &[Segment<'_, T>], height: f32) -> f32 {
    widths(ui, options, text_size_for(height)).iter().sum()
}

fn text_size_for(height: f32) -> f32 {
    if height > CONTROL { size::BODY } else { size::SMALL }
}

pub fn tabs<T: Copy>(ui: &mut Ui, options: &[Segment<'_, T>], height: f32) -> Option<T> {
    choose(
        ui,
        options,
        (height, size::BODY),
        |_, _| {},
        |ui, option, response| {
            if option.is_on {
                let line = response.rect.with_min_y(response.rect.bottom() - 2.0);
                ui.painter().rect_filled(line.shrink2(vec2(space::XS, 0.0)), 0, palette(ui).accent);
            }
        },
    )
}

/// Segments of one size with words only: a value, its words, and whether it is on.
pub fn switch<T: Copy>(ui: &mut Ui, options: &[(T, &str, bool)], option_size: Vec2) -> Option<T> {
    let all = options.iter().map(|&(value, words, is_on)| Segment {
        value,
        is_on,
        icon: None,
        words,
        name: words,
        width: option_size.x,
    });
    segments(ui, &Vec::from_iter(all), option_size.y)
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
        vec2(width / N as f32, CONTROL),
    )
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
        .icon(chevron)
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

/// The arrow of a drop-down list.
pub fn chevron(ui: &Ui, rect: Rect, _: &egui::style::WidgetVisuals, _is_open: bool) {
    paint_icon(ui, rect.center(), Icon::ChevronDown, size::TEXT, palette(ui).text);
}

/// A box to tick. egui's own has a thin tick that hardly shows.
pub fn tick_box<'a>(is_ticked: &'a mut bool, words: impl Into<String>) -> impl egui::Widget + 'a {
    const SIDE: f32 = 17.0;
    let words = words.into();
    move |ui: &mut Ui| {
        let palette = palette(ui);
        let gap = if words.is_empty() { 0.0 } else { space::S };
        let room = if ui.layout().is_vertical() {
            ui.available_width() - SIDE - gap
        } else {
            f32::INFINITY
        };
        let line = ui.painter().layout(words.clone(), theme::plain(size::BODY), palette.text, room);
        let size =
            vec2(SIDE + gap + line.size().x, ui.spacing().interact_size.y.max(line.size().y));
        let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
        if response.clicked() {
            *is_ticked = !*is_ticked;
            response.mark_changed();
        }
        response.widget_info(|| {
            WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *is_ticked, &words)
        });
        let square = Align2::LEFT_CENTER.anchor_size(rect.left_center(), Vec2::splat(SIDE));
        if *is_ticked {
            ui.painter().rect_filled(square, 4, palette.accent);
            let tick = [vec2(-4.0, 0.0), vec2(-1.0, 3.0), vec2(4.0, -3.5)]
                .map(|step| square.center() + step);
            ui.painter().line(tick.into(), Stroke::new(2.0, palette.on_accent));
        } else {
            let rim = if response.hovered() { palette.accent } else { palette.quiet_text };
            ui.painter().rect(square, 4, palette.panel, Stroke::new(1.0, rim), StrokeKind::Inside);
        }
        paint_line(ui, rect.right_center(), Align2::RIGHT_CENTER, line);
        response
    }
}
