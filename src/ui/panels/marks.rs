//! The buttons that put marks on the current move.

use egui::{Align2, Button, Popup, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;
use scorebook_app::EditCommand;
use scorebook_chess::game::NodeId;
use scorebook_chess::notation::Nag;

use super::bars::menu_bar::prepare_menu;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette, size};
use crate::ui::widgets::IconButton;

const HEIGHT: f32 = 24.0;
/// From the best move to the worst, and from White's win to Black's.
const USUAL: [u8; 14] = [3, 1, 5, 6, 2, 4, 18, 16, 14, 10, 13, 15, 17, 19];

/// The usual marks, and a button for all others.
pub fn strip(ui: &mut Ui, scene: &mut Scene<'_>) {
    ui.add_enabled_ui(scene.app.shown().cursor() != NodeId::ROOT, |ui| {
        ui.spacing_mut().interact_size.y = HEIGHT;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            usual(ui, scene, ui.available_width() - HEIGHT);
            let more = IconButton::new(Icon::ChevronUp, tr!("More marks"))
                .sized(egui::Vec2::splat(HEIGHT));
            Popup::menu(&ui.add(more).on_hover_text(tr!("More marks")))
                .show(|ui| others(ui, scene));
        });
    });
}

pub fn usual(ui: &mut Ui, scene: &mut Scene<'_>, width: f32) {
    let (editor, palette) = (scene.app.shown(), palette(ui));
    let own = &editor.game()[editor.cursor()].nags;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for nag in USUAL.map(Nag) {
            let (rect, response) =
                ui.allocate_exact_size(vec2(width / USUAL.len() as f32, HEIGHT), Sense::CLICK);
            let is_set = own.contains(&nag);
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, ui.is_enabled(), is_set, nag.label())
            });
            if is_set || response.hovered() {
                ui.painter().rect_filled(
                    rect,
                    RADIUS,
                    if is_set { palette.accent } else { palette.button },
                );
            }
            let ink = match Nag::quality(&[nag]) {
                _ if is_set => palette.on_accent,
                Some(quality) => palette.mark(quality),
                None => palette.quiet_text,
            };
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                nag.label(),
                theme::medium(size::BODY),
                ink,
            );
            if response.on_hover_text(nag.meaning().unwrap_or_default()).clicked() {
                scene.send(EditCommand::Mark(nag));
                ui.close();
            }
        }
    });
}

/// Those that the move has come first, so that each can be taken off again.
fn others(ui: &mut Ui, scene: &mut Scene<'_>) {
    prepare_menu(ui);
    let editor = scene.app.shown();
    let own = &editor.game()[editor.cursor()].nags;
    let has_a_symbol =
        |&(nag, meaning): &(Nag, &str)| nag.label() != meaning || Nag::lead(&[nag]).is_some();
    let (first, rest): (Vec<_>, Vec<_>) = Nag::with_meanings().partition(has_a_symbol);
    let unset = first.into_iter().chain(rest).map(|(nag, _)| nag).filter(|nag| !own.contains(nag));
    ScrollArea::vertical().max_height(360.0).min_scrolled_height(360.0).show(ui, |ui| {
        for nag in own.iter().copied().chain(unset).filter(|nag| !USUAL.contains(&nag.0)) {
            let meaning = nag.meaning().unwrap_or(tr!("A mark of another program"));
            let button =
                Button::selectable(own.contains(&nag), meaning).right_text(Nag::symbols(&[nag]));
            if ui.add(button).clicked() {
                scene.send(EditCommand::Mark(nag));
            }
        }
    });
}
