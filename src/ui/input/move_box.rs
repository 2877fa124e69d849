//! The box that moves are typed into, with the moves that still fit.

use egui::{
    Align, Align2, Color32, Frame, Id, Label, LayerId, Layout, Order, Rect, RichText, Role, Sense,
    Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use scorebook_app::{Correction, InputCommand, Preview, RecordingState, SideCommand};
use scorebook_chess::game::NodeId;
use scorebook_chess::notation::{self, in_words, move_number, move_number_after, plies_before};

use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{RADIUS, palette, size, space};
use crate::ui::widgets::{
    announce, chip, chip_width, focus_by_default, one_line, put_caret_at_end, quiet, take_enter,
    take_escape, take_typing, text_width,
};

pub const HEIGHT: f32 = 36.0;
const CHIP_GAP: f32 = 5.0;

pub fn id() -> Id {
    Id::unique("move box")
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) {
    let (app, palette) = (scene.app, palette(ui));
    let game = app.shown().game();
    let number = match app.recording_state() {
        // What is typed goes to the end of the game, wherever the board is.
        Some(RecordingState::LookingBack | RecordingState::Stuck) => {
            let pending = game.unplaced_moves().map_or(0, |(_, pending)| pending.moves().count());
            move_number_after(
                plies_before(&game[game.line_end(NodeId::ROOT)].position) + pending as u64,
            )
        }
        _ => move_number(app.gap().as_ref().map_or(app.shown().position(), |gap| gap.position())),
    };
    let preview = app.preview();
    if takes_keys {
        take_keys(ui, scene);
    }
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let (fill, outline) = match (&preview.refusal, ui.memory(|memory| memory.has_focus(id()))) {
        (Some(_), _) => (palette.alarm_tint, palette.alarm),
        (None, true) => (palette.panel, palette.accent),
        (None, false) => (palette.panel, palette.line),
    };
    ui.painter().rect(rect, 8, fill, Stroke::new(1.5, outline), StrokeKind::Inside);
    let (words, is_about_the_text) = caption(scene, &preview);
    let inside = Rect::from_min_max(rect.min + vec2(12.0, 2.0), rect.max - vec2(8.0, 2.0));
    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(inside).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = CHIP_GAP;
    ui.label(RichText::new(number).font(theme::plain(size::TEXT)).color(palette.quiet_text));

    if app.input().typed().is_empty() {
        put_caret_at_end(ui.ctx(), id());
    }
    let mut text = app.input().typed().to_owned();
    let typed_width =
        ui.painter().layout_no_wrap(text.clone(), theme::bold(size::TEXT), palette.text).size().x;
    // The recording view gives no hints.
    let room = if app.recording().is_some() {
        0.0
    } else {
        ui.available_width() - (typed_width + 18.0).min(110.0)
    };
    let field_start = ui.cursor().left();
    let chips = Chips::fitting(ui, scene, &preview, room);
    // Where only one fits, the last move in words says more than the hint.
    let hint = app.shown().typing_hint(app.settings().language);
    let words_width = text_width(ui, &words, theme::plain(size::SMALL));
    let field_width = inside.right() - field_start;
    let hint_width = text_width(ui, &hint, theme::plain(size::BODY)) + space::M;
    let hides_the_hint = (field_width - hint_width..field_width - space::M).contains(&words_width)
        && !words.is_empty();
    let field = TextEdit::singleline(&mut text)
        .id(id())
        .font(theme::bold(size::TEXT))
        .hint_text(
            RichText::new(if hides_the_hint { "" } else { &hint }).font(theme::plain(size::BODY)),
        )
        .frame(Frame::NONE)
        .return_key(None)
        .align(egui::Align2::LEFT_CENTER)
        .desired_width(ui.available_width() - chips.width);
    ui.add(field).accessible_name(tr!("Move"));
    if text != app.input().typed() {
        scene.send(InputCommand::Type(text));
    }
    chips.show(ui, scene, &preview);
    let free = field_width
        - match app.input().typed() {
            "" if !hides_the_hint => hint_width,
            _ => typed_width + space::M,
        };
    if is_about_the_text
        && (!chips.texts.is_empty() || preview.meant.is_none() || words_width > free)
    {
        bubble(
            ui,
            rect,
            words,
            if preview.meant.is_some() { palette.accent } else { palette.alarm },
        );
    } else if !words.is_empty() {
        let line = one_line(ui, &words, theme::plain(size::SMALL), palette.quiet_text, free);
        let place = Align2::RIGHT_CENTER.anchor_size(inside.right_center(), line.size());
        if (app.input().typed().is_empty() || is_about_the_text) && !line.elided {
            ui.painter().galley(place.min, line, palette.quiet_text);
        }
        let response = ui.interact(place, id().with("words"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        announce(&response);
    }
}

/// Why the text is refused, or the move in words. Also says whether that is about the typed text.
fn caption(scene: &Scene<'_>, preview: &Preview) -> (String, bool) {
    let editor = scene.app.shown();
    match (&preview.refusal, preview.meant) {
        (_, Some(ply)) => (in_words(ply, editor.position()), true),
        (Some(refusal), None) => (refusal.clone(), true),
        (None, None)
            if scene.app.gap().is_some()
                || matches!(
                    scene.app.recording_state(),
                    Some(RecordingState::LookingBack | RecordingState::Stuck)
                ) =>
        {
            (String::new(), false)
        }
        (None, None) => (editor.move_in_words().unwrap_or_default(), false),
    }
}

/// Floats above the box, so that the moves stay where they are.
fn bubble(ui: &Ui, field: Rect, words: String, ink: Color32) {
    const PADDING: Vec2 = vec2(10.0, 5.0);
    let text = ui.painter().layout(
        words.clone(),
        theme::plain(size::BODY),
        ink,
        field.width() - 2.0 * PADDING.x,
    );
    let rect = Align2::LEFT_BOTTOM.anchor_size(
        field.left_top() - vec2(0.0, 2.0),
        vec2(field.width(), text.size().y + 2.0 * PADDING.y),
    );
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, id()));
    painter.rect(
        rect,
        RADIUS,
        palette(ui).panel,
        Stroke::new(1.0, palette(ui).line),
        StrokeKind::Inside,
    );
    painter.galley(rect.min + PADDING, text, ink);
    let response = ui.interact(rect, id().with("words"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    announce(&response);
}

pub fn take_keys(ui: &Ui, scene: &mut Scene<'_>) {
    let ctx = ui.ctx();
    take_typing(ctx, id());
    focus_by_default(ctx, id());
    if ctx.memory(|memory| memory.has_focus(id())) && !scene.app.typed().is_empty() {
        if take_enter(ctx) {
            scene.send(InputCommand::Submit);
        } else if take_escape(ctx) {
            scene.send(InputCommand::Cancel);
        }
    } else if scene.app.side_board().is_some() && !egui::Popup::is_any_open(ctx) && take_escape(ctx)
    {
        scene.send(SideCommand::Return);
    } else if (scene.app.correction_prompt().is_some() || scene.app.recording().is_some())
        && take_escape(ctx)
    {
        scene.send(Correction::Cancel);
    }
}

/// As many of the fitting moves as there is room for, the chosen one among them.
#[derive(Default)]
struct Chips {
    first: usize,
    texts: Vec<String>,
    width: f32,
}

impl Chips {
    const COUNT_WIDTH: f32 = 26.0;

    fn fitting(ui: &Ui, scene: &Scene<'_>, preview: &Preview, room: f32) -> Self {
        let spelled = |&ply| {
            notation::write(
                ply,
                scene.app.shown().situation(),
                scene.app.settings().brief_spelling(),
            )
        };
        let all: Vec<String> = preview.fitting.iter().map(spelled).collect();
        let chosen =
            preview.fitting.iter().position(|&ply| Some(ply) == preview.meant).unwrap_or(0);
        let width_of = |texts: &[String]| {
            let count = if texts.len() < all.len() { Self::COUNT_WIDTH + CHIP_GAP } else { 0.0 };
            count + texts.iter().map(|text| chip_width(ui, text) + CHIP_GAP).sum::<f32>()
        };
        let longest_from = |first: usize| {
            (first + 1..=all.len()).rev().find(|&end| width_of(&all[first..end]) <= room)
        };
        let shown = (0..=chosen)
            .find_map(|first| Some(first..longest_from(first).filter(|&end| end > chosen)?));
        shown.map_or_else(Self::default, |range| Self {
            first: range.start,
            width: width_of(&all[range.clone()]),
            texts: all[range].to_vec(),
        })
    }

    fn show(&self, ui: &mut Ui, scene: &mut Scene<'_>, preview: &Preview) {
        for (text, &ply) in self.texts.iter().zip(&preview.fitting[self.first..]) {
            if chip(ui, text, preview.meant == Some(ply)).clicked() {
                scene.send(InputCommand::Pick(ply));
            }
        }
        let hidden = preview.fitting.len() - self.texts.len();
        if hidden > 0 && !self.texts.is_empty() {
            ui.add(Label::new(quiet(ui, format!("+{hidden}"))).extend());
        }
    }
}
