//! A player's name, rating and clock.

use egui::{Align2, Context, Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use scorebook_app::{DialogCommand, DialogKind};
use scorebook_chess::game::{ClockTime, material_lead};
use scorebook_chess::notation::{role_label, side_label, side_name};
use shakmaty::{Color, Position};

use super::game_header;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette, size, space};
use crate::ui::widgets::board::paint_small_piece;
use crate::ui::widgets::{one_line, paint_line};

pub const CLOCK_WIDTH: f32 = 96.0;

/// The side of a piece that has been taken.
const PIECE: f32 = 22.0;
/// With less, only the lead is shown.
const ROOM_FOR_THE_NAME: f32 = 170.0;

const CLICKED_CLOCK: &str = "clicked clock";

/// The side whose clock was clicked to open the Clocks dialog, if that is how it opened.
pub fn take_clicked_clock(ctx: &Context) -> Option<Color> {
    ctx.data_mut(|data| data.remove_temp(Id::unique(CLICKED_CLOCK))).map(Color::from_white)
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, strip: Rect, side: Color) {
    let (tags, palette) = (scene.app.shown().game().tags(), palette(ui));
    let strip = match scene.app.shown_time(side) {
        Some((time, running)) => {
            let (rest, face) = strip.split_left_right_at_x(strip.right() - CLOCK_WIDTH);
            clock(
                ui,
                scene,
                Rect::from_center_size(face.center(), vec2(CLOCK_WIDTH, 30.0)),
                side,
                time,
                running,
            );
            rest
        }
        None => strip,
    };
    let strip =
        if scene.app.recording().is_none() { material(ui, scene, strip, side) } else { strip };
    let at = |x: f32| pos2(x, strip.center().y);
    let fill = side.fold_wb(theme::WHITE_SIDE, theme::BLACK_SIDE);
    let rim = if ui.visuals().dark_mode { palette.quiet_text } else { theme::BLACK_SIDE };
    ui.painter().circle(at(strip.left() + 8.0), 7.0, fill, Stroke::new(1.0, rim));
    let name = tags.player(side).unwrap_or(side_label(side));
    let ink = if tags.player(side).is_some() { palette.text } else { palette.quiet_text };
    let rating = one_line(
        ui,
        tags.rating(side).unwrap_or_default(),
        theme::plain(size::TEXT),
        palette.quiet_text,
        60.0,
    );
    let name_line =
        one_line(ui, name, theme::bold(size::TEXT), ink, strip.width() - 34.0 - rating.size().x);
    let name_rect = paint_line(ui, at(strip.left() + 24.0), Align2::LEFT_CENTER, name_line);
    paint_line(ui, at(name_rect.right() + 6.0), Align2::LEFT_CENTER, rating);
    let response = ui.interact(name_rect.expand(4.0), ui.scope_id().with(side), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            tr!("{side} player: {name}", side = side_name(side), name),
        )
    });
    game_header::opens_details(response, scene);
}

fn clock(ui: &Ui, scene: &mut Scene<'_>, face: Rect, side: Color, time: ClockTime, running: bool) {
    let palette = palette(ui);
    let (fill, ink) = match running {
        true if time == ClockTime::ZERO => (palette.alarm, palette.panel),
        true => (palette.accent, palette.on_accent),
        false => (palette.line, palette.text),
    };
    ui.painter().rect_filled(face, RADIUS, fill);
    ui.painter().text(face.center(), Align2::CENTER_CENTER, time, theme::bold(size::TITLE), ink);
    let response = ui.interact(face, egui::Id::unique(("clock", side)), Sense::CLICK);

    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            match running {
                true => tr!("{side}’s clock: {time}, running", side = side_name(side), time),
                false => tr!("{side}’s clock: {time}", side = side_name(side), time),
            },
        )
    });
    if response.on_hover_text(tr!("Set the clocks")).clicked() {
        ui.data_mut(|data| data.insert_temp(Id::unique(CLICKED_CLOCK), side.is_white()));
        scene.send(DialogCommand::Show(DialogKind::CLOCKS));
    }
}

/// What the side has taken, and its lead, at the right of the strip. Returns what is left of that.
fn material(ui: &Ui, scene: &Scene<'_>, strip: Rect, side: Color) -> Rect {
    let editor = &scene.app.shown();
    let (taken, lead) =
        (editor.captures().get(side).clone(), material_lead(editor.position().board(), side));
    let mut shown = strip.with_min_x(strip.right() - space::XS);
    if lead > 0 {
        let text = format!("+{lead}");
        let line =
            ui.painter().layout_no_wrap(text, theme::plain(size::BODY), palette(ui).quiet_text);
        shown.min.x =
            paint_line(ui, shown.left_center(), Align2::RIGHT_CENTER, line).left() - space::XS;
    }
    // Pieces of one kind overlap, and more so where the name needs the room.
    let overlap = if strip.width() < 340.0 { 4.0 } else { 9.0 };
    let mut kinds = Vec::from_iter(taken.chunk_by(PartialEq::eq));
    let step = |alike: &[_]| PIECE - 4.0 + overlap * (alike.len() - 1) as f32;
    let width = kinds.iter().map(|alike| step(alike)).sum::<f32>() + 4.0;
    if shown.left() - width - strip.left() < ROOM_FOR_THE_NAME {
        kinds.clear();
    } else {
        shown.min.x -= width;
    }
    let mut left = shown.left();
    // Black pieces would be lost on a dark window.
    if ui.visuals().dark_mode && side.is_white() && !kinds.is_empty() {
        let tile = Align2::LEFT_CENTER.anchor_size(shown.left_center(), vec2(width, PIECE + 2.0));
        ui.painter().rect_filled(tile, RADIUS, theme::TILE.gamma_multiply(0.6));
    }
    for alike in kinds {
        for (index, role) in alike.iter().enumerate() {
            let at = pos2(left + overlap * index as f32, strip.center().y);
            paint_small_piece(
                ui,
                role.of(!side),
                Align2::LEFT_CENTER.anchor_size(at, vec2(PIECE, PIECE)),
            );
        }
        left += step(alike);
    }
    if lead > 0 || !taken.is_empty() {
        let names = Vec::from_iter(taken.iter().map(|&role| role_label(role))).join(", ");
        let words = match names.is_empty() {
            true => tr!("{side} has taken nothing. Lead: {lead}", side = side_name(side), lead),
            false => {
                tr!("{side} has taken: {names}. Lead: {lead}", side = side_name(side), names, lead)
            }
        };
        ui.interact(shown, egui::Id::unique(("material", side)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    }
    strip.with_max_x(shown.left())
}
