//! One game of the list.

use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use scorebook_chess::game::Tags;
use scorebook_chess::pgn::Column;
use scorebook_store::{GameId, Overview, SortKey};

use super::gestures;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{RADIUS, palette, size};
use crate::ui::widgets::{one_line, paint_line};

pub const HEIGHT: f32 = 50.0;

pub fn show(ui: &Ui, scene: &mut Scene<'_>, id: GameId, slot: Rect) {
    let (app, palette) = (scene.app, palette(ui));
    let document = app.editor().document();
    let Some(number) = document.place_of(id).map(|place| place + 1) else {
        return;
    };
    let (tags, flagged, selected) =
        (document.listed_tags(id), document.needs_attention(id), app.rows().is_selected(id));
    let pairing = tags.short_pairing().unwrap_or_else(|| tr!("Game {number}", number));
    let response = ui.interact(slot, Id::unique(("game", id)), Sense::CLICK);
    let name = if flagged { tr!("{pairing}, has a problem", pairing) } else { pairing.clone() };
    response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, selected, &name));
    let card = slot.shrink2(vec2(6.0, 2.0));
    if selected || response.hovered() {
        ui.painter().rect_filled(
            card,
            RADIUS,
            if selected { palette.accent_tint } else { palette.backdrop },
        );
    }
    let inside = card.shrink2(vec2(10.0, 7.0));
    paint_players(ui, inside, &pairing, tags.shown_result());
    let small = |text: &str, ink, width| one_line(ui, text, theme::plain(size::SMALL), ink, width);
    let (label, ink) = if flagged {
        (format!("⚠ {number}"), palette.alarm)
    } else {
        (number.to_string(), palette.quiet_text)
    };
    let baseline = vec2(0.0, 1.0);
    let label = paint_line(
        ui,
        inside.right_bottom() + baseline,
        Align2::RIGHT_BOTTOM,
        small(&label, ink, 80.0),
    );
    let subtitle = small(
        &subtitle(&tags, &app.workspace.list.overview, app.workspace.list.order.key),
        palette.quiet_text,
        inside.width() - label.width() - 8.0,
    );
    paint_line(ui, inside.left_bottom() + baseline, Align2::LEFT_BOTTOM, subtitle);

    gestures::pick_by_click(scene, &response, id);
    response.on_hover_ui(|ui| {
        let problem = flagged.then(|| tr!("Some of its moves could not be read or played.").into());
        let lines = [
            tags.pairing(),
            tags.occasion(),
            tags.shown_date(),
            tags.get("ECO").map(str::to_owned),
            problem,
        ];
        ui.label(
            Vec::from_iter(
                [tr!("Game {number}", number)].into_iter().chain(lines.into_iter().flatten()),
            )
            .join("\n"),
        );
    });
}

fn paint_players(ui: &Ui, inside: Rect, pairing: &str, result: &str) {
    let ink = palette(ui).text;
    let result = paint_line(
        ui,
        inside.right_top(),
        Align2::RIGHT_TOP,
        one_line(ui, result, theme::bold(size::SMALL), ink, 48.0),
    );
    let room = inside.width() - result.width() - 8.0;
    let line = |text: &str, width| one_line(ui, text, theme::plain(size::BODY), ink, width);
    // When both names do not fit, each gives up its end, so that both players show.
    let (white, black) = pairing.split_at(pairing.find(" – ").unwrap_or(pairing.len()));
    let white = line(white, (room - line(black, room).size().x).max(room * 0.45));
    let black = line(black, room - white.size().x);
    let white = paint_line(ui, inside.left_top(), Align2::LEFT_TOP, white);
    paint_line(ui, white.right_top(), Align2::LEFT_TOP, black);
}

/// What tells the game from the others. What the list is sorted by comes first, where it cannot be cut off.
fn subtitle(tags: &Tags, overview: &Overview, sorted_by: SortKey) -> String {
    let mut columns = vec![Column::Event, Column::Round, Column::Board, Column::Date];
    if !overview.varies(Column::Event) || sorted_by == SortKey::Tag(Column::Eco) {
        columns.push(Column::Eco);
    }
    columns.retain(|&column| overview.varies(column));
    columns.sort_by_key(|&column| SortKey::Tag(column) != sorted_by);
    let part = |column| match column {
        Column::Round => tags.round().map(|round| tr!("Round {round}", round)),
        Column::Board => tags.board().map(|board| tr!("Board {board}", board)),
        Column::Date => tags.shown_date(),
        _ => tags.get(column.tag()).map(String::from),
    };
    Vec::from_iter(columns.into_iter().filter_map(part).take(2)).join(" · ")
}
