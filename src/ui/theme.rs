//! Every colour, font, size and space, in light and dark.

use std::sync::Arc;

use egui::epaint::text::{FontTweak, VariationCoords};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, Ui, vec2,
};
use scorebook_app::BoardColours;
use scorebook_chess::game::Brush;
use scorebook_chess::notation::Nag;
use scorebook_publish::MARKS_FONT;

/// The sizes of type, in points.
pub mod size {
    pub const SMALL: f32 = 12.5;
    pub const BODY: f32 = 14.0;
    /// Moves and comments.
    pub const TEXT: f32 = 15.0;
    pub const TITLE: f32 = 16.0;
    pub const LARGE: f32 = 18.0;
    pub const HUGE: f32 = 24.0;
    /// A task in practice.
    pub const GIANT: f32 = 32.0;
}

/// Gaps and margins, in points.
pub mod space {
    pub const XS: f32 = 4.0;
    pub const S: f32 = 8.0;
    pub const M: f32 = 12.0;
    pub const L: f32 = 16.0;
    pub const XL: f32 = 24.0;
}

/// The height of a button, a switch or a field.
pub const CONTROL: f32 = 28.0;

pub struct Palette {
    pub panel: Color32,
    /// Behind the board, comments and fields.
    pub backdrop: Color32,
    pub gutter: Color32,
    pub line: Color32,
    pub button: Color32,
    pub button_hovered: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub accent_tint: Color32,
    pub alarm: Color32,
    pub alarm_tint: Color32,
    /// For what is only suggested.
    pub hint: Color32,
    pub hint_tint: Color32,
    /// The chosen part of a switch.
    pub raised: Color32,
    /// Tints a strip of handwriting, so that it does not glare in the dark.
    pub paper: Color32,
    /// For a good, a bad, a very bad, an interesting and a dubious move.
    marks: [Color32; 5],
}

impl Palette {
    /// For a mark that says how good a move is.
    pub fn mark(&self, quality: Nag) -> Color32 {
        self.marks[match quality {
            Nag::MISTAKE => 1,
            Nag::BLUNDER => 2,
            Nag::INTERESTING => 3,
            Nag::DUBIOUS => 4,
            _ => 0,
        }]
    }
}

/// The board looks the same in both themes.
pub fn badge_colour(quality: Nag) -> Color32 {
    LIGHT.mark(quality)
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const fn translucent(rgb: u32, alpha: u8) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}

const LIGHT: Palette = Palette {
    panel: hex(0xffffff),
    backdrop: hex(0xf6f3ec),
    gutter: hex(0xfaf8f4),
    line: hex(0xe8e3d8),
    button: hex(0xf0ece3),
    button_hovered: hex(0xe5dfd2),
    text: hex(0x26231f),
    quiet_text: hex(0x646057),
    accent: hex(0x2e6f4e),
    on_accent: hex(0xffffff),
    accent_tint: hex(0xe3efe6),
    alarm: hex(0xb02e20),
    alarm_tint: hex(0xfbebe7),
    hint: hex(0x855400),
    hint_tint: hex(0xfdf1d0),
    raised: hex(0xffffff),
    paper: hex(0xffffff),
    marks: [hex(0x23744a), hex(0x9c5000), hex(0xb02e20), hex(0x853ba0), hex(0x1c60a8)],
};

const DARK: Palette = Palette {
    panel: hex(0x262421),
    backdrop: hex(0x1b1a18),
    gutter: hex(0x22201d),
    line: hex(0x393631),
    button: hex(0x36332e),
    button_hovered: hex(0x45413a),
    text: hex(0xece8df),
    quiet_text: hex(0xb6b0a4),
    accent: hex(0x7cc49b),
    on_accent: hex(0x10231a),
    accent_tint: hex(0x2a3d32),
    alarm: hex(0xf49a8c),
    alarm_tint: hex(0x432925),
    hint: hex(0xf0c060),
    hint_tint: hex(0x3a301a),
    raised: hex(0x1f1d1b),
    paper: hex(0xd6d1c6),
    marks: [hex(0x7cd0a0), hex(0xf2b060), hex(0xf49a8c), hex(0xd8a6f0), hex(0x8cbcf4)],
};

/// The light squares and the dark ones.
pub fn square_colours(colours: BoardColours) -> [Color32; 2] {
    match colours {
        BoardColours::Brown => [0xf0d9b5, 0xb58863],
        BoardColours::Green => [0xeeeed2, 0x7fa066],
        BoardColours::Blue => [0xdee3e6, 0x8ca2ad],
        BoardColours::Grey => [0xe4e2de, 0x9c9993],
    }
    .map(hex)
}

/// Dark on either square, since a light ink would be too faint on the dark ones.
pub const COORDINATES: Color32 = hex(0x1f1c19);
/// Behind a piece that is not on the board.
pub const TILE: Color32 = hex(0xf0d9b5);
pub const LAST_MOVE: Color32 = translucent(0x9bc700, 105);
pub const SELECTION: Color32 = translucent(0x14551e, 128);
pub const CHECK: Color32 = hex(0xf01e10);
pub const VEIL: Color32 = translucent(0x1b1a18, 165);
pub const TYPED_ARROW: Color32 = translucent(0x15781b, 140);
pub const FORK_ARROW: Color32 = translucent(0x3a4a5c, 150);
pub const BETTER_ARROW: Color32 = translucent(0x15781b, 170);
pub const BAD_ARROW: Color32 = translucent(0xb02e20, 120);
pub const ENGINE_ARROW: Color32 = translucent(0x0a46b4, 130);
/// On a picture of a sheet.
pub const CURRENT_CELL: Color32 = hex(0x1d8a52);
pub const DOUBTFUL_CELL: Color32 = hex(0xd98e04);
pub const WHITE_SIDE: Color32 = hex(0xfdfbf5);
pub const BLACK_SIDE: Color32 = hex(0x33302c);

pub fn brush_colour(brush: Brush) -> Color32 {
    let [red, green, blue, opacity] = brush.colour();
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

pub const RADIUS: u8 = 6;

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// For buttons, and for the moves of a variation.
pub fn medium(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("medium".into()))
}

/// A family of its own, since Inter uses some of the same private characters.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(Theme::Light, |style| adapt(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| adapt(style, &DARK));
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let mut add = |name: String, data| {
        fonts.font_data.insert(name.clone(), Arc::new(data));
        name
    };
    let marks = add("Marks".into(), FontData::from_static(MARKS_FONT));
    // DejaVu has the figurines and the symbols that Inter lacks.
    let symbols = add("DejaVu Sans".into(), FontData::from_static(dejavu::sans::regular()));
    let lucide = add("Lucide".into(), FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES));
    let families =
        [(plain(1.0), 400.0), (medium(1.0), 490.0), (bold(1.0), 660.0)].map(|(font, weight)| {
            let tweak = FontTweak {
                coords: VariationCoords::new([(b"wght", weight)]),
                ..FontTweak::default()
            };
            let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
            (
                font.family,
                vec![add(format!("Inter {weight}"), inter), marks.clone(), symbols.clone()],
            )
        });
    for (family, own) in families.into_iter().chain([(icons(1.0).family, vec![lucide])]) {
        fonts.families.insert(family, [own, fallbacks.clone()].concat());
    }
    fonts
}

fn adapt(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, plain(size::SMALL)),
        (TextStyle::Body, plain(size::BODY)),
        (TextStyle::Button, plain(size::BODY)),
        (TextStyle::Heading, bold(size::LARGE)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(space::S, 6.0);
    style.spacing.button_padding = vec2(space::M, 5.0);
    style.spacing.interact_size.y = 26.0;
    style.spacing.scroll.fade.size = 6.0;
    // The band pulls a list that has grown and jumped back towards where it ended before.
    style.spacing.scroll.kinetic.rubber_band = false;
    style.spacing.menu_margin = Margin::same(6);

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(40) };
    visuals.extreme_bg_color = palette.backdrop;
    visuals.weak_text_color = Some(palette.quiet_text);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.25);
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    // A blinking cursor would keep the idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.text);

    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, palette.panel, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, palette.button, Stroke::NONE),
        (&mut widgets.hovered, palette.button_hovered, Stroke::NONE),
        (&mut widgets.open, palette.button_hovered, Stroke::NONE),
        (&mut widgets.active, palette.button_hovered, Stroke::new(1.5, palette.accent)),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, outline);
        state.fg_stroke = Stroke::new(1.0, palette.text);
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
    // The handle of a scroll bar, which would otherwise hardly show.
    widgets.inactive.bg_fill = palette.panel.lerp_to_gamma(palette.quiet_text, 0.3);
    widgets.hovered.bg_fill = widgets.inactive.bg_fill;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(one: Color32, other: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5_to_1() {
        let mut pairs = Vec::new();
        for p in [&LIGHT, &DARK] {
            for fill in
                [p.panel, p.backdrop, p.gutter, p.button, p.accent_tint, p.alarm_tint, p.hint_tint]
            {
                pairs.extend(
                    [p.text, p.quiet_text, p.accent, p.alarm, p.hint].map(|ink| (ink, fill)),
                );
            }
            pairs.extend(
                [p.panel, p.accent_tint, p.button]
                    .into_iter()
                    .flat_map(|fill| p.marks.map(|ink| (ink, fill))),
            );
            pairs.extend(p.marks.map(|fill| (p.panel, fill)));
            pairs.extend([(p.on_accent, p.accent), (p.panel, p.alarm), (p.text, p.line)]);
            pairs.extend([p.text, p.quiet_text, p.accent].map(|ink| (ink, p.button_hovered)));
        }
        for colours in
            [BoardColours::Brown, BoardColours::Green, BoardColours::Blue, BoardColours::Grey]
        {
            pairs.extend(
                square_colours(colours)
                    .into_iter()
                    .flat_map(|square| [square, square.blend(LAST_MOVE)])
                    .map(|fill| (COORDINATES, fill)),
            );
        }
        pairs.retain(|&(ink, fill)| contrast(ink, fill) < 4.5);
        assert_eq!(pairs, []);
    }
}
