//! The notices, and what a correction is waiting for.

use egui::{Align2, Area, Frame, Id, Label, Margin, Order, Rect, Stroke, Ui, Vec2, vec2};
use lucide_icons::Icon;
use scorebook_app::{App, Command, Correction, MessageCommand, Notice, Tone};

use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette, size, space};
use crate::ui::widgets::{IconButton, announce, strong};

const BUTTON: f32 = 24.0;

/// Floats them upward from the bottom of a rectangle, so that nothing makes way for them.
pub fn floating(ui: &Ui, scene: &mut Scene<'_>, lane: Rect) {
    // The recording view has a place of its own for it.
    let correction = scene.app.correction_prompt().filter(|_| scene.app.recording().is_none());
    let correction = correction.map(Notice::passing);
    let told = scene
        .app
        .notices()
        .iter()
        .map(|notice| (notice, MessageCommand::Dismiss(notice.id).into()));
    let all = Vec::from_iter(
        told.chain(correction.iter().map(|notice| (notice, Correction::Cancel.into()))),
    );
    let mut bottom = lane.bottom();
    for (index, (notice, dismiss)) in all.into_iter().enumerate() {
        let offer = notice.offer.as_ref().map(|offer| offer.label).unwrap_or_default();
        let offer =
            ui.painter().layout_no_wrap(offer.into(), theme::bold(size::SMALL), palette(ui).text);
        let buttons =
            BUTTON + notice.offer.as_ref().map_or(0.0, |_| offer.size().x + 2.0 * space::S);
        let room = lane.width().min(760.0) - buttons - space::L - space::XS;
        let text = ui.painter().layout(
            notice.text.clone(),
            theme::plain(size::BODY),
            palette(ui).text,
            room,
        );
        let size = vec2(
            text.size().x + buttons + space::L + space::XS,
            text.size().y.max(BUTTON - 6.0) + 10.0,
        );
        let rect = Align2::CENTER_BOTTOM.anchor_size(egui::pos2(lane.center().x, bottom), size);
        bottom = rect.top() - 2.0;
        let area = Area::new(area_id(index)).order(Order::Middle).fade_in(false).constrain(false);
        area.fixed_pos(rect.min.round())
            .show(ui.ctx(), |ui| banner(ui, scene, notice, Label::new(text), dismiss));
    }
}

/// Whether the lowest notice lies over any of a rectangle.
pub fn covers(ui: &Ui, app: &App, rect: Rect) -> bool {
    let is_shown = !app.notices().is_empty() || app.correction_prompt().is_some();
    is_shown
        && ui
            .memory(|memory| memory.area_rect(area_id(0)))
            .is_some_and(|area| area.intersects(rect))
}

fn area_id(index: usize) -> Id {
    Id::unique(("notice", index))
}

fn banner(ui: &mut Ui, scene: &mut Scene<'_>, notice: &Notice, text: Label, dismiss: Command) {
    let palette = palette(ui);
    let (fill, ink) = match notice.tone {
        Tone::Warning | Tone::Refusal => (palette.alarm_tint, palette.alarm),
        Tone::Passing | Tone::Standing => (palette.accent_tint, palette.accent),
    };
    let frame = Frame::new()
        .fill(fill)
        .stroke(Stroke::new(1.0, ink.gamma_multiply(0.5)))
        .corner_radius(RADIUS);
    frame.inner_margin(Margin { left: 10, right: 2, top: 1, bottom: 1 }).show(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().interact_size.y = BUTTON;
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) =
            (0.0, vec2(space::S, 2.0));
        ui.horizontal_top(|ui| {
            Frame::new()
                .inner_margin(Margin { left: 0, right: 4, top: 3, bottom: 3 })
                .show(ui, |ui| announce(&ui.add(text)));
            if let Some(offer) = &notice.offer {
                let link = egui::Button::new(strong(offer.label, size::SMALL).color(ink))
                    .frame_when_inactive(false);
                let mut button = ui.add_enabled(scene.app.can(&offer.command), link);
                if scene.app.preferred_offer() == Some(notice.id) {
                    button = button.on_hover_text("F4");
                }
                if button.clicked() {
                    scene.send(MessageCommand::Accept(notice.id));
                }
            }
            if ui.add(IconButton::new(Icon::X, tr!("Dismiss")).sized(Vec2::splat(BUTTON))).clicked()
            {
                scene.send(dismiss);
            }
        });
    });
}
