//! Above the list: the field that finds games, the position search and the order.

use egui::containers::menu::MenuButton;
use egui::{Button, Id, RichText, Ui};

use crate::app::{ListCommand, Picking, ScanKind};
use crate::pgn::Column;
use crate::store::Order;
use crate::ui::panels::menu_bar;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, palette};
use crate::ui::widgets::{command_button, take_enter, take_escape, text_field};

pub fn find_field_id() -> Id {
    Id::unique("find a game")
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let list = &scene.app.workspace.list;
    let mut query = list.query.clone();
    // egui takes the focus away on Escape before the frame starts.
    if ui.memory(|memory| memory.had_focus_last_frame(find_field_id())) {
        if take_escape(ui.ctx()) {
            query.clear();
        } else if take_enter(ui.ctx()) {
            ui.memory_mut(|memory| memory.surrender_focus(find_field_id()));
            scene.send_all(
                scene.app.rows().game_in(0).map(|first| ListCommand::Pick(first, Picking::Only)),
            );
        }
    }
    let hint =
        if ui.available_width() < 200.0 { "Find a game" } else { "Find player, event, date" };
    ui.add(text_field(&mut query).id(find_field_id()).font(theme::plain(13.0)).hint_text(hint))
        .accessible_name("Find a game");
    if query != list.query {
        scene.send(ListCommand::SetQuery(query));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
        ui.spacing_mut().interact_size.y = 22.0;
        let palette = palette(ui);
        let small = |text: &str, on: bool| {
            let ink = if on { palette.on_accent } else { palette.quiet_text };
            let button = Button::new(RichText::new(text).font(theme::plain(11.5)).color(ink))
                .frame_when_inactive(on);
            if on { button.fill(palette.accent) } else { button }
        };
        let searching = scene.app.workspace.list.scan_kind() == Some(ScanKind::FindingPosition);
        command_button(
            ui,
            scene,
            ListCommand::FindPosition,
            small("This position", searching || list.finds_a_position()),
        );
        let Order { column, descending } = list.order;
        let label = format!(
            "{} {}",
            column.map_or("Sort", Column::tag),
            if descending { '↓' } else { '↑' }
        );
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            MenuButton::from_button(small(&label, list.order != Order::default()))
                .ui(ui, |ui| orders(ui, scene));
        });
    });
}

/// Choosing the same column again turns the order round.
fn orders(ui: &mut Ui, scene: &mut Scene<'_>) {
    menu_bar::prepare_menu(ui);
    let now = scene.app.workspace.list.order;
    for column in [None].into_iter().chain(Column::ALL.map(Some)) {
        let order = Order { column, descending: now.column == column && !now.descending };
        let aside = match (now.column == column, now.descending) {
            (false, _) => "",
            (true, false) => "↑",
            (true, true) => "↓",
        };
        menu_bar::entry(
            ui,
            scene,
            ListCommand::SortBy(order),
            column.map_or("As in the file", Column::tag),
            aside,
        );
    }
}
