//! Buttons with words, icons or moves on them.

use egui::{
    Align2, Button, Color32, FontId, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};
use lucide_icons::Icon;
use scorebook_app::Command;

use super::{fitted_line, fitted_widths, paint_icon, paint_line, shortcuts, text_width};
use crate::ui::scene::Scene;
use crate::ui::theme::{self, CONTROL, RADIUS, palette, size, space};

/// A button for a command of the table, with its name and keys as the tooltip.
pub fn command_button(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    command: impl Into<Command>,
    button: impl egui::Widget,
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
    centred_button(RichText::new(label).font(theme::medium(size::BODY)).color(palette.on_accent))
        .fill(palette.accent)
        .min_size(vec2(76.0, CONTROL))
}

pub fn plain_button(label: &str) -> Button<'_> {
    centred_button(RichText::new(label).font(theme::medium(size::BODY)))
        .min_size(vec2(76.0, CONTROL))
}

/// egui puts the text of a wide button at its left edge.
pub fn centred_button<'a>(text: impl Into<egui::WidgetText>) -> Button<'a> {
    Button::new((egui::Atom::grow(), text.into(), egui::Atom::grow())).gap(0.0)
}

/// A move or a mark to pick.
pub fn chip(ui: &mut Ui, text: &str, chosen: bool) -> Response {
    let palette = palette(ui);
    let (fill, ink) = if chosen {
        (palette.accent, palette.on_accent)
    } else {
        (palette.accent_tint, palette.accent)
    };
    let galley = ui.painter().layout_no_wrap(text.into(), theme::bold(size::SMALL), ink);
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
    let galley =
        ui.painter().layout_no_wrap(text.into(), theme::bold(size::SMALL), Color32::PLACEHOLDER);
    (galley.size().x + if text.chars().count() > 2 { 18.0 } else { 11.0 }).max(28.0).ceil()
}

/// An icon, with words beside it. Where both do not fit, the words stay.
pub struct IconButton<'a> {
    icon: Icon,
    name: &'a str,
    words: &'a str,
    /// Without a width, it takes what it needs.
    size: Vec2,
    is_filled: bool,
    is_on: bool,
}

impl<'a> IconButton<'a> {
    /// The name is for screen readers.
    pub fn new(icon: Icon, name: &'a str) -> Self {
        Self { icon, name, words: "", size: Vec2::splat(CONTROL), is_filled: false, is_on: false }
    }

    pub fn with_words(icon: Icon, words: &'a str) -> Self {
        Self { words, size: vec2(0.0, CONTROL), ..Self::new(icon, words) }
    }

    /// Without its words where they would leave less than `kept` of the row.
    pub fn fitting(ui: &Ui, icon: Icon, words: &'a str, kept: f32) -> Self {
        let whole = Self::with_words(icon, words);
        if whole.width(ui) + kept <= ui.available_width() { whole } else { Self::new(icon, words) }
    }

    /// For a command of the table, which gives it its name.
    pub fn of(icon: Icon, command: &Command) -> Self {
        Self::new(icon, command.listing().map_or("", |listing| listing.label()))
    }

    /// Shorter words than its name.
    pub fn showing(self, words: &'a str) -> Self {
        Self { words, ..self }
    }

    pub fn sized(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    pub fn filled(self) -> Self {
        Self { is_filled: true, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }
}

impl IconButton<'_> {
    pub fn width(&self, ui: &Ui) -> f32 {
        if self.size.x > 0.0 {
            return self.size.x;
        }
        self.icon_side() + ICON_GAP + text_width(ui, self.words, self.font()) + 2.0 * space::S
    }

    fn font(&self) -> FontId {
        theme::medium(if (1.0..150.0).contains(&self.size.x) { size::SMALL } else { size::BODY })
    }

    fn icon_side(&self) -> f32 {
        if self.size.y > CONTROL { size::LARGE } else { size::TITLE }
    }
}

impl egui::Widget for IconButton<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (palette, width, side) = (palette(ui), self.width(ui), self.icon_side());
        let ink = if self.is_on { palette.accent } else { palette.text };
        let words = fitted_line(ui, self.words, self.font(), ink, width - space::XS);
        let is_cramped = (1.0..CRAMPED).contains(&self.size.x)
            || side + ICON_GAP + words.size().x + space::S > width;
        let icon_width = match self.words {
            "" => side,
            _ if is_cramped => 0.0,
            _ => side + ICON_GAP,
        };
        let content = vec2(icon_width + words.size().x, 0.0);
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.size.y), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.name));
        let fill = match (response.hovered(), self.is_on) {
            (true, _) => palette.button_hovered,
            (false, true) => palette.accent_tint,
            (false, false) if self.is_filled => palette.button,
            (false, false) => Color32::TRANSPARENT,
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        let content = Rect::from_center_size(rect.center(), content);
        if icon_width > 0.0 {
            paint_icon(ui, content.left_center() + vec2(side / 2.0, 0.0), self.icon, side, ink);
        }
        paint_line(ui, content.right_center(), Align2::RIGHT_CENTER, words);
        response
    }
}

/// A button narrower than this has no room for both an icon and words.
const CRAMPED: f32 = 104.0;
const ICON_GAP: f32 = 6.0;

/// Buttons that fill a row. They have one width, unless the words of one need more.
pub fn command_row<const N: usize>(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    buttons: [(Command, Icon, &str); N],
) {
    let room = ui.available_width() - space::XS * (N - 1) as f32;
    let needed = |words| text_width(ui, words, theme::medium(size::SMALL)) + space::S;
    let widths = buttons.each_ref().map(|(.., words)| (room / N as f32, needed(words)));
    let widths = fitted_widths(&widths, room);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        for ((command, icon, words), width) in buttons.into_iter().zip(widths) {
            let button = IconButton::with_words(icon, words).sized(vec2(width, CONTROL)).filled();
            command_button(ui, scene, command, button);
        }
    });
}
